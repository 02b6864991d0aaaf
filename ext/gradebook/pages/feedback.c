/* gradebook_feedback: what one student sent for each task, and why it earned its points. */
#include "core/verdict/cases.h"
#include "gradebook/ids.h"
#include "gradebook/pages/exhibits.h"
#include "gradebook/pages/functions.h"
#include "gradebook/pages/terms.h"
#include "gradebook/reading.h"
#include "sqlite/arguments.h"
#include "sqlite/scalar.h"

/* How the attempts at one sort of task are shown. */
typedef struct {
    const char *attempts;  /* a query, whose first row is the attempt that is shown in full */
    const char *withdrawn; /* a query for their count */
    void (*add_in_full)(Page *, sqlite3_stmt *attempt);
    const char *in_brief; /* a template for each of the others */
} Sort;

#define VERDICT "<b class='{verdict_class}'>{verdict}</b>"

/* Puzzles -------------------------------------------------------------------------------------- */

static void show_attempt(Page *page, Call *call, const Problem *problem) {
    Span solution;
    if (argument_text(call, SOLUTION_COLUMN, "the solution", &solution))
        exhibit_picture(page, &call->work, problem, solution);
}

static void show_answer(Page *page, Call *call, const Problem *problem) {
    page_add(page, "<h4>The answer</h4>\n");
    exhibit_answer(page, &call->work, problem);
}

static void add_submission(Page *page, sqlite3_stmt *attempt) {
    page_fill(page, attempt,
              "<p>You sent this[ at {time}]:</p>\n<pre>{answer}</pre>\n"
              "<p>" VERDICT "[: {hint}].[ {credit}][ {lateness}]</p>\n");
    exhibit_row(page, attempt, show_attempt);
}

static const Sort submissions = {
    SQL_PAGES_SUBMISSIONS,
    SQL_PAGES_WITHDRAWN_SUBMISSIONS,
    add_submission,
    "<li><code>{excerpt}</code>[ at {time}]: " VERDICT "[, {hint}].[ {lateness}]</li>\n",
};

/* Programs ------------------------------------------------------------------------------------- */

static bool find_case(Work *work, const Puzzle *puzzle, Span input, int64_t number, Cases *cases) {
    int64_t answer;
    bool is_read = cases_begin(work, puzzle, input, cases);
    while (is_read && cases->number != number) is_read = cases_next(cases);
    if (is_read && cases_solve(cases, &answer)) return true;

    work_forgive(work); /* someone has edited the verdict, and its text is shown all the same */
    return false;
}

static void draw_counterexample(Page *page, sqlite3_stmt *attempt) {
    Work *work = &page->call->work;
    const Puzzle *puzzle = row_puzzle(page, attempt);
    const Span input = row_text(page, attempt, "input");
    const int64_t number = row_integer(page, attempt, "case_drawn");
    Cases cases;
    if (!puzzle || !input.at || !number || !find_case(work, puzzle, input, number, &cases)) return;

    if (page->reveals)
        exhibit_answer(page, work, &cases.problem);
    else
        exhibit_picture(page, work, &cases.problem, span_of(""));
}

static void add_program(Page *page, sqlite3_stmt *attempt) {
    page_fill(page, attempt,
              "<p>You sent <code>{file}</code>[ at {time}].</p>\n"
              "<p>" VERDICT "[: {hint}]."
              "[ It passed {passed} of {tests} tests{stop}.][ {lateness}]</p>\n"
              "[<pre>{detail}</pre>\n]"
              "[<h4>An input on which it fails</h4>\n"
              "<pre class='grid'>{input}</pre>\n<p>{failure}</p>\n]");
    draw_counterexample(page, attempt);
    page_fill(page, attempt,
              "[<h4>The likely mistake</h4>\n<p><code>{mistake}</code>: {description}</p>\n]"
              "[<h4>A lead</h4>\n<p>{lead}</p>\n]"
              "<details><summary>Your source</summary><pre>{source}</pre></details>\n");
}

static const Sort programs = {
    SQL_PAGES_PROGRAMS,
    SQL_PAGES_WITHDRAWN_PROGRAMS,
    add_program,
    "<li><code>{file}</code>[ at {time}]: " VERDICT "[, {hint}].[ {lateness}]</li>\n",
};

/* Either --------------------------------------------------------------------------------------- */

