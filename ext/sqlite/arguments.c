#include "sqlite/arguments.h"

#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/puzzle/puzzle.h"

enum { MAX_ARGUMENT_MIB = 256 };

/* The type comes first. In a UTF-16 database, asking for text would garble a BLOB. And an empty
 * BLOB has no pointer, just as when memory runs out. */
ALWAYS_INLINE bool read_bytes(Call *call, int index, int type, const char *name, Span *bytes) {
    *bytes = span_of("");
    if (type == SQLITE_NULL) return true;

    sqlite3_value *value = call->argv[index];
    if (type == SQLITE_BLOB && !sqlite3_value_bytes(value)) return true;
    const char *at =
        type == SQLITE_BLOB ? sqlite3_value_blob(value) : (const void *)sqlite3_value_text(value);
    if (!at) return work_stop(&call->work, WORK_NO_MEMORY);

    *bytes = (Span){at, (size_t)sqlite3_value_bytes(value)};
    return bytes->size <= MAX_ARGUMENT_MIB << 20 ||
           work_fail(&call->work, "%s is longer than %d MiB, which is the limit", name,
                     MAX_ARGUMENT_MIB);
}

bool argument_bytes(Call *call, int index, const char *name, Span *bytes) {
    return read_bytes(call, index, argument_type(call, index), name, bytes);
}

bool argument_text(Call *call, int index, const char *name, Span *text) {
    return argument_bytes(call, index, name, text) && unicode_decode(&call->work, text);
}

bool argument_number(Call *call, int index, const char *name, Number *number) {
    const int type = argument_type(call, index);
    if (type == SQLITE_INTEGER) {
        *number = (Number){NUMBER_WHOLE, sqlite3_value_int64(call->argv[index]), span_of("")};
        return true;
    }

    Span text;
    if (!argument_text(call, index, name, &text)) return false;
    *number = type == SQLITE_FLOAT ? number_from_real(sqlite3_value_double(call->argv[index]), text)
                                   : number_as_typed(&call->work, text);
    return work_ok(&call->work);
}

/* A puzzle with no k ignores the argument, so that one query can serve a table of both kinds. */
bool argument_k(Call *call, int index, const Puzzle *puzzle, int64_t *k) {
    *k = NO_K;
    if (!puzzle_takes_k(puzzle)) return true;

    Number number;
    if (!argument_number(call, index, "k", &number)) return false;
    if (number_is_count(number))
        *k = number.value;
    else if (number.kind != NUMBER_ABSENT)
        return work_fail(&call->work, "k must be a whole number, 0 or more, not %s",
                         number_quote(number).text);
    return true;
}

const Puzzle *argument_puzzle(Call *call) {
    Span kind;
    if (argument_is_null(call, 0)) work_fail(&call->work, "kind is NULL");
    if (!work_ok(&call->work) || !argument_text(call, 0, "kind", &kind)) return NULL;
    return puzzle_named(&call->work, kind);
}

ALWAYS_INLINE bool read_problem_text(Call *call, ProblemText *given) {
    const int grid_index = call->puzzle ? 0 : 1, k_index = grid_index + 1;
    const int type = argument_type(call, grid_index);
    if (type == SQLITE_NULL) return false;

    given->puzzle = call->puzzle ? call->puzzle : argument_puzzle(call);
    if (!given->puzzle || !read_bytes(call, grid_index, type, "the grid", &given->text))
        return false;

    given->k = NO_K;
    const bool has_k = k_index < argument_after_problem(call);
    return !has_k || argument_k(call, k_index, given->puzzle, &given->k);
}

bool argument_problem(Call *call, Problem *problem) {
    ProblemText given;
    return read_problem_text(call, &given) &&
           problem_read(&call->work, given.puzzle, given.text, given.k, problem);
}

bool argument_problem_text(Call *call, ProblemText *given) {
    if (read_problem_text(call, given)) return true;
    work_fail(&call->work, "the grid is NULL"); /* unless something else has failed first */
    return false;
}

bool argument_problem_or_fail(Call *call, Problem *problem) {
    ProblemText given;
    return argument_problem_text(call, &given) &&
           problem_read(&call->work, given.puzzle, given.text, given.k, problem);
}

bool argument_check_k_is_in_place(Call *call, const Puzzle *puzzle, int last, const char *after_k) {
    enum { K = 2 };
    if (call->puzzle || puzzle_takes_k(puzzle) || argument_is_given(call, last)) return true;

    Number k;
    if (!argument_number(call, K, "k", &k)) return false;
    return k.kind == NUMBER_ABSENT || (k.kind == NUMBER_WHOLE && k.value == 0) ||
           work_fail(&call->work,
                     "%s stands where k belongs; %s has no k, so the arguments are ('%s', grid, "
                     "NULL, %s)",
                     number_quote(k).text, puzzle->kind, puzzle->kind, after_k);
}
