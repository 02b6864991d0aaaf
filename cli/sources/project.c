#include "sources/project.h"

#include <stdlib.h>

#include "core/base/text.h"
#include "runner/habits.h"
#include "runner/listing.h"
#include "runner/notebook.h"
#include "system/disk.h"

void names_add(Buffer *names, Span name) { buffer_add(names, &name, sizeof name); }

static bool names_hold(const Buffer *names, Span name) {
    const Span *each = names->data;
    for (size_t i = 0; i < names->size / sizeof *each; i++)
        if (span_equals(each[i], name)) return true;
    return false;
}

Span stem_of(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot ? span_between(name, dot) : span_of(name);
}

/* Headers are read as C. */
static const Language *language_of(const Node *file) {
    static const char *const headers[] = {"h", "hpp", "hh", "hxx", "inl", "tpp", "inc"};
    for (int i = 0; i < COUNT_OF(headers); i++)
        if (file->kind == FILE_ENTRY && has_extension(file->name, headers[i]))
            return language_of_file(".c");
    return file->language;
}

const Reader *reader_of(const Node *file) {
    const Language *language = language_of(file);
    if (!language) return NULL;
    if (!strcmp(language->name, "java")) return &java_reader;
    if (!strcmp(language->name, "python")) return &python_reader;
    return strcmp(language->name, "javascript") ? &c_reader : &javascript_reader;
}

Outline *outline_of(Node *file) {
    Work *work = node_work(file);
    if (file->outline || !reader_of(file) || !node_load(file)) return file->outline;
    if (!(file->outline = work_alloc(work, sizeof(Outline)))) return NULL;

    /* What is wrong with a file is told when it is compiled. */
    if (has_extension(file->name, "ipynb")) notebook_to_program(work, &file->bytes);
    Span text = file->bytes;
    if (!work_ok(work) || !source_decode(work, language_of(file), &text)) text = span_of("");
    work_forgive(work);

    *file->outline = (Outline){text, .defines = buffer_new(work), .hides = buffer_new(work)};
    reader_of(file)->outline(language_of(file), file, file->outline);
    return file->outline;
}

/* Gathering ------------------------------------------------------------------------------------ */

bool project_has(const Project *project, const Node *file) {
    for (size_t i = 0; i < project_count(project); i++)
        if (project_file(project, i) == file) return true;
    return false;
}

void project_widen(Project *project, Node *folder) {
    while (project->root->parent && !node_is_below(folder, project->root))
        project->root = project->root->parent;
}

static bool have_one_owner(const Node *a, const Node *b) {
    return strcmp(a->owner ? a->owner : "", b->owner ? b->owner : "") == 0;
}

/* Only sources of its own family join, so a program cannot have any other file shown to it. One
 * more than the limit may, so that the limit is told. */
bool project_add(Project *project, Node *file) {
    if (!file || project_has(project, file)) return file;
    const Node *entry = project_file(project, 0);
    if (reader_of(file) != reader_of(entry) || !have_one_owner(file, entry) || !outline_of(file) ||
        project_count(project) > MOST_PROJECT_FILES)
        return false;

    project_widen(project, file->parent);
    return buffer_add(&project->files, &file, sizeof(Node *));
}

Project *project_of(Node *entry) {
    Outline *outline = outline_of(entry);
    if (!outline || outline->project) return outline ? outline->project : NULL;
    Work *work = node_work(entry);
    Project *project = outline->project = work_alloc(work, sizeof *project);
    if (!project) return NULL;

    *project = (Project){buffer_new(work), entry->parent};
    buffer_add(&project->files, &entry, sizeof(Node *));
    for (size_t i = 0; entry->parent && i < project_count(project) && work_ok(work); i++)
        reader_of(entry)->follow(language_of(entry), project_file(project, i), project);
    return work_ok(work) ? project : NULL;
}

Span project_source(const Project *project) {
    if (project_count(project) == 1) return project_file(project, 0)->bytes;
    Work *work = project->files.work;
    Buffer listing = buffer_new(work);
    for (size_t i = 0; i < project_count(project) && work_ok(work); i++) {
        const Node *file = project_file(project, i);
        listing_add(&listing, node_path_below(file, project->root), file->bytes);
    }
    return buffer_span(&listing);
}

/* A folder's index ----------------------------------------------------------------------------- */

typedef struct {
    Span name;
    Node *file;
} Definition;

static bool is_named_after(const Definition *definition) {
    return span_equals(stem_of(definition->file->name), definition->name);
}

/* Of those that define one name, a file that is named after it comes first. */
static int compare_definitions(const void *one, const void *other) {
    const Definition *a = one, *b = other;
    int order = span_compare(a->name, b->name);
    if (!order) order = is_named_after(b) - is_named_after(a);
    return order ? order : strcmp(a->file->name, b->file->name);
}

/* Of another program, only the class that its file is named after may be used. So a folder of
 * solutions, each with its own Node, has nothing to share. */
static void add_definitions(Buffer *index, Node *file) {
    const Outline *outline = outline_of(file);
    const Span *names = outline ? outline->defines.data : NULL;
    for (size_t i = 0; names && i < outline->defines.size / sizeof *names; i++) {
        const Definition definition = {names[i], file};
        if (!outline->is_entry || (reader_of(file) == &java_reader && is_named_after(&definition)))
            buffer_add(index, &definition, sizeof definition);
    }
}

static const Buffer *index_of(Node *folder) {
    Work *work = node_work(folder);
    if (folder->index || !node_load(folder)) return folder->index;
    if (!(folder->index = work_alloc(work, sizeof(Buffer)))) return NULL;

    *folder->index = buffer_new(work);
    for (size_t i = 0; i < node_count(folder); i++)
        if (node_at(folder, i)->language && !reader_of(node_at(folder, i))->runs_any_file)
            add_definitions(folder->index, node_at(folder, i));
    if (folder->index->size)
        qsort(folder->index->data, folder->index->size / sizeof(Definition), sizeof(Definition),
              compare_definitions);
    return folder->index;
}

static bool is_defined(const Project *project, const Node *user, Span name) {
    for (size_t i = 0; i < project_count(project); i++)
        if (names_hold(&project_file(project, i)->outline->defines, name)) return true;
    return names_hold(&user->outline->hides, name);
}

void project_add_definer(Project *project, const Node *user, Node *folder, Span name) {
    const Buffer *index = folder && folder->kind == FOLDER_ENTRY ? index_of(folder) : NULL;
    if (!index || !index->size) return;
    const Definition *first = index->data, *end = first + index->size / sizeof *first;
    for (const Definition *high = end; first < high;) {
        const Definition *middle = first + (high - first) / 2;
        if (span_compare(middle->name, name) < 0)
            first = middle + 1;
        else
            high = middle;
    }

    if (first == end || !span_equals(first->name, name) || is_defined(project, user, name)) return;
    for (; first < end && span_equals(first->name, name); first++)
        if (project_add(project, first->file)) return;
}
