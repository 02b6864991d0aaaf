/* The files that course systems export, and how each departs from a plain one. */
#ifndef GRIDPUZZLE_CSV_EXPORTS_H
#define GRIDPUZZLE_CSV_EXPORTS_H

#include "gradebook/import/csv/fields.h"

/* These come before the fields' own headings. */
typedef struct {
    const char *headings; /* patterns, as in csv/pattern.h */
    Content content;
} ColumnRule;

enum { MOST_RULES = 6 };

typedef struct {
    const char *system; /* NULL for a plain file */
    unsigned files;     /* the kinds that it may be given as */
    const char *signs;  /* patterns, of which each must match some heading */
    ColumnRule rules[MOST_RULES + 1];

    bool is_grade_sheet;    /* it holds scores, and no answers */
    bool is_worksheet;      /* such a sheet for one assignment, as Moodle has them */
    bool names_its_answers; /* only a rule, or a puzzle's id, makes a column hold answers */
    bool has_html;          /* in its questions and answers */
    bool has_short_rows;    /* which lack their last cells */
    bool has_row_names;     /* in a first column with no heading, which is a sign too */
    bool has_open_attempts; /* a row with a blank time has not been handed in */
    const char *blank;      /* what it writes for an empty cell */
    const char *id_prefix;  /* what it puts before each id, which is dropped */
    const char *id_space; /* goes before its own ids, which could be taken for the institution's */
    const char *test_users; /* patterns for the name or user name of one who is no student */
} Export;

/* The first whose signs are all there is the one. The last for each kind of file has no signs. */
extern const Export exports[];

#endif
