/* Wherever the core is stopped, or refused memory, it reports just that: never bad input, and never
 * a result that differs. Small jobs are given ever more fuel, so each stops at every place
 * it can. */
#include "core/base/unicode.h"
#include "core/draw/scene.h"
#include "core/generate/generate.h"
#include "core/generate/suite.h"
#include "core/verdict/checker.h"
#include "core/verdict/validate.h"
#include "gradebook/import/csv/encoding.h"
#include "gradebook/import/csv/records.h"
#include "support/core.h"
#include "support/tap.h"

typedef struct Job {
    void (*run)(const struct Job *, Buffer *out);
    const Puzzle *puzzle;
    const char *first, *second;
} Job;

static void show(const Job *job, Buffer *out) {
    Work *work = out->work;
    Problem problem;
    Scene scene;
    Grade grade;
    const Span solution = span_of(job->second ? job->second : "");
    if (problem_read(work, job->puzzle, span_of(job->first), 2, &problem) &&
        grade_submission(work, &problem, number_as_typed(work, solution), NOT_SOLVED, &grade) &&
        scene_build(work, &problem, job->second ? &solution : NULL, &scene) &&
        scene_draw_svg(&scene, out))
        buffer_add_text(out, verdict_name(grade.verdict));
}

static void judge(const Job *job, Buffer *out) {
    Checker checker;
    if (!checker_begin(out->work, job->puzzle, span_of(job->first), span_of(job->second), &checker))
        return;
    while (checker_next(&checker))
        buffer_printf(out, "%s %s", verdict_name(checker.grade.verdict),
                      grade_hint(NULL, &checker.grade).text);
}

static void make(const Job *job, Buffer *out) {
    const int side = job->second ? 14 : 4;
    const GridRequest request = {
        job->puzzle, span_of("1"), side, side, puzzle_takes_k(job->puzzle), span_of(job->first)};
    Problem problem;
    if (generate(out->work, &request, &problem))
        job->puzzle->write_solution(out->work, &problem, out);
}

static void make_suite(const Job *job, Buffer *out) {
    Suite suite;
    if (!suite_make(out->work, job->puzzle, span_of("1"), &suite)) return;
    for (const Test *test = suite.tests; test < suite.tests + suite.count; test++)
        buffer_add(out, test->output.data, test->output.size);
}

static void validate(const Job *job, Buffer *out) {
    Validation validation;
    if (!validation_begin(out->work, job->puzzle, span_of(job->first), &validation)) return;
    while (validation_next(&validation)) buffer_add_text(out, validation.breach->problem.text);
}

static void import(const Job *job, Buffer *out) {
    Span text = span_of(job->first);
    Work *work = out->work;
    const TimeSettings settings = {ORDER_DMY};
    const CourseNames names = {{.work = work}, {.work = work}};
    Header header;
    if (!encoding_decode(work, span_of(""), false, &text) ||
        !header_find(work, OF_SUBMISSIONS, text, &names, &header))
        return;
    for (Answers answers = answers_new(work, &header, &settings); answers_next(&answers);)
        for (int field = 0; field < FIELDS; field++)
            if (answers.records.field[field].at)
                csv_write_text(work, out, answers.records.field[field]);
}

static void decode(const Job *job, Buffer *out) {
    Span text = span_of(job->first);
    if (unicode_decode(out->work, &text)) buffer_add(out, text.at, text.size);
}

static const Job jobs[] = {
    {show, &tree_cut_puzzle, " A title \n1\n3, 2,,\nx g t \nT,T,T\n,,\ng g y", NULL},
    {show, &tree_cut_puzzle, "XTTG;GTTG;GGTY", "r f, f f r f f"},
    {show, &tree_cut_puzzle, "XY", " 02.00 "},
    {show, &laser_puzzle, "[\"C\\u002e.\", [\".\", \"*\", \"C\"]]", "3 2\\nC.\\\\n.*C"},
    {show, &laser_puzzle, "C../.*C", NULL},
    {show, &laser_puzzle, "\"C\",\".\"\n\".\",\"C\"", NULL},
    {judge, &tree_cut_puzzle, "Sample\n2\n2 0\nXG\nGY\n2 1\nYT\nTX\n", "#1  4 x #2 3"},
    {judge, &laser_puzzle, "2 1\nCC\n2 2\nC.\n.C", "0 1 2"},
    {make, &tree_cut_puzzle, "random"},
    {make, &tree_cut_puzzle, "maze"},
    {make, &tree_cut_puzzle, "unreachable"},
    {make, &tree_cut_puzzle, "infinity_is_100", "large"},
    {make, &laser_puzzle, "trap"},
    {make_suite, &tree_cut_puzzle},
    {make_suite, &laser_puzzle},
    {validate, &laser_puzzle, " 3  01 \r\nc*C\n\n1\n?"},
    {validate, &tree_cut_puzzle, "2 \n2 9\nXX\nG"},
    {import, NULL, "Title\nStudent - ID;Timestamp;p1\n\"김\n\";3/9/2026 1:02 PM; 7 \n"},
    {import, NULL,
     "Username,Question ID 1,Question 1,Answer 1,Possible Points 1\na,,<p>q</p>,&lt;7,1"},
    {decode, NULL, "\xFF\xFE\x01\xAC\x01\xAC"},
};

static long until_refusal;
static void *refuse_in_turn(void *memory, size_t size) {
    return --until_refusal == 0 ? NULL : realloc(memory, size);
}
static WorkStatus stop(Work *work) { return work_ok(work) ? WORK_INTERRUPTED : work->status; }

static WorkStatus attempt(const Job *job, int64_t fuel, long refused, uint64_t *digest) {
    const Host host = {refuse_in_turn, free, stop, cpu_detect()};
    Work work;
    work_begin(&work, &host);
    work.fuel = fuel;
    work.mark.local_used = WORK_LOCAL_SIZE; /* so that every allocation goes to the host */
    until_refusal = refused;
    Buffer out = buffer_new(&work);
    job->run(job, &out);
    *digest = hash_bytes(0, buffer_span(&out));
    work_end(&work);
    return work.status;
}

static void try_job(const Job *job) {
    uint64_t wanted, got = 0;
    EXPECT(attempt(job, INT64_MAX, 0, &wanted) == WORK_OK, "it fails undisturbed");
    WorkStatus status = WORK_INTERRUPTED;
    for (int64_t fuel = 1; status == WORK_INTERRUPTED; fuel += 1 + fuel / 1000 * (fuel / 500))
        status = attempt(job, fuel, 0, &got);
    EXPECT(status == WORK_OK && got == wanted, "status %d when stopped", status);
    status = WORK_NO_MEMORY;
    for (long refused = 1; status == WORK_NO_MEMORY; refused += 1 + refused / 100 * (refused / 20))
        status = attempt(job, INT64_MAX, refused, &got);
    EXPECT(status == WORK_OK && got == wanted && until_refusal > 0, "status %d when refused memory",
           status);
}

int main(void) {
    for (int i = 0; i < COUNT_OF(jobs); i++) {
        try_job(&jobs[i]);
        tap_report("job %d", i + 1);
    }
    return tap_finish();
}
