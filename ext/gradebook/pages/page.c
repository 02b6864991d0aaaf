#include "gradebook/pages/page.h"

#include "core/base/text.h"
#include "core/base/translation.h"
#include "gradebook/pages/html.h"
#include "gradebook/pages/template.h"

static const unsigned char korean[] = {
#include "korean.inc"
};

typedef struct {
    const char *sql;
    sqlite3_stmt *query;
} Prepared;

void page_open(Page *page, Call *call) {
    const Buffer empty = buffer_new(&call->work);
    *page = (Page){call, .html = empty, .parts = empty, .queries = empty, .templates = empty};
    page->is_course_korean = script_is_true(
        call, "SELECT lower(value) = 'ko' FROM main.gradebook_setting WHERE key = 'language'");
}

void page_close(Page *page) {
    const Prepared *each = page->queries.data;
    for (size_t i = 0; i < page->queries.size / sizeof *each; i++) sqlite3_finalize(each[i].query);
}

static sqlite3_stmt *prepare_once(Page *page, const char *sql) {
    const Prepared *each = page->queries.data;
    for (size_t i = 0; i < page->queries.size / sizeof *each; i++)
        if (each[i].sql == sql) return each[i].query;

    const Prepared added = {sql, query_prepare(page->call, sql)};
    if (buffer_add(&page->queries, &added, sizeof added)) return added.query;
    sqlite3_finalize(added.query);
    return NULL;
}

sqlite3_stmt *page_query(Page *page, const char *sql) {
    sqlite3_stmt *query = prepare_once(page, sql);
    query_bind(page->call, query,
               PARAMETERS(text_parameter(":student", page->student),
                          text_parameter(":assignment", page->assignment),
                          text_parameter(":task", page->task),
                          integer_parameter(":is_whole_course", page->is_whole_course),
                          integer_parameter(":reveals", page->reveals),
                          integer_parameter(":attempt", page->attempt)));
    return query;
}

int page_for_each(Page *page, const char *sql, void (*write)(Page *, sqlite3_stmt *)) {
    sqlite3_stmt *query = page_query(page, sql);
    int count = 0;
    for (; query_next(page->call, query); count++) write(page, query);
    return count;
}

void page_begin(Page *page, Reader reader, const char *sql, const char *title, const char *top) {
    const bool is_korean = reader == FOR_STUDENT && page->is_course_korean;
    page->catalog = (Span){(const char *)korean, is_korean ? sizeof korean : 0};
    page->html.size = 0;

    sqlite3_stmt *query = page_query(page, sql);
    if (query_next(page->call, query)) {
        html_begin(&page->html, is_korean ? "ko" : "en");
        page_fill(page, query, title);
        html_begin_body(&page->html);
        page_fill(page, query, top);
    }
}

/* A query that stands on a row keeps its cursors open, which slows all the others. */
bool page_end(Page *page) {
    const Prepared *each = page->queries.data;
    for (size_t i = 0; i < page->queries.size / sizeof *each; i++) sqlite3_reset(each[i].query);
    html_end(&page->html);
    return buffer_ok(&page->html);
}

Span page_translate(Page *page, Span english) {
    Buffer words = buffer_new(&page->call->work);
    translate(page->catalog, english, &words);
    const Span copy = text_copy(words.work, buffer_span(&words));
    buffer_free(&words);
    return copy;
}