static void add_other_attempts(Page *page, sqlite3_stmt *attempts, const Sort *sort) {
    if (!query_next(page->call, attempts)) return;
    page_add(page, "<h4>Your other attempts</h4>\n<ul>\n");
    do page_fill(page, attempts, sort->in_brief);
    while (query_next(page->call, attempts));
    page_add(page, "</ul>\n");
}

/* The staff's reason may name another student, so it is not shown. */
static void add_withdrawn(Page *page, sqlite3_stmt *row) {
    page_fill(
        page, row,
        "[<p>Staff have withdrawn {count} of your attempts. Withdrawn work does not count.</p>\n]");
}

/* Starts the task's section. Returns whether anything was sent. */
static bool add_task(Page *page, sqlite3_stmt *task, const Sort *sort) {
    page->task = row_text(page, task, "task");
    sqlite3_stmt *attempts = page_query(page, sort->attempts);
    const bool has_attempt = query_next(page->call, attempts);

    page_fill(page, task, "<section>\n<h3><bdi>{task}</bdi> <span>");
    if (has_attempt)
        page_fill(page, attempts, "{task_points}");
    else
        page_add(page, "0");
    page_fill(page, task, " of {possible}</span></h3>\n");

    if (has_attempt) {
        sort->add_in_full(page, attempts);
        add_other_attempts(page, attempts, sort);
    } else {
        page_add(page, "<p>Nothing that counts was sent.</p>\n");
    }
    page_for_each(page, sort->withdrawn, add_withdrawn);
    return has_attempt;
}

static void add_puzzle(Page *page, sqlite3_stmt *row) {
    if (!row_integer(page, row, "counts")) {
        page_fill(page, row, "<p>The puzzle <b><bdi>{task}</bdi></b> does not count.</p>\n");
        return;
    }
    if (!add_task(page, row, &submissions)) exhibit_row(page, row, show_attempt);
    if (page->reveals) exhibit_row(page, row, show_answer);
    page_add(page, "</section>\n");
}

static void add_exercise(Page *page, sqlite3_stmt *row) {
    add_task(page, row, &programs);
    page_add(page, "</section>\n");
}

static void add_assignment(Page *page, sqlite3_stmt *row) {
    page_fill(page, row,
              "<h2><bdi>{title}</bdi> <span>{points} of {possible}</span></h2>\n"
              "[<p><b>{excuse}</b> The points below do not count.</p>\n]"
              "[<p><b>Staff have set this grade to {override},</b> in place of the sum of the "
              "points below.</p>\n]"
              "[<p>Their reason: {override_reason}</p>\n]" TERMS_LIST);

    /* This was the filter for the query that gave the row. From here on it is the row's own. */
    page->assignment = row_text(page, row, "assignment");
    page_for_each(page, SQL_PAGES_PUZZLES, add_puzzle);
    page_for_each(page, SQL_PAGES_EXERCISES, add_exercise);
}

/* Text such as 'no' must not count as true, nor 'yes' as false. */
static bool read_reveal(Call *call, int index, bool *reveals) {
    Number number;
    if (!argument_number(call, index, "reveal", &number)) return false;
    *reveals = number.kind == NUMBER_WHOLE && number.value == 1;
    return number.kind == NUMBER_ABSENT || *reveals ||
           (number.kind == NUMBER_WHOLE && number.value == 0) ||
           work_fail(&call->work, "reveal must be true or false, not %s",
                     number_quote(number).text);
}

static void write_feedback(Call *call) {
    Page page = page_new(call);
    if (!argument_student(call, 0, &page.student) ||
        !argument_assignment(call, 1, &page.assignment) || !read_reveal(call, 2, &page.reveals))
        return;

    page.is_whole_course = !page.assignment.at;
    page_begin(&page, SQL_PAGES_STUDENT, "Feedback for {student}",
               "<h1>Feedback</h1>\n" STUDENT_LINE);
    page_for_each(&page, SQL_PAGES_ASSIGNMENTS, add_assignment);
    page_end(&page);
}

/* gradebook_feedback(student [, assignment [, reveal]]) */
static void feedback(Call *call) { read_current(call, write_feedback); }

int register_feedback(sqlite3 *db, const Host *host) {
    static const Scalar scalar = {"gradebook_feedback", 1, 3, feedback, .flags = SQLITE_DIRECTONLY};
    return scalars_register(db, host, &scalar, 1);
}
