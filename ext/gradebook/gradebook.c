/* The gradebook's functions that are little more than a script. */
#include "gradebook/functions.h"
#include "gradebook/schema.h"
#include "gradebook/script.h"
#include "sqlite/arguments.h"
#include "sqlite/functions.h"

/* gradebook_init() */
static void init(Call *call) {
    if (schema_make(call)) sqlite3_result_int(call->context, newest_format);
}

static bool write_snapshot(Call *call, void *count) {
    return script_run(call, SQL_GRADING_REFUSE_IF_WAITING SQL_GRADING_PUBLISH,
                      PARAMETERS(word_parameter(":assignment", NULL)), count);
}

/* gradebook_publish() */
static void publish(Call *call) {
    int64_t graded, kept;
    if (grade_answers(call, &graded) && atomically(call, write_snapshot, &kept))
        sqlite3_result_int64(call->context, kept);
}

void register_gradebook(Connection *connection) {
    static const Scalar scalars[] = {
        {"gradebook_init", 0, 0, init, .flags = SQLITE_DIRECTONLY},
        {"gradebook_publish", 0, 0, publish, .flags = SQLITE_DIRECTONLY},
    };
    scalars_register(connection, scalars, COUNT_OF(scalars));
}
