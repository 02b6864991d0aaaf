/* The work of gradebook_fill, for the command too. */
#ifndef GRIDPUZZLE_GRADEBOOK_FILL_H
#define GRIDPUZZLE_GRADEBOOK_FILL_H

#include "gradebook/file.h"

/* What it may do in place of refusing. */
typedef struct {
    bool scales;   /* points, to the sheet's own points possible */
    bool replaces; /* a grade in the sheet that was never published here */
} Permissions;

typedef struct {
    Span text;
    Span notes; /* a line for each place where the sheet and the gradebook disagree */
} FilledSheet;

/* From a gradebook of the newest format. The assignment's `at` is NULL for all. */
bool sheet_fill(Call *call, GivenCsv csv, Span assignment, Permissions permissions,
                FilledSheet *filled);

#endif
