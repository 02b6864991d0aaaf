/* The files that some paths stand for, and which of them are programs.
 *
 *     SourceFiles files = source_files_new(work);
 *     source_files_add(&files, path);     as often as is needed
 *     source_files_sort_out(&files);      which gives each its role
 */
#ifndef GRIDPUZZLE_SOURCES_FILES_H
#define GRIDPUZZLE_SOURCES_FILES_H

#include "sources/tree.h"

/* From the least like a program to the most. */
typedef enum {
    PART,         /* of another's program */
    UNREMARKABLE, /* it is no program, and not worth a word */
    PASSED_OVER,  /* it is no program, for the `reason` given */
    UNREADABLE,   /* its node has a fault */
    PROGRAM,      /* or it was named, and so gets a verdict whatever it is */
} Role;

typedef struct {
    const char *path; /* as it was given */
    const char *name; /* the path below the folder or zip that was named, or else its last part */
    Node *node;
    bool was_named;

    Role role;
    const char *reason;
    Span source; /* of a program: its file's bytes, or a listing of its files */
} SourceFile;

typedef struct {
    Buffer each;
    Node *last_top; /* of the file that was named last, whose neighbour may be named next */
} SourceFiles;

static inline SourceFiles source_files_new(Work *work) { return (SourceFiles){buffer_new(work)}; }
static inline int source_files_count(const SourceFiles *files) {
    return (int)(files->each.size / sizeof(SourceFile));
}
static inline SourceFile *source_files_at(const SourceFiles *files, int index) {
    return (SourceFile *)files->each.data + index;
}

/* Appends a file, or all that is in a folder or a zip and below it, in the order of their names. Of
 * folders, only the empty ones are appended. */
bool source_files_add(SourceFiles *files, const char *typed);

/* The same for a file that is in memory. */
bool source_files_add_bytes(SourceFiles *files, const char *name, Span bytes);

bool source_files_sort_out(SourceFiles *files);

/* A word on stderr. */
void tell_passed_over(const char *path, const char *reason);

#endif
