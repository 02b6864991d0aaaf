/* A program is a file with an entry point. Any other source gets a verdict too, so that a broken
 * one is not lost, unless it serves a program or plainly belongs with one. */
#include "sources/clutter.h"
#include "sources/files.h"
#include "sources/project.h"

static bool is_entry(Node *node) {
    return node->language && outline_of(node) && node->outline->is_entry;
}

static bool has_usual_name(const Node *file) {
    const Span stem = stem_of(file->name);
    return span_is(stem, "main") || span_is(stem, "__main__") || span_is(stem, "solution");
}

/* Whether a file that the program uses is no program of its own. Of two scripts that use each
 * other, the one with the usual name is, or else the first. */
static bool only_serves(Node *file, const Node *program) {
    if (!file->outline->is_entry) return true;
    if (!reader_of(file)->runs_any_file || has_usual_name(file)) return false;
    const Project *own = project_of(file);
    return own && (!project_has(own, program) || has_usual_name(program) ||
                   strcmp(program->path, file->path) < 0);
}

static void mark_parts(Node *entry) {
    const Project *project = project_of(entry);
    for (size_t i = 1; project && i < project_count(project); i++)
        project_file(project, i)->outline->is_part |= only_serves(project_file(project, i), entry);
}

static bool is_part(const Node *node) { return node->outline && node->outline->is_part; }

/* A library that no program uses belongs with those of its project, or with a folder's only one. */
static Role role_of_library(const Node *file) {
    const Node *nearest = NULL;
    for (const Node *folder = file->parent; folder; folder = folder->parent) {
        if (folder->is_project && folder->programs) return UNREMARKABLE;
        if (!nearest && folder->programs) nearest = folder;
    }
    return nearest && nearest->programs == 1 ? PASSED_OVER : PROGRAM;
}

static void give_role(SourceFile *file) {
    Node *node = file->node;
    if (node->fault) {
        file->role = UNREADABLE;
    } else if (is_part(node)) {
        file->role = PART;
    } else if (file->was_named || is_entry(node)) {
        file->role = PROGRAM;
    } else if (node->language) {
        file->role = node->outline && node->outline->is_library ? role_of_library(node) : PROGRAM;
        file->reason = "it has no entry point, and no program uses it";
    } else {
        file->role = is_unremarkable(node) ? UNREMARKABLE : PASSED_OVER;
        file->reason = node->kind == FILE_ENTRY   ? "its name tells no language"
                       : node->kind == LINK_ENTRY ? "it is a link"
                                                  : "it is not a plain file";
    }
}

bool source_files_sort_out(SourceFiles *files) {
    const int count = source_files_count(files);
    for (int i = 0; i < count; i++)
        if (is_entry(source_files_at(files, i)->node)) mark_parts(source_files_at(files, i)->node);

    for (int i = 0; i < count; i++) {
        Node *node = source_files_at(files, i)->node;
        if (!is_entry(node) || is_part(node)) continue;
        for (Node *folder = node->parent; folder; folder = folder->parent) folder->programs++;
    }

    for (int i = 0; i < count && buffer_ok(&files->each); i++) {
        SourceFile *file = source_files_at(files, i);
        give_role(file);
        const Project *project =
            file->role == PROGRAM && file->node->language ? project_of(file->node) : NULL;
        file->source = project ? project_source(project) : file->node->bytes;
    }
    return buffer_ok(&files->each);
}
