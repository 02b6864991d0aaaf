#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/puzzle/puzzle.h"
#include "gradebook/import/csv/encoding.h"
#include "gradebook/pages/pages.h"

/* SQLite reads the column -1 as NULL. */
int row_column(Page *page, sqlite3_stmt *row, Span name) {
    for (int i = 0; i < sqlite3_column_count(row); i++) {
        const char *found = sqlite3_column_name(row, i);
        if (!found) work_stop(&page->call->work, WORK_NO_MEMORY);
        if (found && span_is(name, found)) return i;
    }
    work_fail(&page->call->work, "a template uses the unknown column %s", text_quote(name).text);
    return -1;
}

Span row_text(Page *page, sqlite3_stmt *row, const char *name) {
    const int column = row_column(page, row, span_of(name));
    if (sqlite3_column_type(row, column) == SQLITE_NULL) return (Span){NULL, 0};
    return query_copy_text(page->call, row, column);
}

int64_t row_integer(Page *page, sqlite3_stmt *row, const char *name) {
    return sqlite3_column_int64(row, row_column(page, row, span_of(name)));
}

static Span cut_short(Page *page, Span text) {
    enum { MOST_BYTES = 100000 };
    if (text.size <= MOST_BYTES) return text;
    for (text.size = MOST_BYTES; text.size && is_utf8_tail(*span_end(text));) text.size--;

    Buffer start = buffer_new(&page->call->work);
    buffer_add(&start, text.at, text.size);
    buffer_printf(&start, "\n%s", in_words(start.work, "(the rest is left out)"));
    return text_keep(&start);
}

Span row_shown(Page *page, sqlite3_stmt *row, int column) {
    Work *work = &page->call->work;
    const int type = sqlite3_column_type(row, column);
    if (type == SQLITE_FLOAT) return real_as_text(work, sqlite3_column_double(row, column));

    /* A BLOB is a file as it came. One that is no text is shown as it is. */
    Span text = query_bytes(page->call, row, column);
    if (type == SQLITE_BLOB && !(unicode_decode(work, &text) && encoding_guess(work, &text)))
        work_forgive(work);
    return cut_short(page, text);
}

const Puzzle *row_puzzle(Page *page, sqlite3_stmt *row) {
    Work *work = &page->call->work;
    const Span kind = row_text(page, row, "kind");
    if (!kind.at || !work_ok(work)) return NULL;

    const Puzzle *puzzle = puzzle_named(work, kind);
    if (!puzzle) work_forgive(work);
    return puzzle;
}
