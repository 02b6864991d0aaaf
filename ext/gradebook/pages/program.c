/* A program's stored result on its student's page. */
#include "core/base/text.h"
#include "core/judge/story.h"
#include "gradebook/functions.h"
#include "gradebook/pages/pages.h"

static Buffer column_as_buffer(Page *page, Work *work, sqlite3_stmt *row, const char *name) {
    Buffer buffer = buffer_new(work);
    const Span text = row_text(page, row, name);
    if (text.size) buffer_add(&buffer, text.at, text.size);
    return buffer;
}

static ProgramVerdict verdict_named(Span name) {
    ProgramVerdict verdict = PROGRAM_CORRECT;
    while (verdict < PROGRAM_JUDGE_ERROR && !span_is(name, program_verdict_name(verdict)))
        verdict++;
    return verdict;
}

static void read_phrases(Page *page, Result *result) {
    enum { PART, FORMAT, ARGUMENTS };
    Call *call = page->call;
    sqlite3_stmt *row =
        page_query(page, "SELECT part, format, arguments FROM main.gradebook_program_phrase "
                         "WHERE program = :attempt ORDER BY position");
    while (query_next(call, row)) {
        const Phrase phrase =
            phrase_of_parts(query_text(call, row, FORMAT), query_bytes(call, row, ARGUMENTS));
        const Span part = query_text(call, row, PART);
        if (span_is(part, "reason")) result->transcript.reason = phrase;
        if (span_is(part, "fact")) ARRAY_ADD(&result->finding.facts, phrase);
        if (span_is(part, "note")) ARRAY_ADD(&result->notes, phrase);
    }
}

static Result read_result(Page *page, Work *work, sqlite3_stmt *row, const Puzzle *puzzle) {
    Result result =
        result_new(work, verdict_named(row_text(page, row, "verdict")), (Phrase){.size = 0});
    result.has_run = row_integer(page, row, "has_run");
    result.diagnostics = column_as_buffer(page, work, row, "diagnostics");
    result.counterexample = (Counterexample){
        column_as_buffer(page, work, row, "counterexample"),
        .cases = row_integer(page, row, "case_no") ? 2 : 1,
        .case_number = (int)larger(1, row_integer(page, row, "case_no")),
        .verdict = verdict_named(row_text(page, row, "verdict_there")),
        .expected = row_integer(page, row, "expected"),
        .printed = column_as_buffer(page, work, row, "got"),
    };
    result.transcript.input = column_as_buffer(page, work, row, "input");
    result.transcript.last_words = column_as_buffer(page, work, row, "last_words");

    Finding *finding = &result.finding;
    const Span family = row_text(page, row, "family"), mistake = row_text(page, row, "mistake");
    for (Family each = OF_RULES; each < FAMILIES; each++)
        if (span_is(family, family_name(each))) finding->family = each;
    finding->mistake =
        span_is(mistake, backtracking.name) ? &backtracking : mistake_named(puzzle, mistake);
    finding->passes = column_as_buffer(page, work, row, "passes");
    read_phrases(page, &result);
    return result;
}

static void lay_out(const Story *story, const Passage *passage) {
    Page *page = story->context;
    if (passage->kind == TELLS_INTRO) {
        Message line = message_format("%.*s", SPAN_ARGUMENTS(passage->text));
        *line.text = to_upper(*line.text);
        page_add_text(page, "p class='intro'", span_of(line.text));
    } else if (passage->kind == TELLS_SENTENCE) {
        page_add_text(page, "p", passage->text);
    } else if (passage->kind == TELLS_TEXT) {
        page_add_text(page, "pre", passage->text);
    } else if (passage->kind == TELLS_INPUT) {
        exhibit_text_in_brief(page, passage->text, "<summary>The input as text</summary>");
    } else {
        page_add(page, "<div class='beside'>\n");
        if (passage->before) exhibit_scene(page, passage->before);
        exhibit_scene(page, passage->scene);
        page_add(page, "</div>\n");
    }
}

static void tell_story(Page *page, Work *work, sqlite3_stmt *attempt, const Puzzle *puzzle) {
    const Result result = read_result(page, work, attempt, puzzle);
    const Message reason = phrase_in(work->catalog, &result.transcript.reason);
    if (!result.has_run && *reason.text) page_add_sentence(page, "p", span_of(reason.text));
    story_tell(&(Story){work, puzzle, in_words(work, "your program"), &result,
                        .guards_tests = row_integer(page, attempt, "tests_are_in_use"),
                        .lay_out = lay_out, .context = page});
}

/* A report has thousands of stories. Each gets its own Work, so that its buffers end with it. */
void add_program_story(Page *page, sqlite3_stmt *attempt) {
    const Puzzle *puzzle = row_puzzle(page, attempt);
    if (!puzzle || !row_integer(page, attempt, "is_judged")) return;

    page->attempt = row_integer(page, attempt, "program");
    RowCall own;
    if (row_call_begin(&own, page->call, attempt, 0))
        tell_story(page, &own.call.work, attempt, puzzle);
    row_call_end(&own);
}
