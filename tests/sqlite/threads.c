/* Threads with a connection each get the same results as one thread alone. */
#include <pthread.h>

#include "support/database.h"

enum { THREADS = 4 };

static const char work[] =
    "SELECT gradebook_init();"
    "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 20),"
    " kinds(kind) AS (VALUES ('tree_cut'), ('laser'))"
    " INSERT INTO gradebook_puzzle (id, kind, k, grid)"
    " SELECT kind || i, kind, 2, puzzle_generate(kind, i, 4 * i, 4 * i, 2, iif(i % 2, 'maze', "
    "'random')) FROM n, kinds;"
    "SELECT gradebook_import('student', 'id' || char(10) || 'a');"
    "INSERT INTO gradebook_submission (student, puzzle, answer)"
    " SELECT 'a', id, puzzle_solution(kind, grid, k) FROM gradebook_puzzle;"
    "SELECT gradebook_grade(), gradebook_export('results');"
    "SELECT puzzle_svg(kind, grid, k, puzzle_solution(kind, grid, k)),"
    " puzzle_output(kind, puzzle_input(kind, grid, k))"
    " FROM gradebook_puzzle GROUP BY id";

typedef struct {
    int code;
    uint64_t digest;
} Result;

static void *run(void *data) {
    Result *result = data;
    sqlite3 *db = open_with_gridpuzzle(":memory:");
    result->code = run_sql(db, work, &result->digest);
    sqlite3_close(db);
    return NULL;
}

int main(void) {
    Result alone, results[THREADS];
    pthread_t threads[THREADS];
    run(&alone);
    for (int i = 0; i < THREADS; i++) pthread_create(&threads[i], NULL, run, &results[i]);
    for (int i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
        EXPECT(results[i].code == SQLITE_OK && results[i].digest == alone.digest,
               "thread %d: code %d", i, results[i].code);
    }
    tap_report("%d threads agree with one", THREADS);
    return tap_finish();
}
