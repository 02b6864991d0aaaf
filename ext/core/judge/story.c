#include "core/judge/story.h"

#include "core/base/text.h"
#include "core/verdict/cases.h"

const char *title_of_name(const Work *work, Span name) {
    static const char *const titles[][2] = {
        {"correct", WORDS("Correct")},
        {"wrong", "Wrong answer"},
        {"suboptimal", "Not the best"},
        {"illegal", "Not solved"},
        {"malformed", "Cannot be read"},
        {"missing", "No answer yet"},
        {"compile_error", "Compile error"},
        {"runtime_error", "Runtime error"},
        {"time_limit", "Out of time"},
        {"memory_limit", "Out of memory"},
        {"output_limit", "Too much output"},
        {"judge_error", "Not judged"},
        {"no_program", "Could not be run"},
        {"basics", "Basics: small grids that check the rules"},
        {"traps", "Traps: small grids that common mistakes get wrong"},
        {"speed", "Speed: large grids, which need a quick search"},
    };
    for (int i = 0; i < COUNT_OF(titles); i++)
        if (span_is(name, titles[i][0])) return in_words(work, titles[i][1]);
    return in_words(work, "Not graded yet");
}

Message test_in_words(const Work *work, int number, const char *purpose) {
    return say(work, "test %d (%s)", number, purpose);
}

Message reason_in_words(const Work *work, const Reason *reason) {
    const Message words = phrase_in(work->catalog, &reason->phrase);
    return reason->case_number ? say(work, "case %d: %s", reason->case_number, words.text) : words;
}

Message hint_for_test(const Work *work, const Exercise *exercise, int index, const Reason *reason) {
    const Test *test = &exercise->tests[index];
    const char *purpose = test->is_own ? test->purpose : in_words(work, test->purpose);
    return message_format("%s: %s", test_in_words(work, index + 1, purpose).text,
                          reason_in_words(work, reason).text);
}

Message result_hint(const Work *work, const Exercise *exercise, const Result *result) {
    return result->has_run && result->verdict != PROGRAM_CORRECT
               ? hint_for_test(work, exercise, result->passed, &result->reason)
               : reason_in_words(work, &result->reason);
}

/* Passages ------------------------------------------------------------------------------------- */

static void tell_text(const Story *story, Telling kind, Span text) {
    if (work_ok(story->work)) story->lay_out(story, &(Passage){kind, text});
}

static void introduce(const Story *story, Message line) {
    tell_text(story, TELLS_INTRO, span_of(line.text));
}
static void tell(const Story *story, Message line) {
    tell_text(story, TELLS_SENTENCE, span_of(line.text));
}

/* For a sentence with no arguments, which may be of any length. */
static void tell_words(const Story *story, const char *english) {
    tell_text(story, TELLS_SENTENCE, span_of(in_words(story->work, english)));
}

/* False if someone has edited a stored input, whose text is shown all the same. */
static bool draw_case(const Story *story, const Buffer *input, int number, Cases *cases,
                      Scene *scene) {
    bool is_read = cases_begin(story->work, story->puzzle, buffer_span(input), cases);
    while (is_read && cases->number != number) is_read = cases_next(cases);
    int64_t answer;
    if (is_read && cases_solve(cases, &answer) &&
        scene_build(story->work, &cases->problem, NULL, scene))
        return true;
    work_forgive(story->work);
    return false;
}

/* The failing input ---------------------------------------------------------------------------- */

static Message deed_of(const Story *story) {
    Work *work = story->work;
    const Counterexample *found = &story->result->counterexample;
    const Span printed = buffer_span(&found->printed);
    if (found->verdict == PROGRAM_RUNTIME_ERROR) return say(work, "ends in an error");
    if (found->verdict == PROGRAM_TIME_LIMIT) return say(work, "runs out of time");
    if (found->verdict == PROGRAM_MEMORY_LIMIT) return say(work, "runs out of memory");
    if (!printed.size) return say(work, "prints no answer");
    return say(work, "prints %s", number_quote(number_as_printed(work, printed)).text);
}

