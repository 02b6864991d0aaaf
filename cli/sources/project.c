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
    Buffer *shown;  /* an array of Node * */
    Buffer waiting; /* and of those that a file which is shown later may name */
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
    for (size_t i = 0; i < node_count(node); i++)
        if (holds_a_program(gathering, node_at(node, i))) return true;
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
    if (COUNT_IN(gathering->shown, Node *) >= MOST_PROJECT_FILES ||
        !(is_folder || may_use(gathering, node)))
        return;

    /* A file of C's that has a `main` is another program, unless this one includes its header. */
    if (node->language && node->language->has_headers && node_may_start(node)) {
        const Message header = message_format("%.*s.h", SPAN_ARGUMENTS(stem_of(node->name)));
        if (!span_holds(gathering->entry->bytes, header.text) || has_usual_name(node->name)) return;
    }
    if (!is_named && !gathering->is_one_persons && holds_a_program(gathering, node))
        buffer_add(&gathering->waiting, &node, sizeof(Node *));
    else if (!is_folder && node_load(node))
        buffer_add(gathering->shown, &node, sizeof(Node *));
    else if (is_folder && open_folder(gathering, node))
        for (size_t i = 0; i < node_count(node); i++) offer(gathering, node_at(node, i), false);
}

/* Offers each waiting node that the user names. Returns whether there was any. */
static bool offer_named(Gathering *gathering, const Node *user) {
    bool has_found = false;
    for (size_t i = 0; i < COUNT_IN(&gathering->waiting, Node *); i++) {
        Node **place = (Node **)gathering->waiting.data + i, *node = *place;
        if (!node || !is_named_in(user, node)) continue;
        *place = NULL;
        offer(gathering, node, true);
        has_found = true;
    }
    return has_found;
}

void project_find(Node *entry, bool is_one_persons, Buffer *nodes) {
    Gathering gathering = {entry, is_one_persons, nodes, buffer_new(nodes->work)};
    for (const Node *inner = entry; inner->parent; inner = inner->parent)
        for (size_t i = 0; i < node_count(inner->parent); i++)
            if (node_at(inner->parent, i) != inner)
                offer(&gathering, node_at(inner->parent, i), false);

    for (bool has_grown = true; has_grown;) {
        has_grown = offer_named(&gathering, entry);
        for (size_t i = 0; i < COUNT_IN(nodes, Node *); i++)
            has_grown |= offer_named(&gathering, ((Node **)nodes->data)[i]);
    }
    buffer_free(&gathering.waiting);
}

/* Submissions ---------------------------------------------------------------------------------- */

static bool is_below(const Node *node, const Node *folder) {
    while (node && node != folder) node = node->parent;
    return node;
}

/* The lowest folder that holds them all. But one that the program names may be a package. */
static const Node *root_of(const Node *entry, const Buffer *project) {
    const Node *root = entry->parent;
    for (size_t i = 0; i < COUNT_IN(project, Node *); i++)
        while (!is_below(((Node **)project->data)[i], root)) root = root->parent;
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
    Buffer nodes = buffer_new(node_work(entry));
    const bool lacks_main = entry->language && !node_may_start(entry);
    if (entry->language && !lacks_main) project_find(entry, is_one_persons, &nodes);

    const Node *root = root_of(entry, &nodes);
    Submission submission = {{entry->language, file_of(entry, root), {buffer_new(nodes.work)}},
                             exercise,
                             entry->fault,
                             is_one_persons ? file->name : file->path,
                             .lacks_main = lacks_main,
                             .was_named = file->was_named};
    for (size_t i = 0; i < COUNT_IN(&nodes, Node *); i++) {
        const File part = file_of(((Node **)nodes.data)[i], root);
        if (strlen(part.name) <= MOST_NAME && strlen(submission.candidate.file.name) <= MOST_NAME)
            buffer_add(&submission.candidate.project.each, &part, sizeof part);
    }
    buffer_free(&nodes);
    return submission;
}

void hand_in_submit(const SourceFiles *files, const Exercise *exercise, Buffer *submissions) {
    const size_t first = COUNT_IN(submissions, Submission);
    Work *work = submissions->work;
    const char *fault =
        text_copy(
            work,
            span_of(say(work, "there is no program in %s", languages_in_words(work).text).text))
            .at;
    int sources = 0;
    for (int i = 0; i < source_files_count(files); i++)
        sources += node_is_source(source_files_at(files, i)->node);
    if (sources > MOST_HAND_IN_FILES)
        fault = in_words(work, "it has over 1,000 source files, which is the limit");

    for (int i = 0; i < source_files_count(files) && sources <= MOST_HAND_IN_FILES; i++) {
        const SourceFile *file = source_files_at(files, i);
        if (file->node->fault) fault = file->node->fault;
        if (file->node->fault || !(file->node->language || file->was_named)) continue;
        const Submission submission = submission_of(file, exercise, true);
        buffer_add(submissions, &submission, sizeof submission);
    }
    if (COUNT_IN(submissions, Submission) == first)
        buffer_add(submissions, &(Submission){.exercise = exercise, fault, ""}, sizeof(Submission));

    Submission *each = submissions->data;
    if (buffer_ok(submissions))
        each[first].party =
            (Party){(int)(COUNT_IN(submissions, Submission) - first), .is_one_persons = true};
}

void stored_hand_in_submit(const char *name, Span bytes, const Exercise *exercise,
                           Buffer *submissions) {
    SourceFiles files = source_files_new(submissions->work);
    if (source_files_add_bytes(&files, name, bytes)) hand_in_submit(&files, exercise, submissions);
    buffer_free(&files.each);
}
