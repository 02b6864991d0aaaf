#include "gradebook/pages/html.h"
#include "gradebook/pages/pages.h"

Page page_new(Call *call) {
    Work *work = &call->work;
    return (Page){
        call, buffer_new(work), .sections.work = work, .templates.work = work,
        .is_course_korean = script_is_true(
            call, "SELECT lower(value) = 'ko' FROM main.gradebook_setting WHERE key = 'language'")};
}

sqlite3_stmt *page_query(Page *page, const char *sql) {
    return query_start(page->call, sql,
                       PARAMETERS(text_parameter(":student", page->student),
                                  text_parameter(":assignment", page->assignment),
                                  text_parameter(":task", page->task),
                                  integer_parameter(":is_whole_course", page->is_whole_course),
                                  integer_parameter(":reveals", page->reveals),
                                  integer_parameter(":attempt", page->attempt)));
}

int page_for_each(Page *page, const char *sql, void (*write)(Page *, sqlite3_stmt *)) {
    sqlite3_stmt *query = page_query(page, sql);
    int count = 0;
    for (; query_next(page->call, query); count++) write(page, query);
    return count;
}

/* A query that stands on a row keeps its cursors open, which slows all the others. */
bool page_end(Page *page) {
    FOR_EACH (const Prepared, prepared, &page->call->prepared) sqlite3_reset(prepared->statement);
    page->call->work.catalog = NULL;
    html_end(&page->html);
    return buffer_ok(&page->html);
}
