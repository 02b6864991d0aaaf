/* What a file's name tells. */
#include <sqlite3.h>

#include "core/base/text.h"
#include "sources/sources.h"

/* Patterns are those of SQL's LIKE, and each is followed by a space. */
static bool matches(const char *name, const char *patterns) {
    for (const char *end; (end = strchr(patterns, ' ')); patterns = end + 1) {
        const Message pattern = message_format("%.*s", (int)(end - patterns), patterns);
        if (sqlite3_strlike(pattern.text, name, '\\') == 0) return true;
    }
    return false;
}

/* Beside the plain cases, tools write a few sources that would pass for programs or spoil one. */
bool is_foreign(const char *name) {
    return *name == '.' ||
           matches(name, "\\_\\_MACOSX \\_\\_pycache\\_\\_ node\\_modules site-packages "
                         "CMakeFiles module-info.java tempCodeRunnerFile.% ");
}

void node_drop_foreign(Node *folder) {
    /* A virtual environment may be made in the folder that holds the work. */
    static const char own_parts[] =
        "bin lib lib64 Library Scripts DLLs Tools include share etc pkgs ";
    bool is_environment = false;
    for (int i = 0; i < folder->children.count; i++)
        is_environment |= matches(folder->children.each[i]->name, "pyvenv.cfg conda-meta ");

    int kept = 0;
    for (int i = 0; i < folder->children.count; i++) {
        Node *child = folder->children.each[i];
        if (!is_foreign(child->name) && !(is_environment && matches(child->name, own_parts)))
            folder->children.each[kept++] = child;
    }
    folder->children.count = kept;
}

bool node_is_source(const Node *node) {
    return node->language || (node->kind == FILE_ENTRY && is_header(node->name));
}

/* Prose has few of these, and no solution does without them. */
static bool looks_like_code(Span text) {
    enum { FEWEST = 4 };
    int assignments = 0, calls = 0;
    for (const char *c = text.at; c < span_end(text); c++) {
        assignments += *c == '=';
        calls += *c == '(';
    }
    return assignments >= FEWEST && calls >= FEWEST && !memchr(text.at, '\0', text.size);
}

bool node_seems_a_helper(Node *source) {
    const Span text = source->bytes;
    if (!node_may_start(source)) return span_holds(text, "(");
    return (span_holds(text, "def ") || span_holds(text, "export")) && !span_holds(text, "print") &&
           !span_holds(text, "write") && !span_holds(text, "log");
}

static const char settings_and_products[] = "%.yml %.yaml %.xml %.lock %.toml %.iml %.gradle% "
                                            "gradlew% mvnw% %.sln %.%proj% %.ninja %cmake% "
                                            "Makefile% package%.json pyvenv.cfg requirements.txt "
                                            "%.class %.o %.obj %.exe %.jar readme% license% ";

bool node_might_be_work(Node *file) {
    static const char never[] = "%.png %.jpg %.jpeg %.gif %.svg %.in %.out %.ans %.csv %.log "
                                "index.html %report%.pdf %report%.doc% %보고서% ";
    static const char always[] = "%.kt %.scala %.cs %.go %.rs %.rb %.php %.swift %.ts %.pdf %.doc% "
                                 "%.hwp% %.rar %.7z %.tar %.%gz link.html ";
    if (file->kind == FOLDER_ENTRY || matches(file->name, never) ||
        matches(file->name, settings_and_products))
        return false;
    return file->kind != FILE_ENTRY || matches(file->name, always) || !node_load(file) ||
           looks_like_code(file->bytes);
}

void node_tell_passed_over(Node *file) {
    if (file->kind == FOLDER_ENTRY || node_is_source(file) ||
        matches(file->name, settings_and_products))
        return;
    tell_passed_over(node_work(file), file->path,
                     file->kind == FILE_ENTRY   ? "its name tells no language"
                     : file->kind == LINK_ENTRY ? "it is a link"
                                                : "it is not a plain file");
}
