#include <inttypes.h>

#include "commands/results.h"
#include "core/base/number.h"
#include "core/base/text.h"
#include "system/characters.h"

static int name_width(const char *name) {
    return text_width(span_of(text_shown(span_of(name)).text));
}

void style_make_room(Style *style, const char *name) {
    enum { WIDEST_NAME = 50 }; /* one that is longer does not push all the other lines out */
    style->name_width = (int)larger(style->name_width, smaller(WIDEST_NAME, name_width(name)));
}

static const char *colour_of(ProgramVerdict verdict) {
    if (verdict == PROGRAM_CORRECT) return "\033[32m";
    return verdict == PROGRAM_JUDGE_ERROR ? "\033[33m" : "\033[31m";
}

bool result_write_line(const Judged *judged, Style style, Buffer *out) {
    const Result *result = judged->result;
    buffer_add_text(out, text_shown(span_of(judged->label)).text);
    buffer_repeat(out, ' ', (size_t)larger(0, style.name_width - name_width(judged->label)));
    buffer_printf(out, "  %s%-13s%s", style.has_colour ? colour_of(result->verdict) : "",
                  program_verdict_name(result->verdict), style.has_colour ? "\033[0m" : "");

    if (result->has_run)
        buffer_printf(out, "  %2d/%d  %5.2f s  %3" PRId64 " MiB", result->passed,
                      judged->submission->exercise->count, (double)result->cpu_ms / 1000,
                      (result->memory_kb + 1023) / 1024);
    if (*result->hint.text) buffer_printf(out, "  %s", result->hint.text);
    return buffer_add_char(out, '\n');
}

static void add_indented(Buffer *out, Span text) {
    buffer_add_char(out, '\n');
    while (text.size) {
        const Span line = text_take_line(out->work, &text);
        buffer_printf(out, "%s%.*s\n", line.size ? "    " : "", SPAN_ARGUMENTS(line));
    }
}

static void add_wrapped(Buffer *out, Span sentence) {
    enum { WIDTH = 76 };
    for (size_t column = 0; sentence.size;) {
        const Span word = text_take_piece(out->work, &sentence, " ");
        if (column + word.size >= WIDTH) {
            buffer_add_char(out, '\n');
            column = 0;
        }
        buffer_printf(out, "%s%.*s", column ? " " : "    ", SPAN_ARGUMENTS(word));
        column += word.size + 1;
    }
    buffer_add_char(out, '\n');
}

/* "prints 2", or what it does in place of that. */
static Message deed_of(Work *work, const Result *result) {
    const Span printed = buffer_span(&result->counterexample.printed);
    if (result->verdict == PROGRAM_RUNTIME_ERROR) return message_format("ends in an error");
    if (result->verdict == PROGRAM_TIME_LIMIT) return message_format("runs out of time");
    if (result->verdict == PROGRAM_MEMORY_LIMIT) return message_format("runs out of memory");
    if (!printed.size) return message_format("prints no answer");
    return message_format("prints %s", number_quote(number_as_printed(work, printed)).text);
}

/* A large one would push all else off the screen. */
static void add_input(const Judged *judged, Buffer *out, Span input) {
    enum { LARGEST_INPUT = 1500 }; /* bytes, which hold any test of ten small cases */
    if (input.size <= LARGEST_INPUT)
        add_indented(out, input);
    else
        buffer_printf(out, "\n    It has %s bytes, too many to show.%s\n",
                      with_commas((int64_t)input.size).text,
                      judged->can_save ? " --save FOLDER writes it to a file." : "");
}

static void write_counterexample(const char *name, const Judged *judged, Buffer *out) {
    const Result *result = judged->result;
    enum { LARGEST_PICTURE = 4000 }; /* bytes; more would not fit a screen */
    const Counterexample *found = &result->counterexample;
    if (found->cases > 1 && result->verdict != PROGRAM_WRONG &&
        result->verdict != PROGRAM_MALFORMED) {
        /* It has lost the answers that were not flushed, so they do not tell its case. */
        buffer_printf(out, "\n%s %s on this input, but on no one case that was tried alone:\n",
                      name, deed_of(out->work, result).text);
        add_input(judged, out, buffer_span(&found->input));
        return;
    }

    const Message place =
        found->cases > 1 ? message_format("case %d of ", found->case_number) : (Message){""};
    buffer_printf(out, "\n%s %s on %sthis input, and the answer is %" PRId64, name,
                  deed_of(out->work, result).text, place.text, found->expected);
    if (found->cases > 1 && found->passes_alone)
        buffer_add_text(
            out, ".\nIt gets that case right alone, so something is left over between cases");
    buffer_add_text(out, ":\n");
    add_input(judged, out, buffer_span(&found->input));
    if (found->picture.size && found->picture.size <= LARGEST_PICTURE)
        add_indented(out, buffer_span(&found->picture));
}

