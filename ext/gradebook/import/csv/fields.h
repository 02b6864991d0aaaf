/* The kinds of file, and what their columns can hold. */
#ifndef GRIDPUZZLE_CSV_FIELDS_H
#define GRIDPUZZLE_CSV_FIELDS_H

#include "core/base/text.h"

/* Each is one bit, so that they make sets. */
typedef enum {
    OF_STUDENTS = 1,
    OF_ASSIGNMENTS = 2,
    OF_PUZZLES = 4,
    OF_SUBMISSIONS = 8,
    OF_EXTENSIONS = 16,
    OF_EXERCISES = 32,
    OF_OVERRIDES = 64,
    OF_EXCUSES = 128,
    OF_ALIASES = 256,
    OF_SETTINGS = 512,
    OF_PATHS = 1024, /* the map that `gridpuzzle submit` takes, which is not imported */
} FileKind;

enum {
    OF_EXCEPTIONS = OF_EXTENSIONS | OF_OVERRIDES | OF_EXCUSES, /* for a student and an assignment */
    OF_PEOPLE = OF_STUDENTS | OF_SUBMISSIONS | OF_EXCEPTIONS,  /* each row is about some student */
    OF_TASKS = OF_PUZZLES | OF_EXERCISES,
};

/* By the name that gradebook_import takes. */
bool file_kind_named(Work *work, Span name, FileKind *kind);
const char *file_kind_name(FileKind kind);

/* What a column holds. */
typedef enum {
    /* Fields, which have at most one column each. A student is known by the first of the first four
     * that the row has. */
    FIELD_STUDENT,
    FIELD_USERNAME,
    FIELD_EMAIL,
    FIELD_SYSTEM_ID,
    FIELD_NAME,
    FIELD_FIRST_NAME,
    FIELD_LAST_NAME,
    FIELD_ROLE,
    FIELD_ID,
    FIELD_ASSIGNMENT,
    FIELD_DUE_AT,
    FIELD_POLICY,
    FIELD_GRACE_MINUTES,
    FIELD_LATE_PENALTY,
    FIELD_ACCEPTS,
    FIELD_KIND,
    FIELD_GRID,
    FIELD_K,
    FIELD_POINTS,
    FIELD_VOID,
    FIELD_SEED,
    FIELD_TIME_LIMIT,
    FIELD_MEMORY_LIMIT,
    FIELD_BASICS,
    FIELD_TRAPS,
    FIELD_SPEED,
    FIELD_REASON,
    FIELD_COMMENT,
    FIELD_WHAT,
    FIELD_ALIAS,
    FIELD_KEY,
    FIELD_VALUE,
    FIELD_PATH,
    FIELD_PUZZLE,
    FIELD_ANSWER,
    FIELD_SUBMITTED_AT,
    FIELD_DATE,
    FIELD_TIME,
    FIELD_QUESTION_TYPE,
    FIELD_ANSWER_MATCH,
    FIELD_LAST_MODIFIED,
    FIELDS,

    /* What any number of columns may hold. */
    HOLDS_ANSWERS = FIELDS, /* to the puzzle that its heading names */
    HOLDS_QUESTIONS,        /* each names the puzzle of the next answer in its row */
    HOLDS_ANSWER_TIMES,     /* each is the time of the answer before it in its row */
    HOLDS_NOTHING,          /* of use */
    HOLDS_UNKNOWN,
} Content;

/* How a cell becomes the value that is stored. */
typedef enum {
    READ_AS_WRITTEN,
    READ_TRIMMED,
    READ_ID,
    READ_POLICY,
    READ_ACCEPTS,
    READ_AMOUNT,
    READ_SHARE,
    READ_TIME_IF_ANY,
    READ_FLAG
} Reading;

typedef struct {
    const char *name;
    unsigned files;    /* that can have it */
    unsigned required; /* the files that must */
    Reading reading;
    const char *headings;  /* patterns that surely mean it; two such columns are an error */
    const char *fallbacks; /* if no column has one of those, the first of these that one has */
} Field;

extern const Field fields[FIELDS];

/* In a roster, the student is called `id`. */
const char *field_name(Content field, FileKind kind);

/* Columns that hold no answers: a quiz's own scores, and what a form both collects and asks for. */
extern const char score_headings[], repeated_headings[];

/* The roles in a roster that we know, and what spreadsheets write in a row of totals. */
extern const char student_roles[], staff_roles[], summary_words[];

/* pattern.c ------------------------------------------------------------------------------------
 * Matches the heading of a column, or the text of a cell, against a list of patterns.
 *
 * Patterns are separated by |. Case and blanks do not matter, and nor does a _, - or . that the
 * pattern does not have. In a pattern, * stands for any text, and % for any number, or none. */

bool matches_pattern(Work *work, Span text, Span pattern);

/* `patterns` may be NULL, for none. */
bool matches_any(Work *work, Span text, const char *patterns);

/* Whether two texts differ only in case and blanks. */
bool same_but_for_blanks(Work *work, Span a, Span b);

/* translations.c -------------------------------------------------------------------------------
 * Headings in other languages, most of them Moodle's. Each is also read as its English one. */

typedef struct {
    const char *english;  /* a heading, as Moodle would write it */
    const char *patterns; /* as in csv/pattern.h */
} Translation;

/* The last has no `english`. */
extern const Translation translations[];

/* Empty if it has none. */
Span heading_in_english(Work *work, Span heading);

/* exports.c ------------------------------------------------------------------------------------
 * The files that course systems export, and how each departs from a plain one. */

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

/* layouts.c ------------------------------------------------------------------------------------
 * What each course system's importer wants of a grade sheet. */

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
