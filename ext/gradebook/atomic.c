/* A function cannot use BEGIN or SAVEPOINT. After an interrupt SQLite would refuse its ROLLBACK,
 * and the transaction would stay open.
 *
 * But whatever runs during a statement that writes belongs to that statement: SQLite commits or
 * rolls back all of it when the statement ends, however it ends. So the body runs as a function
 * that such a statement calls. The statement itself inserts nothing. Its SELECT and its NOT NULL
 * column make SQLite keep a statement journal, which a rollback inside the user's own transaction
 * needs. */
#include "gradebook/schema.h"
#include "gradebook/script.h"
#include "sqlite/functions.h"

#define JOB ":job"

typedef struct {
    Call *call;
    AtomicBody *body;
    void *data;
} Job;

bool atomically(Call *call, AtomicBody *body, void *data) {
    Job job = {call, body, data};
    return script_run(
        call,
        "INSERT INTO main.gradebook_version (puzzle) SELECT NULL WHERE gradebook_callback(" JOB ")",
        PARAMETERS(pointer_parameter(JOB, &job)), NULL);
}

/* gradebook_callback(job) */
static void callback(Call *call) {
    const Job *job = sqlite3_value_pointer(call->argv[0], JOB);
    if (!job) {
        work_fail(&call->work, "this is for the gradebook's own use");
    } else if (!job->body(job->call, job->data)) {
        /* The job's own Call has the cause, and a Work keeps its first failure. */
        work_fail(&call->work, "failed");
    }
}

void register_atomic(Connection *connection) {
    static const Scalar scalar = {"gradebook_callback", 1, 1, callback, .flags = SQLITE_DIRECTONLY};
    scalars_register(connection, &scalar, 1);
}
