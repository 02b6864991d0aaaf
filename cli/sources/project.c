/* A program that fails alone is tried with its project: the sources round it, in their layout. Its
 * toolchain finds what it needs among them.
 *
 * A hand-in is all one person's, so the project is all of it. But a folder that `judge` is given
 * may be a whole class's. There a program is shown a file or a folder only if that holds no
 * program, or if it asks for it by name. */
#include "core/base/listing.h"
#include "core/base/text.h"
#include "runner/language.h"
#include "sources/sources.h"
#include "system/disk.h"

enum {
    MOST_PROJECT_FILES = 200,
    MOST_FOLDERS_OPENED = 1000, /* a named file may lie at the top of a whole disk */
};

typedef struct {
    Node *entry;
    bool is_one_persons;
    Nodes *shown;
    Nodes waiting; /* those that a file which is shown later may name */
    int folders_opened;
} Gathering;

bool node_may_start(Node *file) {
    if (!file->language) return false;
    if (file->main == MAIN_UNKNOWN)
        file->main =
            node_load(file) && source_may_start(node_work(file), file->language, file->bytes)
                ? MAY_START
                : LACKS_MAIN;
    return file->main == MAY_START;
}

static bool may_use(const Gathering *gathering, const Node *file) {
    const Language *own = gathering->entry->language;
    return file != gathering->entry && node_is_source(file) &&
           (own->has_headers ? !file->language || file->language->has_headers
                             : file->language == own);
}

static bool open_folder(Gathering *gathering, Node *folder) {
    return (folder->is_loaded || gathering->folders_opened++ < MOST_FOLDERS_OPENED) &&
           node_load(folder);
}

/* Any script is one, so a folder need not be searched for those. */
/* NOLINTNEXTLINE(misc-no-recursion): as deep as the folders are */
static bool holds_a_program(Gathering *gathering, Node *node) {
    if (!gathering->entry->language->needs_main) return true;
    if (node->kind != FOLDER_ENTRY) return may_use(gathering, node) && node_may_start(node);
    if (!open_folder(gathering, node)) return true;
    for (int i = 0; i < node->children.count; i++)
        if (holds_a_program(gathering, node->children.each[i])) return true;
    return false;
}

