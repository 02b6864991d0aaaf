/* The verdict functions' cache never changes a verdict, and its memory is bounded. The reference is
 * puzzle_answer, which caches nothing. */
#include "sqlite/answer_cache.h"

#include "core/puzzle/puzzle.h"
#include "core/verdict/grade.h"
#include "support/database.h"

#define NUMBERS(count)                                                                             \
    "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT " #count ") "

/* Mazes that differ from one another in one cell or in k. Each is graded five times. */
static void test_near_twins(const char *kind, const char *open, const char *blocked) {
    sqlite3 *db = open_with_gridpuzzle(":memory:");
    char *make = sqlite3_mprintf(
        "CREATE TABLE p AS " NUMBERS(
            1600) ", one(grid) AS "
                  "(SELECT puzzle_generate(%Q, 1, 39, 39, 0, 'maze')) "
                  "SELECT %Q AS kind, substr(grid, 1, i - 1) || %Q || substr(grid, i + 1) AS grid, "
                  "column1 AS k FROM one, n, (VALUES (0), (1)) WHERE substr(grid, i, 1) = %Q",
        kind, kind, open, blocked);
    expect_sql(db, make);
    sqlite3_free(make);

    expect_true(db, "SELECT count(DISTINCT puzzle_answer(kind, grid, k)) > 5 FROM p");
    expect_true(db, NUMBERS(5) "SELECT min(puzzle_verdict(kind, grid, k, "
                               "puzzle_answer(kind, grid, k) + i % 2, NULL) = "
                               "iif(i % 2, 'wrong', 'correct')) FROM n CROSS JOIN p");
    expect_true(db, "SELECT min(puzzle_verdict(kind, grid, k, puzzle_solution(kind, grid, k), NULL)"
                    " = 'correct') FROM p");
    sqlite3_close(db);
    tap_report("%s grids that are nearly the same keep their own answers", kind);
}

static void test_equal_hashes(void) {
    const Puzzle *puzzle = all_puzzles[0];
    const ProblemText kept = {puzzle, span_of("XTY"), 1};
    const ProblemText others[] = {
        {puzzle, span_of("XGY"), 1}, {puzzle, kept.text, 0}, {all_puzzles[1], kept.text, 1}};

    AnswerCache cache = {0};
    for (int sight = 0; sight < 2; sight++) answer_cache_add(&cache, (CacheKey){&kept, 1}, 3);
    for (int i = 0; i < COUNT_OF(others); i++) {
        answer_cache_add(&cache, (CacheKey){&others[i], 1}, 4);
        EXPECT(answer_cache_find(&cache, (CacheKey){&others[i], 1}) == NOT_SOLVED, "found %d", i);
    }
    EXPECT(answer_cache_find(&cache, (CacheKey){&kept, 1}) == 3, "the answer was lost");
    answer_cache_empty(&cache);
    tap_report("a hash alone finds no answer");
}

/* How many more mebibytes SQLite holds after a query than before it. */
static int64_t mebibytes_kept(sqlite3 *db, const char *query) {
    const int64_t before = sqlite3_memory_used();
    expect_true(db, query);
    return (sqlite3_memory_used() - before) >> 20;
}

static void test_memory(void) {
#define SUM_OF(grids, calls)                                                                       \
    NUMBERS(grids)                                                                                 \
    "SELECT sum(" calls ") = " #grids " FROM (SELECT "                                             \
    "printf('CC%.*c', 4000000 + i, '.') AS grid FROM n LIMIT -1)"
#define TWICE(call) call " = " call

    const int64_t at_first = sqlite3_memory_used();
    sqlite3 *db = open_with_gridpuzzle(":memory:");
    EXPECT(mebibytes_kept(db, SUM_OF(3, TWICE("laser_mirrors(grid)"))) == 0, "solving keeps some");
    EXPECT(mebibytes_kept(db, SUM_OF(3, "laser_verdict(grid, 0) = 'correct'")) == 0,
           "a grid is copied at first sight");
    EXPECT(mebibytes_kept(db, SUM_OF(3, "laser_verdict(grid, 0) = 'correct'")) == 11,
           "three grids are not kept");
    EXPECT(mebibytes_kept(db, SUM_OF(30, TWICE("laser_verdict(grid, 0)"))) <= 64 - 11,
           "120 MB of grids are all kept");
    sqlite3_close(db);
    EXPECT(sqlite3_memory_used() == at_first, "some outlasts the connection");
    tap_report("only verdicts keep grids, up to a bound, until the connection closes");
}

int main(void) {
    test_near_twins("tree_cut", "G", "T");
    test_near_twins("laser", ".", "*");
    test_equal_hashes();
    test_memory();
    return tap_finish();
}
