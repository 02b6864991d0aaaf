/* What a student's wrong numbers say of their cause. */
#ifndef GRIDPUZZLE_PAGES_LEAD_H
#define GRIDPUZZLE_PAGES_LEAD_H

#include "gradebook/pages/page.h"

/* For the page's attempt. It adds nothing if the evidence is thin, and never what would tell the
 * answer, unless that `is_revealed`. */
void add_lead(Page *page, bool is_revealed);

#endif
