#include "csv/values.h"

#include "base/text.h"

/* Replaces a cell by the second word of the pair whose first it is. */
static bool read_choice(Work *work, Span *cell, const char *const pairs[][2], const char *rule) {
    for (; **pairs; pairs++) {
        if (!span_is(*cell, (*pairs)[0])) continue;
        *cell = span_of((*pairs)[1]);
        return true;
    }
    return work_fail(work, "%s, not %s", rule, text_quote(*cell).text);
}

bool value_of_policy(Work *work, Span *cell) {
    static const char *const words[][2] = {{"best", "best"}, {"last", "last"}, {NULL}};
    return read_choice(work, cell, words, "the policy must be 'best' or 'last'");
}

bool value_of_flag(Work *work, Span *cell) {
    static const char *const words[][2] = {{"0", "0"},    {"0.0", "0"}, {"false", "0"},
                                           {"no", "0"},   {"1", "1"},   {"1.0", "1"},
                                           {"true", "1"}, {"yes", "1"}, {NULL}};
    return read_choice(work, cell, words, "void must be 0 or 1");
}

/* Whether just three characters follow, as in 1,000. */
static bool is_thousands_mark(Span number, size_t at) { return number.size - at - 1 == 3; }

/* A decimal comma will do, unless it could be a thousands mark. */
bool value_of_points(Work *work, Span *cell, Buffer *store) {
    enum { LONGEST = 31 };
    size_t points = 0, digits = 0;
    store->size = 0;
    for (size_t i = 0; i < cell->size && i < LONGEST; i++) {
        const char c =
            (char)(cell->at[i] == ',' && !is_thousands_mark(*cell, i) ? '.' : cell->at[i]);
        digits += is_digit(c);
        points += c == '.';
        buffer_add_char(store, c);
    }

    if (!digits || points > 1 || digits + points != cell->size)
        return work_fail(work, "points must be a number such as 2 or 1.5, not %s",
                         text_quote(*cell).text);
    *cell = buffer_span(store);
    return work_ok(work);
}

Span value_of_id(Span cell) {
    Span inside = cell;
    if (!span_take(&inside, "=\"") || !inside.size || span_end(inside)[-1] != '"') return cell;
    return (Span){inside.at, inside.size - 1};
}

/* Takes a tag, if one comes next, and writes the line end that it stands for. */
static bool take_tag(Work *work, Span *html, Buffer *out) {
    Span rest = *html;
    if (!span_take(&rest, "<")) return false;
    const bool is_closing = span_take(&rest, "/");
    if (!rest.size || !is_letter(*rest.at)) return false;

    Span tag = text_take_piece(work, &rest, ">"), name = {tag.at, 0};
    while (name.size < tag.size && is_letter(tag.at[name.size])) name.size++;
    if (span_is(name, "br") || (is_closing && (span_is(name, "p") || span_is(name, "div"))))
        buffer_add_char(out, '\n');
    *html = rest;
    return true;
}

static bool take_entity(Span *html, Buffer *out) {
    static const char *const entities[][2] = {
        {"&nbsp;", " "},  {"&#160;", " "}, {"&amp;", "&"}, {"&lt;", "<"},   {"&gt;", ">"},
        {"&quot;", "\""}, {"&#39;", "'"},  {"&#47;", "/"}, {"&#92;", "\\"}, {"&minus;", "-"},
    };
    for (int i = 0; *html->at == '&' && i < COUNT_OF(entities); i++)
        if (span_take(html, entities[i][0])) return buffer_add_text(out, entities[i][1]);
    return false;
}

bool html_to_text(Work *work, Span html, Buffer *out) {
    while (html.size && work_spend(work, 10) && work_ok(work)) {
        if (take_tag(work, &html, out) || take_entity(&html, out) || !html.size) continue;
        buffer_add_char(out, *html.at);
        span_skip(&html, 1);
    }
    return work_ok(work);
}
