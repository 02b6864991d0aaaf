/* gradebook_handout: the rules, one student's tasks in an assignment, and how to answer them. */
#include "core/puzzle/kinds.h"
#include "core/puzzle/problem.h"
#include "core/verdict/cases.h"
#include "gradebook/ids.h"
#include "gradebook/pages/exhibits.h"
#include "gradebook/pages/functions.h"
#include "gradebook/pages/html.h"
#include "gradebook/pages/terms.h"
#include "gradebook/reading.h"
#include "sqlite/scalar.h"

/* Whether any of a query's rows is of this kind. */
static bool has_kind(Page *page, const char *sql, const Puzzle *puzzle) {
    sqlite3_stmt *query = page_query(page, sql);
    bool is_found = false;
    while (!is_found && query_next(page->call, query))
        is_found = row_puzzle(page, query) == puzzle && row_integer(page, query, "counts");
    return is_found;
}

static void add_rules(Page *page, const Puzzle *puzzle, bool has_puzzles) {
    Work *work = &page->call->work;
    const Statement *statement = puzzle->statement;
    buffer_printf(&page->html, "<h2>The rules of %s</h2>\n", statement->title);
    html_add_prose(&page->html, statement->rules);
    if (has_puzzles) html_add_prose(&page->html, statement->solution);

    Problem example;
    if (!problem_example(work, puzzle, &example)) return;
    page_add(page, "<h4>An example</h4>\n");
    exhibit_grid(page, &example);
    exhibit_answer(page, work, &example);
    buffer_printf(&page->html, "<p class='aside'>This puzzle follows %s.</p>\n", statement->source);
}

static void add_terms(Page *page, sqlite3_stmt *row) {
    page_fill(page, row, "<p>Points possible: {possible}.</p>\n" TERMS_LIST);
}

static void add_how_to_answer(Page *page, sqlite3_stmt *row) {
    page_fill(page, row,
              "<h2>Your puzzles</h2>\n<p>{accepts}</p>\n"
              "<p>A legal solution that could be bettered earns {suboptimal_percent}% of the "
              "points.</p>\n");
}

static void show_bare(Page *page, Call *call, const Problem *problem) {
    exhibit_picture(page, &call->work, problem, span_of(""));
    exhibit_grid(page, problem);
}

static void add_puzzle(Page *page, sqlite3_stmt *row) {
    if (!row_integer(page, row, "counts")) return;
    page_fill(page, row, "<section>\n<h3><bdi>{task}</bdi> <span>{possible} pt</span></h3>\n");
    exhibit_row(page, row, show_bare);
    page_add(page, "</section>\n");
}

static void add_sample_files(Page *page, const Puzzle *puzzle) {
    Work *work = &page->call->work;
    Buffer input = buffer_new(work), output = buffer_new(work);
    if (!cases_write_example(puzzle, &input, &output)) return;
    page_add(page, "<h4>The example as input</h4>\n");
    exhibit_text(page, buffer_span(&input));
    page_add(page, "<h4>Its output</h4>\n");
    exhibit_text(page, buffer_span(&output));
}

static void add_exercise(Page *page, sqlite3_stmt *row) {
    page_fill(page, row,
              "<h2><span>Program: <bdi>{task}</bdi></span> <span>{possible} pt</span></h2>\n");
    const Puzzle *puzzle = row_puzzle(page, row);
    if (!puzzle) {
        page_add(page, "<p>This exercise is broken, and cannot be shown.</p>\n");
        return;
    }

    buffer_printf(&page->html, "<p>Write a program that solves %s. ", puzzle->statement->title);
    page_fill(page, row,
              "Hand it in as one file of C, C++, Java, Python 3 or JavaScript, "
              "which reads standard input and writes standard output. "
              "It earns its points if it passes every test.</p>\n"
              "<p>Each run has {time_limit} s of CPU time and {memory_limit} MiB of memory. "
              "Java, Python and JavaScript get more.</p>\n");
    page_add(page, "<h4>Input</h4>\n");
    html_add_prose(&page->html, puzzle->statement->input);
    page_add(page, "<h4>Output</h4>\n");
    html_add_prose(&page->html, puzzle->statement->output);
    add_sample_files(page, puzzle);
}

static void write_handout(Call *call) {
    Page page = page_new(call);
    if (!argument_student(call, 0, &page.student) ||
        !argument_assignment(call, 1, &page.assignment))
        return;

    page_begin(&page, SQL_PAGES_STUDENT, "Handout[: {assignment}]",
               "<h1>Handout[: <bdi>{assignment}</bdi>]</h1>\n" STUDENT_LINE);
    if (!page_for_each(&page, SQL_PAGES_ASSIGNMENTS, add_terms))
        work_fail(&call->work, "the assignment is NULL, but every task belongs to one");

    bool has_any_puzzle = false;
    for (const Puzzle *const *puzzle = all_puzzles; *puzzle; puzzle++) {
        const bool has_puzzles = has_kind(&page, SQL_PAGES_PUZZLES, *puzzle);
        if (has_puzzles || has_kind(&page, SQL_PAGES_EXERCISES, *puzzle))
            add_rules(&page, *puzzle, has_puzzles);
        has_any_puzzle |= has_puzzles;
    }

    if (has_any_puzzle) page_for_each(&page, SQL_PAGES_ASSIGNMENTS, add_how_to_answer);
    page_for_each(&page, SQL_PAGES_PUZZLES, add_puzzle);
    page_for_each(&page, SQL_PAGES_EXERCISES, add_exercise);
    page_end(&page);
}

/* gradebook_handout(student, assignment) */
static void handout(Call *call) { read_current(call, write_handout); }

int register_handout(sqlite3 *db, const Host *host) {
    static const Scalar scalar = {"gradebook_handout", 2, 2, handout, .flags = SQLITE_DIRECTONLY};
    return scalars_register(db, host, &scalar, 1);
}
