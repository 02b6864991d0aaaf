/* A file of C or C++ uses the headers that it includes, the sources that are named after those, and
 * the sources that define the functions that it names. */
#include "runner/tokens.h"
#include "sources/project.h"

/* Where the reading of a file stands. */
typedef struct {
    int depth;      /* of braces, but for those of namespaces */
    int namespaces; /* that are open */
    int brackets;

    /* The declaration at hand. */
    Buffer called; /* the names before its brackets */
    bool is_static, opens_namespace;
} Reading;

static void open_brace(Reading *reading, Outline *outline) {
    const bool is_shared = reading->depth == 0 && !reading->is_static;
    buffer_add(is_shared ? &outline->defines : &outline->hides, buffer_span(&reading->called).at,
               reading->called.size);
    if (reading->opens_namespace && reading->depth == 0)
        reading->namespaces++;
    else
        reading->depth++;
}

static void read_mark(Reading *reading, Token mark, Outline *outline) {
    reading->brackets += token_is(mark, "(") - token_is(mark, ")");
    if (token_is(mark, "{")) open_brace(reading, outline);
    if (token_is(mark, "}")) --*(reading->depth ? &reading->depth : &reading->namespaces);
    if (!IS_ONE_OF(mark, "{", "}", ";")) return;

    reading->called.size = 0;
    reading->is_static = reading->opens_namespace = false;
}

static void outline_c(const Language *language, const Node *file, Outline *outline) {
    Reading reading = {.called = buffer_new(node_work(file))};
    Span text = outline->text;
    for (Token token; (token = token_take(language, &text)).kind != NO_TOKEN;) {
        if (token.kind == MARK) read_mark(&reading, token, outline);
        if (token.kind != WORD) continue;

        const Token next = token_peek(language, text);
        reading.is_static |= token_is(token, "static");
        reading.opens_namespace |=
            token_is(token, "namespace") || (token_is(token, "extern") && next.kind == STRING);
        if (!token_is(next, "(") || reading.brackets) continue;

        reading.opens_namespace = false;
        outline->is_entry |= token_is(token, "main");
        if (!IS_ONE_OF(token, "if", "for", "while", "switch"))
            names_add(&reading.called, token.text);
    }
    outline->is_library = !outline->is_entry && !reading.depth && !reading.namespaces &&
                          (outline->defines.size || outline->hides.size);
    buffer_free(&reading.called);
}

/* The folders that a build would be told of. Some may be NULL. */
enum { NEARBY = 7 };
static void find_nearby(const Node *file, const Project *project, Node *folders[NEARBY]) {
    static const char *const usual[] = {"include", "inc", "src", "lib"};
    Node *own = project_file(project, 0)->parent;
    Node *top = own->parent && strcmp(own->name, "src") == 0 ? own->parent : own;
    folders[0] = file->parent;
    folders[1] = own;
    folders[2] = top;
    for (int i = 0; i < COUNT_OF(usual); i++) folders[3 + i] = node_child(top, span_of(usual[i]));
}

/* Another program is never taken for a part of this one. */
static bool add_part(Project *project, Node *file) {
    return file && outline_of(file) && !file->outline->is_entry && project_add(project, file);
}

static void add_included(Project *project, Node *const folders[NEARBY], Span path) {
    static const char *const extensions[] = {"cpp", "c", "cc", "cxx"};
    Node *header = NULL;
    for (int i = 0; i < NEARBY && !header; i++) header = node_follow(folders[i], path);
    if (!add_part(project, header)) return;

    /* The source lies beside its header, or at the same path from another of the folders. */
    const Span stem = stem_of(header->name);
    const Span whole_stem = {path.at, path.size - (strlen(header->name) - stem.size)};
    for (int kind = 0; kind < COUNT_OF(extensions) && whole_stem.size <= path.size; kind++) {
        const Message name = message_format("%.*s.%s", SPAN_ARGUMENTS(stem), extensions[kind]);
        const Message whole =
            message_format("%.*s.%s", SPAN_ARGUMENTS(whole_stem), extensions[kind]);
        if (add_part(project, node_child(header->parent, span_of(name.text)))) return;
        for (int i = 0; i < NEARBY; i++)
            if (add_part(project, node_follow(folders[i], span_of(whole.text)))) return;
    }
}

static void follow_c(const Language *language, Node *file, Project *project) {
    Node *folders[NEARBY];
    find_nearby(file, project, folders);
    Span text = file->outline->text;
    for (Token token, before = {NO_TOKEN}; (token = token_take(language, &text)).kind != NO_TOKEN;
         before = token) {
        if (token.kind == STRING && token_is(before, "include"))
            add_included(project, folders, token.text);
        for (int i = 0; i < NEARBY && before.kind == WORD && token_is(token, "("); i++)
            project_add_definer(project, file, folders[i], before.text);
    }
}

const Reader c_reader = {outline_c, follow_c};
