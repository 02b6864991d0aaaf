/* The judging of programs: verdicts, counterexamples, named mistakes, and the budget. */
#include "core/verdict/validate.h"
#include "fake_runner.h"
#include "flawed_beams.h"
#include "support/core.h"
#include "support/tap.h"

static Work suites_work, work;
static Suite suites[2];

/* The result lasts until the next call. */
static const Result *judge_fake(Fake *fake) {
    static Judge judge;
    static Exercise exercise;
    const Suite *suite = &suites[fake->puzzle == &laser_puzzle];
    exercise = (Exercise){fake->puzzle, suite->tests, suite->count};
    work_end(&work);
    work_begin(&work, malloc_host(cpu_detect()));

    judge_begin(&judge, &work, &exercise, fake_runner(fake), true);
    for (Mark before = work.mark; !judge_continue(&judge); before = work.mark)
        EXPECT(fake->polls == 1 ||
                   (before.local_used == work.mark.local_used && before.serial == work.mark.serial),
               "waiting takes memory");
    return &judge.result;
}

static bool says(Span text, const char *expected) {
    return EXPECT(span_holds(text, expected), "it says '%.*s'", SPAN_ARGUMENTS(text));
}

static void expect_mistake(const Result *result, const char *name) {
    const char *named = result->cause.mistake ? result->cause.mistake->name : "none";
    EXPECT(strcmp(named, name) == 0, "its mistake is said to be %s", named);
}

/* Of one case, valid, with the reference's answer, and failed by the program in the same way. */
static void expect_counterexample(Fake *fake, const Result *result, int most_cells) {
    const Counterexample *found = &result->counterexample;
    const Span input = buffer_span(&found->input);
    if (!EXPECT(found->cases == 1, "the counterexample has %d cases", found->cases)) return;

    int cells = 0;
    for (size_t i = 0; i < input.size; i++)
        cells += !is_digit(input.at[i]) && !is_space(input.at[i]);
    EXPECT(cells <= most_cells, "it has %d cells", cells);
    EXPECT(found->expected == right_answer(fake->puzzle, input), "its answer is wrong");
    EXPECT(found->picture.size > 0, "it has no picture");

    Validation validation;
    EXPECT(validation_begin(&work, fake->puzzle, input, &validation) &&
               !validation_next(&validation),
           "it is not valid");

    Trial trial;
    const Runner runner = fake_runner(fake);
    EXPECT(trial_run(&work, &runner, fake->puzzle, input, runner.limits, &trial) &&
               trial.verdict == result->verdict &&
               span_equals(trial.replies[0].printed, buffer_span(&found->printed)),
           "the program does not fail it so");
}

static void try_right_program(const Puzzle *puzzle, int tests) {
    Fake fake = {puzzle, .cpu_ms = 7};
    const Result *result = judge_fake(&fake);
    EXPECT(result->verdict == PROGRAM_CORRECT && result->passed == tests && fake.runs == tests,
           "it passes %d tests in %d runs", result->passed, fake.runs);
    EXPECT(result->cpu_ms == 7 && !*result->hint.text && !result->counterexample.input.size,
           "it gets more than a verdict");
    tap_report("%s: a right program runs once on each test", puzzle->kind);
}

