/* A template is markup in English, with blanks for the columns of a query's row.
 *
 *     "<h3>{task}</h3>[<p>{*hint}.</p>][{?is_late}<p>It is late.</p>]"
 *
 *     {task}      The column as text, so no template can let markup through.
 *     {*hint}     A column that holds our own sentences. Those are translated, and get capitals.
 *     {?is_late}  Nothing. It counts as NULL unless the column is true.
 *     {&student}  The path of that student's feedback. It needs the column has_lookalike too.
 *     [...]       Left out if any of its columns is NULL. Such parts do not nest.
 *
 * Each run of words between tags or brackets is translated as a whole, by an entry that has %s for
 * its blanks. That is done before it is filled in, so a user's text is never translated. */
#ifndef GRIDPUZZLE_PAGES_TEMPLATE_H
#define GRIDPUZZLE_PAGES_TEMPLATE_H

#include "gradebook/pages/page.h"

/* The template is a literal. */
void page_fill(Page *page, sqlite3_stmt *row, const char *template);

/* For one that has no blanks. */
static inline void page_add(Page *page, const char *template) { page_fill(page, NULL, template); }

/* Fills it from each row, and returns their number. */
int page_fill_each(Page *page, const char *sql, const char *template);

/* Appends sentences of our own, as {*…} does. */
void page_say(Page *page, Span english);

#endif
