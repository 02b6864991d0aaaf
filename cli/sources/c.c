/* A file of C or C++ uses the headers that it includes, the sources that are named after those, and
 * the sources that define the functions that it names. */
#include "core/base/text.h"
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

static bool is_test(const Node *file, Span text) {
    const bool reads = span_holds(text, "cin") || span_holds(text, "scanf") ||
                       span_holds(text, "stdin") || span_holds(text, "getchar");
    return span_holds(span_of(file->name), "test") && span_holds(text, "#include \"") && !reads;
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
    outline->is_entry &= !is_test(file, outline->text);
    outline->is_library = !outline->is_entry && !reading.depth && !reading.namespaces &&
                          (outline->defines.size || outline->hides.size);
    buffer_free(&reading.called);
}

/* The folders that a build would be told of, the likeliest first. */
enum { MOST_NEARBY = 64 };
typedef struct {
    Node *each[MOST_NEARBY];
    int count;
} Nearby;

static void add_nearby(Nearby *nearby, Node *folder) {
    for (int i = 0; i < nearby->count; i++)
        if (nearby->each[i] == folder) return;
    if (folder && folder->kind == FOLDER_ENTRY && nearby->count < MOST_NEARBY)
        nearby->each[nearby->count++] = folder;
}

static Nearby find_nearby(const Node *file, const Project *project) {
    static const char *const usual[] = {"include", "inc", "lib", "src"};
    Node *own = project_file(project, 0)->parent;
    Node *top = own->parent && strcmp(own->name, "src") == 0 ? own->parent : own;
    Nearby nearby = {{own}, 1};
    add_nearby(&nearby, file->parent);
    add_nearby(&nearby, top);
    for (int i = 0; i < COUNT_OF(usual); i++)
        add_nearby(&nearby, node_child(top, span_of(usual[i])));

    const Node *src = node_child(top, span_of("src"));
    for (int i = 0; i < nearby.count; i++) {
        Node *folder = nearby.each[i];
        if (!src || !node_is_below(folder, src) || !node_load(folder)) continue;
        for (size_t child = 0; child < node_count(folder); child++)
            add_nearby(&nearby, node_at(folder, child));
    }
    return nearby;
}

/* Another program is never taken for a part of this one. */
static bool add_part(Project *project, Node *file) {
    return file && outline_of(file) && !file->outline->is_entry && project_add(project, file);
}

static void add_included(Project *project, const Nearby *nearby, Span path) {
    static const char *const extensions[] = {"cpp", "c", "cc", "cxx"};
    if (span_is(path, "bits/stdc++.h")) return; /* a Mac user's own; the judge has one */
    Node *header = NULL;
    for (int i = 0; i < nearby->count && !header; i++) header = node_follow(nearby->each[i], path);
    if (!add_part(project, header)) return;

    const Span stem = stem_of(header->name);
    for (int kind = 0; kind < COUNT_OF(extensions); kind++) {
        const Message name = message_format("%.*s.%s", SPAN_ARGUMENTS(stem), extensions[kind]);
        if (add_part(project, node_child(header->parent, span_of(name.text)))) return;
        for (int i = 0; i < nearby->count; i++)
            if (add_part(project, node_child(nearby->each[i], span_of(name.text)))) return;
    }
}

static void follow_c(const Language *language, Node *file, Project *project) {
    const Nearby nearby = find_nearby(file, project);
    Span text = file->outline->text;
    for (Token token, before = {NO_TOKEN}; (token = token_take(language, &text)).kind != NO_TOKEN;
         before = token) {
        if (token_is(before, "include") && token.kind == STRING)
            add_included(project, &nearby, token.text);
        if (token_is(before, "include") && token_is(token, "<"))
            add_included(project, &nearby, text_take_piece(node_work(file), &text, ">"));
        for (int i = 0; i < nearby.count && before.kind == WORD && token_is(token, "("); i++)
            project_add_definer(project, file, nearby.each[i], before.text);
    }
}

const Reader c_reader = {outline_c, follow_c};
