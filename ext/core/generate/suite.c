#include "core/generate/suite.h"

#include "core/base/text.h"
#include "core/generate/generate.h"
#include "core/puzzle/puzzle.h"
#include "core/verdict/cases.h"

void suite_begin_test(Suite *suite, const char *purpose) {
    assert(suite->count < MOST_TESTS);
    suite->tests[suite->count++] =
        (Test){purpose, 0, buffer_new(suite->work), buffer_new(suite->work), suite->group};
}

bool suite_sketch(Suite *suite, int rows, int cols, int k, Sketch *sketch) {
    *sketch = (Sketch){suite->work, &suite->random, suite->puzzle, rows, cols, k};
    return work_ok(suite->work) && sketch_allocate(sketch);
}

bool suite_sketch_text(Suite *suite, const char *text, int k, Sketch *sketch) {
    return sketch_from_text(suite->work, &suite->random, suite->puzzle, text, k, sketch);
}

void suite_add(Suite *suite, const Sketch *sketch) {
    assert(suite->count > 0);
    Test *test = &suite->tests[suite->count - 1];
    test->cases++;
    assert(test->cases <= suite->puzzle->contest.most_cases);

    const Mark mark = suite->work->mark;
    Problem problem;
    if (work_ok(suite->work) && sketch_to_problem(sketch, &problem))
        cases_write_case(suite->work, &problem, &test->input);
    work_rewind(suite->work, mark);
}

void suite_add_text(Suite *suite, const char *text, int k) {
    Sketch sketch;
    if (suite_sketch_text(suite, text, k, &sketch)) suite_add(suite, &sketch);
}

void suite_add_drawn(Suite *suite, int rows, int cols, int k, void (*draw)(Sketch *)) {
    Sketch sketch;
    if (!suite_sketch(suite, rows, cols, k, &sketch)) return;
    draw(&sketch);
    suite_add(suite, &sketch);
}

/* Where cells can be cut, it takes more of them to block a way. */
static void draw_small(Sketch *sketch, int least_side, int most_side) {
    const Puzzle *puzzle = sketch->puzzle;
    Random *random = sketch->random;
    sketch->rows = random_between(random, least_side, most_side);
    sketch->cols =
        puzzle_is_square(puzzle) ? sketch->rows : random_between(random, least_side, most_side);
    sketch->k = random_between(random, 0, puzzle->contest.most_k);
    terrain_open(sketch);
    sketch_noise(sketch, puzzle->contest.most_k ? random_between(random, 15, 75)
                                                : random_between(random, 5, 40));
}

void suite_add_random(Suite *suite, int files, int least_side, int most_side) {
    const Contest *contest = &suite->puzzle->contest;
    Sketch sketch;
    if (!suite_sketch(suite, most_side, most_side, 0, &sketch)) return;
    sketch.random = &suite->padding;
    for (int i = 0; i < files * contest->most_cases && work_ok(suite->work); i++) {
        if (i % contest->most_cases == 0) suite_begin_test(suite, "drawn at random");
        do draw_small(&sketch, least_side, most_side);
        while (work_ok(suite->work) &&
               ((contest->is_always_solvable && sketch_answer(&sketch) == UNREACHABLE) ||
                (suite->group != SPEED && !yields_to_brute_force(&sketch))));
        suite_add(suite, &sketch);
    }
}

/* Puts the count in front of the cases, and solves them. */
static bool finish_test(const Suite *suite, Test *test) {
    Buffer body = test->input;
    test->input = buffer_new(suite->work);
    const bool is_written = cases_write_head(suite->puzzle, test->cases, &test->input) &&
                            buffer_add(&test->input, body.data, body.size);
    buffer_free(&body);

    Cases cases;
    return is_written &&
           cases_begin(suite->work, suite->puzzle, buffer_span(&test->input), &cases) &&
           cases_write_output(&cases, &test->output);
}

void suite_finish_tests(Suite *suite, int first) {
    for (int i = first; i < suite->count && work_ok(suite->work); i++)
        finish_test(suite, &suite->tests[i]);
}

bool suite_make(Work *work, const Puzzle *puzzle, Span seed, Suite *suite) {
    const Mark mark = work->mark;
    *suite = (Suite){work, puzzle, .targets.work = work};
    suite->random.state = hash_bytes(hash_bytes(0, span_of(puzzle->kind)), seed);
    suite->padding.state = hash_number(suite->random.state, 1);

    puzzle->plan_suite(suite);
    suite_finish_tests(suite, 0);

    ARRAY_FREE(&suite->targets);
    work_rewind(work, mark);
    return work_ok(work);
}

static void add_test(Tests *tests, const Puzzle *puzzle, const char *purpose, int cases,
                     Buffer *body) {
    Test test = {purpose, cases, buffer_new(tests->work), .is_own = true};
    cases_write_head(puzzle, cases, &test.input);
    buffer_add(&test.input, buffer_span(body).at, body->size);
    ARRAY_ADD(tests, test);
    body->size = 0;
}

bool tests_from_input(Tests *tests, const Puzzle *puzzle, const char *name, Span text) {
    Work *work = tests->work;
    const char *purpose = text_copy(work, span_of(text_shown(span_of(name)).text)).at;
    Buffer body = buffer_new(work);
    Cases cases;
    if (!cases_begin(work, puzzle, text, &cases)) return false;

    for (int64_t answer; cases_next(&cases) && cases_solve(&cases, &answer) &&
                         cases_write_case(work, &cases.problem, &body);)
        if (!puzzle->numbers_cases) add_test(tests, puzzle, purpose, 1, &body);
    if (body.size) add_test(tests, puzzle, purpose, cases.number, &body);
    buffer_free(&body);
    return work_ok(work);
}
