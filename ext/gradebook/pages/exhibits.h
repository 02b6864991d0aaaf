/* Puzzles on a page: their pictures, their text and their answers. */
#ifndef GRIDPUZZLE_PAGES_EXHIBITS_H
#define GRIDPUZZLE_PAGES_EXHIBITS_H

#include "gradebook/pages/page.h"

/* These take a problem that lives in `work`. */

/* With a solution drawn in. A blank one gives the bare puzzle, and NULL a best one. Of a large grid
 * it shows the part where the solution fails, and folds the whole away. */
void exhibit_picture(Page *page, Work *work, const Problem *problem, const Span *solution);

/* The puzzle to be solved: its picture and its rows, with nothing folded away. */
void exhibit_puzzle(Page *page, Work *work, const Problem *problem);

/* The answer and a best solution, with its picture. */
void exhibit_answer(Page *page, Work *work, const Problem *problem);

/* Its `call` has the row's columns as arguments, and owns the problem. */
typedef void Exhibitor(Page *page, Call *call, const Problem *problem);

/* Shows the puzzle in a row that starts with (kind, grid, k, solution), or says that it
 * is broken. */
void exhibit_row(Page *page, sqlite3_stmt *row, Exhibitor *show);

enum { SOLUTION_COLUMN = 3 };

/* Text as it was written. Rows keep their shape, and one long line wraps. */
void exhibit_text(Page *page, Span text);

/* The same, but a long text is folded away under `summary`, which is a template. */
void exhibit_text_in_brief(Page *page, Span text, const char *summary);

/* A program, with its lines numbered as its compiler's messages have them. */
void exhibit_source(Page *page, Span source);

#endif
