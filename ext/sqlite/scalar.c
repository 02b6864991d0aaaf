#include "sqlite/scalar.h"

/* A function as one connection has it. */
typedef struct {
    Scalar scalar;
    const Host *host;
} Binding;

static void report_failure(const Call *call, const char *name) {
    char *message;
    const int code = call_error(call, name, &message);
    if (message) sqlite3_result_error(call->context, message, -1);
    if (code == SQLITE_NOMEM)
        sqlite3_result_error_nomem(call->context);
    else
        sqlite3_result_error_code(call->context, code);
    sqlite3_free(message);
}

void scalar_finish(Call *call, const char *name) {
    call_pause(call);
    if (!work_ok(&call->work)) {
        sqlite3_result_null(call->context); /* or a result set earlier would become the message */
        report_failure(call, name);
    }
    if (call->work.blocks) work_end(&call->work);
}

static void run_scalar(sqlite3_context *context, int argc, sqlite3_value **argv) {
    const Binding *binding = sqlite3_user_data(context);
    Call call;
    call_begin(&call, binding->host, argc, argv);
    call.context = context;
    call.subject = binding->scalar.subject;
    binding->scalar.run(&call);
    scalar_finish(&call, binding->scalar.name);
}

int scalars_register(sqlite3 *db, const Host *host, const Scalar *scalars, int count) {
    for (const Scalar *scalar = scalars; scalar < scalars + count; scalar++) {
        for (int argc = scalar->fewest; argc <= scalar->most; argc++) {
            Binding *binding = sqlite3_malloc(sizeof *binding);
            if (!binding) return SQLITE_NOMEM;
            *binding = (Binding){*scalar, host};
            const int code =
                sqlite3_create_function_v2(db, scalar->name, argc, SQLITE_UTF8 | scalar->flags,
                                           binding, run_scalar, NULL, NULL, sqlite3_free);
            if (code != SQLITE_OK) return code;
        }
    }
    return SQLITE_OK;
}
