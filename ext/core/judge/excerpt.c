#include "core/judge/excerpt.h"

#include "core/base/text.h"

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

void excerpt_add(Buffer *out, Span text, bool from_the_end) {
    Span lines[LINES_SHOWN]; /* a ring */
    int count = 0, frames = 0;
    for (text = text_trim(out->work, text); text.size && (from_the_end || count < LINES_SHOWN);) {
        const Span line = take_telling_line(out->work, &text, &frames);
        if (line.size) lines[count++ % LINES_SHOWN] = line;
    }

    for (int i = (int)larger(0, count - LINES_SHOWN); i < count; i++) {
        const Span line = lines[i % LINES_SHOWN];
        size_t size = (size_t)smaller((int64_t)line.size, LONGEST_LINE);
        while (size && size < line.size && is_utf8_tail(line.at[size])) size--;
        text_add_shown(out, (Span){line.at, size}, "\t");
        buffer_add_text(out, size < line.size ? "...\n" : "\n");
    }
}
