/* The languages. Each is one row of a table. */
#ifndef GRIDPUZZLE_RUNNER_LANGUAGE_H
#define GRIDPUZZLE_RUNNER_LANGUAGE_H

#include "core/base/buffer.h"
#include "core/judge/runner.h"
#include "system/system.h"

typedef struct Sources Sources;
typedef struct Language Language;

/* One of the ways in which a compiler can read a language. */
typedef struct {
    const char *word;   /* for {standard} */
    const char *note;   /* for a program that needs it */
    bool needs_project; /* or else it makes no difference */
} Standard;

/* How a runtime reports the exception that has ended a program. Each is a pattern for GLOB. */
typedef struct {
    const char *line;    /* the line that names any exception; or NULL */
    const char *heading; /* or a line after which the first that is not indented does */
    const char *out_of_memory, *out_of_stack; /* that line, for those two; or NULL */
} Exceptions;

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): its table reads best in this order */
struct Language {
    const char *name; /* in JSON */
    const LanguageTerms *terms;
    const char *extensions; /* each followed by a space */
    Packages packages;

    const char *home_variable; /* of the environment, whose bin comes before PATH; or NULL */

    /* These are words parted by spaces, with blanks to fill in:
     *
     *     {tool} {folder}    the compiler, and where that really lies
     *     {source} {others}  the file with the entry point, and the words that add the other files
     *     {main}             the Java class that is started
     *     {standard}         one of `standards`
     *     {exe}              what the name of an executable ends in
     *     {heap} {stack}     a run's sizes, in MiB and KiB; {link_stack} is one for a linker
     *     {cache}            the path of the launcher's cache
     *
     * A word that starts with {gcc}, {clang}, {windows}, {macos} or {posix} is only for that. */
    const char *tools;  /* the names that its compiler may have on PATH, the best first */
    const char *locate; /* prints the real tool, for which a shim may stand in; or NULL */
    const char *version, *compile, *run;
    const char *compile_c; /* makes objects of the C files in a project of C++; or NULL */
    Standard standards[3]; /* the usual one is first */
    bool compiler_starts_processes;

    /* A command that starts sooner, and may do worse on a long run; or NULL. */
    const char *quick_run;

    const char *run_each; /* as in Runner, for a program whose `adapt` has allowed it; or NULL */

    bool has_heap;          /* of its own, which it collects, and whose size is {heap} */
    bool has_only_heap;     /* and no arrays outside it */
    bool has_hash_comments; /* and not those of C */
    bool declares_encoding; /* a file may name its own, in a comment at its top */
    bool needs_main;        /* or else any file can be run, and finds its parts as it runs */
    bool has_headers;       /* and shares its projects with the other language that has */

    /* A file of cli/runner/starters, and the command that goes through it. It makes a deep stack,
     * which outside Linux an interpreter's first thread may lack. */
    const char *starter, *starter_run;
    const char *starter_note; /* if it does more, and so is tried on a program that crashes */

    /* A header that takes most of the compiler's time, and the command that compiles it into the
     * cache. */
    const char *heavy_header, *precompile;

    int usual_run_ms; /* as in Runner */
    Exceptions exceptions;

    const char *source_name; /* of a file that is tried alone, unless `adapt` gives it another */
    bool (*unwrap)(Work *, Span *source); /* takes code out of what holds more; or NULL */
    void (*adapt)(const Language *, Sources *);

    const char *trivial_program; /* if even this fails, the fault is the toolchain's */
};

extern const Language languages[LANGUAGES];

/* The same language, but with PyPy for its tool if it is Python. */
Language language_with_pypy(Language language);

/* By the extension. NULL if it is none of theirs. */
const Language *language_of_file(const char *path);

/* Records that the name of a file tells none. */
void fail_for_language(Work *work);

/* Whether the name is that of a header of C or C++. */
bool is_header(const char *path);

int64_t heap_mib_for(Limits limits);

/* The line that names the exception which has ended a run. Empty if none has. */
Message last_exception(const Exceptions *exceptions, const Run *run);

/* Makes plain what a runtime tells only in its own words: that its heap or its stack is full. */
void name_ending(const Language *language, Limits limits, Run *run);

/* notebook.c -----------------------------------------------------------------------------------
 * A Jupyter notebook's program, which is its code cells in order. */

enum { MOST_NOTEBOOK_BYTES = 32 << 20 }; /* most of one is its pictures */

/* The first line of such a program. */
#define NOTEBOOK_HEADING "# The code cells of a notebook\n"

/* If the source is a notebook, puts its program in its place. */
bool notebook_to_program(Work *work, Span *source);

/* all_headers.c --------------------------------------------------------------------------------
 * A bits/stdc++.h for libc++, which has none. Nearly every contest program includes it. */

/* It lasts as long as the Work. */
Span all_headers(Work *work);

/* tokens.c -------------------------------------------------------------------------------------
 * Source text as words, string literals and marks, without its comments. It is only as exact as
 * finding a class or a file name needs. The compiler has the last word. */

typedef struct {
    enum { NO_TOKEN, WORD, STRING, MARK } kind;
    Span text; /* of a string, what stands between its quotes */
} Token;

/* NO_TOKEN at the end. */
Token token_take(const Language *language, Span *source);

/* The next one, which stays in the source. */
static inline Token token_peek(const Language *language, Span source) {
    return token_take(language, &source);
}

#define IS_ONE_OF(token, ...) token_is_one_of(token, (const char *const[]){__VA_ARGS__, NULL})
bool token_is_one_of(Token token, const char *const *words);

/* Whether it is this word or mark. */
bool token_is(Token token, const char *text);

/* Whether the name stands in the text as a whole word, wherever that is. */
bool text_names(Span text, Span name);

/* A file's name up to its last dot. */
Span stem_of(const char *name);

/* Whether it is main.py, Solution.java or the like. */
bool has_usual_name(const char *path);

/* Whether `token` declares a Java class, so that `next` is its name. */
bool declares_java_class(Token before, Token token, Token next);

#endif
