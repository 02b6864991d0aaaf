/* The judging of programs: verdicts, counterexamples, findings, and the budget. */
#include "core/judge/story.h"
#include "core/verdict/validate.h"
#include "fake_runner.h"
#include "support/core.h"
#include "support/tap.h"

static Work suites_work, work;
static Suite suites[2];
static Exercise exercise;

/* The result lasts until the next call. */
static const Result *judge_fake(Fake *fake) {
    static Judge judge;
    const Suite *suite = &suites[fake->puzzle == &laser_puzzle];
    exercise = (Exercise){fake->puzzle, suite->tests, suite->count};
    work_end(&work);
    work_begin(&work, malloc_host(cpu_detect()));

    judge_begin(&judge, &work, &exercise, fake_runner(fake), true);
    for (Mark before = work.mark; !judge_continue(&judge); before = work.mark)
        EXPECT(fake->polls == 1 ||
                   (before.local_used == work.mark.local_used && before.blocks == work.mark.blocks),
               "waiting takes memory");
    return &judge.result;
}

static bool says(Span text, const char *expected) {
    return EXPECT(span_holds(text, expected), "it says '%.*s'", SPAN_ARGUMENTS(text));
}

static void lay_out(const Story *story, const Passage *passage) {
    buffer_printf(story->context, "%.*s\n", SPAN_ARGUMENTS(passage->text));
}

static Span story_of(const Result *result) {
    Buffer text = buffer_new(&work);
    story_tell(
        &(Story){&work, exercise.puzzle, "It", result, .lay_out = lay_out, .context = &text});
    return buffer_span(&text);
}

static void expect_family(const Result *result, const char *name) {
    const char *told = result->finding.family ? family_name(result->finding.family) : "none";
    EXPECT(strcmp(told, name) == 0, "its family is said to be %s", told);
}

static void expect_mistake(const Result *result, const char *name) {
    const char *named = result->finding.mistake ? result->finding.mistake->name : "none";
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
    EXPECT(result->cpu_ms == 7 && !story_of(result).size && !result->counterexample.input.size,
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
        {{CRASHED, .crash = phrase("it overflows its stack"), .last_errors = errors},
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
        says(span_of(result_hint(&work, &exercise, result).text), cases[i].hint);
        EXPECT(span_holds(story_of(result), "last words") == (cases[i].run.last_errors.size > 0),
               "its stderr is shown, or left out, wrongly");
        tap_report("%s: %s", cases[i].verdict, cases[i].hint);
    }
}

/* Three mistakes show only on a large answer, which takes a large grid. */
static int most_cells_for(const char *mistake) {
    return strcmp(mistake, "infinity_is_100") == 0   ? 100
           : strcmp(mistake, "costs_in_8_bits") == 0 ? 1000
           : strcmp(mistake, "small_infinity") == 0  ? 2000
                                                     : 49;
}

/* These show on no corridor, or give too low an answer, so no experiment proves them. */
static bool has_no_finding(const char *mistake) {
    return strstr(" one_cost_per_cell cuts_exactly_k ", message_format(" %s ", mistake).text);
}

static void try_known_mistakes(const Puzzle *puzzle, const WrongSolver *solvers) {
    for (const WrongSolver *solver = solvers; solver->mistake; solver++) {
        const Mistake *mistake = mistake_named(puzzle, span_of(solver->mistake));
        if (mistake_is_slow(mistake)) continue;
        Fake fake = {puzzle, solver};
        const Result *result = judge_fake(&fake);
        EXPECT(result->verdict == PROGRAM_WRONG, "it is %s", program_verdict_name(result->verdict));
        expect_mistake(result, mistake->family == OF_RULES ? mistake->name : "none");
        if (result->finding.family || !has_no_finding(mistake->name))
            expect_family(result, family_name(mistake->family));
        expect_counterexample(&fake, result, most_cells_for(solver->mistake));
        tap_report("%s: %s gets a small counterexample, and its finding", puzzle->kind,
                   solver->mistake);
    }
}

static int add_one_to_turns(Printing now) { return now.answer == 2 ? 3 : now.answer; }
static int lower_later_answers(Printing now) {
    return now.k == 3 && now.answer > 3 ? now.answer - 1 : now.answer;
}

static void try_facts(void) {
    const Result *result = judge_fake(&(Fake){&laser_puzzle, .twist = add_one_to_turns});
    expect_family(result, "rules");
    says(story_of(result), "wrong with the goal one step further.\nThat step turns");
    tap_report("a corridor is walked up to the step at which it goes wrong");

    result = judge_fake(&(Fake){&tree_cut_puzzle, .twist = lower_later_answers});
    expect_family(result, "none");
    says(story_of(result), "It is right on every corridor");
    says(story_of(result), "lower than any legal route's");
    says(story_of(result), "Run it on that input");
    tap_report("with no finding, it gets the facts and a next step");
}

static int crash_at_seven(Printing now) { return now.answer == 7 ? CRASH : now.answer; }
static int crash_in_case_seven(Printing now) { return now.number == 7 ? CRASH : now.answer; }
static int crash_past_three(Printing now) { return now.answer > 3 ? CRASH : now.answer; }
static int hang_past_three(Printing now) { return now.answer > 3 ? HANG : now.answer; }
static int print_inf(Printing now) { return now.answer < 0 ? PRINT_INF : now.answer; }
static int add_seven(Printing now) { return now.answer > 4 ? now.answer + 7 : now.answer; }
static int hang_when_shrunk(Printing now) {
    return now.answer > 5000 ? 0 : now.answer > 1000 ? HANG : now.answer;
}
static int keep_a_byte(Printing now) { return now.answer % 256; }
static int leave_over(Printing now) {
    return now.answer < 0 && now.number > 1 ? now.previous : now.answer;
}

static int hang_if_no_way(Printing now) { return now.answer < 0 ? HANG : now.answer; }
static int hang_always(Printing now) { return now.number ? HANG : 0; }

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
         9,
         "infinity_when_unreachable"},
        {"an unknown mistake", {&tree_cut_puzzle, .twist = add_seven}, PROGRAM_WRONG, 9, "none"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Fake fake = cases[i].fake;
        const Result *result = judge_fake(&fake);
        EXPECT(result->verdict == cases[i].verdict, "it is %s",
               program_verdict_name(result->verdict));
        expect_mistake(result, cases[i].mistake);
        expect_counterexample(&fake, result, cases[i].most_cells);
        tap_report("%s gets a small counterexample", cases[i].name);
    }
}

