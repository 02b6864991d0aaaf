#include <stdio.h>

#include "core/base/text.h"
#include "gradebook/import/csv/records.h"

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

bool value_of_accepts(Work *work, Span *cell) {
    static const char *const words[][2] = {{"any", "any"}, {"solution", "solution"}, {NULL}};
    return read_choice(work, cell, words, "accepts must be 'any' or 'solution'");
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
static bool read_decimal(Span text, Decimal *decimal) {
    enum { LONGEST = 31 };
    size_t points = 0, digits = 0;
    *decimal = (Decimal){""};
    for (size_t i = 0; i < text.size && i < LONGEST; i++) {
        const char c = (char)(text.at[i] == ',' && !is_thousands_mark(text, i) ? '.' : text.at[i]);
        digits += is_digit(c);
        points += c == '.';
        decimal->text[i] = c;
    }
    return digits && points <= 1 && digits + points == text.size;
}

/* strtod would depend on the host's locale. */
static double decimal_value(const Decimal *decimal) {
    double digits = 0, unit = 1;
    bool is_fraction = false;
    for (const char *c = decimal->text; *c; c++) {
        if (is_fraction) unit *= 10;
        if (*c == '.')
            is_fraction = true;
        else
            digits = 10 * digits + (*c - '0');
    }
    return digits / unit;
}

bool value_of_amount(Work *work, const char *name, Span *cell, Decimal *store) {
    if (!read_decimal(*cell, store))
        return work_fail(work, "%s must be a number such as 2 or 1.5, not %s", name,
                         text_quote(*cell).text);
    *cell = span_of(store->text);
    return true;
}

bool value_of_share(Work *work, const char *name, Span *cell, Decimal *store) {
    const bool is_percent = span_end(*cell)[-1] == '%';
    const Span number = text_trim(work, (Span){cell->at, cell->size - is_percent});
    if (!read_decimal(number, store) || decimal_value(store) > (is_percent ? 100 : 1))
        return work_fail(work, "%s must be a share such as 0.1 or 10%%, not %s", name,
                         text_quote(*cell).text);

    /* SQLite reads the exponent. */
    if (is_percent) snprintf(store->text + number.size, sizeof store->text - number.size, "e-2");
    *cell = span_of(store->text);
    return true;
}

bool amount_in(Span cell, double *amount) {
    Decimal decimal;
    if (!read_decimal(cell, &decimal)) return false;
    *amount = decimal_value(&decimal);
    return true;
}

bool same_amount(Span one, Span other) {
    const double rounding = 0.006; /* a little over what is lost at two decimals */
    double a, b;
    return amount_in(one, &a) && amount_in(other, &b) && a < b + rounding && b < a + rounding;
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
