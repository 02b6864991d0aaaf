/* The habits of each language. Java's are in java_classes.c. */
#include "runner/habits.h"

#include "core/base/text.h"
#include "runner/notebook.h"
#include "runner/tokens.h"
#include "system/disk.h"

/* C and C++ ------------------------------------------------------------------------------------ */

static bool is_included(const Language *language, const Sources *sources, const char *name) {
    for (size_t i = 0; i < files_count(&sources->files); i++) {
        Span text = sources_file(sources, i)->bytes;
        for (Token token, before = {NO_TOKEN};
             (token = token_take(language, &text)).kind != NO_TOKEN; before = token)
            if (token.kind == STRING && token_is(before, "include") &&
                span_equals(span_after_last(token.text, '/'), span_of(path_name(name))))
                return true;
    }
    return false;
}

/* Visual Studio takes it. Not every compiler does, so it gets another word of its length. */
static void forgive_void_main(const Language *language, Sources *sources) {
    Span text = sources_file(sources, 0)->bytes;
    for (Token token, before = {NO_TOKEN, span_of("")};
         (token = token_take(language, &text)).kind != NO_TOKEN; before = token) {
        if (!token_is(before, "void") || !token_is(token, "main")) continue;
        memcpy((char *)before.text.at, "int ", before.text.size);
        sources->has_void_main = true;
    }
    if (sources->has_void_main)
        buffer_add_text(&sources->notes,
                        "its main returns void, which a real judge would refuse\n");
}

/* A header may be included by its path from any folder above it. */
static void add_folders_above(Sources *sources, const char *header) {
    do {
        header = path_folder(sources->others.work, header);
        sources_add_word(sources, message_format("-I./%s", header).text);
    } while (*header);
}

void adapt_c(const Language *language, Sources *sources) {
    for (size_t i = 1; i < files_count(&sources->files); i++) {
        const char *name = sources_file(sources, i)->name;
        if (language_of_file(name) && !is_included(language, sources, name))
            sources_add_word(sources, name);
        else
            add_folders_above(sources, name);
    }
    forgive_void_main(language, sources);
}

/* Python --------------------------------------------------------------------------------------- */

void adapt_python(const Language *language, Sources *sources) {
    (void)language;
    for (size_t i = 1; i < files_count(&sources->files); i++)
        sources_add_word(sources, sources_file(sources, i)->name);

    const Span text = sources_file(sources, 0)->bytes;
    if (span_starts(text, NOTEBOOK_HEADING))
        buffer_add_text(&sources->notes,
                        "it is a notebook, and a real judge takes only its code\n");

    /* No limit can be raised here, and to ask is an error. */
    sources->needs_starter = is_project(sources) || span_holds(text, "setrlimit");
}

/* JavaScript ----------------------------------------------------------------------------------- */

static bool is_module(const Language *language, Span source) {
    bool has_import = false, has_require = false, has_statement = false;
    Token before = {NO_TOKEN};
    for (Token token; (token = token_take(language, &source)).kind != NO_TOKEN; before = token) {
        has_require |= token_is(token, "require");
        if (!token_is(token, "import") || token_is(before, ".")) continue;

        /* Any script may call import(…), or have a property of that name. */
        const Token next = token_peek(language, source);
        has_import |= token_is(next, "(");
        has_statement |= !token_is(next, "(") && !token_is(next, ":");
    }
    return has_statement || (has_import && !has_require);
}

/* Node runs `import` only in a file that ends in .mjs, or in a package that says so. */
void adapt_javascript(const Language *language, Sources *sources) {
    File *entry = sources_file(sources, 0);
    if (!is_module(language, entry->bytes)) return;
    if (!is_project(sources))
        entry->name = "main.mjs";
    else if (!has_extension(entry->name, "mjs"))
        files_add(&sources->files, PLAIN_FILE, span_of("package.json"),
                  span_of("{\"type\": \"module\"}"));
}
