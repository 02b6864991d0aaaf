#include "core/judge/trial.h"

#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/verdict/checker.h"

const char *program_verdict_name(ProgramVerdict verdict) {
    static const char *const names[] = {"correct",       "wrong",         "malformed",
                                        "compile_error", "runtime_error", "time_limit",
                                        "memory_limit",  "output_limit",  "judge_error"};
    return names[verdict];
}

bool trial_fault_is_in_a_case(const Trial *trial) {
    return trial->verdict == PROGRAM_WRONG || trial->verdict == PROGRAM_RUNTIME_ERROR ||
           (trial->verdict == PROGRAM_MALFORMED && !trial->has_stray_output);
}

int trial_first_miss(const Trial *trial) {
    int index = 0;
    while (index < trial->cases && trial->replies[index].is_right) index++;
    return index;
}

bool trial_lacks_a_right_answer(const Trial *trial) {
    return trial_fault_is_in_a_case(trial) && trial_first_miss(trial) < trial->cases;
}

static void decide(Trial *trial, ProgramVerdict verdict, Phrase reason) {
    trial->verdict = verdict;
    trial->reason = (Reason){reason};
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
    const bool is_extra =
        puzzle->numbers_cases && has_answer_shape(work, puzzle, line, trial->cases + 1);
    decide(trial, PROGRAM_MALFORMED,
           is_extra ? phrase(PLURAL(trial->cases,
                                    "it prints %s, but the input has only %d case, so it may not "
                                    "be reading stdin",
                                    "it prints %s, but the input has only %d cases, so it may not "
                                    "be reading stdin"),
                             stray.text, trial->cases)
           : puzzle->numbers_cases && answered < trial->cases
               ? phrase("it prints %s where '#%d <answer>' is due", stray.text, answered + 1)
               : phrase("it prints a line that is no answer: %s", stray.text));
}

static void judge_reply(const Checker *checker, Trial *trial) {
    const Grade *grade = &checker->grade;
    if (grade->verdict == WRONG)
        decide(trial, PROGRAM_WRONG, phrase("it prints %lld", (long long)grade->got));
    else
        decide(trial, PROGRAM_MALFORMED, grade->reason);
    if (checker->cases.announced > 1) trial->reason.case_number = checker->case_number;
}

/* The first case that is not right decides. But debug prints shift the answers, so those come
 * first. */
static bool judge_output(Work *work, const Puzzle *puzzle, Span input, Trial *trial) {
    Span output = trial->run.output;
    ARRAY_OF(Reply) replies = {.work = work};
    Checker checker;
    if (!unicode_decode(work, &output) || !checker_begin(work, puzzle, input, output, &checker))
        return false;

    while (checker_next(&checker)) {
        trial->has_stray_output = checker.case_number == STRAY_OUTPUT;
        if (trial->has_stray_output) break;

        const Reply reply = {checker.grade.expected, checker.output.answer,
                             checker.grade.verdict == CORRECT};
        trial->cases += ARRAY_ADD(&replies, reply);
        if (!reply.is_right && trial->verdict == PROGRAM_CORRECT) judge_reply(&checker, trial);
    }

    trial->replies = work_alloc(work, (size_t)replies.count * sizeof(Reply));
    if (!trial->replies) return false;
    for (int i = 0; i < replies.count; i++) trial->replies[i] = replies.each[i];
    ARRAY_FREE(&replies);
    if (work_ok(work) && trial->has_stray_output) judge_stray_line(work, puzzle, output, trial);
    return work_ok(work);
}

/* How it ended outweighs what it printed. */
static void judge_ending(Limits limits, Trial *trial) {
    const Run *run = &trial->run;
    switch (run->ending) {
    case ENDED_BY_ITSELF:
        if (run->status != 0)
            decide(trial, PROGRAM_RUNTIME_ERROR,
                   phrase(trial->verdict == PROGRAM_CORRECT
                              ? "its output is right, but it exits with status %d"
                              : "it exits with status %d",
                          run->status));
        break;
    case CRASHED:
        decide(trial, PROGRAM_RUNTIME_ERROR,
               run->is_of_stack ? phrase("its stack overflows") : run->crash);
        break;
    case OVER_TIME:
        decide(trial, PROGRAM_TIME_LIMIT, phrase("over %g s", (double)limits.cpu_ms / 1000));
        break;
    case ASLEEP_TOO_LONG:
        decide(trial, PROGRAM_TIME_LIMIT, phrase("it sleeps or waits, and does not end"));
        break;
    case OVER_MEMORY:
        decide(trial, PROGRAM_MEMORY_LIMIT,
               phrase(run->is_of_stack  ? "over %d MiB: its stack overflows"
                      : run->is_of_heap ? "over %d MiB: its heap is full"
                                        : "over %d MiB",
                      (int)(limits.memory_kb >> 10)));
        break;
    case OVER_OUTPUT:
        decide(trial, PROGRAM_OUTPUT_LIMIT, phrase("it prints over %d MiB", MOST_OUTPUT >> 20));
        break;
    case OVER_ERRORS:
        decide(trial, PROGRAM_OUTPUT_LIMIT,
               phrase("it prints over %d MiB to stderr", MOST_ERRORS >> 20));
        break;
    case OVER_FILE_SIZE:
        decide(trial, PROGRAM_OUTPUT_LIMIT, phrase("it writes too large a file"));
        break;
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

int trials_run_together(Work *work, const Runner *runner, const Puzzle *puzzle, const Span *inputs,
                        int count, Trial *trials) {
    Buffer all = buffer_new(work);
    for (int i = 0; i < count; i++)
        buffer_printf(&all, "%s%.*s", i ? "\n" : "", SPAN_ARGUMENTS(inputs[i]));
    Run run = {.output = span_of("")};
    if (work_ok(work))
        runner->run_each(work, runner->program, buffer_span(&all), runner->limits, &run);
    buffer_free(&all);

    int passed = 0;
    for (Span lines = run.output; passed < count && span_holds(lines, "\n") && work_ok(work);
         passed++) {
        const Span output = text_copy(work, text_take_line(work, &lines));
        for (char *c = (char *)output.at; (c = strchr(c, '\f'));) *c = '\n';
        trials[passed] = (Trial){.input = inputs[passed],
                                 .run = {.cpu_us = run.cpu_us / count, .output = output}};
        if (!judge_output(work, puzzle, inputs[passed], &trials[passed]) ||
            trials[passed].verdict != PROGRAM_CORRECT)
            break;
    }
    return passed;
}
