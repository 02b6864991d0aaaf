/* One call from the page: its arguments in, and named values out. Everything is text or bytes.
 *
 * Both ways it is a row of pieces, each after its size in four bytes. A request has the page's
 * language, a function's name and then the arguments. A reply has keys and values in turn, and a
 * key may come many times. A call that fails gets only `error`. web/src/core.ts is the other end.
 */
#ifndef GRIDPUZZLE_WASM_EXCHANGE_H
#define GRIDPUZZLE_WASM_EXCHANGE_H

#include <sqlite3.h>

#include "core/base/buffer.h"
#include "core/puzzle/puzzle.h"

typedef struct {
    Work work;    /* lasts until the next call */
    Span request; /* what is not yet taken */
    Buffer reply;
} Exchange;

/* Each takes the next argument. One that is not there is empty, or 0. */
Span take_text(Exchange *exchange);
const char *take_string(Exchange *exchange);
int64_t take_number(Exchange *exchange);

/* A kind. NULL on failure. */
const Puzzle *take_puzzle(Exchange *exchange);

void reply_text(Exchange *exchange, const char *key, Span text);
void reply_number(Exchange *exchange, const char *key, int64_t number);

/* NULL is empty. */
static inline void reply_string(Exchange *exchange, const char *key, const char *text) {
    reply_text(exchange, key, span_of(text ? text : ""));
}

typedef struct {
    const char *name;
    void (*run)(Exchange *);
} Function;

/* Each ends with a NULL name. */
extern const Function exploring_functions[], judging_functions[], querying_functions[];

/* Makes a table of CSV text. Its header is the first record from that line on, and with 0 it has
 * none. Returns that record's line. */
int csv_table_create(Work *work, sqlite3 *db, const char *name, Span text, int header_line);

/* The page's way in. The reply lasts until the next call. */
const Span *exchange_run(const char *request, size_t size);

#endif
