/* SQLite writes the JSON, and so does its quoting. Every text is marked as plain, since Gradescope
 * would take the summary for HTML. */
#include <sqlite3.h>

#include "autograder/autograder.h"
#include "core/judge/story.h"

typedef struct {
    bool has_passed;
    Buffer words;
} GroupReport;

static void bind_text(sqlite3_stmt *query, int index, Span text) {
    sqlite3_bind_text(query, index, text.at, (int)text.size, SQLITE_STATIC);
}

static bool write_json(Span summary, const GroupReport reports[GROUPS], const int *weights,
                       Buffer *json) {
    static const char sql[] =
        "WITH test (name, points, has_passed, words) AS"
        "    (VALUES (?, ?, ?, ?), (?, ?, ?, ?), (?, ?, ?, ?))"
        "SELECT json_object("
        "    'score', sum(points * has_passed), 'output', ?,"
        "    'output_format', 'text', 'test_output_format', 'text',"
        "    'tests', json_group_array(json_object("
        "        'name', name, 'score', points * has_passed, 'max_score', points,"
        "        'status', CASE WHEN has_passed THEN 'passed' ELSE 'failed' END, 'output', words)))"
        "FROM test";
    sqlite3 *db;
    sqlite3_stmt *query = NULL;
    if (sqlite3_open(":memory:", &db) == SQLITE_OK) sqlite3_prepare_v2(db, sql, -1, &query, NULL);

    int index = 1;
    for (Group group = BASICS; group < GROUPS; group++) {
        bind_text(query, index++, span_of(group_name(group)));
        sqlite3_bind_int(query, index++, weights[group]);
        sqlite3_bind_int(query, index++, reports[group].has_passed);
        bind_text(query, index++, buffer_span(&reports[group].words));
    }
    bind_text(query, index, summary);

    if (sqlite3_step(query) == SQLITE_ROW)
        buffer_printf(json, "%s\n", (const char *)sqlite3_column_text(query, 0));
    else
        work_fail(json->work, "cannot write JSON: %s", sqlite3_errmsg(db));
    sqlite3_finalize(query);
    sqlite3_close(db);
    return buffer_ok(json);
}

static void add_verdict(Buffer *words, ProgramVerdict verdict, const char *hint) {
    buffer_printf(words, "%s%s%s\n",
                  title_of_name(words->work, span_of(program_verdict_name(verdict))),
                  *hint ? ": " : "", hint);
}

/* A hint would quote what the program printed on the test, so only the test is named. */
static void add_test_verdict(Buffer *words, ProgramVerdict verdict, const Exercise *exercise,
                             int index) {
    const Message test = test_in_words(words->work, index + 1, exercise->tests[index].purpose);
    add_verdict(words, verdict, verdict == PROGRAM_CORRECT ? "" : test.text);
}

bool results_of_program(const Judged *judged, const int *weights, Buffer *json) {
    const Result *result = judged->result;
    const Exercise *exercise = judged->submission->exercise;
    GroupReport reports[GROUPS];
    for (Group group = BASICS; group < GROUPS; group++) {
        const GroupResult own =
            result->has_groups ? result->groups[group] : (GroupResult){result->verdict};
        reports[group] = (GroupReport){own.verdict == PROGRAM_CORRECT, buffer_new(json->work)};
        if (result->has_run)
            add_test_verdict(&reports[group].words, own.verdict, exercise, own.test);
        else
            add_verdict(&reports[group].words, own.verdict, "");
    }

    /* The story goes in the output of the failing test's group, which Gradescope shows in a font of
     * fixed width. If every test has passed, the index wraps round to the first. */
    const int failed = result->passed % exercise->count;
    result_write_story(judged, &reports[exercise->tests[failed].group].words);

    Buffer summary = buffer_new(json->work);
    if (result->has_run)
        add_test_verdict(&summary, result->verdict, exercise, failed);
    else
        add_verdict(&summary, result->verdict, result_hint(json->work, exercise, result).text);
    return write_json(buffer_span(&summary), reports, weights, json);
}

bool results_of_refusal(const char *reason, const int *weights, Buffer *json) {
    GroupReport reports[GROUPS];
    for (Group group = BASICS; group < GROUPS; group++) {
        reports[group] = (GroupReport){false, buffer_new(json->work)};
        buffer_add_text(&reports[group].words, "Nothing was graded.\n");
    }
    return write_json(span_of(message_format("Nothing was graded: %s.", reason).text), reports,
                      weights, json);
}