/* A package's own file goes by its folder's name. */
static bool is_named_in(const Node *user, const Node *node) {
    const Span stem = stem_of(node->name);
    if (node->kind == FOLDER_ENTRY) return text_names(user->bytes, span_of(node->name));
    return span_is(stem, "__init__") || span_is(stem, "index") || text_names(user->bytes, stem);
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the folders are */
static void offer(Gathering *gathering, Node *node, bool is_named) {
    const bool is_folder = node->kind == FOLDER_ENTRY;
    if (gathering->shown->count >= MOST_PROJECT_FILES || !(is_folder || may_use(gathering, node)))
        return;

    /* A file of C's that has a `main` is another program, unless this one includes its header. */
    if (node->language && node->language->has_headers && node_may_start(node)) {
        const Message header = message_format("%.*s.h", SPAN_ARGUMENTS(stem_of(node->name)));
        if (!span_holds(gathering->entry->bytes, header.text) || has_usual_name(node->name)) return;
    }
    if (!is_named && !gathering->is_one_persons && holds_a_program(gathering, node))
        ARRAY_ADD(&gathering->waiting, node);
    else if (!is_folder && node_load(node))
        ARRAY_ADD(gathering->shown, node);
    else if (is_folder && open_folder(gathering, node))
        for (int i = 0; i < node->children.count; i++)
            offer(gathering, node->children.each[i], false);
}

/* Offers each waiting node that the user names. Returns whether there was any. */
static bool offer_named(Gathering *gathering, const Node *user) {
    bool has_found = false;
    for (int i = 0; i < gathering->waiting.count; i++) {
        Node **place = &gathering->waiting.each[i], *node = *place;
        if (!node || !is_named_in(user, node)) continue;
        *place = NULL;
        offer(gathering, node, true);
        has_found = true;
    }
    return has_found;
}

void project_find(Node *entry, bool is_one_persons, Nodes *nodes) {
    Gathering gathering = {entry, is_one_persons, nodes, {.work = nodes->work}};
    for (const Node *inner = entry; inner->parent; inner = inner->parent)
        for (int i = 0; i < inner->parent->children.count; i++)
            if (inner->parent->children.each[i] != inner)
                offer(&gathering, inner->parent->children.each[i], false);

    for (bool has_grown = true; has_grown;) {
        has_grown = offer_named(&gathering, entry);
        for (int i = 0; i < nodes->count; i++) has_grown |= offer_named(&gathering, nodes->each[i]);
    }
    ARRAY_FREE(&gathering.waiting);
}

/* Submissions ---------------------------------------------------------------------------------- */

static bool is_below(const Node *node, const Node *folder) {
    while (node && node != folder) node = node->parent;
    return node;
}

/* The lowest folder that holds them all. But one that the program names may be a package. */
static const Node *root_of(const Node *entry, const Nodes *project) {
    const Node *root = entry->parent;
    for (int i = 0; i < project->count; i++)
        while (!is_below(project->each[i], root)) root = root->parent;
    while (root && root->parent && text_names(entry->bytes, span_of(root->name)))
        root = root->parent;
    return root;
}

static File file_of(const Node *node, const Node *root) {
    return (File){PLAIN_FILE, sound_name(node_work(node), span_of(node_path_below(node, root))),
                  node->bytes};
}

Submission submission_of(const SourceFile *file, const Exercise *exercise, bool is_one_persons) {
    Node *entry = file->node;
    Nodes nodes = {.work = node_work(entry)};
    const bool lacks_main = entry->language && !node_may_start(entry);
    if (entry->language && !lacks_main) project_find(entry, is_one_persons, &nodes);

    const Node *root = root_of(entry, &nodes);
    Submission submission = {{entry->language, file_of(entry, root), {.work = nodes.work}},
                             exercise,
                             entry->fault,
                             is_one_persons ? file->name : file->path,
                             .lacks_main = lacks_main,
                             .was_named = file->was_named};
    for (int i = 0; i < nodes.count; i++) {
        const File part = file_of(nodes.each[i], root);
        if (strlen(part.name) <= MOST_NAME && strlen(submission.candidate.file.name) <= MOST_NAME)
            ARRAY_ADD(&submission.candidate.project, part);
    }
    ARRAY_FREE(&nodes);
    return submission;
}

void hand_in_submit(const SourceFiles *files, const Exercise *exercise, Submissions *submissions) {
    const int first = submissions->count;
    Work *work = submissions->work;
    const char *fault =
        text_copy(
            work,
            span_of(say(work, "there is no program in %s", languages_in_words(work).text).text))
            .at;
    int sources = 0;
    FOR_EACH (const SourceFile, file, files) sources += node_is_source(file->node);
    if (sources > MOST_HAND_IN_FILES)
        fault = in_words(work, "it has over 1,000 source files, which is the limit");

    for (int i = 0; i < files->count && sources <= MOST_HAND_IN_FILES; i++) {
        const SourceFile *file = &files->each[i];
        if (file->node->fault) fault = file->node->fault;
        if (file->node->fault || !(file->node->language || file->was_named)) continue;
        ARRAY_ADD(submissions, submission_of(file, exercise, true));
    }
    if (submissions->count == first)
        ARRAY_ADD(submissions, (Submission){.exercise = exercise, fault, ""});

    if (work_ok(work))
        submissions->each[first].party =
            (Party){submissions->count - first, .is_one_persons = true};
}

void stored_hand_in_submit(const char *name, Span bytes, const Exercise *exercise,
                           Submissions *submissions) {
    SourceFiles files = {.work = submissions->work};
    if (source_files_add_bytes(&files, name, bytes)) hand_in_submit(&files, exercise, submissions);
    ARRAY_FREE(&files);
}