static void try_fault_between_cases(const char *name, int (*twist)(Printing), int cases) {
    const Result *result = judge_fake(&(Fake){&tree_cut_puzzle, .twist = twist});
    const Counterexample *found = &result->counterexample;
    EXPECT(found->cases == cases, "it gets %d cases", found->cases);
    EXPECT(cases > 2 || found->case_number == 2, "it fails case %d", found->case_number);
    expect_family(result, cases == 2 ? "leftover" : "none");
    expect_mistake(result, "none");
    tap_report("%s gets just the cases that it needs", name);
}

static void expect_same_runs(Fake one, Fake other) {
    const uint64_t found = hash_bytes(0, buffer_span(&judge_fake(&one)->counterexample.input));
    EXPECT(found == hash_bytes(0, buffer_span(&judge_fake(&other)->counterexample.input)),
           "another counterexample");
    EXPECT(one.digest == other.digest, "%d runs, and then %d", one.runs, other.runs);
}

static void try_pending_runs(void) {
    const Fake fakes[] = {
        {&tree_cut_puzzle, .twist = crash_at_seven}, {&tree_cut_puzzle, wrong_tree_cut_solvers},
        {&laser_puzzle, wrong_laser_solvers},        {&tree_cut_puzzle, .twist = leave_over},
        {&laser_puzzle, .twist = add_one_to_turns},  {&tree_cut_puzzle, &backtracker}};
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
    EXPECT(fewer >= 5000 / 100 - 5000 / 200 - 5, "it gets %d runs fewer", fewer);
    tap_report("a language that is slower to start gets fewer runs");

    Fake sleepy = quick;
    sleepy.asleep_ms = 2000;
    EXPECT(count_reruns(sleepy) <= 12, "it gets %d runs", count_reruns(sleepy));
    tap_report("a program that sleeps is soon left alone");

    crawling.cpu_ms = 990;
    const int runs = count_reruns(crawling);
    EXPECT(runs * crawling.cpu_ms <= 80000, "it gets %d runs", runs);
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
        {"backtracks", {&tree_cut_puzzle, &backtracker}, 64, 2, "tries_every_path", "x 5.\n"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Fake fake = cases[i].fake;
        const Result *result = judge_fake(&fake);
        EXPECT(result->verdict == PROGRAM_TIME_LIMIT &&
                   fake.hung_ms <= 1000 * (int64_t)cases[i].most_hangs,
               "it is %s, and hangs for %d ms", program_verdict_name(result->verdict),
               (int)fake.hung_ms);
        expect_mistake(result, cases[i].mistake);
        says(story_of(result), cases[i].evidence);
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

    try_right_program(&tree_cut_puzzle, 40);
    try_right_program(&laser_puzzle, 100);
    try_endings();
    try_known_mistakes(&tree_cut_puzzle, wrong_tree_cut_solvers);
    try_known_mistakes(&laser_puzzle, wrong_laser_solvers);
    try_facts();
    try_other_faults();
    try_fault_between_cases("an answer that is left over", leave_over, 2);
    try_fault_between_cases("a crash that needs seven cases", crash_in_case_seven, 7);
    try_pending_runs();
    try_budget();
    try_hangs();
    try_broken_runner();

    work_end(&work);
    work_end(&suites_work);
    return tap_finish();
}
