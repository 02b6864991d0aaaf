/* Feedback: what one student sent for each task, and why it earned its points. */
#include "core/judge/story.h"
#include "core/verdict/grade.h"
#include "gradebook/functions.h"
#include "gradebook/pages/html.h"
#include "gradebook/pages/pages.h"
#include "sqlite/arguments.h"

/* How far an assignment has come, for this student. */
typedef struct {
    bool is_open;     /* its deadline is yet to come, so it may not even be handed out */
    bool is_past_due; /* one with no deadline is neither */
    bool is_revealed;
} Stage;

/* How the attempts at one sort of task are shown. */
typedef struct {
    const char *tasks;     /* a query */
    const char *attempts;  /* a query, whose first row is the attempt that is shown in full */
    const char *withdrawn; /* a query for one row */

    void (*add_hint)(Page *, sqlite3_stmt *attempt);

    /* The first goes on one sheet with the task's title and points. */
    void (*add_verdict)(Page *, sqlite3_stmt *attempt);
    void (*add_cause)(Page *, sqlite3_stmt *attempt, Stage);
    bool has_grids;
} Sort;

#define VERDICT "<b class='verdict' data-verdict='{verdict}'>{*title}</b>"

static Message span_of_time(const Work *work, int64_t ms) {
    const int seconds = (int)(ms / 1000 % 60), minutes = (int)(ms / 60000 % 60),
              hours = (int)(ms / 3600000);
    if (ms < 60000) return say(work, "under a minute");
    if (hours < 1) return say(work, "%d min %d s", minutes, seconds);
    return hours < 3 * 24 ? say(work, "%d h %d min", hours, minutes)
                          : say(work, "%d days %d h", hours / 24, hours % 24);
}

static void add_lateness(Page *page, sqlite3_stmt *attempt) {
    const Work *work = &page->call->work;
    if (!row_text(page, attempt, "ms_late").at) return;
    const Message late = span_of_time(work, row_integer(page, attempt, "ms_late"));
    const Span kept = row_shown(page, attempt, row_column(page, attempt, span_of("percent_kept")));
    const Message sentence =
        span_is(kept, "0")
            ? say(work, "That is %s after the deadline, so it earns nothing.", late.text)
            : say(work,
                  "That is %s after the deadline, on late day %d, so it keeps %.*s%% of its "
                  "points.",
                  late.text, (int)row_integer(page, attempt, "late_day"), SPAN_ARGUMENTS(kept));
    page_add_text(page, "p", span_of(sentence.text));
}

static void add_time(Page *page, sqlite3_stmt *attempt) {
    page_fill(page, attempt, "[<p class='aside'>It counts as handed in at {time}.</p>\n]");
    add_lateness(page, attempt);
}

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

/* The stored hint is English. In another language, the answer is graded again for its words. */
static void add_hint_of_submission(Page *page, sqlite3_stmt *attempt) {
    const Span stored = row_text(page, attempt, "hint");
    if (!stored.at) return;

    Message hint = message_format("%s", stored.at);
    RowCall own;
    Problem problem;
    Grade grade;
    Work *work = &own.call.work;
    if (row_call_begin(&own, page->call, attempt, SOLUTION_COLUMN) && work->catalog &&
        argument_problem_or_fail(&own.call, &problem) &&
        grade_submission(work, &problem, number_as_typed(work, row_text(page, attempt, "answer")),
                         NOT_SOLVED, &grade) &&
        span_is(row_text(page, attempt, "verdict"), verdict_name(grade.verdict)))
        hint = grade_hint(work->catalog, &grade);
    work_forgive(work);
    row_call_end(&own);
    page_add_sentence(page, "p", span_of(in_words(&page->call->work, hint.text)));
}

static void add_submission(Page *page, sqlite3_stmt *attempt) {
    page_fill(page, attempt, "[<p>That earns {credit_percent}% of the points.</p>\n]");
    add_time(page, attempt);
    page_add(page, "<h4>Your answer</h4>\n");
    exhibit_text_in_brief(page, shown_column(page, attempt, "answer"),
                          "<summary>What you wrote</summary>");
    exhibit_row(page, attempt, show_attempt);
}