static void add_printed(Buffer *out, const char *stream, Span text) {
    enum { MOST_LINES = 200, LONGEST_LINE = 2000 };
    buffer_printf(out, text.size ? "\nOn %s it prints:\n\n" : "\nOn %s it prints nothing.\n",
                  stream);
    for (int count = 0; text.size && count < MOST_LINES && buffer_ok(out); count++) {
        const Span line = text_take_line(out->work, &text);
        buffer_add_text(out, "    ");
        text_add_shown(out, (Span){line.at, (size_t)smaller((int64_t)line.size, LONGEST_LINE)},
                       "\t");
        buffer_add_text(out, line.size > LONGEST_LINE ? "...\n" : "\n");
    }
    if (text.size) buffer_add_text(out, "    ...\n");
}

static void write_transcript(const Transcript *transcript, Buffer *out) {
    add_printed(out, "stdout", buffer_span(&transcript->output));
    add_printed(out, "stderr", buffer_span(&transcript->errors));
}

/* One input, and what the program did there. */
static void write_run(const char *name, const Judged *judged, Buffer *out) {
    const Result *result = judged->result;
    const Transcript *transcript = &result->transcript;
    if (result->counterexample.input.size) {
        write_counterexample(name, judged, out);
    } else if (judged->shows_output || judged->guards_tests) {
        buffer_printf(out, "\n%s is given this input:\n", name);
        add_input(judged, out, buffer_span(&transcript->input));
    }

    /* Any other reader has had the reason in the hint. */
    if (judged->guards_tests && result->verdict != PROGRAM_WRONG)
        buffer_printf(out, "\nWhat goes wrong there: %s.\n", transcript->reason.text);
    if (transcript->last_words.size) {
        buffer_printf(out, "\n%s ends its stderr with:\n", name);
        add_indented(out, buffer_span(&transcript->last_words));
    }
    if (judged->shows_output) write_transcript(transcript, out);
}

static void write_cause(const char *name, const Cause *cause, Buffer *out) {
    if (cause->mistake)
        buffer_printf(out, "\nThe likely mistake in %s is %s:\n", name, cause->mistake->name);
    else if (cause->family)
        buffer_printf(out, "\nA lead on %s, of the family '%s':\n", name,
                      family_name(cause->family));
    else if (*cause->evidence.text)
        buffer_printf(out, "\nA lead on %s:\n", name);

    if (*cause_lead(cause)) add_wrapped(out, span_of(cause_lead(cause)));
    if (*cause->on_counterexample.text) add_wrapped(out, span_of(cause->on_counterexample.text));
    if (*cause->evidence.text) add_wrapped(out, span_of(cause->evidence.text));
}

bool result_write_story(const Judged *judged, Buffer *out) {
    const Result *result = judged->result;
    const Message name = text_shown(span_of(judged->label));
    if (result->diagnostics.size) {
        buffer_printf(out, "\nThe compiler says of %s:\n", name.text);
        add_indented(out, buffer_span(&result->diagnostics));
    }
    if (result->has_run && (result->verdict != PROGRAM_CORRECT || judged->shows_output)) {
        if (judged->guards_tests &&
            !input_keeps_tests_secret(out->work, judged->submission->exercise->puzzle,
                                      buffer_span(&result->transcript.input)))
            buffer_add_text(out, "\n" KEPT_SECRET "\n");
        else
            write_run(name.text, judged, out);
    }
    write_cause(name.text, &result->cause, out);
    for (Span notes = buffer_span(&result->notes); notes.size;) {
        const Span note = text_take_line(out->work, &notes);
        buffer_printf(out, "\nA note on %s: %.*s.\n", name.text, SPAN_ARGUMENTS(note));
    }
    return buffer_ok(out);
}
