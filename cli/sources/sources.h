/* What people hand in: folders, zips and files, as one tree that is read only as far as it is used.
 * A zip is a folder in memory. Nothing of it is ever written to disk by its own names.
 *
 * Nothing here decides which file is the program. Each source becomes a Submission, and the batch
 * finds out by running it.
 *
 * All of it is scratch memory. What cannot be read is a node with a fault, and no failure. */
#ifndef GRIDPUZZLE_SOURCES_SOURCES_H
#define GRIDPUZZLE_SOURCES_SOURCES_H

#include "runner/job.h"
#include "system/paths.h"

/* The tree ------------------------------------------------------------------------------------- */

typedef struct Node Node;
typedef ARRAY_OF(Node *) Nodes;

struct Node {
    Node *parent;     /* NULL at the top */
    const char *path; /* to show; on disk, also to open */
    const char *name; /* its last part, in NFC */
    EntryKind kind;
    const Language *language; /* NULL if its name tells none */
    const char *fault;        /* why it cannot be read; or NULL */

    bool is_loaded;
    Span bytes;     /* of a file; if it is too long, enough to tell so */
    Nodes children; /* of a folder: in the order of their names */

    enum { MAIN_UNKNOWN, LACKS_MAIN, MAY_START } main; /* of a source, once that has been asked */
};

/* It is not yet among its parent's children. NULL on failure. */
Node *node_new(Work *work, Node *parent, const char *path, EntryKind kind);

/* Reads a file, or lists a folder, unless that is done. A zip becomes a folder. False if it has a
 * fault. */
bool node_load(Node *node);

/* Makes a folder of the node, from loaded files whose paths start below it. */
void node_fill(Node *top, Nodes *files);

/* The node at a path below a folder, or NULL. */
Node *node_follow(Node *node, Span path);

/* The names from below `top` down to the node, joined by slashes. */
const char *node_path_below(const Node *node, const Node *top);

static inline Work *node_work(const Node *node) { return node->children.work; }

/* Whether it is a file in some language, or a header. */
bool node_is_source(const Node *node);

/* False for a header, and for a source that lacks the `main` which its language needs. */
bool node_may_start(Node *file);

/* These two are guesses, and only decide whether a person is asked to look. */
bool node_seems_a_helper(Node *source);
bool node_might_be_work(Node *file); /* though it is in no language */

/* Whether the name alone tells that a file or a folder is not its owner's own. */
bool is_foreign(const char *name);

/* Takes those from a folder's children, and the parts of a virtual environment. */
void node_drop_foreign(Node *folder);

/* How many bytes of a file with that name are worth reading. */
int64_t most_bytes_of(const char *name);

/* Makes a folder of a file whose bytes are loaded. So it does of the zips in that, but of none that
 * lies deeper. If it fails, the node stays as it was. */
bool zip_unpack(Node *file);

/* The files that some paths stand for ---------------------------------------------------------- */

typedef struct {
    const char *path; /* as it was given */
    const char *name; /* the path below the folder or zip that was named, or else its last part */
    Node *node;
    bool was_named;
} SourceFile;

typedef struct {
    ARRAY_OF(SourceFile);
    Node *last_top; /* of the file that was named last, whose neighbour may be named next */
} SourceFiles;

/* Appends a file, or all that is in a folder or a zip and below it, in the order of their names. Of
 * folders, only the empty ones are appended. */
bool source_files_add(SourceFiles *files, const char *typed);

/* The same for a file that is in memory. It may be a listing. */
bool source_files_add_bytes(SourceFiles *files, const char *name, Span bytes);

/* A word on stderr. */
void tell_passed_over(const Work *work, const char *path, const char *reason);

/* Gives that word for a file that is no source, unless it is a mere setting or build product. */
void node_tell_passed_over(Node *file);

/* As strcmp, but main-9.py comes before main-10.py. */
int compare_naturally(const char *a, const char *b);

/* From files to submissions -------------------------------------------------------------------- */

/* Appends each file that may be given to a program as its project, the nearest first.
 * Unless all of the tree is one person's, that is none which may be someone else's program. */
void project_find(Node *entry, bool is_one_persons, Nodes *nodes);

Submission submission_of(const SourceFile *file, const Exercise *exercise, bool is_one_persons);

enum { MOST_HAND_IN_FILES = 1000 };

/* Appends one person's sources as a party, of which one gets the result. If there is none, it
 * appends a Submission that says why. */
void hand_in_submit(const SourceFiles *files, const Exercise *exercise, Submissions *submissions);

/* The same for a hand-in that is in a database: a file, a listing or a zip. */
void stored_hand_in_submit(const char *name, Span bytes, const Exercise *exercise,
                           Submissions *submissions);

#endif