static void add_cause_of_number(Page *page, sqlite3_stmt *attempt, Stage stage) {
    page->attempt = row_integer(page, attempt, "submission");
    if (row_integer(page, attempt, "is_wrong_number")) add_lead(page, stage.is_revealed);
}

static const Sort submissions = {
    SQL_PAGES_PUZZLES,      SQL_PAGES_SUBMISSIONS, SQL_PAGES_WITHDRAWN_SUBMISSIONS,
    add_hint_of_submission, add_submission,        add_cause_of_number,
    .has_grids = true,
};

/* Programs ------------------------------------------------------------------------------------- */

static void add_failed_test(Page *page, sqlite3_stmt *row, const char *tag) {
    const Work *work = &page->call->work;
    const Span purpose = row_text(page, row, "purpose");
    if (purpose.at)
        page_add_sentence(page, tag,
                          span_of(test_in_words(work, (int)row_integer(page, row, "test_no"),
                                                in_words(work, purpose.at))
                                      .text));
}

static void add_hint_of_program(Page *page, sqlite3_stmt *attempt) {
    const Work *work = &page->call->work;
    add_failed_test(page, attempt, "p");
    page_fill(page, attempt,
              "[{?is_our_fault}<p>It could not be judged, and staff have been told why.</p>\n]");
    if (!row_integer(page, attempt, "is_program"))
        page_add_sentence(page, "p",
                          span_of(say(work, "we found no program in %s in this file",
                                      languages_in_words(work).text)
                                      .text));
}

static void add_group(Page *page, sqlite3_stmt *group) {
    page_fill(
        page, group,
        "[{?is_first}<h4>The groups of tests</h4>\n<table>\n]<tr><td>{*test_group}<br>" VERDICT);
    add_failed_test(page, group, "div class='aside'");
    page_fill(
        page, group,
        "</td><td class='number'>{points} of {possible} pt</td></tr>\n[{?is_last}</table>\n]");
}

static void add_program(Page *page, sqlite3_stmt *attempt) {
    page_fill(page, attempt,
              "[<p>It passed all {all_passed} tests.</p>\n]"
              "[<p>It passed {passed} of {tests} tests. Testing stops at the first failure.</p>\n]"
              "<p class='aside'><span>Your file:</span> <code>{name}</code></p>\n");
    add_time(page, attempt);
    page->attempt = row_integer(page, attempt, "program");
    if (row_integer(page, attempt, "has_weights"))
        page_for_each(page, SQL_PAGES_GROUP_RESULTS, add_group);
}

static void add_cause_of_program(Page *page, sqlite3_stmt *attempt, Stage stage) {
    (void)stage;
    add_program_story(page, attempt);
    page_fill(page, attempt,
              "[<p class='sentences'>{old_description}</p>\n]"
              "[<h4>What the judge said</h4>\n<pre>{old_hint}</pre>\n]");
    if (!row_integer(page, attempt, "is_program")) return;

    page_fill(page, attempt, "<details[{?cites_lines} open]><summary>Your source</summary>" FOLDED);
    exhibit_source(page, shown_column(page, attempt, "source"));
    page_add(page, "</div>\n");
}

static const Sort programs = {
    SQL_PAGES_EXERCISES, SQL_PAGES_PROGRAMS,   SQL_PAGES_WITHDRAWN_PROGRAMS, add_hint_of_program,
    add_program,         add_cause_of_program, .has_grids = false,
};

/* Either --------------------------------------------------------------------------------------- */

static void add_other_attempts(Page *page, sqlite3_stmt *attempts, const Sort *sort) {
    if (!query_next(page->call, attempts)) return;
    page_add(page, "<h4>Your other attempts</h4>\n<ul>\n");
    do {
        page_fill(page, attempts,
                  "<li><code>{name}</code>[ <span class='aside'>{time}</span>] " VERDICT);
        sort->add_hint(page, attempts);
        add_lateness(page, attempts);
        page_add(page, "</li>\n");
    } while (query_next(page->call, attempts));
    page_add(page, "</ul>\n");
}

