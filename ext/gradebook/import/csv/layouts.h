/* What each course system's importer wants of a grade sheet. */
#ifndef GRIDPUZZLE_CSV_LAYOUTS_H
#define GRIDPUZZLE_CSV_LAYOUTS_H

#include "gradebook/import/csv/exports.h"

/* Lists of headings are parted by |. */
typedef struct {
    const char *system;          /* as in csv/exports.c */
    const char *id_headings;     /* in order; NULL for the sheet's own ids and names */
    const char *all_of, *one_of; /* those that it requires */

    /* An assignment's heading in the sheet is [TYPE type_end] TITLE [title_end ANYTHING]. Its worth
     * may follow `worth_start` there. */
    const char *type_end, *title_end, *worth_start;

    const char *title_suffix; /* if it wants the title with this, and not the sheet's heading */
    const char *last_heading, *last_cell;
    bool has_points_row; /* below the header */
    const char *excused; /* the cell of an excused student, if it has one */

    /* For a sheet of one assignment: the headings of its grade and its worth, and of a column that
     * must come back as it went. */
    const char *grade_heading, *worth_heading, *echoed_heading;
} Layout;

#define POINTS_ROW_TITLE "Points Possible"

const Layout *layout_for(const Export *export);

#endif
