#include "gradebook/pages/html.h"
#include "gradebook/pages/pages.h"

void page_open(Page *page, Call *call) {
    Work *work = &call->work;
    *page = (Page){call, buffer_new(work), .sections.work = work, .queries.work = work,
                   .templates.work = work};
    page->is_course_korean = script_is_true(
        call, "SELECT lower(value) = 'ko' FROM main.gradebook_setting WHERE key = 'language'");
}

void page_close(Page *page) {
    FOR_EACH (const Prepared, prepared, &page->queries) sqlite3_finalize(prepared->query);
}

static sqlite3_stmt *prepare_once(Page *page, const char *sql) {
    FOR_EACH (const Prepared, prepared, &page->queries)
        if (prepared->sql == sql) return prepared->query;

    const Prepared added = {sql, query_prepare(page->call, sql)};
    if (ARRAY_ADD(&page->queries, added)) return added.query;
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

/* A query that stands on a row keeps its cursors open, which slows all the others. */
bool page_end(Page *page) {
    FOR_EACH (const Prepared, prepared, &page->queries) sqlite3_reset(prepared->query);
    page->call->work.catalog = NULL;
    html_end(&page->html);
    return buffer_ok(&page->html);
}