static void add_attempts(Page *page, sqlite3_stmt *task, sqlite3_stmt *attempts, const Sort *sort,
                         Stage stage) {
    page_fill(page, task, "<section>\n<div class='task'>\n<h3><bdi>{task}</bdi> ");
    page_fill(page, attempts,
              "[<span>{points} of {possible} pt</span>]</h3>\n<p>" VERDICT "</p>\n");
    sort->add_hint(page, attempts);
    sort->add_verdict(page, attempts);
    page_add(page, "</div>\n");
    sort->add_cause(page, attempts, stage);
    add_other_attempts(page, attempts, sort);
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

#define ASSIGNMENT "[<bdi>{assignment}</bdi>][{?has_no_name}<span>Tasks</span>]"

static const char has_points[] = "<span>{points} of {possible} pt</span>";

static const char *grade_template(Page *page, sqlite3_stmt *grade) {
    if (row_integer(page, grade, "is_excused")) return "<span>Excused</span>";
    if (row_integer(page, grade, "is_open")) return "<span>Not due yet</span>";
    return row_integer(page, grade, "is_waiting") ? "<span>Not graded yet</span>" : has_points;
}

static void add_totals(Page *page) {
    double points = 0, possible = 0;
    page_add(page, "<table>\n");
    for (sqlite3_stmt *grade = page_query(page, SQL_PAGES_GRADES); query_next(page->call, grade);) {
        page_fill(page, grade, "<tr><td>" ASSIGNMENT "</td><td class='number'>");
        page_fill(page, grade, grade_template(page, grade));
        page_add(page, "</td></tr>\n");
        if (grade_template(page, grade) != has_points) continue;
        points += sqlite3_column_double(grade, row_column(page, grade, span_of("points")));
        possible += sqlite3_column_double(grade, row_column(page, grade, span_of("possible")));
    }

    Work *work = &page->call->work;
    sqlite3_stmt *total =
        query_start(page->call, "SELECT :points AS points, :possible AS possible",
                    PARAMETERS(text_parameter(":points", real_as_text(work, points)),
                               text_parameter(":possible", real_as_text(work, possible))));
    if (query_next(page->call, total))
        page_fill(page, total,
                  "<tr><th>In all so far</th><th class='number'>{points} of {possible} "
                  "pt</th></tr>\n</table>\n");
}

static void add_assignment(Page *page, sqlite3_stmt *grade) {
    /* This was the filter for the query that gave the row. From here on it is the row's own. */
    page->assignment = row_text(page, grade, "assignment");
    const size_t start = page->html.size;
    sqlite3_stmt *terms = page_query(page, SQL_PAGES_TERMS);
    if (!query_next(page->call, terms)) return;
    const Stage stage = {
        .is_open = row_integer(page, grade, "is_open"),
        .is_past_due = row_integer(page, terms, "is_past_due"),
        .is_revealed = page->reveals && !row_integer(page, grade, "is_held_back"),
    };

    page_fill(page, grade, "<h2>" ASSIGNMENT " ");
    page_fill(page, grade, grade_template(page, grade));
    page_add(page, "</h2>\n");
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
    ARRAY_ADD(&page->sections, (Section){page->assignment, start, page->html.size});
}

bool write_feedback(Page *page) {
    const Span asked_for = page->assignment;
    page->sections.count = 0;
    page_begin(page, FOR_STUDENT, SQL_PAGES_STUDENT, "Feedback for {student}",
               "<h1>Feedback</h1>\n" STUDENT_LINE);
    page->head_size = page->html.size;
    if (page->is_whole_course) add_totals(page);
    page_for_each(page, SQL_PAGES_GRADES, add_assignment);
    page->assignment = asked_for;
    return page_end(page);
}

static bool is_same_assignment(Span a, Span b) {
    return a.at && b.at ? span_equals(a, b) : a.at == b.at;
}

bool feedback_on_assignment(const Page *page, Span assignment, Buffer *html) {
    const char *whole = page->html.data;
    FOR_EACH (const Section, part, &page->sections) {
        if (!is_same_assignment(part->assignment, assignment)) continue;
        buffer_add(html, whole, page->head_size);
        buffer_add(html, whole + part->start, part->end - part->start);
        html_end(html);
    }
    return buffer_ok(html);
}
