/* Fails each allocation in turn, in every SQL function. */
#include <stdlib.h>

#include "support/database.h"

static sqlite3_mem_methods real;
static long until_failure; /* 0 for never */
static bool fails_on, has_failed;

static bool should_fail(void) {
    if ((has_failed && fails_on) || (until_failure && --until_failure == 0))
        return has_failed = true;
    return false;
}

static void *faulty_malloc(int size) { return should_fail() ? NULL : real.xMalloc(size); }
static void *faulty_realloc(void *memory, int size) {
    return should_fail() ? NULL : real.xRealloc(memory, size);
}

#define PUZZLES                                                                                    \
    "CREATE TABLE p AS WITH shape(kind, rows, cols, k, style) AS (VALUES"                          \
    " ('tree_cut', 12, 12, 4, 'infinity_is_100'), ('tree_cut', 90, 90, 2, 'maze'),"                \
    " ('tree_cut', 5, 900, 9, 'maze'), ('tree_cut', 300, 300, 260, 'maze'), ('laser', 3, 900, 0, " \
    "'slow'),"                                                                                     \
    " ('laser', 400, 400, 0, 'random'), ('laser', 300, 300, 0, 'maze'))"                           \
    " SELECT kind, puzzle_generate(kind, 1, rows, cols, k, style) AS grid, k FROM shape;"          \
    "CREATE VIEW small AS SELECT * FROM p WHERE rowid IN (1, 5);"
#define UTF16 "PRAGMA encoding = 'UTF-16';"
#define FILE_OF_TWO                                                                                \
    "'2' || char(10) || '2 1' || char(10) || 'XT' || char(10) || 'TY' || char(10) || '2 0' || "    \
    "char(10) || 'XG' || char(10) || 'GY'"
#define GRADEBOOK                                                                                  \
    "SELECT gradebook_init(); INSERT INTO gradebook_student VALUES ('a', 'A');"                    \
    "INSERT INTO gradebook_puzzle (id, kind, grid) VALUES ('p', 'laser', 'C./.C');"                \
    "INSERT INTO gradebook_submission VALUES (1, 'a', 'p', x'31', '2026-03-09', NULL, NULL);"
#define GRADED                                                                                     \
    GRADEBOOK "INSERT INTO gradebook_exercise (id, kind) VALUES ('e', 'laser'); SELECT "           \
              "gradebook_grade();"

static const struct {
    const char *setup, *sql;
    bool writes; /* so each try needs a new database */
} cases[] = {
    {"", "SELECT gridpuzzle_version(), gridpuzzle_debug()"},
    {UTF16, "SELECT tree_cut_min('x t/t y', '1'), laser_mirrors('[\"C\\u002e\",[\".\",\"C\"]]')"},
    {"", "SELECT laser_mirrors(x'FFFE43004300' || zeroblob(0)), puzzle_error('laser', "
         "zeroblob(20000)), puzzle_error(1.5, 'C')"},
    {"", "SELECT laser_mirrors('C?')"},
    {"", "SELECT * FROM puzzle_steps('laser', 'C?')"},
    {PUZZLES, "SELECT puzzle_answer(kind, grid, k), puzzle_answer(kind, lower(grid), k) FROM p"},
    {PUZZLES, "SELECT puzzle_solution(kind, grid, k) FROM p WHERE rowid <> 4"},
    {PUZZLES, "SELECT count(*), max(action) FROM small, puzzle_steps(kind, grid, k)"},
    {PUZZLES, "SELECT puzzle_draw(kind, grid, k), puzzle_svg(kind, grid, k), puzzle_svg(kind, "
              "grid, k, 'FFF') FROM small"},
    {PUZZLES, "SELECT puzzle_verdict(kind, grid, k, puzzle_solution(kind, grid, k)), g.* FROM "
              "small, puzzle_grade(kind, grid, k, 'x', 2.0) AS g"},
    {PUZZLES, "SELECT m.* FROM small, puzzle_mistakes(kind, grid, k) AS m"},
    {PUZZLES, "SELECT puzzle_input(kind, grid, k) FROM p WHERE kind = 'laser'"},
    {"", "SELECT rowid, *, puzzle_output('tree_cut', " FILE_OF_TWO
         ") FROM puzzle_cases('tree_cut', " FILE_OF_TWO ")"},
    {"", "SELECT * FROM puzzle_judge('tree_cut', " FILE_OF_TWO ", x'FFFE2300310020003400')"},
    {PUZZLES, "SELECT v.* FROM small, puzzle_validate(kind, '1 01' || char(13) || grid) AS v"},
    {"", "SELECT puzzle_suspects('tree_cut', 'XTY', 0, 3)"},
    {"", "SELECT puzzle_diagnose('tree_cut', column1, 0, 0) FROM (VALUES ('XTY'), ('YTX'))"},
    {"", "SELECT puzzle_generate('laser', 1.0, 150, 150), puzzle_generate('laser', 1, 150, 150, 0, "
         "'maze')"},
    {"", "SELECT puzzle_generate('laser', 1, 2, 2, 0, 'counts_segments')"},
    {"", "SELECT gradebook_init()", true},
    {GRADEBOOK "UPDATE gradebook_setting SET value = 'CP949' WHERE key = 'encoding'",
     "SELECT gradebook_import('student', x'69642C6E616D650A622C22B1E822')", true},
    {GRADEBOOK, "SELECT gradebook_import('submission', 'student,p' || char(10) || 'a,1')", true},
    {GRADEBOOK "SELECT gradebook_import('submission', 'student,p' || char(10) || 'a,1')",
     "SELECT gradebook_import('submission', 'student,p,date' || char(10) || 'a,1,2026-03-09'), "
     "gradebook_undo(2)",
     true},
    {GRADEBOOK, "SELECT * FROM gradebook_preview('submission', 'student,P' || char(10) || 'a,1')",
     true},
    {GRADEBOOK "UPDATE gradebook_setting SET value = 'UTC' WHERE key = 'time_zone'",
     "SELECT gradebook_grade()", true},
    {GRADEBOOK, "SELECT gradebook_publish()", true},
    {UTF16 GRADEBOOK, "SELECT gradebook_export('student')"},
    {GRADED,
     "SELECT gradebook_fill('Student,ID,SIS Login ID,Section,puzzles (1)' || char(10) || "
     "'A,1,a,s,')",
     true},
    {GRADED, "SELECT gradebook_handout('a', NULL)", true},
    {GRADED, "SELECT gradebook_feedback('a', NULL, 1)", true},
    {GRADED, "SELECT gradebook_overview()", true},
};

