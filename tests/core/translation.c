/* Finished English into another language, by a catalog of patterns. */
#include "core/base/translation.h"

#include "support/tap.h"

static const char catalog[] = "// A comment\n\n"
                              "up\nhaut\n"
                              "%d cut%s\n{1} coupes\n"
                              "\n"
                              "test %d: %s\nessai {1} : {2}\n"
                              "%s is not a number at all\n{1} n'est pas un nombre\n"
                              "from %s to %s\nvers {2}, de {1}\n"
                              "from here to %s\nd'ici vers {1}\n";

static void expect_translation(const char *what, const char *english, const char *expected) {
    Work work;
    work_begin(&work, malloc_host(cpu_detect()));
    Buffer out = buffer_new(&work);
    EXPECT(translate(span_of(catalog), span_of(english), &out) &&
               span_equals(buffer_span(&out), span_of(expected)),
           "it gives '%.*s'", SPAN_ARGUMENTS(buffer_span(&out)));
    work_end(&work);
    tap_report("%s", what);
}

int main(void) {
    expect_translation("each line is translated", "up\n1 cut\n-1,234.5 cuts",
                       "haut\n1 coupes\n-1,234.5 coupes");
    expect_translation("what has no entry stays", "upward\n// A comment", "upward\n// A comment");
    expect_translation("a number's blank takes only a number", "no cuts", "no cuts");
    expect_translation("blanks are translated too, and may change places", "from up to 2 cuts",
                       "vers 2 coupes, de haut");
    expect_translation("the entry that says more wins", "from here to up", "d'ici vers haut");
    expect_translation("a place in front stays in front", "test 3: 'x' is not a number at all",
                       "essai 3 : 'x' n'est pas un nombre");
    expect_translation("a user's braces and blanks are text", "test 1: '{1} %s'",
                       "essai 1 : '{1} %s'");
    return tap_finish();
}
