#include <inttypes.h>

#include "core/verdict/checker.h"

/* What was printed for one label. */
struct Labelled {
    const char *answer; /* where the word after it starts, or NULL */
    uint32_t size;      /* of that word */
    enum { ABSENT, IN_ORDER, OUT_OF_ORDER, REPEATED } label;
};

/* Empty at the end. Only ASCII white space parts words: a judge would not take a no-break space. */
static Span take_word(Output *output) {
    Span *rest = &output->rest;
    while (rest->size && is_space(*rest->at) && work_spend(output->work, 1)) span_skip(rest, 1);
    const char *start = rest->at;
    while (rest->size && !is_space(*rest->at) && work_spend(output->work, 1)) span_skip(rest, 1);
    return span_between(start, work_ok(output->work) ? rest->at : start);
}

static void note_stray(Output *output, Span word) {
    if (output->strays++ == 0) output->stray = word;
}

/* The case that a word labels, or 0. */
static int64_t label_of(const Output *output, Span word) {
    if (!span_take(&word, "#")) return 0;
    const Number number = number_as_printed(output->work, word);
    return number_is_count(number) && number.value <= output->cases ? number.value : 0;
}

/* A word is a label, the answer to the label just before it, or a stray. */
static void read_labels(Output *output) {
    Labelled *waiting = NULL; /* for its answer */
    int64_t previous = 0;     /* the last label that was not a repeat */
    for (Span word; (word = take_word(output)).size;) {
        const int64_t number = label_of(output, word);
        if (number) {
            waiting = &output->labelled[number - 1];
            if (waiting->label != ABSENT) {
                waiting->label = REPEATED;
            } else {
                waiting->label = number < previous ? OUT_OF_ORDER : IN_ORDER;
                previous = number;
            }
        } else if (waiting) {
            *waiting = (Labelled){word.at, (uint32_t)word.size, waiting->label};
            waiting = NULL;
        } else {
            note_stray(output, word);
        }
    }
}

bool output_begin(Work *work, Span text, int64_t labelled_cases, Output *output) {
    *output = (Output){.work = work, .rest = text, .cases = labelled_cases};
    if (!labelled_cases) return true;

    output->labelled = work_alloc_zeroed(work, (size_t)labelled_cases * sizeof(Labelled));
    if (output->labelled) read_labels(output);
    return work_ok(work);
}

static void grade_word(Output *output, Span word, int64_t expected, Grade *grade) {
    const Number number = number_as_printed(output->work, word);
    output->answer = word;
    if (number.kind == NUMBER_WHOLE)
        grade_number(number.value, expected, grade);
    else if (word.size)
        grade_as(MALFORMED, expected, grade, "%s is not a plain integer", text_quote(word).text);
    else
        grade_as(MISSING, expected, grade, "the output has no answer for this case");
}

void output_grade_case(Output *output, int number, int64_t expected, Grade *grade) {
    assert(number >= 1 && (!output->labelled || number <= output->cases));
    const Labelled *entry = output->labelled ? &output->labelled[number - 1] : NULL;
    output->answer = span_of("");
    if (!entry)
        grade_word(output, take_word(output), expected, grade);
    else if (entry->label == IN_ORDER)
        grade_word(output, (Span){entry->answer ? entry->answer : "", entry->size}, expected,
                   grade);
    else if (entry->label == ABSENT)
        grade_as(MISSING, expected, grade, "the output has no line '#%d <answer>'", number);
    else
        grade_as(MALFORMED, expected, grade,
                 entry->label == REPEATED ? "the label #%d is printed more than once"
                                          : "the label #%d is out of order",
                 number);
}

bool output_grade_strays(Output *output, Grade *grade) {
    for (Span word; (word = take_word(output)).size;) note_stray(output, word);
    if (output->strays)
        grade_as(MALFORMED, NOT_SOLVED, grade,
                 PLURAL(output->strays, "the output has %lld stray word, from %s on",
                        "the output has %lld stray words, from %s on"),
                 (long long)output->strays, text_quote(output->stray).text);
    return output->strays && work_ok(output->work);
}
