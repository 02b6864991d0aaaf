/* A problem's statement as one HTML file, which DOMjudge shows as it is. */
#ifndef GRIDPUZZLE_PACKAGE_STATEMENT_PAGE_H
#define GRIDPUZZLE_PACKAGE_STATEMENT_PAGE_H

#include "core/generate/suite.h"

/* `scoring` is prose, or NULL. `samples` is an array of Test. */
bool statement_page_write(const Puzzle *puzzle, const Statement *statement, const char *scoring,
                          const Buffer *samples, Buffer *html);

#endif
