#include "core/judge/trial.h"

#include <inttypes.h>

#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/verdict/checker.h"

const char *program_verdict_name(ProgramVerdict verdict) {
    static const char *const names[] = {"correct",       "wrong",         "malformed",
                                        "compile_error", "runtime_error", "time_limit",
                                        "memory_limit",  "output_limit",  "judge_error"};
    return names[verdict];
}

bool trial_fails_on_a_case(const Trial *trial) {
    return trial->verdict == PROGRAM_WRONG || trial->verdict == PROGRAM_RUNTIME_ERROR ||
           (trial->verdict == PROGRAM_MALFORMED && !trial->has_stray_output);
}

int trial_first_miss(const Trial *trial) {
    int index = 0;
    while (index < trial->cases && trial->replies[index].is_right) index++;
    return index;
}

PRINTF_LIKE(3) static void decide(Trial *trial, ProgramVerdict verdict, const char *reason, ...) {
    va_list arguments;
    va_start(arguments, reason);
    trial->verdict = verdict;
    trial->reason = message_vformat(reason, arguments);
    va_end(arguments);
}

/* Whether a line could be the answer to that case, right or wrong. */
static bool has_answer_shape(Work *work, const Puzzle *puzzle, Span line, int case_number) {
    if (puzzle->numbers_cases && !span_take(&line, message_format("#%d ", case_number).text))
        return false;
    return number_as_printed(work, text_trim(work, line)).kind == NUMBER_WHOLE;
}

/* The first line that cannot be the next answer. Any bare number could be, so if the output has
 * nothing else, it is the first that is not the right one. `*answered` counts those that fit. */
static Span find_stray_line(Work *work, const Puzzle *puzzle, Span output, const Trial *trial,
                            int *answered) {
    Span first_misfit = span_of("");
    while (output.size) {
        const Span line = text_trim(work, text_take_line(work, &output));
        if (!line.size) continue;
        if (!has_answer_shape(work, puzzle, line, *answered + 1)) return line;

        const bool is_due = *answered < trial->cases;
        if (is_due && (puzzle->numbers_cases || trial->replies[*answered].is_right))
            ++*answered;
        else if (!first_misfit.size)
            first_misfit = line;
    }
    return first_misfit;
}

static void judge_stray_line(Work *work, const Puzzle *puzzle, Span output, Trial *trial) {
    int answered = 0;
    const Span line = find_stray_line(work, puzzle, output, trial, &answered);
    const Quoted stray = text_quote(line);
    if (puzzle->numbers_cases && has_answer_shape(work, puzzle, line, trial->cases + 1))
        decide(trial, PROGRAM_MALFORMED,
               "it prints %s, but the input has only %d case%s, so it may not be reading stdin",
               stray.text, trial->cases, plural(trial->cases));
    else if (puzzle->numbers_cases && answered < trial->cases)
        decide(trial, PROGRAM_MALFORMED, "it prints %s where '#%d <answer>' is due", stray.text,
               answered + 1);
    else
        decide(trial, PROGRAM_MALFORMED, "it prints a line that is no answer: %s", stray.text);
}

static void judge_reply(const Checker *checker, Trial *trial) {
    const Grade *grade = &checker->grade;
    const Message place = checker->cases.announced > 1
                              ? message_format("case %d: ", checker->case_number)
                              : (Message){""};
    if (grade->verdict == WRONG)
        decide(trial, PROGRAM_WRONG, "%sit prints %" PRId64, place.text, grade->got);
    else
        decide(trial, PROGRAM_MALFORMED, "%s%s", place.text, grade_hint(grade));
}

/* The first case that is not right decides. But debug prints shift the answers, so those come
 * first. */
static bool judge_output(Work *work, const Puzzle *puzzle, Span input, Trial *trial) {
    Span output = trial->run.output;
    Buffer replies = buffer_new(work);
    Checker checker;
    if (!unicode_decode(work, &output) || !checker_begin(work, puzzle, input, output, &checker))
        return false;

    while (checker_next(&checker)) {
        trial->has_stray_output = checker.case_number == STRAY_OUTPUT;
        if (trial->has_stray_output) break;

        const Reply reply = {checker.grade.expected, checker.output.answer,
                             checker.grade.verdict == CORRECT};
        trial->cases += buffer_add(&replies, &reply, sizeof reply);
        if (!reply.is_right && trial->verdict == PROGRAM_CORRECT) judge_reply(&checker, trial);
    }

    trial->replies = (Reply *)text_copy(work, buffer_span(&replies)).at;
    buffer_free(&replies);
    if (work_ok(work) && trial->has_stray_output) judge_stray_line(work, puzzle, output, trial);
    return work_ok(work);
}

/* How it ended outweighs what it printed. */
static void judge_ending(Limits limits, Trial *trial) {
    const Run *run = &trial->run;
    switch (run->ending) {
    case ENDED_BY_ITSELF:
        if (run->status != 0)
            decide(trial, PROGRAM_RUNTIME_ERROR, "%s exits with status %d",
                   trial->verdict == PROGRAM_CORRECT ? "its output is right, but it" : "it",
                   run->status);
        break;
    case CRASHED: decide(trial, PROGRAM_RUNTIME_ERROR, "%s", run->crash.text); break;
    case OVER_TIME:
        decide(trial, PROGRAM_TIME_LIMIT, "over %g s", (double)limits.cpu_ms / 1000);
        break;
    case ASLEEP_TOO_LONG:
        decide(trial, PROGRAM_TIME_LIMIT, "it sleeps or waits, and does not end");
        break;
    case OVER_MEMORY:
        decide(trial, PROGRAM_MEMORY_LIMIT, "over %" PRId64 " MiB%s%s", limits.memory_kb >> 10,
               *run->crash.text ? ": " : "", run->crash.text);
        break;
    case OVER_OUTPUT:
        decide(trial, PROGRAM_OUTPUT_LIMIT, "it prints over %d MiB", MOST_OUTPUT >> 20);
        break;
    case OVER_ERRORS:
        decide(trial, PROGRAM_OUTPUT_LIMIT, "it prints over %d MiB to stderr", MOST_ERRORS >> 20);
        break;
    case OVER_FILE_SIZE: decide(trial, PROGRAM_OUTPUT_LIMIT, "it writes too large a file"); break;
    }
}

bool trial_run(Work *work, const Runner *runner, const Puzzle *puzzle, Span input, Limits limits,
               Trial *trial) {
    *trial = (Trial){PROGRAM_CORRECT, .input = input};
    if (!runner->run(work, runner->program, input, limits, &trial->run) ||
        !judge_output(work, puzzle, input, trial))
        return false;
    judge_ending(limits, trial);
    return true;
}
