/* Names the known mistake that a wrong program makes. */
#ifndef GRIDPUZZLE_JUDGING_NAMING_H
#define GRIDPUZZLE_JUDGING_NAMING_H

#include "judging/inquiry.h"

/* NULL unless just one gives every answer. */
const Mistake *name_mistake(Inquiry *inquiry);

#endif
