#include "sqlite/scalar.h"

/* A function as one connection has it. */
typedef struct {
    Scalar scalar;
    const Host *host;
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
    call_begin(&call, binding->host, argc, argv);
    call.context = context;
    call.subject = binding->scalar.subject;
    (is_finish ? binding->scalar.finish : binding->scalar.run)(&call);
    call_pause(&call);
    if (!work_ok(&call.work)) report_failure(&call, binding->scalar.name);
    if (call.work.blocks) work_end(&call.work);
}

static void run(sqlite3_context *context, int argc, sqlite3_value **argv) {
    run_in_call(context, argc, argv, false);
}
static void finish(sqlite3_context *context) { run_in_call(context, 0, NULL, true); }

static int register_one(sqlite3 *db, Binding binding, int argc) {
    Binding *kept = sqlite3_malloc(sizeof *kept);
    if (!kept) return SQLITE_NOMEM;
    *kept = binding;
    const bool is_aggregate = binding.scalar.finish;
    return sqlite3_create_function_v2(db, binding.scalar.name, argc,
                                      SQLITE_UTF8 | binding.scalar.flags, kept,
                                      is_aggregate ? NULL : run, is_aggregate ? run : NULL,
                                      is_aggregate ? finish : NULL, sqlite3_free);
}

int scalars_register(sqlite3 *db, const Host *host, const Scalar *scalars, int count) {
    int code = SQLITE_OK;
    for (const Scalar *scalar = scalars; scalar < scalars + count; scalar++)
        for (int argc = scalar->fewest; argc <= scalar->most && code == SQLITE_OK; argc++)
            code = register_one(db, (Binding){*scalar, host}, argc);
    return code;
}
