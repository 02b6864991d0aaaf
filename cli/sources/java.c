/* A Java file uses the classes that it names: those of its own folder, and of the packages that it
 * names, which are folders too. */
#include "runner/tokens.h"
#include "sources/project.h"

static int take_package_depth(const Language *language, Span *text) {
    int depth = 0;
    for (Token token; (token = token_take(language, text)).kind == WORD || token_is(token, ".");)
        depth += token.kind == WORD;
    return depth;
}

static void outline_java(const Language *language, const Node *file, Outline *outline) {
    (void)file;
    bool is_meant_to_run = false;
    int depth = 0;
    Span text = outline->text;
    for (Token token, before = {NO_TOKEN}; (token = token_take(language, &text)).kind != NO_TOKEN;
         before = token) {
        const Token next = token_peek(language, text);
        depth += token_is(token, "{") - token_is(token, "}");
        if (token_is(token, "package"))
            outline->package_depth = take_package_depth(language, &text);
        outline->is_entry |= token_is(before, "void") && token_is(token, "main");
        if (!declares_java_class(before, token, next)) continue;

        names_add(depth == 0 ? &outline->defines : &outline->hides, next.text);
        is_meant_to_run |= IS_ONE_OF(next, "Main", "Solution");
    }
    outline->is_library = !outline->is_entry && !is_meant_to_run && !depth && outline->defines.size;
}

/* Where its packages start, if its folders match its package at all. */
static Node *root_of(const Node *file) {
    Node *root = file->parent;
    for (int i = 0; i < file->outline->package_depth && root->parent; i++) root = root->parent;
    return root;
}

static void follow_from(const Language *language, Node *file, Node *root, Project *project) {
    enum { MOST_PACKAGES = 32 };
    Node *open[MOST_PACKAGES] = {file->parent};
    int open_count = 1;

    /* `package` is the folder that the dotted name at hand has led to so far. */
    Node *package = NULL;
    Span text = file->outline->text;
    for (Token token, before = {NO_TOKEN}; (token = token_take(language, &text)).kind != NO_TOKEN;
         before = token) {
        const bool is_qualified = token_is(before, ".");
        if (token_is(token, "*") && is_qualified && package && open_count < MOST_PACKAGES)
            open[open_count++] = package;
        if (token.kind != WORD) continue;

        if (is_qualified) project_add_definer(project, file, package, token.text);
        for (int i = 0; i < open_count && !is_qualified; i++)
            project_add_definer(project, file, open[i], token.text);
        package = node_child(is_qualified ? package : root, token.text);
    }
}

/* Maven and Gradle keep a project's modules side by side, each with its own root. */
static void follow_java(const Language *language, Node *file, Project *project) {
    Node *root = root_of(file), *modules = node_follow(root, span_of("../../../.."));
    follow_from(language, file, root, project);
    if (!modules || !modules->is_project ||
        node_follow(root, span_of("../../../src/main/java")) != root)
        return;

    for (size_t i = 0; i < node_count(modules); i++) {
        Node *other = node_follow(node_at(modules, i), span_of("src/main/java"));
        if (other && other != root) follow_from(language, file, other, project);
    }
}

const Reader java_reader = {outline_java, follow_java};
