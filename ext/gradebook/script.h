/* Runs the gradebook's SQL on the caller's connection.
 *
 * That SQL names every table as main.NAME, so that a TEMP table of the same name cannot
 * capture it. */
#ifndef GRIDPUZZLE_GRADEBOOK_SCRIPT_H
#define GRIDPUZZLE_GRADEBOOK_SCRIPT_H

#include "gradebook/formats.h"
#include "sqlite/call.h"

/* The build writes this: SQL_NAME is the text of sql/NAME.sql. */
#include "scripts.inc"

typedef struct {
    const char *name; /* with its colon */
    enum { AS_NULL, AS_INTEGER, AS_TEXT, AS_BLOB, AS_VALUE, AS_POINTER } type;
    int64_t integer;
    Span text;     /* it must outlast the statement */
    void *pointer; /* a sqlite3_value; or a pointer whose type is the parameter's name */
} Parameter;

static inline Parameter integer_parameter(const char *name, int64_t integer) {
    return (Parameter){name, AS_INTEGER, .integer = integer};
}

/* NULL if the text's `at` is. */
static inline Parameter text_parameter(const char *name, Span text) {
    return (Parameter){name, text.at ? AS_TEXT : AS_NULL, .text = text};
}

static inline Parameter word_parameter(const char *name, const char *word) {
    return text_parameter(name, word ? span_of(word) : (Span){NULL, 0});
}

static inline Parameter pointer_parameter(const char *name, void *pointer) {
    return (Parameter){name, AS_POINTER, .pointer = pointer};
}

/* A list ends with a NULL name, or is NULL itself. :grader, :judge and :format are always known.
 * SQL that uses any other parameter is refused. */
#define PARAMETERS(...) ((const Parameter[]){__VA_ARGS__, {NULL}})

/* Runs each statement in turn. A script answers through the first column of its SELECTs: a number
 * is its `*result`, which may be NULL, and text is the reason why it must fail there. */
bool script_run(Call *call, const char *script, const Parameter *parameters, int64_t *result);

/* Whether its result is a number other than 0. False on failure. */
bool script_is_true(Call *call, const char *script);

/* Binds one statement, whose rows are wanted. It belongs to the Call, and serves until the same SQL
 * is asked for again. So the text must not change, and a query that stops before its last row holds
 * a lock until it is reset. NULL on failure. All of these do nothing once the work has failed. */
sqlite3_stmt *query_start(Call *call, const char *sql, const Parameter *parameters);

/* Steps to the next row. False at the end, or on failure. */
bool query_next(Call *call, sqlite3_stmt *query);

/* Runs a statement, and gives the first column of its first row, in scratch memory. Its `at` is
 * NULL if there is no row. */
Span query_run(Call *call, const char *sql, const Parameter *parameters);

/* A column as text, which lasts until the next step. Empty for NULL, or on failure. */
Span query_text(Call *call, sqlite3_stmt *query, int column);

/* The same, but a BLOB's own bytes, which a UTF-16 database would otherwise convert. */
Span query_bytes(Call *call, sqlite3_stmt *query, int column);

/* A column as text, copied into scratch memory. */
Span query_copy_text(Call *call, sqlite3_stmt *query, int column);

/* To four places, without trailing zeros, in any locale. It is in scratch memory. */
Span real_as_text(Work *work, double real);

#endif
