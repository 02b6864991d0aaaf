#include "sources/clutter.h"

#include <sqlite3.h>

#include "core/base/text.h"
#include "sources/project.h"

/* Patterns are those of SQL's LIKE, and each is followed by a space. */
static bool matches(const char *name, const char *patterns) {
    for (const char *end; (end = strchr(patterns, ' ')); patterns = end + 1) {
        const Message pattern = message_format("%.*s", (int)(end - patterns), patterns);
        if (sqlite3_strlike(pattern.text, name, '\\') == 0) return true;
    }
    return false;
}

bool is_foreign(const char *name) {
    return *name == '.' ||
           matches(name, "\\_\\_MACOSX \\_\\_pycache\\_\\_ node\\_modules site-packages "
                         "CMakeFiles module-info.java package-info.java "
                         "Thumbs.db desktop.ini tempCodeRunnerFile.% ");
}

/* Any of the `marks` makes its folder a project, in which those `made` are not its owner's work. */
static const struct {
    const char *marks, *made;
} projects[] = {
    {"src .project .classpath .idea %.iml .vscode pom.xml %.gradle %.gradle.kts nbproject "
     "Makefile CMakeLists.txt %.sln %.vcxproj %.xcodeproj %.cbp %.dev package.json pyproject.toml "
     "requirements.txt ",
     "build target dist out cmake-build-% Debug Release x64 gradle "},
    {"pyvenv.cfg conda-meta ", "bin lib lib64 Library Scripts DLLs Tools include share etc pkgs "},
    {"CMakeCache.txt ", "% "},
    {"element-list package-list ", "% "}, /* Javadoc's pages, with their scripts */
};

static bool has_mark(const Node *folder, const char *marks) {
    for (size_t i = 0; i < node_count(folder); i++)
        if (matches(node_at(folder, i)->name, marks)) return true;
    return false;
}

void drop_clutter(Node *folder) {
    bool is_marked[COUNT_OF(projects)];
    for (int kind = 0; kind < COUNT_OF(projects); kind++)
        folder->is_project |= is_marked[kind] = has_mark(folder, projects[kind].marks);

    size_t kept = 0;
    for (size_t i = 0; i < node_count(folder); i++) {
        Node *child = node_at(folder, i);
        bool is_clutter = is_foreign(child->name);
        for (int kind = 0; kind < COUNT_OF(projects); kind++)
            is_clutter |= is_marked[kind] && matches(child->name, projects[kind].made);
        if (!is_clutter) ((Node **)folder->children.data)[kept++] = child;
    }
    folder->children.size = kept * sizeof(Node *);
}

bool is_in_project(const Node *node) {
    while (node && !node->is_project) node = node->parent;
    return node;
}

/* In a project, only what could be the work itself is worth a word. */
bool is_unremarkable(const Node *file) {
    static const char built[] = "%.h %.hpp %.hh %.class %.jar %.o %.obj %.exe %.pdb %.pyc a.out ";
    static const char work[] = "%.kt %.scala %.cs %.go %.rs %.rb %.php %.swift %.ts %.pdf %.doc% "
                               "%.hwp% %.rar %.7z %.tar %.%gz ";
    return file->kind == FOLDER_ENTRY || matches(file->name, built) ||
           (is_in_project(file) && !matches(file->name, work));
}

/* Prose has few of these, and no solution does without them. */
static bool looks_like_code(Span text) {
    enum { FEWEST = 4 };
    int assignments = 0, calls = 0;
    for (const char *c = text.at; c < span_end(text); c++) {
        assignments += *c == '=';
        calls += *c == '(';
    }
    return assignments >= FEWEST && calls >= FEWEST;
}

bool might_be_work(Node *file) {
    static const char never[] =
        "%.png %.jpg %.jpeg %.gif %.svg %.in %.out %.ans %.csv %.log %.yml %.yaml %.xml %.lock "
        "readme% license% index.html CMakeLists.txt %report%.pdf %report%.doc% %보고서% ";
    static const char tests[] = "test\\_% %\\_test.% %Test.java %.test.js ";
    static const char text[] = "%.txt %.md %.html %.htm %.json ";
    if (is_foreign(file->name) || matches(file->name, never)) return false;
    if (reader_of(file) && matches(file->name, tests)) return false;
    if (file->kind == FILE_ENTRY && (reader_of(file) || matches(file->name, text)))
        return !node_load(file) || looks_like_code(file->bytes) ||
               matches(file->name, "link.html ");
    return !is_unremarkable(file);
}
