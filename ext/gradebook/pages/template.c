#include "core/base/text.h"
#include "core/judge/story.h"
#include "gradebook/pages/html.h"
#include "gradebook/pages/pages.h"

static Buffer translate_template(Page *page, const char *template) {
    Buffer text = buffer_new(&page->call->work);
    for (const char *at = template; *at;) {
        const size_t words = strcspn(at, "<[]\n");
        const size_t markup = *at == '<' ? strcspn(at, ">") + 1 : 1;
        const Span piece = {at, words ? words : markup}, bare = text_trim(text.work, piece);
        buffer_printf(&text, "%.*s%s%.*s", SPAN_ARGUMENTS(span_between(at, bare.at)),
                      in_words(text.work, text_copy(text.work, bare).at),
                      SPAN_ARGUMENTS(span_between(span_end(bare), span_end(piece))));
        at += piece.size;
    }
    return text;
}

static Span in_language_of(Page *page, const char *template) {
    if (!page->call->work.catalog) return span_of(template);
    FOR_EACH (const Translated, translated, &page->templates)
        if (translated->english == template) return buffer_span(&translated->text);

    const Translated added = {template, translate_template(page, template)};
    ARRAY_ADD(&page->templates, added);
    return buffer_span(&added.text);
}

void page_add_text(Page *page, const char *tag, Span text) {
    buffer_printf(&page->html, "<%s>", tag);
    html_add_text(&page->html, text);
    buffer_printf(&page->html, "</%.*s>\n", (int)strcspn(tag, " "), tag);
}

void page_say(Page *page, const char *tag, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    page_add_text(page, tag, span_of(say_list(&page->call->work, format, arguments).text));
    va_end(arguments);
}

void page_add_sentence(Page *page, const char *tag, Span message) {
    Message sentence = message_format("%.*s.", SPAN_ARGUMENTS(message));
    if (!page->call->work.catalog) *sentence.text = to_upper(*sentence.text);
    page_add_text(page, tag, span_of(sentence.text));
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
    const bool is_condition = span_take(&blank, "?"), is_title = span_take(&blank, "*");
    const bool is_link = span_take(&blank, "&");
    const int column = row_column(page, row, blank);
    if (is_condition) return sqlite3_column_int(row, column) != 0;
    if (sqlite3_column_type(row, column) == SQLITE_NULL) return false;

    if (is_link)
        add_link(page, row, query_text(page->call, row, column));
    else if (is_title)
        html_add_text(&page->html,
                      span_of(title_of_name(&page->call->work, row_shown(page, row, column))));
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

void page_begin(Page *page, Reader reader, const char *sql, const char *title, const char *top) {
    const bool is_korean = reader == FOR_STUDENT && page->is_course_korean;
    page->call->work.catalog = is_korean ? korean : NULL;
    page->html.size = 0;

    sqlite3_stmt *query = page_query(page, sql);
    if (query_next(page->call, query)) {
        html_begin(&page->html, is_korean ? "ko" : "en");
        page_fill(page, query, title);
        html_begin_body(&page->html);
        page_fill(page, query, top);
    }
}