static void try_endings(void) {
    const Span errors = span_of("first\nlast words\n");
    const struct {
        Run run;
        const char *verdict, *hint;
    } cases[] = {
        {{ENDED_BY_ITSELF, 3, .last_errors = errors},
         "runtime_error",
         "its output is right, but it exits with status 3"},
        {{CRASHED, .crash = {"it overflows its stack"}, .last_errors = errors},
         "runtime_error",
         "it overflows its stack"},
        {{OVER_TIME}, "time_limit", "over 1 s"},
        {{ASLEEP_TOO_LONG}, "time_limit", "it sleeps or waits"},
        {{OVER_MEMORY}, "memory_limit", "over 256 MiB"},
        {{OVER_OUTPUT}, "output_limit", "it prints over 1 MiB"},
        {{OVER_ERRORS}, "output_limit", "it prints over 16 MiB to stderr"},
        {{OVER_FILE_SIZE}, "output_limit", "it writes too large a file"},
        {{.output = span_of("debug\n0\n")}, "malformed", "a line that is no answer: 'debug'"},
        {{.output = span_of(""), .last_errors = errors}, "malformed", "no answer"},
        {{.output = span_of("77\r\n")}, "wrong", "test 1 (the two C side by side): it prints 77"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Result *result = judge_fake(&(Fake){&laser_puzzle, .every_run = &cases[i].run});
        says(span_of(program_verdict_name(result->verdict)), cases[i].verdict);
        says(span_of(result->hint.text), cases[i].hint);
        EXPECT(span_holds(result_detail(result), "last words") ==
                   (cases[i].run.last_errors.size > 0),
               "its stderr is shown, or left out, wrongly");
        tap_report("%s: %s", cases[i].verdict, cases[i].hint);
    }
}

/* Three mistakes show only on a large answer, which takes a large grid. */
static int most_cells_for(const char *mistake) {
    return strcmp(mistake, "infinity_is_100") == 0   ? 100
           : strcmp(mistake, "costs_in_8_bits") == 0 ? 1000
           : strcmp(mistake, "small_infinity") == 0  ? 1800
                                                     : 36;
}

/* Another wrong algorithm gives the same answers as this solver, so a name could be false. */
static bool has_double(const char *mistake) { return strcmp(mistake, "one_visit_per_cell") == 0; }

static void try_known_mistakes(const Puzzle *puzzle, const WrongSolver *solvers) {
    for (const WrongSolver *solver = solvers; solver->mistake; solver++) {
        if (mistake_is_slow(mistake_named(puzzle, span_of(solver->mistake)))) continue;
        Fake fake = {puzzle, solver, .table_depth = has_double(solver->mistake) ? 2 : 0};
        const Result *result = judge_fake(&fake);
        EXPECT(result->verdict == PROGRAM_WRONG, "it is %s", program_verdict_name(result->verdict));
        expect_mistake(result, has_double(solver->mistake) ? "none" : solver->mistake);
        EXPECT(result->cause.family == mistake_named(puzzle, span_of(solver->mistake))->family,
               "its family is %d", (int)result->cause.family);
        expect_counterexample(&fake, result, most_cells_for(solver->mistake));
        tap_report("%s: %s gets a small counterexample, and its cause", puzzle->kind,
                   solver->mistake);
    }
}

static void expect_family(const Result *result, const char *name) {
    const char *told = result->cause.family ? family_name(result->cause.family) : "none";
    EXPECT(strcmp(told, name) == 0, "its family is said to be %s", told);
}

static void try_families(void) {
    for (const FlawedBeam *flawed = flawed_beams; flawed->family; flawed++) {
        const Result *result =
            judge_fake(&(Fake){&laser_puzzle, &flawed->solver, .table_depth = flawed->table_depth});
        expect_mistake(result, "none");
        expect_family(result, flawed->family);
        says(span_of(result->cause.evidence.text), "grids that were tried");
        tap_report("one that %s gets the family %s", flawed->solver.mistake, flawed->family);
    }

    const Result *result =
        judge_fake(&(Fake){&laser_puzzle, wrong_laser_solvers, .table_depth = 2});
    says(span_of(result->cause.on_counterexample.text), "two ways reach row");
    result = judge_fake(&(Fake){&laser_puzzle, &flawed_beams[0].solver, .table_depth = 3});
    EXPECT(!*result->cause.on_counterexample.text, "it says %s",
           result->cause.on_counterexample.text);
    tap_report("two ways to one cell are shown for a flaw of state, and for no other");

    expect_family(judge_fake(&(Fake){&laser_puzzle, &flawed_beams[0].solver}), "none");
    tap_report("answers that two families give get neither, unless the source tells");

    result = judge_fake(&(Fake){&laser_puzzle, .every_run = &(Run){.output = span_of("3\n")}});
    says(span_of(result->cause.evidence.text), "It prints 3 whatever the input");
    expect_family(result, "none");
    tap_report("one that never reads its input is told so");
}

static int crash_at_seven(Step step) { return step.answer == 7 ? CRASH : step.answer; }
static int crash_in_case_seven(Step step) { return step.number == 7 ? CRASH : step.answer; }
static int crash_past_three(Step step) { return step.answer > 3 ? CRASH : step.answer; }
static int hang_past_three(Step step) { return step.answer > 3 ? HANG : step.answer; }
static int print_inf(Step step) { return step.answer < 0 ? PRINT_INF : step.answer; }
static int add_seven(Step step) { return step.answer > 4 ? step.answer + 7 : step.answer; }
static int hang_when_shrunk(Step step) {
    return step.answer > 5000 ? 0 : step.answer > 1000 ? HANG : step.answer;
}
static int keep_a_byte(Step step) { return step.answer % 256; }
static int leave_over(Step step) {
    return step.answer < 0 && step.number > 1 ? step.previous : step.answer;
}

static int hang_if_no_way(Step step) { return step.answer < 0 ? HANG : step.answer; }
static int hang_always(Step step) { return step.number ? HANG : 0; }

static int backtrack(Plain grid, int k) {
    enum { STEPS_IN_A_LIMIT = 1000000 };
    return backtracking_steps(grid, k, STEPS_IN_A_LIMIT) >= STEPS_IN_A_LIMIT
               ? HANG
               : reference_tree_cut(grid, k);
}
static const WrongSolver backtracker = {"backtracking", backtrack};

static void try_other_faults(void) {
    const struct {
        const char *name;
        Fake fake;
        ProgramVerdict verdict;
        int most_cells;
        const char *mistake;
    } cases[] = {
        {"a crash among many cases",
         {&tree_cut_puzzle, .twist = crash_at_seven},
         PROGRAM_RUNTIME_ERROR,
         16,
         "none"},
        {"a crash", {&laser_puzzle, .twist = crash_past_three}, PROGRAM_RUNTIME_ERROR, 20, "none"},
        {"an answer that is no number",
         {&tree_cut_puzzle, .twist = print_inf},
         PROGRAM_MALFORMED,
         4,
         "infinity_when_unreachable"},
        {"an unknown mistake", {&tree_cut_puzzle, .twist = add_seven}, PROGRAM_WRONG, 9, "none"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Fake fake = cases[i].fake;
        const Result *result = judge_fake(&fake);
        EXPECT(result->verdict == cases[i].verdict, "it is %s",
               program_verdict_name(result->verdict));
        expect_mistake(result, cases[i].mistake);
        if (!result->cause.mistake) expect_family(result, "none");
        expect_counterexample(&fake, result, cases[i].most_cells);
        tap_report("%s gets a small counterexample", cases[i].name);
    }
}

static void try_fault_between_cases(const char *name, int (*twist)(Step)) {
    const Result *result = judge_fake(&(Fake){&tree_cut_puzzle, .twist = twist});
    const Counterexample *found = &result->counterexample;
    EXPECT(span_equals(buffer_span(&found->input),
                       buffer_span(&suites[0].tests[result->passed].input)) &&
               found->passes_alone,
           "it gets %d cases", found->cases);
    expect_mistake(result, "none");
    tap_report("%s gets the whole test", name);
}

static void expect_same_runs(Fake one, Fake other) {
    const uint64_t found = hash_bytes(0, buffer_span(&judge_fake(&one)->counterexample.input));
    EXPECT(found == hash_bytes(0, buffer_span(&judge_fake(&other)->counterexample.input)),
           "another counterexample");
    EXPECT(one.digest == other.digest, "%d runs, and then %d", one.runs, other.runs);
}

static void try_pending_runs(void) {
    const Fake fakes[] = {{&tree_cut_puzzle, .twist = crash_at_seven},
                          {&tree_cut_puzzle, wrong_tree_cut_solvers},
                          {&laser_puzzle, wrong_laser_solvers},
                          {&tree_cut_puzzle, &backtracker}};
    for (int i = 0; i < COUNT_OF(fakes); i++) {
        Fake waiting = fakes[i];
        waiting.polls_to_wait = 3;
        expect_same_runs(fakes[i], waiting);
    }
    tap_report("a runner that cannot wait is asked for the same runs");
}

static int count_reruns(Fake fake) {
    const int tests = judge_fake(&fake)->passed + 1;
    return fake.runs - tests;
}

/* Its counterexample needs 256 mirrors, so shrinking that takes more runs than there are. */
static void try_budget(void) {
    const Fake quick = {&laser_puzzle, .twist = keep_a_byte, .usual_run_ms = 100, .cpu_ms = 30};
    Fake slow = quick, crawling = quick, slow_to_start = quick;
    slow.cpu_ms = 450;
    expect_same_runs(quick, slow);
    tap_report("a machine that is 15 times slower finds the same counterexample");

    slow_to_start.usual_run_ms = 200;
    const int fewer = count_reruns(quick) - count_reruns(slow_to_start);
    EXPECT(fewer == 8200 / 100 - 8200 / 200, "it gets %d runs fewer", fewer);
    tap_report("a language that is slower to start gets fewer runs");

    Fake sleepy = quick;
    sleepy.asleep_ms = 2000;
    EXPECT(count_reruns(sleepy) <= 5, "it gets %d runs", count_reruns(sleepy));
    says(span_of(judge_fake(&sleepy)->cause.evidence.text), "cut short");
    tap_report("a program that sleeps is soon left alone, and is told so");

    crawling.cpu_ms = 990;
    const int runs = count_reruns(crawling);
    EXPECT(runs * crawling.cpu_ms <= 43000, "it gets %d runs", runs);
    tap_report("time stops the search for a program that is far slower than its language");
}

/* Each hang costs a whole time limit, on any machine. */
static void try_hangs(void) {
    const struct {
        const char *name;
        Fake fake;
        int most_cells, most_hangs;
        const char *mistake, *evidence;
    } cases[] = {
        {"hangs where there is no way",
         {&tree_cut_puzzle, .twist = hang_if_no_way},
         9,
         2,
         "none",
         "It never ends"},
        {"hangs on a tiny test",
         {&laser_puzzle, .twist = hang_always},
         2,
         1,
         "none",
         "It never ends"},
        {"hangs on some larger grid",
         {&laser_puzzle, .twist = hang_past_three},
         400,
         2,
         "none",
         "It takes 0.00 s at"},
        {"backtracks", {&tree_cut_puzzle, &backtracker}, 64, 2, "tries_every_path", "x 5, "},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Fake fake = cases[i].fake;
        const Result *result = judge_fake(&fake);
        EXPECT(result->verdict == PROGRAM_TIME_LIMIT &&
                   fake.hung_ms <= 1000 * (int64_t)cases[i].most_hangs,
               "it is %s, and hangs for %d ms", program_verdict_name(result->verdict),
               (int)fake.hung_ms);
        expect_mistake(result, cases[i].mistake);
        says(span_of(result->cause.evidence.text), cases[i].evidence);
        expect_counterexample(&fake, result, cases[i].most_cells);
        tap_report("a program that %s is shown where", cases[i].name);
    }

    Fake fake = {&laser_puzzle, .twist = hang_when_shrunk};
    const Result *result = judge_fake(&fake);
    EXPECT(result->verdict == PROGRAM_WRONG && fake.hung_ms > 0 && fake.hung_ms <= 9000,
           "it hangs for %d ms", (int)fake.hung_ms);
    tap_report("a wrong program that hangs on smaller grids is soon left alone");
}

static void try_broken_runner(void) {
    judge_fake(&(Fake){&laser_puzzle, .breaks_at_run = 2});
    EXPECT(work.status == WORK_BAD_INPUT, "the work goes on");
    tap_report("a runner that breaks during the tests gives no verdict");

    Fake whole = {&laser_puzzle, wrong_laser_solvers};
    const int tests = judge_fake(&whole)->passed + 1;
    for (int run = tests + 1; run <= whole.runs; run += 5) {
        Fake fake = {&laser_puzzle, wrong_laser_solvers, .breaks_at_run = run};
        const Result *result = judge_fake(&fake);
        EXPECT(work_ok(&work) && result->verdict == PROGRAM_WRONG &&
                   result->counterexample.input.size && fake.runs == run,
               "after a break at run %d", run);
    }
    tap_report("one that breaks later leaves the verdict, and the best counterexample so far");
}

int main(void) {
    work_begin(&suites_work, malloc_host(cpu_detect()));
    work_begin(&work, malloc_host(cpu_detect()));
    if (!suite_make(&suites_work, &tree_cut_puzzle, span_of(DEFAULT_SEED), &suites[0]) ||
        !suite_make(&suites_work, &laser_puzzle, span_of(DEFAULT_SEED), &suites[1]))
        abort();

    try_right_program(&tree_cut_puzzle, 12);
    try_right_program(&laser_puzzle, 40);
    try_endings();
    try_known_mistakes(&tree_cut_puzzle, wrong_tree_cut_solvers);
    try_known_mistakes(&laser_puzzle, wrong_laser_solvers);
    try_families();
    try_other_faults();
    try_fault_between_cases("an answer that is left over", leave_over);
    try_fault_between_cases("a crash that needs seven cases", crash_in_case_seven);
    try_pending_runs();
    try_budget();
    try_hangs();
    try_broken_runner();

    work_end(&work);
    work_end(&suites_work);
    return tap_finish();
}
