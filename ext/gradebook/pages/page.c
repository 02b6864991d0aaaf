#include "gradebook/pages/page.h"

#include "core/base/text.h"
#include "core/base/unicode.h"
#include "gradebook/import/csv/encoding.h"
#include "gradebook/pages/html.h"

/* -1 on failure, which SQLite reads as a column of NULL. */
static int needed_column(Page *page, sqlite3_stmt *row, Span name) {
    for (int i = 0; i < sqlite3_column_count(row); i++) {
        const char *found = sqlite3_column_name(row, i);
        if (!found) work_stop(&page->call->work, WORK_NO_MEMORY);
        if (found && span_is(name, found)) return i;
    }
    work_fail(&page->call->work, "a template uses the unknown column %s", text_quote(name).text);
    return -1;
}

Span row_text(Page *page, sqlite3_stmt *row, const char *name) {
    const int column = needed_column(page, row, span_of(name));
    if (sqlite3_column_type(row, column) == SQLITE_NULL) return (Span){NULL, 0};
    return query_copy_text(page->call, row, column);
}

int64_t row_integer(Page *page, sqlite3_stmt *row, const char *name) {
    return sqlite3_column_int64(row, needed_column(page, row, span_of(name)));
}

/* To four places, without trailing zeros. */
static void add_real(Page *page, double real) {
    char digits[MESSAGE_SIZE];
    Span text = span_of(sqlite3_snprintf(sizeof digits, digits, "%.4f", real));
    while (span_end(text)[-1] == '0') text.size--;
    if (span_end(text)[-1] == '.') text.size--;
    html_add_text(&page->html, text);
}

static void add_value(Page *page, sqlite3_stmt *row, int column) {
    enum { MOST_BYTES = 100000 };
    Work *work = &page->call->work;
    const int type = sqlite3_column_type(row, column);
    if (type == SQLITE_FLOAT) {
        add_real(page, sqlite3_column_double(row, column));
        return;
    }

    /* A BLOB is a file as it came. One that is no text is shown as it is. */
    Span text = query_bytes(page->call, row, column);
    if (type == SQLITE_BLOB && !(unicode_decode(work, &text) && encoding_guess(work, &text)))
        work_forgive(work);

    const bool is_cut = text.size > MOST_BYTES;
    if (is_cut)
        for (text.size = MOST_BYTES; text.size && is_utf8_tail(*span_end(text));) text.size--;
    html_add_text(&page->html, text);
    if (is_cut) page_add(page, "\n(the rest is left out)");
}

/* Returns whether none of its columns was NULL. */
static bool fill_part(Page *page, sqlite3_stmt *row, Span part) {
    Work *work = &page->call->work;
    bool is_whole = true;
    while (part.size && work_ok(work)) {
        const Span markup = text_take_piece(work, &part, "{");
        buffer_add(&page->html, markup.at, markup.size);
        if (!part.size) break;

        const int column = needed_column(page, row, text_take_piece(work, &part, "}"));
        is_whole &= sqlite3_column_type(row, column) != SQLITE_NULL;
        add_value(page, row, column);
    }
    return is_whole;
}

void page_fill(Page *page, sqlite3_stmt *row, const char *template) {
    Work *work = &page->call->work;
    for (Span rest = span_of(template); rest.size && work_ok(work);) {
        fill_part(page, row, text_take_piece(work, &rest, "["));

        const size_t size_before = page->html.size;
        if (!fill_part(page, row, text_take_piece(work, &rest, "]"))) page->html.size = size_before;
    }
}

static sqlite3_stmt *prepare_once(Page *page, const char *sql) {
    int i = 0;
    while (page->prepared[i].sql && strcmp(page->prepared[i].sql, sql) != 0) i++;
    assert(i < MOST_PAGE_QUERIES - 1);
    if (!page->prepared[i].sql) {
        page->prepared[i].sql = sql;
        page->prepared[i].query = query_prepare(page->call, sql);
    }
    return page->prepared[i].query;
}

sqlite3_stmt *page_query(Page *page, const char *sql) {
    sqlite3_stmt *query = prepare_once(page, sql);
    query_bind(page->call, query,
               PARAMETERS(text_parameter(":student", page->student),
                          text_parameter(":assignment", page->assignment),
                          integer_parameter(":is_whole_course", page->is_whole_course),
                          text_parameter(":task", page->task)));
    return query;
}

int page_for_each(Page *page, const char *sql, void (*write)(Page *, sqlite3_stmt *)) {
    sqlite3_stmt *query = page_query(page, sql);
    int count = 0;
    for (; query_next(page->call, query); count++) write(page, query);
    return count;
}

void page_add_list(Page *page, const char *sql, const List *list) {
    sqlite3_stmt *query = page_query(page, sql);
    int count = 0;
    for (; query_next(page->call, query); count++) {
        if (count == 0) page_fill(page, query, list->head);
        page_fill(page, query, list->row);
    }
    page_add(page, count ? list->foot : list->if_empty);
}

void page_begin(Page *page, const char *sql, const char *title, const char *top) {
    sqlite3_stmt *query = page_query(page, sql);
    if (query_next(page->call, query)) {
        html_begin(&page->html);
        page_fill(page, query, title);
        html_begin_body(&page->html);
        page_fill(page, query, top);
    }
}

void page_end(Page *page) {
    for (int i = 0; i < MOST_PAGE_QUERIES; i++) sqlite3_finalize(page->prepared[i].query);
    html_end(&page->html);
    if (buffer_ok(&page->html)) result_text(page->call->context, buffer_span(&page->html));
}
