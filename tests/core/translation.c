/* A message is a format and its arguments, and only the format is translated. */
#include "core/generate/suite.h"
#include "core/puzzle/puzzle.h"
#include "support/core.h"
#include "support/tap.h"

static const Catalog catalog[] = {{"wall", "벽"},
                                  {"it prints %s at %d", "%2$d에서 %1$s 출력"},
                                  {"%.2f s, 100%%", "100%%, %.2f초"},
                                  {NULL, NULL}};

static void reads(const Catalog *language, Phrase given, const char *expected) {
    const Message text = phrase_in(language, &given);
    EXPECT(!strcmp(text.text, expected), "it reads '%s'", text.text);
    tap_report("%s", expected);
}

static void expect_korean(const char *english) {
    EXPECT(!english || translated(korean, english) != english, "'%s' has no Korean", english);
}

/* tests/project/messages.py finds the rest, but cannot tell a single word from a name. */
static void try_tables(const Puzzle *puzzle) {
    static Suite suite;
    Work work;
    work_begin(&work, malloc_host(cpu_detect()));
    suite_make(&work, puzzle, span_of(DEFAULT_SEED), &suite);
    for (int i = 0; i < suite.count; i++)
        expect_korean(strcmp(suite.tests[i].purpose, "k = 0") ? suite.tests[i].purpose : NULL);
    for (const Sprite *sprite = puzzle->sprites; sprite->cell; sprite++)
        expect_korean(strlen(sprite->name) > 1 ? sprite->name : NULL);
    for (Heading heading = UP; heading < HEADINGS; heading++) expect_korean(heading_name(heading));
    expect_korean(puzzle->solution_noun);
    tap_report("%s: its tests and its pictures have Korean", puzzle->kind);
    work_end(&work);
}

int main(void) {
    reads(NULL, phrase("%lld %c %.*s %g %zu", 1LL << 40, 'x', 2, "abc", 0.5, sizeof(char)),
          "1099511627776 x ab 0.5 1");
    reads(catalog, phrase("it prints %s at %d", "wall", 3), "3에서 wall 출력");
    reads(catalog, phrase("%.2f s, 100%%", 0.5), "100%, 0.50초");
    reads(catalog, phrase("it prints %s", "wall"), "it prints wall");
    reads(catalog, phrase("%s", "%s %n %1$s"), "%s %n %1$s");
    reads(NULL, phrase_of_parts(span_of("%s, %9$s, %s%"), (Span){"a\0b", 3}), "a, , b");

    const Phrase long_one = phrase("%300s%s", "", "가나다라마바사아");
    EXPECT(strlen(phrase_in(NULL, &long_one).text) == 300 + strlen("가나다라마바"),
           "it is cut wrongly");
    tap_report("what does not fit is cut between two characters");

    for (const Puzzle *const *puzzle = all_puzzles; *puzzle; puzzle++) try_tables(*puzzle);
    return tap_finish();
}
