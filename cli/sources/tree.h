/* What people hand in: folders, zips and files, as one tree that is read only as far as it is used.
 * A zip is a folder in memory. Nothing of it is ever written to disk by its own names.
 *
 * All of it is scratch memory. What cannot be read is a node with a fault, and no failure. */
#ifndef GRIDPUZZLE_SOURCES_TREE_H
#define GRIDPUZZLE_SOURCES_TREE_H

#include "runner/language.h"
#include "system/paths.h"

typedef struct Node Node;
typedef struct Outline Outline;

struct Node {
    Node *parent;     /* NULL at the top */
    const char *path; /* to show; on disk, also to open */
    const char *name; /* its last part, in NFC */
    EntryKind kind;
    const Language *language; /* NULL if its name tells none */
    const char *fault;        /* why it cannot be read; or NULL */

    bool is_loaded;
    Span bytes;      /* of a file; if it is too long, enough to tell so */
    Buffer children; /* of a folder: an array of Node *, in the order of their names */

    /* What is learnt in looking for programs. */
    const char *owner; /* files with different owners are never one program; or NULL */
    Outline *outline;  /* of a source */
    Buffer *index;     /* of a folder's sources, by what they define */
    int programs;      /* in a folder and below it */
    bool is_project;   /* a folder that an IDE or a build tool keeps */
};

/* It is not yet among its parent's children. NULL on failure. */
Node *node_new(Work *work, Node *parent, const char *path, EntryKind kind);

/* How many bytes of a file with that name are worth reading. */
int64_t most_bytes_of(const char *name);

/* Reads a file, or lists a folder, unless that is done. A zip becomes a folder. False if it has a
 * fault. */
bool node_load(Node *node);

/* For a folder whose children have all been added. It leaves out the clutter. */
void node_settle(Node *folder);

static inline size_t node_count(const Node *folder) {
    return folder->children.size / sizeof(Node *);
}
static inline Node *node_at(const Node *folder, size_t index) {
    return ((Node **)folder->children.data)[index];
}

/* Each of these takes NULL for the folder, and gives NULL if there is no such node. A path may
 * hold "..", but cannot leave the tree. */
Node *node_child(Node *folder, Span name);
Node *node_follow(Node *folder, Span path);

/* The names from below `top` down to the node, joined by slashes. */
const char *node_path_below(const Node *node, const Node *top);

/* Whether the node is the folder, or lies in it at any depth. */
static inline bool node_is_below(const Node *node, const Node *folder) {
    while (node && node != folder) node = node->parent;
    return node;
}

static inline Work *node_work(const Node *node) { return node->children.work; }

#endif
