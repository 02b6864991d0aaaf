/* Whatever strikes during a gradebook call, the file stays sound, and a rerun gives the grades of
 * an undisturbed run. Faults strike after a counted number of SQLite's instructions. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/database.h"

#define NUMBERS(count)                                                                             \
    "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < " #count ") "

/* The small cache makes a statement write to the file long before it ends. */
#define PRAGMAS "PRAGMA synchronous = OFF; PRAGMA cache_size = 10;"

static const struct {
    const char *name, *sql;
    const char *is_whole; /* true unless the step has landed in part */
} steps[] = {
    {"init", "SELECT gradebook_init()", "SELECT 1"},
    {"roster",
     NUMBERS(30) "SELECT gradebook_import('student', 'id' || char(10) || group_concat(i, "
                 "char(10))) FROM n",
     "SELECT count(*) IN (0, 30) FROM gradebook_student"},
    {"puzzles",
     NUMBERS(120) "SELECT gradebook_import('puzzle', 'id,kind,grid' || char(10) || group_concat(i "
                  "|| ',laser,' ||"
                  " replace(puzzle_generate('laser', i, 6, 6), char(10), '/'), char(10))) FROM n",
     "SELECT count(*) IN (0, 120) FROM gradebook_puzzle"},
    {"submissions",
     NUMBERS(3000) "SELECT gradebook_import('submission', 'student,puzzle,answer' || char(10) ||"
                   " group_concat(printf('%d,%d,%d', i % 31, i % 121, i % 5), char(10))) FROM n",
     "SELECT count(*) IN (0, 3000) FROM gradebook_submission"},
    {"grade", "SELECT gradebook_grade()", "SELECT count(*) = 3000 FROM gradebook_verdict"},
    {"publish", "SELECT gradebook_publish()", "SELECT count(*) IN (0, 30) FROM gradebook_snapshot"},
};
enum { IMPORT = 3, GRADE = 4 };

static const char outcome[] = "SELECT * FROM gradebook_results; SELECT * FROM gradebook_scores;"
                              "SELECT * FROM gradebook_changes; SELECT * FROM gradebook_diagnosis";

static char path[64];

typedef enum { NONE, INTERRUPT, KILL, FULL, LOCKED, RIVAL } Fault;

typedef struct {
    Fault fault;
    sqlite3 *db, *rival;
    long ticks, strike_at;
    int inserted; /* by the rival */
} Saboteur;

static int tick(void *data) {
    Saboteur *saboteur = data;
    if (saboteur->fault == RIVAL && saboteur->inserted < 50)
        saboteur->inserted +=
            SQLITE_OK == sqlite3_exec(saboteur->rival,
                                      "INSERT INTO gradebook_submission (student, puzzle, answer) "
                                      "VALUES ('form', '1', 0)",
                                      NULL, NULL, NULL);
    if (++saboteur->ticks != saboteur->strike_at) return 0;
    if (saboteur->fault == INTERRUPT) sqlite3_interrupt(saboteur->db);
    if (saboteur->fault == KILL) raise(SIGKILL);
    return 0;
}

static sqlite3 *open_course(void) {
    sqlite3 *db = open_with_gridpuzzle(path);
    expect_sql(db, PRAGMAS);
    return db;
}

static sqlite3 *course_before(int step, const char *journal) {
    remove(path);
    sqlite3 *db = open_course();
    expect_sql(db, journal);
    for (int i = 0; i < step; i++) expect_sql(db, steps[i].sql);
    return db;
}

static int run_step(Saboteur *saboteur, int step) {
    uint64_t digest;
    sqlite3_progress_handler(saboteur->db, 5, tick, saboteur);
    const int code = run_sql(saboteur->db, steps[step].sql, &digest);
    sqlite3_progress_handler(saboteur->db, 0, NULL, NULL);
    return code;
}

static void kill_during(Saboteur *saboteur, int step) {
    int status = 0;
    sqlite3_close(saboteur->db);
    const pid_t child = fork();
    saboteur->db = child ? NULL : open_course();
    if (!child) _exit(run_step(saboteur, step));
    waitpid(child, &status, 0);
    EXPECT(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL, "the child was not killed");
    saboteur->db = open_course();
}

static void strike(Saboteur *saboteur, int step) {
    static const int codes[] = {
        [INTERRUPT] = SQLITE_INTERRUPT, [FULL] = SQLITE_FULL, [LOCKED] = SQLITE_BUSY};
    if (saboteur->fault == KILL) {
        kill_during(saboteur, step);
        return;
    }
    sqlite3_open(path, &saboteur->rival);
    if (saboteur->fault == FULL) expect_sql(saboteur->db, "VACUUM; PRAGMA max_page_count = 1");
    if (saboteur->fault ==
        LOCKED) /* first a writer, and then a reader who blocks only the commit */
        expect_sql(saboteur->rival, saboteur->strike_at % 2
                                        ? "BEGIN IMMEDIATE"
                                        : "BEGIN; SELECT count(*) FROM sqlite_master");
    const int code = run_step(saboteur, step);
    EXPECT(code == codes[saboteur->fault], "%s: code %d, %s", steps[step].name, code,
           sqlite3_errmsg(saboteur->db));
    EXPECT(sqlite3_get_autocommit(saboteur->db), "a transaction is left open");
    sqlite3_close(saboteur->rival);
    expect_sql(saboteur->db, "PRAGMA max_page_count = 1000000");
}

