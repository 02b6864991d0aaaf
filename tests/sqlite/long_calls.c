/* Long calls can be stopped, stay within their memory, and give it all back. */
#include <stdio.h>

#include "support/database.h"

static const char setup[] =
    "SELECT gradebook_init(); CREATE TABLE big (name, kind, k, grid);"
    "INSERT INTO big SELECT column1, column2, column3, puzzle_generate(column2, 1, column4, "
    "column5, column3, column6) FROM (VALUES"
    " ('forest', 'tree_cut', 300, 1000, 1000, 'maze'), ('ribbon', 'tree_cut', 20, 5, 200000, "
    "'maze'),"
    " ('strip', 'tree_cut', 300, 125000, 8, 'unreachable'), ('glade', 'tree_cut', 3, 200, 200, "
    "'maze'),"
    " ('hall', 'laser', 0, 1000, 1000, 'random'), ('maze', 'laser', 0, 1000, 1000, 'maze'),"
    " ('chain', 'laser', 0, 1000, 1000, 'slow'), ('line', 'laser', 0, 1000000, 1, 'unreachable'));"
    "INSERT INTO big VALUES ('blanks', 'laser', 0, printf('%*s', 3000000, 'CC')),"
    " ('route', 'tree_cut', 0, replace(printf('%*s', 1000000, ''), ' ', 'L'))";

static const char *const long_calls[] = {
    "SELECT tree_cut_min(grid, k) FROM big WHERE name = 'forest'",
    "SELECT tree_cut_min(grid, k) FROM big WHERE name = 'ribbon'",
    "SELECT laser_mirrors(grid) FROM big WHERE name = 'maze'",
    "SELECT laser_mirrors(grid) FROM big WHERE name = 'chain'",
    "SELECT puzzle_solution(kind, grid) FROM big WHERE name = 'maze'",
    "SELECT puzzle_solution(kind, grid, k) FROM big WHERE name = 'ribbon'",
    "SELECT puzzle_error(kind, grid) FROM big WHERE name = 'blanks'",
    "SELECT puzzle_error(kind, lower(grid)) FROM big WHERE name = 'hall'",
    "SELECT puzzle_error(kind, json_array(grid)) FROM big WHERE name = 'hall'",
    "SELECT puzzle_verdict(kind, grid, k, 1) FROM big WHERE name = 'forest'",
    "SELECT puzzle_verdict(kind, 'XY', k, grid) FROM big WHERE name = 'route'",
    "SELECT verdict FROM big, puzzle_grade(kind, grid, k, grid, 1) WHERE name = 'hall'",
    "SELECT puzzle_svg(kind, grid, k) FROM big WHERE name = 'glade'",
    "SELECT got FROM big, puzzle_mistakes(kind, grid, k) WHERE name = 'glade'",
    "SELECT puzzle_output(kind, '1000 1000' || char(10) || grid) FROM big WHERE name = 'hall'",
    "SELECT verdict FROM big, puzzle_judge(kind, x'3220310A4343', grid) WHERE name = 'blanks'",
    "SELECT line FROM big, puzzle_validate(kind, '9 9' || char(10) || grid) WHERE name = 'hall'",
    ("SELECT puzzle_diagnose('laser', puzzle_generate('laser', rowid, 12, 12), 0, 99) FROM big"),
    "SELECT input FROM puzzle_suite('tree_cut')",
    "SELECT input FROM puzzle_suite('laser')",
    "SELECT puzzle_generate('tree_cut', 1, 10, 10, 2, 'trap')",
    "SELECT puzzle_generate('laser', 1, 1000, 1000, 0, 'maze')",
    ("SELECT example FROM big, gradebook_preview('student', 'id,name' || char(10) || "
     "replace(substr(grid, 2700000), ' ', 'a,' || char(10))) WHERE big.rowid = 9"),
};

typedef struct {
    sqlite3 *db;
    long polls, stop_at;
    bool by_veto; /* or else by sqlite3_interrupt */
} Stopper;

