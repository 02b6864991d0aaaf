/* Which files a program uses. It is told from their words alone, since no build script is ever run.
 * A wrong guess costs little: if the files do not compile together, the first is tried alone. */
#ifndef GRIDPUZZLE_SOURCES_PROJECT_H
#define GRIDPUZZLE_SOURCES_PROJECT_H

#include "sources/tree.h"

typedef struct Project Project;

/* What one source is, by itself. */
struct Outline {
    Span text;       /* as UTF-8; empty if it is no text */
    bool is_entry;   /* it has an entry point */
    bool is_library; /* it plainly only defines things, or tests them; a broken file is neither */
    Buffer defines;  /* an array of Span: the classes or functions that other files could use */
    Buffer hides;    /* and those that only it can */
    int package_depth;

    Project *project; /* once it is gathered */
    bool is_part;     /* of another file's program, and no program of its own */
};

struct Project {
    Buffer files; /* an array of Node *; the first has the entry point */
    Node *root;   /* the folder that their names start from */
};

/* One for each family of languages. */
typedef struct {
    void (*outline)(const Language *, const Node *file, Outline *);
    void (*follow)(const Language *, Node *file, Project *); /* adds the files that it uses */
    bool runs_any_file; /* so a file that another uses is no program, though it could be run */
} Reader;

extern const Reader c_reader, java_reader, python_reader, javascript_reader;

/* NULL if it has no language, and is no header. */
const Reader *reader_of(const Node *file);

/* Both are worked out once. NULL if the file cannot be read, or has no reader. */
Outline *outline_of(Node *file);
Project *project_of(Node *entry);

static inline size_t project_count(const Project *project) {
    return project->files.size / sizeof(Node *);
}

static inline Node *project_file(const Project *project, size_t index) {
    return ((Node **)project->files.data)[index];
}

bool project_has(const Project *project, const Node *file);

/* Its one file's bytes, or a listing of them all. */
Span project_source(const Project *project);

/* The rest is for readers. */

/* Takes NULL too. Returns whether the file is now one of the project's. */
bool project_add(Project *project, Node *file);

/* Makes the root this folder, if it is above the root. */
void project_widen(Project *project, Node *folder);

/* Adds a source in that folder which defines the name, unless `user` or the project has its own. */
void project_add_definer(Project *project, const Node *user, Node *folder, Span name);

void names_add(Buffer *names, Span name);

/* The name up to its last dot. */
Span stem_of(const char *name);

#endif
