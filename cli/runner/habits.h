/* What real programs do that a judge would refuse, and how to run them all the same. */
#ifndef GRIDPUZZLE_RUNNER_HABITS_H
#define GRIDPUZZLE_RUNNER_HABITS_H

#include "core/judge/finding.h"
#include "core/judge/judge.h"
#include "launcher/launcher.h"
#include "runner/language.h"

enum { MOST_SOURCE_BYTES = 1 << 20 };

/* A file that may be a program. */
typedef struct {
    const Language *language; /* NULL if its name tells none */
    File file;
    Files project; /* the sources round it, the nearest first */
} Candidate;

/* What is conceded to a program. The way of all zeros is a contest's: the file alone, on the plain
 * interpreter, with stdin and stdout. */
typedef struct {
    bool has_project;
    int standard;
    enum { STREAMS_ALONE, INPUT_AS_FILE, ANSWER_FROM_FILE } files;
    bool has_starter;
} Way;

/* A program's files, as they are given to its compiler. All is in scratch memory. */
struct Sources {
    Way way;
    Files files;    /* the first is the candidate; their bytes may be changed */
    Strings others; /* the words that tell the compiler of the rest */
    Files inputs;   /* a copy of the input under each name that the program may open */
    Phrases notes;  /* as in a Result */

    Message main_class; /* in Java, with its package */
    bool has_void_main; /* in C, and so its exit status means nothing */
    bool is_respelt;    /* they differ from those of the same way with no files */
    File run_each; /* the source of what its language's `run_each` starts; no name if none may */
};

/* Fails if the candidate is empty, too long or no text. */
bool sources_prepare(Work *work, const Candidate *candidate, Way way, Sources *sources);

/* Makes UTF-8 of a source file. Fails if it is too long or no text. */
bool source_decode(Work *work, const Language *language, Span *source);

/* False if its language needs a `main`, and it plainly has none. */
bool source_may_start(Work *work, const Language *language, Span source);

/* With a dot after each part, in scratch memory. Empty if the Java source has no package line. */
Span java_package_of(Work *work, Span source);

/* As in a Runner. */
Span sources_listing(const Sources *sources);

/* The rest is for sources_prepare, and for each language's `adapt`. */

void sources_add_word(Sources *sources, const char *word);
void find_input_files(const Language *language, Sources *sources);

void adapt_c(const Language *language, Sources *sources);
void adapt_java(const Language *language, Sources *sources);
void adapt_python(const Language *language, Sources *sources);
void adapt_javascript(const Language *language, Sources *sources);

#endif