/* A layout is its picture over again, but a route's commands are worth having. */
static void tell_best(const Story *story, const Problem *problem) {
    Buffer solution = buffer_new(story->work);
    if (story->puzzle->write_solution(story->work, problem, &solution) &&
        !puzzle_solution_is_grid(story->puzzle))
        tell(story,
             say(story->work, "One best route is %.*s.", SPAN_ARGUMENTS(buffer_span(&solution))));
    buffer_free(&solution);
}

static void tell_counterexample(const Story *story) {
    Work *work = story->work;
    const Counterexample *found = &story->result->counterexample;
    const Family family = story->result->finding.family;
    const Message deed = deed_of(story);
    const long long expected = found->expected;

    /* A crash loses the answers that were not flushed, so they do not tell its case. */
    const bool knows_case = found->cases == 1 || family == OF_LEFTOVER ||
                            found->verdict == PROGRAM_WRONG || found->verdict == PROGRAM_MALFORMED;
    introduce(
        story,
        !knows_case ? say(work, "%s %s on this input, but on no one case that was tried alone:",
                          story->name, deed.text)
        : found->cases > 1
            ? say(work, "%s %s on case %d of this input, and the answer is %lld:", story->name,
                  deed.text, found->case_number, expected)
            : say(work, "%s %s on this input, and the answer is %lld:", story->name, deed.text,
                  expected));
    tell_text(story, TELLS_INPUT, buffer_span(&found->input));

    Cases cases;
    Scene scene;
    if (!knows_case || !draw_case(story, &found->input, found->case_number, &cases, &scene)) return;
    if (family != OF_PRUNING)
        story->lay_out(story, &(Passage){TELLS_PICTURE, span_of(""), &cases.problem, &scene});
    tell_best(story, &cases.problem);
}

static void tell_printed(const Story *story, const char *stream, Span text) {
    enum { MOST_LINES = 200, LONGEST_LINE = 2000 };
    Work *work = story->work;
    introduce(story,
              say(work, text.size ? "On %s it prints:" : "On %s it prints nothing.", stream));
    Buffer shown = buffer_new(work);
    int count = 0;
    for (Span rest = text; rest.size && work_ok(work); count++) text_take_line(work, &rest);

    /* The last lines tell where a program has got stuck, so it is the middle that is left out. */
    for (int i = 0; i < count; i++) {
        const Span line = text_take_line(work, &text);
        if (i >= MOST_LINES / 2 && i < count - MOST_LINES / 2) {
            if (i == MOST_LINES / 2) buffer_add_text(&shown, "...\n");
            continue;
        }
        text_add_shown(&shown, (Span){line.at, (size_t)smaller((int64_t)line.size, LONGEST_LINE)},
                       "\t");
        buffer_add_text(&shown, line.size > LONGEST_LINE ? "...\n" : "\n");
    }
    if (shown.size) tell_text(story, TELLS_TEXT, buffer_span(&shown));
    buffer_free(&shown);
}

/* One input, and what the program did there. */
static void tell_run(const Story *story) {
    Work *work = story->work;
    const Result *result = story->result;
    const Transcript *transcript = &result->transcript;
    const Message reason = phrase_in(work->catalog, &transcript->reason);
    if (result->counterexample.input.size) {
        tell_counterexample(story);
    } else if (transcript->input.size && (story->shows_output || !story->has_hint)) {
        introduce(story, say(work, "%s is given this input:", story->name));
        tell_text(story, TELLS_INPUT, buffer_span(&transcript->input));
    }

    if (!story->has_hint && *reason.text && result->counterexample.verdict != PROGRAM_WRONG)
        tell(story, say(work, "What goes wrong there: %s.", reason.text));
    if (transcript->last_words.size) {
        introduce(story, say(work, "%s ends its stderr with:", story->name));
        tell_text(story, TELLS_TEXT, buffer_span(&transcript->last_words));
    }
    if (story->shows_output) tell_printed(story, "stdout", buffer_span(&transcript->output));
    if (story->shows_output) tell_printed(story, "stderr", buffer_span(&transcript->errors));
}

/* The finding ---------------------------------------------------------------------------------- */

