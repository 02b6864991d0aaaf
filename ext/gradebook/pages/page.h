/* A page that is written from the rows of queries, by way of templates.
 *
 *     "<h3>{puzzle}[ is worth {points}]</h3>"
 *
 * A name in braces is a column. Its value always goes in as text, so no template can let markup
 * through. A part in brackets is left out if any of its columns is NULL; such parts do not nest.
 *
 * After a failure, every function here does nothing. */
#ifndef GRIDPUZZLE_PAGES_PAGE_H
#define GRIDPUZZLE_PAGES_PAGE_H

#include "gradebook/script.h"

enum { MOST_PAGE_QUERIES = 10 };

typedef struct {
    Call *call;
    Buffer html;

    /* Every query may use these: :student, :assignment, :is_whole_course and :task. */
    Span student, assignment, task;
    bool is_whole_course; /* and not just that assignment */

    bool reveals; /* answers and best solutions */

    /* A query on the views takes far longer to prepare than to run, so each is kept. */
    struct {
        const char *sql;
        sqlite3_stmt *query;
    } prepared[MOST_PAGE_QUERIES];
} Page;

static inline Page page_new(Call *call) { return (Page){call, buffer_new(&call->work)}; }

/* `title` is a template for the query's first row, and so is `top`, which the body starts with. */
void page_begin(Page *page, const char *sql, const char *title, const char *top);

/* Makes the page the call's result. It must follow page_begin, whatever has failed. */
void page_end(Page *page);

/* Bound to the page's parameters. It serves until the same SQL is asked for again. */
sqlite3_stmt *page_query(Page *page, const char *sql);

static inline void page_add(Page *page, const char *markup) {
    buffer_add_text(&page->html, markup);
}

void page_fill(Page *page, sqlite3_stmt *row, const char *template);

/* Calls `write` for each row, and returns their number. */
int page_for_each(Page *page, const char *sql, void (*write)(Page *, sqlite3_stmt *));

/* Templates for all the rows of a query. */
typedef struct {
    const char *head; /* of the first row, before it */
    const char *row;
    const char *foot, *if_empty; /* plain markup */
} List;

void page_add_list(Page *page, const char *sql, const List *list);

/* A column by its name. The text is in scratch memory, and its `at` is NULL for NULL. */
Span row_text(Page *page, sqlite3_stmt *row, const char *name);
int64_t row_integer(Page *page, sqlite3_stmt *row, const char *name);

#endif
