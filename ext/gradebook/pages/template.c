#include "gradebook/pages/template.h"

#include "core/base/text.h"
#include "core/base/translation.h"
#include "gradebook/pages/html.h"
#include "gradebook/pages/rows.h"

typedef struct {
    const char *english;
    Buffer text;
} Translated;

static Buffer translate_template(Page *page, const char *template) {
    Buffer text = buffer_new(&page->call->work);
    for (const char *at = template; *at;) {
        const size_t words = strcspn(at, "<[]\n");
        const size_t markup = *at == '<' ? strcspn(at, ">") + 1 : 1;
        if (words)
            translate(page->catalog, (Span){at, words}, &text);
        else
            buffer_add(&text, at, markup);
        at += words ? words : markup;
    }
    return text;
}

static Span in_language_of(Page *page, const char *template) {
    if (!page->catalog.size) return span_of(template);
    const Translated *each = page->templates.data;
    for (size_t i = 0; i < page->templates.size / sizeof *each; i++)
        if (each[i].english == template) return buffer_span(&each[i].text);

    const Translated added = {template, translate_template(page, template)};
    buffer_add(&page->templates, &added, sizeof added);
    return buffer_span(&added.text);
}

void page_say(Page *page, Span english) {
    for (Span rest = page_translate(page, english); rest.size && buffer_ok(&page->html);) {
        Span line = text_take_line(page->html.work, &rest);
        if (!page->catalog.size && line.size && is_letter(*line.at)) {
            buffer_add_char(&page->html, to_upper(*line.at));
            span_skip(&line, 1);
        }
        html_add_text(&page->html, line);
        if (rest.size) buffer_add_char(&page->html, '\n');
    }
}

static void add_link(Page *page, sqlite3_stmt *row, Span student) {
    Buffer name = buffer_new(&page->call->work);
    if (page->name_file) page->name_file(&name, student, row_integer(page, row, "has_lookalike"));
    buffer_add_text(&page->html, "feedback/");
    html_add_path(&page->html, page->name_file ? buffer_span(&name) : student);
    buffer_add_text(&page->html, ".html");
    buffer_free(&name);
}

/* `blank` is what stands between its braces. False if it counts as NULL. */
static bool fill_blank(Page *page, sqlite3_stmt *row, Span blank) {
    const bool is_condition = span_take(&blank, "?"), is_ours = span_take(&blank, "*");
    const bool is_link = span_take(&blank, "&");
    const int column = row_column(page, row, blank);
    if (is_condition) return sqlite3_column_int(row, column) != 0;
    if (sqlite3_column_type(row, column) == SQLITE_NULL) return false;

    if (is_link)
        add_link(page, row, query_text(page->call, row, column));
    else if (is_ours)
        page_say(page, row_shown(page, row, column));
    else
        html_add_text(&page->html, row_shown(page, row, column));
    return true;
}

/* Returns whether none of its columns was NULL. */
static bool fill_part(Page *page, sqlite3_stmt *row, Span part) {
    Work *work = &page->call->work;
    bool is_whole = true;
    while (part.size && work_ok(work)) {
        const Span markup = text_take_piece(work, &part, "{");
        buffer_add(&page->html, markup.at, markup.size);
        if (part.size) is_whole &= fill_blank(page, row, text_take_piece(work, &part, "}"));
    }
    return is_whole;
}

void page_fill(Page *page, sqlite3_stmt *row, const char *template) {
    Work *work = &page->call->work;
    const Mark mark = work->mark;
    for (Span rest = in_language_of(page, template); rest.size && work_ok(work);) {
        fill_part(page, row, text_take_piece(work, &rest, "["));

        const size_t size_before = page->html.size;
        if (!fill_part(page, row, text_take_piece(work, &rest, "]"))) page->html.size = size_before;
    }
    work_rewind(work, mark);
}

int page_fill_each(Page *page, const char *sql, const char *template) {
    sqlite3_stmt *query = page_query(page, sql);
    int count = 0;
    for (; query_next(page->call, query); count++) page_fill(page, query, template);
    return count;
}