const char *family_summary(Family family) {
    static const char *const summaries[FAMILIES] = {
        [OF_RULES] =
            "It fails on a grid that leaves it no choice of way. So look first for a misread rule, "
            "cost, bound or input, and then at how it stores and takes its states.",
        [OF_PRUNING] = "Given one more way through the grid, the program does worse. So its search "
                       "lets the new way shut out the best one, or overwrite it.",
        [OF_LEFTOVER] = "It gets that case right alone, so something is left over between cases.",
    };
    return summaries[family];
}

static void tell_pair(const Story *story) {
    Work *work = story->work;
    Cases right, wrong;
    Scene before, after;
    if (!draw_case(story, &story->result->finding.passes, 1, &right, &before) ||
        !draw_case(story, &story->result->counterexample.input, 1, &wrong, &after) ||
        before.grid->size != after.grid->size)
        return;

    for (int index = 0; index < after.grid->size; index++)
        if (before.grid->text[index] != after.grid->text[index])
            before.marked = after.marked = index;
    before.mark_name = after.mark_name = "the one change";
    if (after.marked == NO_MARK) {
        tell(story, say(work,
                        "It is right on this grid with k = %d, and wrong with k = %d. One more cut "
                        "can never raise the true answer, since it need not be used.",
                        (int)right.problem.k, (int)wrong.problem.k));
    } else {
        const Place cell = grid_place(after.grid, after.marked);
        tell(story, say(work,
                        "It is right on the first of these grids, and wrong on the second, where "
                        "the cell at row %d, column %d is open. Opening a cell can never raise the "
                        "true answer.",
                        cell.row + 1, cell.col + 1));
    }
    story->lay_out(story, &(Passage){TELLS_PICTURE, span_of(""), &wrong.problem, &after, &before});
}

static const char *next_step(const Story *story) {
    const Result *result = story->result;
    const Statement *statement = story->puzzle->statement;
    if (result->finding.family == OF_RULES) return statement->check_rules;
    if (result->finding.family == OF_PRUNING) return statement->check_pruning;
    if (result->finding.family == OF_LEFTOVER)
        return "Clear each queue, table and counter at the start of every case, and do so after an "
               "early return too.";
    if (verdict_runs_out(result->verdict)) return NULL;
    return "Run it on that input, print each state as it is taken from the queue, and find the "
           "first one that is wrong.";
}

static void tell_finding(const Story *story, bool shows_input) {
    Work *work = story->work;
    const Finding *finding = &story->result->finding;
    if (finding->family) {
        introduce(story, say(work, "A finding on %s, of the family '%s':", story->name,
                             family_name(finding->family)));
        tell_words(story, family_summary(finding->family));
    } else if (finding->facts.count || finding->mistake) {
        introduce(story, say(work, "What was measured of %s:", story->name));
    } else {
        return;
    }

    if (finding->family == OF_PRUNING && shows_input) tell_pair(story);
    if (finding->mistake) {
        tell(story,
             say(work, "The likely mistake is %s, since that gives every answer that it gave.",
                 finding->mistake->name));
        tell_words(story, finding->mistake->description);
    }
    FOR_EACH (const Phrase, fact, &finding->facts) tell(story, phrase_in(work->catalog, fact));
    if (next_step(story)) tell_words(story, next_step(story));
}

bool story_tell(const Story *story) {
    Work *work = story->work;
    const Result *result = story->result;
    if (result->diagnostics.size) {
        introduce(story, say(work, "The compiler says of %s:", story->name));
        tell_text(story, TELLS_TEXT, buffer_span(&result->diagnostics));
    }

    const bool tells_run =
        result->has_run && (result->verdict != PROGRAM_CORRECT || story->shows_output);
    const bool is_secret =
        tells_run && story->guards_tests &&
        !input_keeps_tests_secret(work, story->puzzle, buffer_span(&result->transcript.input));
    if (is_secret)
        tell_words(story,
                   "The input is not shown, since it could give away a secret test. To find one of "
                   "your own, judge your program at home with gridpuzzle.");
    else if (tells_run)
        tell_run(story);
    tell_finding(story, !is_secret);

    FOR_EACH (const Phrase, note, &result->notes)
        introduce(story,
                  say(work, "A note on %s: %s.", story->name, phrase_in(work->catalog, note).text));
    return work_ok(work);
}
