/* Writes pages, one after another, from the rows of queries. After a failure, every function here
 * does nothing. */
#ifndef GRIDPUZZLE_PAGES_PAGE_H
#define GRIDPUZZLE_PAGES_PAGE_H

#include "gradebook/script.h"

/* Appends the name of a student's file, without its extension. `has_lookalike` says that another id
 * differs from this one only in case. */
typedef bool FileNamer(Buffer *path, Span id, bool has_lookalike);

typedef struct {
    Call *call;
    Buffer html;

    /* Every query may use these, as :student and so on. */
    Span student, assignment, task;
    bool is_whole_course; /* and not just that assignment */
    bool reveals;         /* the answers, where they are not held back */
    int64_t attempt;

    FileNamer *name_file; /* for links; if it is NULL, a file's name is the id */

    Buffer parts; /* of the last feedback: an array that feedback.c knows */

    bool is_course_korean;
    Span catalog; /* of the page that is being written; empty for English */

    /* A query on the views takes far longer to prepare than to run, and a template to translate
     * than to fill. So each is kept, by the address of its text. */
    Buffer queries, templates;
} Page;

/* It must be closed in any case. */
void page_open(Page *page, Call *call);
void page_close(Page *page);

typedef enum { FOR_STUDENT, FOR_STAFF } Reader;

/* Empties the page, and starts another. `title` is a template for the query's first row, and so is
 * `top`, which the body starts with. */
void page_begin(Page *page, Reader reader, const char *sql, const char *title, const char *top);

/* False if anything has failed. */
bool page_end(Page *page);

/* Bound to the page's parameters. It serves until the same SQL is asked for again. */
sqlite3_stmt *page_query(Page *page, const char *sql);

/* Calls `write` for each row, and returns their number. */
int page_for_each(Page *page, const char *sql, void (*write)(Page *, sqlite3_stmt *));

/* Our own English in the page's language, in scratch memory. */
Span page_translate(Page *page, Span english);

#endif
