/* A Python file uses the modules that it imports. */
#include "core/base/text.h"
#include "runner/tokens.h"
#include "sources/project.h"

static bool is_test(const Node *file, Span text) {
    const bool uses_a_tool = span_holds(text, "unittest") || span_holds(text, "pytest") ||
                             span_holds(text, "def test") || span_holds(text, "setuptools");
    return uses_a_tool &&
           (span_holds(span_of(file->name), "test") || !strcmp(file->name, "setup.py"));
}

/* Any file can be run. One is a library if none of its outermost statements does anything. */
static void outline_python(const Language *language, const Node *file, Outline *outline) {
    bool acts = false,
         defines = !strcmp(file->name, "__init__.py") || span_starts(span_of(file->name), "test_");
    int brackets = 0;
    Span text = outline->text;
    for (Token token; (token = token_take(language, &text)).kind != NO_TOKEN;) {
        brackets += IS_ONE_OF(token, "(", "[", "{") - IS_ONE_OF(token, ")", "]", "}");
        const bool starts_line = token.text.at == outline->text.at || token.text.at[-1] == '\n';
        if (token.kind != WORD || !starts_line || brackets) continue;

        defines |= IS_ONE_OF(token, "def", "class");
        acts |= !IS_ONE_OF(token, "def", "class", "import", "from") &&
                !IS_ONE_OF(token_peek(language, text), "=", ",", ":");
    }
    outline->is_library = (defines && !acts) || is_test(file, outline->text);
    outline->is_entry = !outline->is_library;
}

/* A solution may well be named queue.py, and is then no module for its neighbours. */
static bool add_module(Project *project, Node *file, Token name) {
    const bool is_standard =
        IS_ONE_OF(name, "array", "bisect", "collections", "copy", "functools", "heapq", "io",
                  "itertools", "math", "operator", "os", "queue", "random", "re", "string", "sys",
                  "threading", "time", "typing");
    if (!file || !outline_of(file) || (is_standard && file->outline->is_entry)) return false;
    return project_add(project, file);
}

/* Adds what a name means in a package. Returns the package that it names, if it names one. */
static Node *add_name(Project *project, Node *package, Token name) {
    const Message file = message_format("%.*s.py", SPAN_ARGUMENTS(name.text));
    if (add_module(project, node_child(package, span_of(file.text)), name)) return NULL;

    Node *folder = node_child(package, name.text);
    project_add(project, node_child(folder, span_of("__init__.py")));
    return folder;
}

/* Takes a dotted name, as add_name does one part. */
static Node *add_dotted(const Language *language, Project *project, Node *package, Span *text) {
    while (token_peek(language, *text).kind == WORD &&
           !token_is(token_peek(language, *text), "import")) {
        package = add_name(project, package, token_take(language, text));
        if (!token_is(token_peek(language, *text), ".")) break;
        token_take(language, text);
    }
    return package;
}

/* Takes "a.b as c, d", in brackets or not. */
static void add_list(const Language *language, Project *project, Node *package, Span text) {
    if (token_is(token_peek(language, text), "(")) token_take(language, &text);
    for (Token next = {MARK, span_of(",")}; token_is(next, ",");) {
        add_dotted(language, project, package, &text);
        next = token_take(language, &text);
        if (!token_is(next, "as")) continue;
        token_take(language, &text);
        next = token_take(language, &text);
    }
}

/* `text` follows the word "import" or "from". */
static void add_import(const Language *language, Project *project, Node *base, Token word,
                       Span text) {
    const size_t before = project_count(project);
    if (token_is(word, "import")) {
        add_list(language, project, base, text);
    } else {
        Node *package = add_dotted(language, project, base, &text);
        if (token_is(token_take(language, &text), "import"))
            add_list(language, project, package, text);
    }
    if (project_count(project) > before) project_widen(project, base);
}

static void add_relative_import(const Language *language, Project *project, Node *file, Token word,
                                Span text) {
    Node *base = file;
    for (; base && token_is(token_peek(language, text), "."); base = base->parent)
        token_take(language, &text);
    if (!base) return;
    add_import(language, project, base, word, text);
    if (base->parent) project_widen(project, base->parent);
}

/* Modules are found beside the program. An IDE also finds them from the top of its project. */
static void add_absolute_import(const Language *language, Project *project, Token word, Span text) {
    Node *own = project_file(project, 0)->parent;
    add_import(language, project, own, word, text);
    for (Node *above = own->parent; above; above = above->parent) {
        const Node *first = node_child(above, token_peek(language, text).text);
        if (above->is_project || (first && first->kind == FOLDER_ENTRY))
            add_import(language, project, above, word, text);
    }
}

static void follow_python(const Language *language, Node *file, Project *project) {
    Node *added = NULL; /* as by sys.path.append("lib") */
    const bool changes_path = span_holds(file->outline->text, "sys.path");
    bool is_in_from = false;
    Span text = file->outline->text;
    for (Token token; (token = token_take(language, &text)).kind != NO_TOKEN;) {
        if (changes_path && token.kind == STRING && node_follow(file->parent, token.text))
            added = node_follow(file->parent, token.text);
        if (!IS_ONE_OF(token, "import", "from")) continue;

        const bool is_read_already = is_in_from && token_is(token, "import");
        is_in_from = token_is(token, "from");
        if (is_read_already) continue;
        if (token_is(token_peek(language, text), ".")) {
            add_relative_import(language, project, file, token, text);
        } else {
            add_absolute_import(language, project, token, text);
            if (added && added->kind == FOLDER_ENTRY)
                add_import(language, project, added, token, text);
        }
    }
}

const Reader python_reader = {outline_python, follow_python, .runs_any_file = true};
