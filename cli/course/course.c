#include "course/course.h"

#include "core/base/random.h"
#include "core/base/text.h"
#include "gradebook/schema.h"
#include "gridpuzzle.h"
#include "runner/language.h"
#include "system/disk.h"
#include "system/system.h"

/* To give up would throw away verdicts that took minutes, for someone's forgotten transaction. */
static int wait_for_lock(void *path, int tries) {
    enum { PAUSE_MS = 20, QUIET_MS = 3000 };
    if (tries == QUIET_MS / PAUSE_MS)
        tell_user("waiting for another program to unlock %s\n", text_shown(span_of(path)).text);
    sqlite3_sleep(PAUSE_MS);
    return !interrupt_has_come();
}

/* language_of(file_name) */
static void language_of(sqlite3_context *context, int argc, sqlite3_value **argv) {
    (void)argc;
    const char *name = (const char *)sqlite3_value_text(argv[0]);
    const Language *language = name ? language_of_file(name) : NULL;
    if (language) sqlite3_result_text(context, language->name, -1, SQLITE_STATIC);
}

/* composed(text): in NFC. */
static void composed_text(sqlite3_context *context, int argc, sqlite3_value **argv) {
    (void)argc;
    const char *text = (const char *)sqlite3_value_text(argv[0]);
    Work work;
    work_begin(&work, sqlite_host(cpu_detect()));
    if (text) sqlite3_result_text(context, composed(&work, text), -1, SQLITE_TRANSIENT);
    work_end(&work);
}

/* key_of(text): a short word that stands for it. */
static void key_of(sqlite3_context *context, int argc, sqlite3_value **argv) {
    (void)argc;
    const char *text = (const char *)sqlite3_value_text(argv[0]);
    const uint64_t digest = hash_bytes(0, span_of(text ? text : ""));
    result_message(context, message_format("%06x", (unsigned)(digest >> 40)).text);
}

static bool open_file(Call *call, const char *path, int flags) {
    /* SQLite would take "", ":memory:" or "file:x" for something other than a file. */
    const char *name = path_is_absolute(span_of(path)) ? path : path_join(&call->work, ".", path);
    if (!work_ok(&call->work)) return false;
    if (sqlite3_open_v2(name, &call->db, SQLITE_OPEN_READWRITE | flags, NULL) == SQLITE_OK)
        return true;

    const int cause = call->db ? sqlite3_system_errno(call->db) : 0;
    return work_fail(&call->work, "%s",
                     cause ? system_error(cause).text : sqlite3_errmsg(call->db));
}

static bool add_function(Call *call, const char *name,
                         void (*function)(sqlite3_context *, int, sqlite3_value **)) {
    return sqlite3_create_function(call->db, name, 1, SQLITE_UTF8 | SQLITE_DETERMINISTIC, NULL,
                                   function, NULL, NULL) == SQLITE_OK;
}

static bool add_functions(Call *call) {
    char *error = NULL;
    if (sqlite3_gridpuzzle_init(call->db, &error, NULL) != SQLITE_OK ||
        !add_function(call, "language_of", language_of) || !add_function(call, "key_of", key_of) ||
        !add_function(call, "composed", composed_text))
        work_fail(&call->work, "%s", error ? error : sqlite3_errmsg(call->db));
    sqlite3_free(error);
    return work_ok(&call->work);
}

static bool connect_to(Call *call, const char *path, int flags) {
    if (open_file(call, path, flags)) sqlite3_busy_handler(call->db, wait_for_lock, (void *)path);
    return (work_ok(&call->work) && add_functions(call) &&
            script_run(call, "SELECT count(*) FROM sqlite_master", NULL, NULL)) ||
           work_locate(&call->work, "%s", text_shown(span_of(path)).text);
}

bool database_open(Call *call, const char *path) { return connect_to(call, path, 0); }

bool database_make(Call *call, const char *path) {
    return connect_to(call, path, SQLITE_OPEN_CREATE);
}

bool course_open(Call *call, const char *path) {
    int64_t format;
    return database_open(call, path) &&
           (schema_open_for_reading(call, &format) ||
            work_locate(&call->work, "%s", text_shown(span_of(path)).text));
}

bool course_open_to_read(Call *call, const char *path) {
    sqlite3 *copy = course_open(call, path) ? upgraded_copy(call) : NULL;
    if (!copy) return work_ok(&call->work);
    database_close(call);
    call->db = copy;
    return add_functions(call);
}

bool course_file_read(Work *work, const char *typed, Span *bytes) {
    enum { MOST_MIB = 512 };
    const char *path = path_from_user(work, typed);
    return file_read(work, path, (MOST_MIB << 20) + 1, bytes) &&
           (bytes->size <= MOST_MIB << 20 ||
            work_fail(work, "%s is longer than %d MiB, which is the limit",
                      text_shown(span_of(path)).text, MOST_MIB));
}

void database_close(Call *call) {
    call_pause(call);
    sqlite3_close(call->db);
}
