#include "core/base/number.h"
#include "core/judge/story.h"
#include "course/backlog.h"

Parameter shown_parameter(Work *work, const char *name, Span text) {
    Buffer shown = buffer_new(work);
    text_add_shown(&shown, text, "\t\n");
    return shown.size ? text_parameter(name, text_keep(&shown)) : (Parameter){name};
}

static Parameter integer_if(bool applies, const char *name, int64_t integer) {
    return (Parameter){name, applies ? AS_INTEGER : AS_NULL, integer};
}

/* For staff, and for the JSON. */
static Parameter hint_parameter(Work *work, const Exercise *exercise, const Result *result) {
    Buffer hint = buffer_new(work);
    buffer_printf(&hint, "%s\n%.*s%.*s", result_hint(work, exercise, result).text,
                  SPAN_ARGUMENTS(buffer_span(&result->diagnostics)),
                  SPAN_ARGUMENTS(buffer_span(&result->transcript.last_words)));
    FOR_EACH (const Phrase, note, &result->notes)
        buffer_printf(&hint, "a note: %s\n", phrase_in(NULL, note).text);
    const Parameter parameter = shown_parameter(work, ":hint", text_trim(work, buffer_span(&hint)));
    buffer_free(&hint);
    return parameter;
}

static Parameter got_parameter(Work *work, Span printed) {
    enum { LONGEST_GOT = 200 };
    const Number got = number_as_printed(work, printed);
    if (got.kind == NUMBER_WHOLE) return integer_parameter(":got", got.value);
    return shown_parameter(work, ":got",
                           (Span){printed.at, (size_t)smaller((int64_t)printed.size, LONGEST_GOT)});
}

static Parameter failed_test_parameter(const char *name, const Result *result, Group group) {
    const GroupResult *own = &result->groups[group];
    return integer_if(result->has_groups && own->verdict != PROGRAM_CORRECT, name, own->test + 1);
}

sqlite3_stmt *result_query(Call *call, const char *sql, const Submission *submission,
                           const Result *result, const Parameter *more) {
    Work *work = &call->work;
    const Counterexample *found = &result->counterexample;
    const Finding *finding = &result->finding;
    const Mistake *mistake = finding->mistake;
    const Transcript *transcript = &result->transcript;
    const bool fails_a_test = result->has_run && result->verdict != PROGRAM_CORRECT;
    const Language *language = submission->candidate.language;
    const Parameter own[] = {
        word_parameter(":language", language ? language->name : NULL),
        shown_parameter(work, ":entry", span_of(submission->path)),
        shown_parameter(work, ":rival", span_of(result->rival ? result->rival : "")),
        word_parameter(":verdict", program_verdict_name(result->verdict)),
        integer_parameter(":passed", result->passed),
        integer_parameter(":tests", submission->exercise->count),
        integer_if(result->has_run, ":cpu_ms", result->cpu_ms),
        integer_if(result->has_run, ":memory_kb", result->memory_kb),
        hint_parameter(work, submission->exercise, result),
        word_parameter(":mistake", mistake ? mistake->name : NULL),
        word_parameter(":family", family_name(finding->family)),
        word_parameter(":description",
                       mistake ? mistake->description : family_summary(finding->family)),
        shown_parameter(work, ":passes", buffer_span(&finding->passes)),
        integer_if(found->cases > 1, ":case_no", found->case_number),
        integer_if(found->input.size > 0, ":expected", found->expected),
        got_parameter(work, buffer_span(&found->printed)),
        shown_parameter(work, ":input", buffer_span(&found->input)),
        word_parameter(":verdict_there", program_verdict_name(found->verdict)),
        shown_parameter(work, ":diagnostics", text_trim(work, buffer_span(&result->diagnostics))),
        shown_parameter(work, ":last_words", text_trim(work, buffer_span(&transcript->last_words))),
        shown_parameter(work, ":shown_input",
                        fails_a_test ? buffer_span(&transcript->input) : span_of("")),
        failed_test_parameter(":basics", result, BASICS),
        failed_test_parameter(":traps", result, TRAPS),
        failed_test_parameter(":speed", result, SPEED),
        {NULL},
    };

    ARRAY_OF(Parameter) all = {.work = work};
    for (; more->name; more++) ARRAY_ADD(&all, *more);
    ARRAY_ADD_ALL(&all, own, COUNT_OF(own));
    sqlite3_stmt *query = query_start(call, sql, all.each);
    ARRAY_FREE(&all);
    return query;
}
