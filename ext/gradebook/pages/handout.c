/* A handout: the rules, one student's tasks in an assignment, and how to answer them. */
#include "core/judge/limits.h"
#include "core/puzzle/puzzle.h"
#include "core/verdict/cases.h"
#include "gradebook/functions.h"
#include "gradebook/pages/html.h"
#include "gradebook/pages/pages.h"

/* Whether any of a query's rows is of this kind. */
static bool has_kind(Page *page, const char *sql, const Puzzle *puzzle) {
    sqlite3_stmt *query = page_query(page, sql);
    bool is_found = false;
    while (!is_found && query_next(page->call, query))
        is_found = row_puzzle(page, query) == puzzle && row_integer(page, query, "counts");
    return is_found;
}

static void add_prose(Page *page, const char *prose) {
    html_add_prose(&page->html, span_of(in_words(&page->call->work, prose)));
}

static void add_example(Page *page, const Puzzle *puzzle) {
    RowCall own;
    Problem example;
    if (row_call_begin(&own, page->call, NULL, 0) &&
        problem_example(&own.call.work, puzzle, &example)) {
        page_add(page, "<h4>An example</h4>\n<div class='beside together'>\n");
        exhibit_puzzle(page, &own.call.work, &example);
        exhibit_answer(page, &own.call.work, &example);
        page_add(page, "</div>\n");
    }
    row_call_end(&own);
}

static void add_rules(Page *page, const Puzzle *puzzle, bool has_puzzles) {
    const Statement *statement = puzzle->statement;
    const Work *work = &page->call->work;
    page_say(page, "h2", "The rules of %s", in_words(work, statement->title));
    add_prose(page, statement->rules);
    if (has_puzzles) add_prose(page, statement->solution);

    add_example(page, puzzle);
    page_say(page, "p class='aside'", "This puzzle follows %s.", in_words(work, statement->source));
}

static void show_puzzle(Page *page, Call *call, const Problem *problem) {
    exhibit_puzzle(page, &call->work, problem);
}

static void add_puzzle(Page *page, sqlite3_stmt *row) {
    if (!row_integer(page, row, "counts")) return;
    page_fill(page, row, "<section>\n<h3><bdi>{task}</bdi> <span>{possible} pt</span></h3>\n");
    exhibit_row(page, row, show_puzzle);
    page_add(page, "</section>\n");
}

static void add_limits(Page *page, Limits given) {
    page_add(page, "<h4>The limits for each test</h4>\n<table>\n<tr><th>Language</th>"
                   "<th class='number'>CPU time</th><th class='number'>Memory</th></tr>\n");
    for (const LanguageTerms *terms = language_terms; terms < language_terms + LANGUAGES; terms++) {
        const Limits own = limits_scaled(terms, given);
        char seconds[MESSAGE_SIZE]; /* by SQLite's printf, which no locale changes */
        sqlite3_snprintf(sizeof seconds, seconds, "%g", (double)own.cpu_ms / 1000);
        buffer_printf(&page->html,
                      "<tr><td>%s</td><td class='number'>%s s</td>"
                      "<td class='number'>%d MiB</td></tr>\n",
                      terms->title, seconds, (int)(own.memory_kb / 1024));
    }
    page_add(page, "</table>\n");
}

static void add_sample_files(Page *page, const Puzzle *puzzle) {
    Work *work = &page->call->work;
    Buffer input = buffer_new(work), output = buffer_new(work);
    if (!cases_write_example(puzzle, &input, &output)) return;
    page_add(page, "<div class='beside'>\n<div>\n<h4>The example as input</h4>\n");
    exhibit_text(page, buffer_span(&input));
    page_add(page, "</div>\n<div>\n<h4>The right output</h4>\n");
    exhibit_text(page, buffer_span(&output));
    page_add(page, "</div>\n</div>\n");
    buffer_free(&input);
    buffer_free(&output);
}

static void add_exercise(Page *page, sqlite3_stmt *row) {
    page_fill(page, row, "<h2><span>Program: {task}</span> <span>{possible} pt</span></h2>\n");
    const Puzzle *puzzle = row_puzzle(page, row);
    if (!puzzle) {
        page_add(page, "<p>This exercise is broken, and cannot be shown.</p>\n");
        return;
    }

    const Work *work = &page->call->work;
    page_say(page, "p", "Write a program that solves %s.",
             in_words(work, puzzle->statement->title));
    page_say(page, "p", "Write it in %s. It must read standard input, and write standard output.",
             languages_in_words(work).text);
    page->task = row_text(page, row, "task");
    if (!page_fill_each(page, SQL_PAGES_GROUPS,
                        "[{?is_first}<p>It earns a group's points if it passes every test of that "
                        "group.</p>\n<table>\n]"
                        "<tr><td>{*test_group}</td><td class='number'>{possible} pt</td></tr>\n"
                        "[{?is_last}</table>\n]"))
        page_add(page, "<p>It earns its points if it passes every test.</p>\n");
    add_limits(page,
               (Limits){row_integer(page, row, "cpu_ms"), row_integer(page, row, "memory_kb")});
    page_add(page, "<div class='together'>\n<h4>Input</h4>\n");
    add_prose(page, puzzle->statement->input);
    page_add(page, "<h4>Output</h4>\n");
    add_prose(page, puzzle->statement->output);
    add_sample_files(page, puzzle);
    page_add(page, "</div>\n");
}

static void add_tasks(Page *page, sqlite3_stmt *terms) {
    page_fill(page, terms, "<p>Points possible: {possible}.</p>\n" TERMS_LIST);

    bool has_any_puzzle = false;
    for (const Puzzle *const *puzzle = all_puzzles; *puzzle; puzzle++) {
        const bool has_puzzles = has_kind(page, SQL_PAGES_PUZZLES, *puzzle);
        if (has_puzzles || has_kind(page, SQL_PAGES_EXERCISES, *puzzle))
            add_rules(page, *puzzle, has_puzzles);
        has_any_puzzle |= has_puzzles;
    }

    if (has_any_puzzle)
        page_fill(page, terms,
                  "<h2>Your puzzles</h2>\n"
                  "[{?wants_solution}<p>Send a solution for each, written as the rules say, or -1 "
                  "if there is none. Any other number earns nothing.</p>\n]"
                  "[{?takes_number}<p>Send the answer to each as one number with no words, or a "
                  "solution, written as the rules say.</p>\n]"
                  "<p>A solution that follows the rules, but is not a best one, earns "
                  "{suboptimal_percent}% of the points.</p>\n");
    page_for_each(page, SQL_PAGES_PUZZLES, add_puzzle);
    page_for_each(page, SQL_PAGES_EXERCISES, add_exercise);
}

bool write_handout(Page *page) {
    page_begin(page, FOR_STUDENT, SQL_PAGES_STUDENT, "Handout[: {assignment}]",
               "<h1>Handout[: <bdi>{assignment}</bdi>]</h1>\n" STUDENT_LINE);
    if (!page_for_each(page, SQL_PAGES_TERMS, add_tasks))
        work_fail(&page->call->work, "the assignment is NULL, but every task belongs to one");
    return page_end(page);
}