static void try_fault(Fault fault, int step, long strike_at, const char *journal, uint64_t wanted) {
    Saboteur saboteur = {fault, course_before(step, journal), .strike_at = strike_at};
    strike(&saboteur, step);
    sqlite3 *db = saboteur.db;
    expect_true(db, "SELECT integrity_check = 'ok' FROM pragma_integrity_check");
    expect_true(db, steps[step].is_whole);
    for (int i = step; i < COUNT_OF(steps); i++) expect_sql(db, steps[i].sql);
    EXPECT(expect_sql(db, outcome) == wanted, "other grades after a fault at %ld in %s", strike_at,
           steps[step].name);
    sqlite3_close(db);
}

/* A connection without the extension inserts whenever it can get in. */
static void try_rival(int step, uint64_t wanted_scores) {
    Saboteur saboteur = {RIVAL, course_before(step, "PRAGMA journal_mode = WAL")};
    sqlite3_open(path, &saboteur.rival);
    expect_sql(saboteur.rival, PRAGMAS);
    EXPECT(run_step(&saboteur, step) == SQLITE_OK, "%s", sqlite3_errmsg(saboteur.db));
    EXPECT(saboteur.inserted > 0, "the rival never got in");
    sqlite3_close(saboteur.rival);

    char check[128];
    snprintf(check, sizeof check,
             "SELECT count(*) = 3000 + %d AND count(verdict) = sum(puzzle <> '0') FROM "
             "gradebook_results",
             saboteur.inserted);
    for (int i = step; i < COUNT_OF(steps); i++) expect_sql(saboteur.db, steps[i].sql);
    expect_true(saboteur.db, check);
    expect_true(saboteur.db, "SELECT integrity_check = 'ok' FROM pragma_integrity_check");
    EXPECT(expect_sql(saboteur.db, "SELECT * FROM gradebook_scores") == wanted_scores,
           "other scores");
    sqlite3_close(saboteur.db);
}

/* A rival writes at each poll of a search, which it could not do if any lock were held. */
static int write_during_search(unsigned event, void *data, void *statement, void *sql) {
    (void)event, (void)sql;
    Saboteur *saboteur = data;
    if (sqlite3_stricmp(sqlite3_sql(statement), "SELECT 1") != 0 || saboteur->ticks == 20) return 0;
    saboteur->ticks++;
    expect_sql(saboteur->rival, "UPDATE gradebook_puzzle SET grid = 'C./.C' WHERE kind = 'laser'");
    return 0;
}

static void try_writing_during_a_search(void) {
    Saboteur saboteur = {RIVAL, course_before(1, "PRAGMA journal_mode = DELETE")};
    expect_sql(saboteur.db, "INSERT INTO gradebook_puzzle (id, kind, grid) VALUES ('p', 'laser', "
                            "puzzle_generate('laser', 1, 200, 200))");
    sqlite3_open(path, &saboteur.rival);
    expect_sql(saboteur.rival, PRAGMAS);
    sqlite3_trace_v2(saboteur.db, SQLITE_TRACE_STMT, write_during_search, &saboteur);
    expect_sql(saboteur.db, steps[GRADE].sql);

    EXPECT(saboteur.ticks == 20, "the search polled only %ld times", saboteur.ticks);
    expect_true(saboteur.db, "SELECT answer = 1 FROM gradebook_active");
    sqlite3_close(saboteur.rival);
    sqlite3_close(saboteur.db);
    tap_report("a puzzle is solved with no lock held, and again if it is edited meanwhile");
}

int main(void) {
    static const char *const journals[] = {"PRAGMA journal_mode = DELETE",
                                           "PRAGMA journal_mode = WAL"};
    snprintf(path, sizeof path, "faults-%ld.db", (long)getpid());
    long ticks[COUNT_OF(steps)];
    Saboteur idle = {NONE, course_before(0, journals[0])};
    for (int step = 0; step < COUNT_OF(steps); step++) {
        idle.ticks = 0;
        EXPECT(run_step(&idle, step) == SQLITE_OK, "%s", sqlite3_errmsg(idle.db));
        ticks[step] = idle.ticks;
    }
    const uint64_t wanted = expect_sql(idle.db, outcome);
    const uint64_t wanted_scores = expect_sql(idle.db, "SELECT * FROM gradebook_scores");
    expect_true(idle.db, "SELECT sum(points) > 100 FROM gradebook_scores");
    sqlite3_close(idle.db);
    tap_report("an undisturbed run");

    for (int step = 0; step < COUNT_OF(steps); step++) {
        for (Fault fault = INTERRUPT; fault <= KILL; fault++) {
            for (int tenths = is_thorough() ? 1 : 3; tenths < 10; tenths += is_thorough() ? 2 : 6)
                try_fault(fault, step, ticks[step] * tenths / 10, journals[tenths % 4 == 3],
                          wanted);
            tap_report("%s: %s", steps[step].name, fault == KILL ? "kill -9" : "an interrupt");
        }
        for (int kind = 1; kind <= 2; kind++) try_fault(LOCKED, step, kind, journals[0], wanted);
        tap_report("%s: a locked database", steps[step].name);
    }
    for (int step = IMPORT; step <= GRADE; step++) {
        try_fault(FULL, step, 0, journals[0], wanted);
        tap_report("%s: a full database", steps[step].name);
        try_rival(step, wanted_scores);
        tap_report("%s: another connection inserts meanwhile", steps[step].name);
    }
    try_writing_during_a_search();
    remove(path);
    return tap_finish();
}