/* A tracer sees each poll begin, so a call is stopped at an exact point, with no clock. */
static int count_poll(unsigned event, void *data, void *statement, void *sql) {
    (void)event, (void)sql;
    Stopper *stopper = data;
    if (sqlite3_stricmp(sqlite3_sql(statement), "SELECT 1") != 0) return 0;
    if (++stopper->polls == stopper->stop_at && !stopper->by_veto) sqlite3_interrupt(stopper->db);
    return 0;
}

static int veto(void *data) {
    Stopper *stopper = data;
    if (!stopper->by_veto || stopper->polls < stopper->stop_at) return 0;
    stopper->by_veto = false; /* once, so that the call itself has to pass it on */
    return 1;
}

static void try_stopping(sqlite3 *db, const char *sql) {
    Stopper stopper = {db, 0, -1, false};
    sqlite3_trace_v2(db, SQLITE_TRACE_STMT, count_poll, &stopper);
    const uint64_t wanted = expect_sql(db, sql);
    const long polls = stopper.polls;
    EXPECT(polls > 10, "only %ld polls", polls);
    sqlite3_progress_handler(db, 1, veto, &stopper);
    for (int part = 0; part < 4; part++) {
        uint64_t got;
        stopper = (Stopper){db, 0, 1 + polls * part * part / 10, part % 2};
        EXPECT(run_sql(db, sql, &got) == SQLITE_INTERRUPT, "not stopped at poll %ld: %s",
               stopper.stop_at, sqlite3_errmsg(db));
        EXPECT(stopper.polls <= stopper.stop_at + 1, "went on after poll %ld", stopper.stop_at);
        EXPECT(!sqlite3_next_stmt(db, NULL), "a statement is left over");
    }
    sqlite3_progress_handler(db, 0, NULL, NULL);
    sqlite3_trace_v2(db, 0, NULL, NULL);
    EXPECT(expect_sql(db, sql) == wanted, "another result afterwards");
}

/* All that SQLite holds above what it did before, which includes a copy of the grid. */
static void try_memory(sqlite3 *db, const char *call, int row, int most_mib) {
    char sql[128];
    snprintf(sql, sizeof sql, "SELECT length(%s(kind, grid, k)) FROM big WHERE rowid = %d", call,
             row);
    const sqlite3_int64 before = sqlite3_memory_used();
    sqlite3_memory_highwater(1);
    expect_sql(db, sql);
    const sqlite3_int64 peak = sqlite3_memory_highwater(0) - before;
    EXPECT(peak > 40000 && peak <= most_mib << 20, "%s takes %lld bytes", sql, peak);
    EXPECT(sqlite3_memory_used() <= before + 4096, "%s keeps memory", sql);
}

static int allow_one_select(void *selects, int action, const char *a, const char *b, const char *c,
                            const char *d) {
    (void)a, (void)b, (void)c, (void)d;
    return action == SQLITE_SELECT && ++*(int *)selects > 1 ? SQLITE_DENY : SQLITE_OK;
}

static void try_with_authorizer(sqlite3 *db) {
    int selects = 0;
    sqlite3_set_authorizer(db, allow_one_select, &selects);
    expect_true(db, "SELECT laser_mirrors(grid) > 0 FROM big WHERE name = 'chain'");
    EXPECT(selects == 2, "asked the authorizer %d times", selects);
}

int main(void) {
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 1);
    sqlite3 *db = open_with_gridpuzzle(":memory:");
    expect_sql(db, setup);
    for (int i = 0; i < COUNT_OF(long_calls); i++) {
        try_stopping(db, long_calls[i]);
        tap_report("stops: %s", long_calls[i]);
    }
    for (int row = 1; row <= 8; row++) try_memory(db, "puzzle_answer", row, 32);
    tap_report("an answer for a million cells takes at most 32 MiB, in any shape");
    for (int row = 1; row <= 8; row++) try_memory(db, "puzzle_solution", row, 256);
    tap_report("a solution takes at most 256 MiB");
    try_with_authorizer(db);
    EXPECT(sqlite3_close(db) == SQLITE_OK, "cannot close");
    tap_report("a call runs on if an authorizer forbids its polling");
    return tap_finish();
}
