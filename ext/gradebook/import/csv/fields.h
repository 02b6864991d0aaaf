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

#endif
