/* gridpuzzle_version and gridpuzzle_debug. */
#include "sqlite/functions.h"

#ifdef __clang__
#define COMPILER __VERSION__
#else
#define COMPILER "gcc " __VERSION__
#endif

/* gridpuzzle_version() */
static void version(Call *call) { result_message(call->context, PACKAGE_VERSION); }

/* gridpuzzle_debug() */
static void debug(Call *call) {
    Buffer text = buffer_new(&call->work);
    if (buffer_printf(&text, "version: %s\ncompiler: %s\nkernel: %s\nsqlite: %s", PACKAGE_VERSION,
                      COMPILER, cpu_name(call->work.host->cpu), sqlite3_libversion()))
        result_text(call->context, buffer_span(&text));
}

void register_about(Connection *connection) {
    /* Not deterministic: an index on either would go corrupt at an upgrade, or on another CPU. */
    static const Scalar scalars[] = {
        {"gridpuzzle_version", 0, 0, version, .flags = SQLITE_INNOCUOUS},
        {"gridpuzzle_debug", 0, 0, debug, .flags = SQLITE_INNOCUOUS},
    };
    scalars_register(connection, scalars, COUNT_OF(scalars));
}
