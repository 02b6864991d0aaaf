/* What real programs do that a judge would refuse, and how to run them all the same. */
#ifndef GRIDPUZZLE_RUNNER_HABITS_H
#define GRIDPUZZLE_RUNNER_HABITS_H

#include "launcher/launcher.h"
#include "runner/language.h"

enum { MOST_SOURCE_BYTES = 1 << 20 };

/* A program's files, as they are given to its compiler. All is in scratch memory. */
struct Sources {
    Files files;   /* the first has the entry point; their bytes may be changed */
    Buffer others; /* an array of strings: the words that give the compiler the rest */
    Files inputs;  /* a copy of the input under each name that the program may open */
    Buffer notes;  /* as in a Result */

    Message main_class; /* in Java, with its package */
    bool has_void_main; /* in C, and so its exit status means nothing */
    bool needs_starter;
    File run_each; /* the source of what its language's `run_each` starts; no name if none may */
};

static inline File *sources_file(const Sources *sources, size_t index) {
    return (File *)sources->files.each.data + index;
}

static inline bool is_project(const Sources *sources) { return files_count(&sources->files) > 1; }

/* From one file, a notebook or a listing. Fails if a file is empty, too long or no text. If
 * `stay_in_folder`, the name of an input file that leads out of the working folder is respelt. */
bool sources_prepare(Work *work, const Language *language, Span source, bool stay_in_folder,
                     Sources *sources);

/* Makes UTF-8 of a source file. Fails if it is too long or no text. */
bool source_decode(Work *work, const Language *language, Span *source);

/* As in a Runner. */
int sources_table_depth(const Language *language, const Sources *sources);

/* The rest is for sources_prepare, and for each language's `adapt`. */

/* Unless it is there already. */
void sources_add_word(Sources *sources, const char *word);
void find_input_files(const Language *language, const File *source, bool stay_in_folder,
                      Files *inputs);

void adapt_c(const Language *language, Sources *sources);
void adapt_java(const Language *language, Sources *sources);
void adapt_python(const Language *language, Sources *sources);
void adapt_javascript(const Language *language, Sources *sources);

#endif