/* The gradebook's statements make thousands of allocations inside SQLite, and each try needs a new
 * database. Unless FAIL_EVERY_ALLOCATION is set, those are sampled. */
static long next_try(long nth, bool writes) {
    if (!writes || getenv("FAIL_EVERY_ALLOCATION")) return nth + 1;
    return nth + 1 + (is_thorough() ? nth / 4 : nth);
}

static sqlite3 *set_up(int index) {
    sqlite3 *db = open_with_gridpuzzle(":memory:");
    expect_sql(db, cases[index].setup);
    return db;
}

static void try_case(int index) {
    const char *sql = cases[index].sql;
    uint64_t wanted, got;
    sqlite3 *db = set_up(index);
    const int wanted_code = run_sql(db, sql, &wanted);
    for (long nth = 1, failures = 1; failures; nth = next_try(nth, cases[index].writes)) {
        if (cases[index].writes) {
            EXPECT(sqlite3_close(db) == SQLITE_OK, "cannot close");
            db = set_up(index);
        }
        until_failure = nth;
        const int code = run_sql(db, sql, &got);
        failures = has_failed;
        until_failure = has_failed = false;
        EXPECT(code == SQLITE_NOMEM || (code == wanted_code && got == wanted),
               "allocation %ld: code %d, %s", nth, code, sqlite3_errmsg(db));
        EXPECT(sqlite3_get_autocommit(db), "allocation %ld leaves a transaction open", nth);
        EXPECT(run_sql(db, cases[index].writes ? "SELECT laser_mirrors('CC')" : "SELECT 1", &got) ==
                   SQLITE_OK,
               "the connection is broken");
    }
    EXPECT(sqlite3_close(db) == SQLITE_OK, "cannot close");
}

static void try_loading(void) {
    for (long nth = 1, failures = 1; failures; nth++) {
        sqlite3 *db;
        sqlite3_open(":memory:", &db);
        until_failure = nth;
        const int code = sqlite3_gridpuzzle_init(db, NULL, NULL);
        failures = has_failed;
        until_failure = has_failed = false;
        EXPECT(code == SQLITE_OK || code == SQLITE_NOMEM, "allocation %ld: code %d", nth, code);
        EXPECT(sqlite3_close(db) == SQLITE_OK, "cannot close");
    }
}

int main(void) {
    sqlite3_config(SQLITE_CONFIG_GETMALLOC, &real);
    sqlite3_mem_methods faulty = real;
    faulty.xMalloc = faulty_malloc;
    faulty.xRealloc = faulty_realloc;
    sqlite3_config(SQLITE_CONFIG_MALLOC, &faulty);
    sqlite3_config(SQLITE_CONFIG_LOOKASIDE, 0, 0);
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 1);

    for (int index = -1; index < COUNT_OF(cases); index++) {
        for (int persists = 0; persists < 2; persists++) {
            fails_on = persists;
            if (index < 0)
                try_loading();
            else
                try_case(index);
        }
        EXPECT(sqlite3_memory_used() == 0, "%lld bytes leaked", sqlite3_memory_used());
        tap_report("%.60s", index < 0 ? "loading" : cases[index].sql);
    }
    return tap_finish();
}
