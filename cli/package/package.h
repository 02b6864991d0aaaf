/* A problem for another system to judge. Each format turns it into files. */
#ifndef GRIDPUZZLE_PACKAGE_PACKAGE_H
#define GRIDPUZZLE_PACKAGE_PACKAGE_H

#include "core/base/buffer.h"
#include "core/generate/suite.h"
#include "core/judge/limits.h"

/* archive.c ------------------------------------------------------------------------------------
 * Writes a zip, in memory. */

typedef struct {
    const char *name; /* in UTF-8 */
    Span content;
    bool is_executable;
} PackageFile;

typedef ARRAY_OF(PackageFile) PackageFiles;

/* Of one file or more. The zip is in scratch memory. */
bool archive_make(const PackageFiles *files, Span *zip);

/* package.c ------------------------------------------------------------------------------------
 * A problem for another system to judge. Each format turns it into files. */

typedef enum { FOR_KATTIS, FOR_DOMJUDGE, FOR_GRADESCOPE, FORMATS } Format;

typedef struct {
    Work *work;
    const Puzzle *original;
    Puzzle puzzle; /* with the setter's bounds */
    Span seed;
    const Test *tests; /* the suite, and then the setter's own; all have their answers */
    int count;
    Limits limits;      /* each is 0 until the setter or the format gives it */
    int64_t needed_ms;  /* for its largest test, if the usual time limit will not do */
    const int *weights; /* by group; or NULL */
    Format format;

    PackageFiles files;
} Package;

/* The content is not copied. */
void package_put(Package *package, Message name, Span content);

/* For a small file. */
void package_print(Package *package, Message name, const char *format, ...) PRINTF_LIKE(3);

/* Gives it a time limit, if it has none: the usual one, or more if its largest test needs that. */
void package_fit_time(Package *package, int64_t usual_ms, int states_a_second);

/* The states that a plain search may visit in its largest test. */
int64_t package_most_states(const Package *package);

/* A statement, a validator or a program of the original's, with the setter's bounds in the place of
 * those that it names. */
Span package_with_bounds(const Package *package, Span text);

/* With the setter's bounds. */
Statement package_statement(const Package *package);

/* How its points are earned, as prose. NULL if it has no weights. */
const char *package_scoring(const Package *package);

/* The statement as one HTML file. */
void package_put_page(Package *package, const Test *samples, int count);

/* `picture` is the file that shows a best solution of the statement's example. */
bool latex_write_statement(const Statement *statement, const char *scoring, const char *picture,
                           Buffer *out);

/* These fill in its files. The first returns how many of the tests are samples. */
int package_for_kattis(Package *package);
void package_for_gradescope(Package *package);

#endif
