/* Best solutions, altered at random, get the verdict that the reference gives them. And the plain
 * search is right when it has no flaw, so that a mistake's flaw is all that is wrong with it. */
#include "core/puzzle/mistake.h"
#include "core/verdict/grade.h"
#include "support/core.h"
#include "support/tap.h"

enum { LONGEST = 256 };

static void alter_route(Random *random, char *route) {
    static const char *const pieces[] = {"", "F", "L", "R", "LR", "RRFRRF", "FRFRFRFR"};
    const char *piece = pieces[random_below(random, COUNT_OF(pieces))];
    char *at = route + random_below(random, (int)strlen(route) + 1);
    const char *rest = *at && route[1] && random_percent(random, 40) ? at + 1 : at;
    memmove(at + strlen(piece), rest, strlen(rest) + 1);
    while (*piece) *at++ = *piece++;
}

static void alter_layout(Random *random, char *layout) {
    char *cell = &layout[random_below(random, (int)strlen(layout))];
    if (*cell == '.' || random_percent(random, 30)) *cell = "/\\/\\/\\.*C"[random_below(random, 9)];
}

static Verdict try_one(Work *work, Random *random, const Problem *problem, Plain plain,
                       int answer) {
    const bool is_tree = problem->puzzle == &tree_cut_puzzle;
    char solution[LONGEST] = "";
    Buffer best = buffer_new(work);
    if (!problem->puzzle->write_solution(work, problem, &best))
        buffer_add_text(&best, is_tree ? "F" : plain.cells);
    for (size_t i = 0, size = 0; i < best.size; i++)
        if (((char *)best.data)[i] != '\n') solution[size++] = ((char *)best.data)[i];
    for (int count = random_below(random, is_tree ? 4 : 12); count > 0; count--)
        (is_tree ? alter_route : alter_layout)(random, solution);

    const int cost = is_tree ? reference_route_cost(plain, (int)problem->k, solution)
                             : reference_layout_cost(plain, solution);
    const Verdict verdict = cost < 0 ? ILLEGAL : cost == answer ? CORRECT : SUBOPTIMAL;
    const Span text = spell(is_tree ? (Plain){1, (int)strlen(solution), solution}
                                    : (Plain){plain.rows, plain.cols, solution},
                            0);
    Grade grade;
    EXPECT(grade_submission(work, problem, number_as_typed(work, text),
                            random_below(random, 2) ? answer : NOT_SOLVED, &grade) &&
               grade.verdict == verdict && (cost < 0 || grade.got == cost),
           "%s on %s, %d wide, should be %s", solution, plain.cells, plain.cols,
           verdict_name(verdict));
    free((char *)text.at);
    return verdict;
}

static void try_flawless_searches(Work *work, Random *random, const Problem *problem, int answer) {
    static const Move commands[] = {
        {STRAIGHT_ON, true, 1}, {TO_THE_LEFT, false, 1}, {TO_THE_RIGHT, false, 1}, {0}};
    static const Move weighted[] = {{STRAIGHT_ON, true, 1},
                                    {TO_THE_RIGHT, true, 2},
                                    {ABOUT, true, 3},
                                    {TO_THE_LEFT, true, 2},
                                    {0}};
    static const Move beam[] = {
        {STRAIGHT_ON, true, 0}, {TO_THE_LEFT, true, 1}, {TO_THE_RIGHT, true, 1}, {0}};
    const bool is_laser = problem->puzzle == &laser_puzzle;
    for (QueueOrder queue = CHEAPEST_FIRST; queue <= OLDEST_FIRST_MERGING; queue++) {
        const PlainSearch search = {is_laser    ? beam
                                    : queue % 2 ? commands
                                                : weighted,
                                    is_laser ? ANY_HEADING : 1 << UP, queue};
        const int order = random_below(random, move_orders(search.moves));
        EXPECT(plain_search(work, problem, &search, order, &(int64_t){0}) == answer,
               "queue %d, order %d is wrong on %.*s", queue, order, problem->grid.size,
               problem->grid.text);
    }
}

int main(void) {
    Random random = {3};
    for (int is_tree = 0; is_tree < 2; is_tree++) {
        const Puzzle *puzzle = is_tree ? &tree_cut_puzzle : &laser_puzzle;
        int verdicts[JUDGE_ERROR] = {0};
        for (int i = 0; i < 20000; i++) {
            const int rows = random_between(&random, 1, 7), k = random_below(&random, 5);
            const Plain plain = draw_noise(&random, puzzle, rows, random_between(&random, 2, 7));
            const int answer = is_tree ? reference_tree_cut(plain, k) : reference_laser(plain);
            const Span text = spell(plain, i % 4);
            Work work;
            Problem problem;
            work_begin(&work, malloc_host(cpu_detect()));
            if (EXPECT(problem_read(&work, puzzle, text, k, &problem), "%s", work.error.text)) {
                verdicts[try_one(&work, &random, &problem, plain, answer)]++;
                try_flawless_searches(&work, &random, &problem, answer);
            }
            work_end(&work);
            free((char *)text.at);
            free(plain.cells);
        }
        EXPECT(verdicts[CORRECT] > 999 && verdicts[SUBOPTIMAL] > 999 && verdicts[ILLEGAL] > 999,
               "some verdict is rare");
        tap_report("%s: altered solutions, and flawless plain searches", puzzle->kind);
    }
    return tap_finish();
}
