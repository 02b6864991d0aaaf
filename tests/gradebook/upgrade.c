/* The upgrade from format 1, killed or interrupted before any of its statements, loses nothing,
 * and the next call finishes it. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/base/message.h"
#include "support/database.h"

static const char as_released[] =
    "SELECT sql FROM sqlite_master ORDER BY name; SELECT * FROM gradebook_setting;"
    "SELECT * FROM gradebook_results; SELECT * FROM gradebook_scores";
static const char submissions[] =
    "SELECT * FROM gradebook_submission; SELECT * FROM gradebook_snapshot";

static Message path;

/* The small cache makes a statement write to the file long before it ends. */
static sqlite3 *open_course(void) {
    sqlite3 *db = open_with_gridpuzzle(path.text);
    expect_sql(db, "PRAGMA synchronous = OFF; PRAGMA cache_size = 10");
    return db;
}

static void copy_released_file(void) {
    static char bytes[1 << 18];
    FILE *from =
        fopen(message_format("%s/tests/data/format-1-misread.db", getenv("SOURCE")).text, "rb");
    FILE *to = fopen(path.text, "wb");
    if (!from || !to) abort();
    fwrite(bytes, 1, fread(bytes, 1, sizeof bytes, from), to);
    fclose(from);
    fclose(to);
}

typedef struct {
    sqlite3 *db;
    int statements, strike_at;
    bool kills; /* or else it interrupts */
} Saboteur;

static int count_statement(unsigned event, void *data, void *statement, void *sql) {
    (void)event, (void)statement;
    Saboteur *saboteur = data;
    const bool is_trigger = sqlite3_strglob("*-- TRIGGER*", sql) == 0;
    if (is_trigger || ++saboteur->statements != saboteur->strike_at) return 0;
    if (saboteur->kills) raise(SIGKILL);
    sqlite3_interrupt(saboteur->db);
    return 0;
}

/* Returns SQLite's code. */
static int upgrade(Saboteur *saboteur) {
    uint64_t digest;
    saboteur->db = open_course();
    sqlite3_trace_v2(saboteur->db, SQLITE_TRACE_STMT, count_statement, saboteur);
    const int code = run_sql(saboteur->db, "SELECT gradebook_init()", &digest);
    EXPECT(sqlite3_get_autocommit(saboteur->db), "a transaction is left open");
    sqlite3_close(saboteur->db);
    return code;
}

static void strike(Saboteur saboteur) {
    if (!saboteur.kills) {
        EXPECT(upgrade(&saboteur) == SQLITE_INTERRUPT, "not stopped at %d", saboteur.strike_at);
        return;
    }
    int status = 0;
    const pid_t child = fork();
    if (!child) _exit(upgrade(&saboteur));
    waitpid(child, &status, 0);
    EXPECT(WIFSIGNALED(status), "not killed at %d", saboteur.strike_at);
}

static uint64_t digest_of(const char *sql) {
    sqlite3 *db = open_course();
    const uint64_t digest = expect_sql(db, sql);
    sqlite3_close(db);
    return digest;
}

int main(void) {
    path = message_format("upgrade-%ld.db", (long)getpid());
    copy_released_file();
    const uint64_t before = digest_of(as_released), kept = digest_of(submissions);
    Saboteur idle = {0};
    EXPECT(upgrade(&idle) == SQLITE_OK && idle.statements > 100, "it runs %d statements",
           idle.statements);
    const uint64_t after = digest_of(as_released);
    EXPECT(after != before && digest_of(submissions) == kept, "it changes the wrong things");
    tap_report("an undisturbed upgrade");

    const int stride = is_thorough() ? 1 : 3;

    /* One that is stopped is most often as it was. Only its last few statements come after it
     * lands. */
    for (int kills = 0; kills < 2; kills++) {
        for (int at = 1; at <= idle.statements; at += (kills ? 1 : 7) * stride) {
            copy_released_file();
            strike((Saboteur){.strike_at = at, .kills = kills});
            if (digest_of(as_released) == before && at % 20) continue;

            sqlite3 *db = open_course();
            expect_true(db, "SELECT integrity_check = 'ok' FROM pragma_integrity_check");
            expect_sql(db,
                       "SELECT gradebook_import(what, csv) FROM upload; SELECT gradebook_init()");
            EXPECT(expect_sql(db, as_released) == after && expect_sql(db, submissions) == kept,
                   "another result after a fault at %d", at);
            sqlite3_close(db);
        }
        tap_report(kills ? "kill -9" : "an interrupt");
    }
    remove(path.text);
    return tap_finish();
}
