#include "core/puzzle/puzzle.h"
#include "sqlite/connection.h"
#include "sqlite/functions.h"

/* A function as one connection has it. */
typedef struct {
    Scalar scalar;
    Connection *connection;
    char name[]; /* what scalar.name points to */
} Binding;

static void report_failure(const Call *call, const char *name) {
    char *message;
    const int code = call_error(call, name, &message);
    if (code == SQLITE_NOMEM) {
        sqlite3_result_error_nomem(call->context);
    } else {
        sqlite3_result_error(call->context, message ? message : sqlite3_errstr(code), -1);
        sqlite3_result_error_code(call->context, code);
    }
    sqlite3_free(message);
}

ALWAYS_INLINE void run_in_call(sqlite3_context *context, int argc, sqlite3_value **argv,
                               bool is_finish) {
    const Binding *binding = sqlite3_user_data(context);
    Call call;
    call_begin(&call, binding->connection->host, argc, argv);
    call.connection = binding->connection;
    call.context = context;
    call.puzzle = binding->scalar.puzzle;

    (is_finish ? binding->scalar.finish : binding->scalar.run)(&call);

    call_pause(&call);
    if (!work_ok(&call.work)) report_failure(&call, binding->name);
    if (call.work.blocks || call.work.scratch) work_end(&call.work);
}

static void run(sqlite3_context *context, int argc, sqlite3_value **argv) {
    run_in_call(context, argc, argv, false);
}

static void finish(sqlite3_context *context) { run_in_call(context, 0, NULL, true); }

static void free_binding(void *binding) {
    connection_release(((Binding *)binding)->connection);
    sqlite3_free(binding);
}

static int register_one(Connection *connection, const Scalar *scalar, int argc) {
    const size_t name_size = strlen(scalar->name) + 1;
    Binding *binding = sqlite3_malloc64(sizeof *binding + name_size);
    if (!binding) return SQLITE_NOMEM;
    binding->scalar = *scalar;
    binding->scalar.name = memcpy(binding->name, scalar->name, name_size);
    binding->connection = connection_hold(connection);

    const bool is_aggregate = scalar->finish;
    return sqlite3_create_function_v2(connection->db, scalar->name, argc,
                                      SQLITE_UTF8 | scalar->flags, binding,
                                      is_aggregate ? NULL : run, is_aggregate ? run : NULL,
                                      is_aggregate ? finish : NULL, free_binding);
}

void scalars_register(Connection *connection, const Scalar *scalars, int count) {
    for (const Scalar *scalar = scalars; scalar < scalars + count; scalar++)
        for (int argc = scalar->fewest; argc <= scalar->most && connection->code == SQLITE_OK;
             argc++)
            connection->code = register_one(connection, scalar, argc);
}

/* How many of the first `count` of (kind, grid, k, …) a puzzle's own function takes. */
static int own_arguments(const Puzzle *puzzle, int count) {
    const bool drops_k = count >= 3 && !puzzle_takes_k(puzzle);
    return count - 1 - drops_k;
}

static void register_own(Connection *connection, Scalar scalar, const Puzzle *puzzle) {
    const Message name = message_format("%s%s", puzzle->kind, strchr(scalar.name, '_'));
    scalar.name = name.text;
    scalar.fewest = own_arguments(puzzle, scalar.fewest);
    scalar.most = own_arguments(puzzle, scalar.most);
    scalar.puzzle = puzzle;
    scalars_register(connection, &scalar, 1);
}

void scalars_register_for_each_kind(Connection *connection, const Scalar *scalars, int count) {
    scalars_register(connection, scalars, count);
    for (const Puzzle *const *puzzle = all_puzzles; *puzzle; puzzle++)
        for (int i = 0; i < count; i++) register_own(connection, scalars[i], *puzzle);
}
