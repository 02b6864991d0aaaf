/* A JavaScript file uses the files whose relative paths it gives. */
#include "runner/tokens.h"
#include "sources/project.h"

/* Any file can be run. One is a library if it exports something, and reads no input. */
static void outline_javascript(const Language *language, const Node *file, Outline *outline) {
    bool exports = false, reads = false, tests = false;
    Span text = outline->text;
    for (Token token; (token = token_take(language, &text)).kind != NO_TOKEN;) {
        exports |= IS_ONE_OF(token, "export", "exports");
        reads |= IS_ONE_OF(token, "stdin", "readFileSync", "readFile");
        tests |= IS_ONE_OF(token, "describe", "test", "assert");
    }

    const Span name = span_of(file->name);
    outline->is_library = (exports && !reads) ||
                          (tests && (span_holds(name, ".test.") || span_holds(name, ".spec.")));
    outline->is_entry = !outline->is_library;
}

static void follow_javascript(const Language *language, Node *file, Project *project) {
    static const char *const endings[] = {"", ".js", "/index.js"};
    Span text = file->outline->text;
    for (Token token; (token = token_take(language, &text)).kind != NO_TOKEN;) {
        if (token.kind != STRING ||
            !(span_starts(token.text, "./") || span_starts(token.text, "../")))
            continue;
        for (int i = 0; i < COUNT_OF(endings); i++) {
            const Message path = message_format("%.*s%s", SPAN_ARGUMENTS(token.text), endings[i]);
            if (project_add(project, node_follow(file->parent, span_of(path.text)))) break;
        }
    }
}

const Reader javascript_reader = {outline_javascript, follow_javascript, .runs_any_file = true};
