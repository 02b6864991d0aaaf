#include "core/base/listing.h"
#include "core/base/number.h"
#include "core/base/text.h"
#include "core/judge/trial.h"

enum { LINES_SHOWN = 12, FRAMES_SHOWN = 3, LONGEST_LINE = 200 };

static bool is_runtime_frame(Span frame) {
    return span_starts(frame, "java.base/") || span_holds(frame, "node:");
}

/* Takes a line. In a Java or Node stack trace it skips the runtime's frames, and all but the first
 * few of the program's. */
static Span take_telling_line(Work *work, Span *text, int *frames) {
    for (;;) {
        const Span line = text_take_line(work, text);
        Span frame = text_trim(work, line);
        if (!span_take(&frame, "at ")) {
            *frames = 0;
            return line;
        }
        if (!is_runtime_frame(frame) && ++*frames <= FRAMES_SHOWN) return line;
    }
}

/* The line that a frame such as "at Main.solve(Main.java:12)" names. Empty if there is none. */
static Span source_of_frame(Work *work, Span frame, Span sources) {
    if (!span_starts(text_trim(work, frame), "at ")) return span_of("");
    for (Span name, bytes; listing_take(work, &sources, &name, &bytes);) {
        Span digits = span_after_last(span_after_last(frame, '('), '/');
        if (!span_equals(text_take_piece(work, &digits, ":"), span_after_last(name, '/'))) continue;
        size_t size = 0;
        while (size < digits.size && is_digit(digits.at[size])) size++;
        for (int64_t n = number_as_printed(work, (Span){digits.at, size}).value;
             n > 1 && bytes.size; n--)
            text_take_line(work, &bytes);
        return size ? text_trim(work, text_take_line(work, &bytes)) : span_of("");
    }
    return span_of("");
}

static void add_line(Buffer *out, const char *indent, Span line) {
    size_t size = (size_t)smaller((int64_t)line.size, LONGEST_LINE);
    while (size && size < line.size && is_utf8_tail(line.at[size])) size--;
    buffer_add_text(out, indent);
    text_add_shown(out, (Span){line.at, size}, "\t");
    buffer_add_text(out, size < line.size ? "...\n" : "\n");
}

void excerpt_add(Buffer *out, Span text, bool from_the_end, Span sources) {
    Span lines[LINES_SHOWN]; /* a ring */
    int count = 0, frames = 0;
    for (text = text_trim(out->work, text); text.size && (from_the_end || count < LINES_SHOWN);) {
        const Span line = take_telling_line(out->work, &text, &frames);
        if (line.size) lines[count++ % LINES_SHOWN] = line;
    }

    for (int i = (int)larger(0, count - LINES_SHOWN); i < count; i++) {
        const Span line = lines[i % LINES_SHOWN],
                   source = source_of_frame(out->work, line, sources);
        add_line(out, "", line);
        if (source.size) add_line(out, "\t    ", source);
    }
    if (text.size) buffer_add_text(out, "...\n");
}
