/* Feedback: what one student sent for each task, and why it earned its points. */
#include "core/judge/transcript.h"
#include "core/verdict/cases.h"
#include "gradebook/pages/exhibits.h"
#include "gradebook/pages/html.h"
#include "gradebook/pages/lead.h"
#include "gradebook/pages/pages.h"
#include "gradebook/pages/rows.h"
#include "gradebook/pages/template.h"
#include "gradebook/pages/terms.h"
#include "gradebook/row_call.h"
#include "sqlite/arguments.h"

/* How far an assignment has come, for this student. */
typedef struct {
    bool is_open;     /* its deadline is yet to come, so it may not even be handed out */
    bool is_past_due; /* one with no deadline is neither */
    bool is_revealed;
} Stage;

/* Where an assignment stands in the page's HTML. */
typedef struct {
    Span assignment;
    size_t start, end;
} Part;

/* How the attempts at one sort of task are shown. */
typedef struct {
    const char *tasks;     /* a query */
    const char *attempts;  /* a query, whose first row is the attempt that is shown in full */
    const char *withdrawn; /* a query for one row */

    /* The first goes on one sheet with the task's title and points. */
    void (*add_verdict)(Page *, sqlite3_stmt *attempt);
    void (*add_cause)(Page *, sqlite3_stmt *attempt, Stage);
    bool has_grids;
} Sort;

#define VERDICT "<b class='verdict' data-verdict='{verdict}'>{*verdict_words}</b>"
#define TIME "[<p class='aside'>It counts as handed in at {time}.</p>\n][<p>{*lateness}</p>\n]"

/* Puzzles -------------------------------------------------------------------------------------- */

static void show_attempt(Page *page, Call *call, const Problem *problem) {
    Span solution;
    if (argument_text(call, SOLUTION_COLUMN, "the solution", &solution))
        exhibit_picture(page, &call->work, problem, &solution);
}

static void show_answer(Page *page, Call *call, const Problem *problem) {
    page_add(page, "<h4>The answer</h4>\n");
    exhibit_answer(page, &call->work, problem);
}

static Span shown_column(Page *page, sqlite3_stmt *row, const char *name) {
    return row_shown(page, row, row_column(page, row, span_of(name)));
}

static void add_submission(Page *page, sqlite3_stmt *attempt) {
    page_fill(page, attempt,
              "<p>" VERDICT "[<br>{*hint}.]</p>\n"
              "[<p>That earns {credit_percent}% of the points.</p>\n]" TIME
              "<h4>Your answer</h4>\n");
    exhibit_text_in_brief(page, shown_column(page, attempt, "answer"), "What you wrote");
    exhibit_row(page, attempt, show_attempt);
}

static void add_cause_of_number(Page *page, sqlite3_stmt *attempt, Stage stage) {
    page->attempt = row_integer(page, attempt, "submission");
    if (row_integer(page, attempt, "is_wrong_number")) add_lead(page, stage.is_revealed);
}

