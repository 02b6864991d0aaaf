/* Puzzles on a page: their pictures, their text and their answers. */
#ifndef GRIDPUZZLE_PAGES_EXHIBITS_H
#define GRIDPUZZLE_PAGES_EXHIBITS_H

#include "gradebook/pages/page.h"

/* These take a problem that lives in `work`. */

/* With a solution drawn in; a blank one gives the bare puzzle. A grid that is too large to read on
 * a page gets no picture. */
void exhibit_picture(Page *page, Work *work, const Problem *problem, Span solution);

/* Its rows as text, and its k. */
void exhibit_grid(Page *page, const Problem *problem);

/* The answer and a best solution, with its picture. */
void exhibit_answer(Page *page, Work *work, const Problem *problem);

/* Its `call` has the row's columns as arguments, and owns the problem. */
typedef void Exhibitor(Page *page, Call *call, const Problem *problem);

/* Shows the puzzle in a row that starts with (kind, grid, k, solution), or says that it
 * is broken. */
void exhibit_row(Page *page, sqlite3_stmt *row, Exhibitor *show);

enum { SOLUTION_COLUMN = 3 };

/* The puzzle of the row's column `kind`. NULL if there is no such kind. */
const Puzzle *row_puzzle(Page *page, sqlite3_stmt *row);

void exhibit_text(Page *page, Span text);

#endif
