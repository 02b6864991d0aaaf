#include "core/grid/read.h"

static bool parts_fields(char c) { return c == ',' || c == ';' || is_space(c); }

static const char *next_quote(const char *from, const char *end) {
    return memchr(from, '"', (size_t)(end - from));
}

bool drop_csv_quotes(Work *work, Span *text) {
    const char *start = text->at, *end = span_end(*text);
    const char *open = next_quote(start, end);
    if (!open) return true;

    Buffer plain = buffer_new(work);
    const char *copied = start; /* up to here */
    for (const char *close; open && (close = next_quote(open + 1, end));) {
        const bool starts_field = open == start || parts_fields(open[-1]);
        const bool ends_field = close + 1 == end || parts_fields(close[1]);
        if (starts_field && ends_field) {
            buffer_add(&plain, copied, (size_t)(open - copied));
            buffer_add(&plain, open + 1, (size_t)(close - open - 1));
            copied = close + 1;
            open = next_quote(copied, end);
        } else {
            open = close;
        }
        if (!work_spend(work, 20)) return false;
    }
    buffer_add(&plain, copied, (size_t)(end - copied));

    *text = buffer_span(&plain);
    return work_ok(work);
}