static const Sort submissions = {
    SQL_PAGES_PUZZLES, SQL_PAGES_SUBMISSIONS, SQL_PAGES_WITHDRAWN_SUBMISSIONS,
    add_submission,    add_cause_of_number,   .has_grids = true,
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

static void draw_best(Page *page, const Puzzle *puzzle, Span input, int64_t case_number) {
    RowCall own;
    Cases cases;
    if (row_call_begin(&own, page->call, NULL, 0) &&
        find_case(&own.call.work, puzzle, input, case_number, &cases))
        exhibit_picture(page, &own.call.work, &cases.problem, NULL);
    row_call_end(&own);
}

static void add_failing_input(Page *page, sqlite3_stmt *attempt) {
    const Puzzle *puzzle = row_puzzle(page, attempt);
    const Span input = row_text(page, attempt, "input");
    const int64_t number = row_integer(page, attempt, "case_drawn");
    if (!input.at || !puzzle) return;

    page_add(page, "<h4>An input on which it fails</h4>\n");
    if (row_integer(page, attempt, "tests_are_in_use") &&
        !input_keeps_tests_secret(&page->call->work, puzzle, input)) {
        page_add(page, "<p>" KEPT_SECRET "</p>\n");
        return;
    }

    page_fill(page, attempt,
              "[<p class='sentences'>{*wrong_answer}</p>\n][<p>{*reason}.</p>\n]"
              "<div class='beside'>\n");
    exhibit_text_in_brief(page, input, "The input as text");
    page_add(page, "<div>\n");
    if (number) draw_best(page, puzzle, input, number);
    page_fill(page, attempt,
              "</div>\n</div>\n"
              "[<h4>Its errors and debug prints</h4>\n<pre>{program_says}</pre>\n]");
}

static void add_program(Page *page, sqlite3_stmt *attempt) {
    page_fill(page, attempt,
              "<p>" VERDICT "[<br>{*hint}.]</p>\n"
              "[<p>It passed all {all_passed} tests.</p>\n]"
              "[<p>It passed {passed} of {tests} tests. Testing stops at the first failure.</p>\n]"
              "<p class='aside'><span>Your file:</span> <code>{name}</code></p>\n" TIME);

    page->attempt = row_integer(page, attempt, "program");
    if (row_integer(page, attempt, "has_weights"))
        page_fill_each(page, SQL_PAGES_GROUP_RESULTS,
                       "[{?is_first}<h4>The groups of tests</h4>\n<table>\n]"
                       "<tr><td>{*title}<br>" VERDICT
                       "[<br><span class='aside'>{*hint}.</span>]</td>"
                       "<td class='number'>{points} of {possible} pt</td></tr>\n"
                       "[{?is_last}</table>\n]");
    add_failing_input(page, attempt);
}

static void add_cause_of_program(Page *page, sqlite3_stmt *attempt, Stage stage) {
    (void)stage;
    page_fill(page, attempt,
              "[<h4>The likely mistake</h4>\n<p class='sentences'>{*mistake}</p>\n]"
              "[<h4>A lead</h4>\n<p class='sentences'>{*lead}</p>\n]"
              "[<h4>What the compiler says</h4>\n<pre>{compiler_says}</pre>\n]"
              "[<h4>What the judge said</h4>\n<pre>{as_written}</pre>\n]"
              "[<h4>Notes</h4>\n<p class='sentences'>{*notes}</p>\n]");
    if (!row_integer(page, attempt, "is_program")) return;

    page_fill(page, attempt, "<details[{?cites_lines} open]><summary>Your source</summary>\n");
    exhibit_source(page, shown_column(page, attempt, "source"));
    page_add(page, "</details>\n");
}

static const Sort programs = {
    SQL_PAGES_EXERCISES, SQL_PAGES_PROGRAMS,   SQL_PAGES_WITHDRAWN_PROGRAMS,
    add_program,         add_cause_of_program, .has_grids = false,
};

/* Either --------------------------------------------------------------------------------------- */

static void add_other_attempts(Page *page, sqlite3_stmt *attempts) {
    if (!query_next(page->call, attempts)) return;
    page_add(page, "<h4>Your other attempts</h4>\n<ul>\n");
    do
        page_fill(page, attempts,
                  "<li><code>{name}</code>[ <span class='aside'>{time}</span>] " VERDICT
                  "[<br>{*hint}.][<br>{*lateness}]</li>\n");
    while (query_next(page->call, attempts));
    page_add(page, "</ul>\n");
}

static void add_attempts(Page *page, sqlite3_stmt *task, sqlite3_stmt *attempts, const Sort *sort,
                         Stage stage) {
    page_fill(page, task, "<section>\n<div class='task'>\n<h3><bdi>{task}</bdi> ");
    page_fill(page, attempts, "[<span>{points} of {possible} pt</span>]</h3>\n");
    sort->add_verdict(page, attempts);
    page_add(page, "</div>\n");
    sort->add_cause(page, attempts, stage);
    add_other_attempts(page, attempts);
}

static void add_no_attempt(Page *page, sqlite3_stmt *task, const Sort *sort, Stage stage) {
    page_fill(page, task, "<section>\n<div class='task'>\n<h3><bdi>{task}</bdi> ");
    page_fill(page, task,
              stage.is_open ? "<span>Not due yet</span></h3>\n"
                            : "<span>0 of {possible} pt</span></h3>\n"
                              "<p>You have handed in nothing that counts.</p>\n");
    if (sort->has_grids && stage.is_past_due && !stage.is_revealed)
        exhibit_row(page, task, show_attempt);
    page_add(page, "</div>\n");
}

static void add_task(Page *page, sqlite3_stmt *task, const Sort *sort, Stage stage) {
    page->task = row_text(page, task, "task");
    sqlite3_stmt *attempts = page_query(page, sort->attempts);
    const bool has_attempt = query_next(page->call, attempts);
    if (stage.is_open && !has_attempt && !stage.is_revealed) return;
    if (!row_integer(page, task, "counts")) {
        page_fill(page, task, "<p>The puzzle {task} does not count.</p>\n");
        return;
    }

    if (has_attempt)
        add_attempts(page, task, attempts, sort, stage);
    else
        add_no_attempt(page, task, sort, stage);

    /* The staff's reason for a withdrawal may name another student, so it is not shown. */
    page_fill_each(page, sort->withdrawn,
                   "[<p>Your file {unrun} could not be run, since it is not a program.</p>\n]"
                   "[<p>Staff have withdrawn {count} of your attempts. "
                   "Withdrawn work does not count.</p>\n]");
    if (sort->has_grids && stage.is_revealed) exhibit_row(page, task, show_answer);
    page_add(page, "</section>\n");
}

static void add_tasks(Page *page, const Sort *sort, Stage stage) {
    sqlite3_stmt *tasks = page_query(page, sort->tasks);
    while (query_next(page->call, tasks)) add_task(page, tasks, sort, stage);
}

static void add_assignment(Page *page, sqlite3_stmt *grade) {
    /* This was the filter for the query that gave the row. From here on it is the row's own. */
    page->assignment = row_text(page, grade, "assignment");
    const size_t start = page->html.size;
    sqlite3_stmt *terms = page_query(page, SQL_PAGES_TERMS);
    if (!query_next(page->call, terms)) return;
    const Stage stage = {
        .is_open = row_integer(page, terms, "is_open"),
        .is_past_due = row_integer(page, terms, "is_past_due"),
        .is_revealed = page->reveals && !row_integer(page, grade, "is_held_back"),
    };

    page_fill(page, grade, "<h2>[<bdi>{assignment}</bdi>][{?has_no_name}<span>Tasks</span>] ");
    page_fill(page, grade,
              row_integer(page, grade, "is_excused") ? "<span>Excused</span></h2>\n"
              : stage.is_open                        ? "<span>Not due yet</span></h2>\n"
              : row_integer(page, grade, "is_waiting")
                  ? "<span>Not graded yet</span></h2>\n"
                  : "<span>{points} of {possible} pt</span></h2>\n");
    page_fill(page, grade,
              "[{?is_excused}<p><b>You are excused from this assignment. "
              "The points below do not count.</b></p>\n]"
              "[<p><b>Staff have set this grade to {override}, in place of the sum of the points "
              "below.</b></p>\n]"
              "[<p>Their comment: {comment}</p>\n]"
              "[{?is_held_back}<p>The answers are not shown yet.</p>\n]");
    page_fill(page, terms, TERMS_LIST);
    add_tasks(page, &submissions, stage);
    add_tasks(page, &programs, stage);
    buffer_add(&page->parts, &(Part){page->assignment, start, page->html.size}, sizeof(Part));
}

bool write_feedback(Page *page) {
    const Span asked_for = page->assignment;
    page->parts.size = 0;
    page_begin(page, FOR_STUDENT, SQL_PAGES_STUDENT, "Feedback for {student}",
               "<h1>Feedback</h1>\n" STUDENT_LINE);
    page_for_each(page, SQL_PAGES_GRADES, add_assignment);
    page->assignment = asked_for;
    return page_end(page);
}

static bool is_same_assignment(Span a, Span b) {
    return a.at && b.at ? span_equals(a, b) : a.at == b.at;
}

bool feedback_on_assignment(const Page *page, Span assignment, Buffer *html) {
    const char *whole = page->html.data;
    const Part *parts = page->parts.data;
    for (size_t i = 0; i < page->parts.size / sizeof *parts; i++) {
        if (!is_same_assignment(parts[i].assignment, assignment)) continue;
        buffer_add(html, whole, parts[0].start);
        buffer_add(html, whole + parts[i].start, parts[i].end - parts[i].start);
        html_end(html);
    }
    return buffer_ok(html);
}
