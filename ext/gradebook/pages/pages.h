/* The three pages. Each is written for the student and the assignment that the Page has. */
#ifndef GRIDPUZZLE_PAGES_PAGES_H
#define GRIDPUZZLE_PAGES_PAGES_H

#include "gradebook/pages/page.h"

typedef bool PageWriter(Page *page);
PageWriter write_handout, write_feedback, write_overview;

/* Cuts the page on one assignment out of the feedback that has just been written. */
bool feedback_on_assignment(const Page *page, Span assignment, Buffer *html);

#endif
