#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/grid/read.h"

typedef struct {
    Work *work;
    Span rest;  /* not yet read */
    Rows *rows; /* where rows go */
    Buffer row; /* the row being read, unescaped */
} Json;

/* Takes a token and the blanks before it. */
static bool take(Json *json, const char *token) {
    text_skip_blanks(json->work, &json->rest);
    return span_take(&json->rest, token);
}

static bool fail_expecting(const Json *json, const char *expected) {
    return work_fail(json->work, "row %d of the JSON array: expected %s, but found %s",
                     json->rows->count + 1, in_words(json->work, expected),
                     json->rest.size ? text_quote(json->rest).text
                                     : in_words(json->work, "the end"));
}

static int hex_digit(char c) {
    if (is_digit(c)) return c - '0';
    return to_upper(c) >= 'A' && to_upper(c) <= 'F' ? to_upper(c) - 'A' + 10 : -1;
}

/* Reads the four digits after \u. */
static bool read_code(Json *json) {
    int32_t code = 0;
    for (int i = 0; i < 4; i++, span_skip(&json->rest, 1)) {
        const int digit = json->rest.size ? hex_digit(*json->rest.at) : -1;
        if (digit < 0) return fail_expecting(json, "a hex digit");
        code = code * 16 + digit;
    }
    return utf8_add(&json->row, code);
}

static bool read_escape(Json *json) {
    static const char spelt[] = "\"\\/bfnrt", meant[] = "\"\\/\b\f\n\r\t";
    if (span_take(&json->rest, "u")) return read_code(json);

    const char *found = json->rest.size ? memchr(spelt, *json->rest.at, sizeof spelt - 1) : NULL;
    if (!found) return fail_expecting(json, "an escape after \\ (write \\\\ for the character)");
    span_skip(&json->rest, 1);
    return buffer_add_char(&json->row, meant[found - spelt]);
}

/* Adds the string to the row. */
static bool read_string(Json *json) {
    if (!take(json, "\"")) return fail_expecting(json, "a string");
    while (!span_take(&json->rest, "\"")) {
        if (!json->rest.size) return fail_expecting(json, "a closing quote");
        const char c = *json->rest.at;
        span_skip(&json->rest, 1);
        if (!(c == '\\' ? read_escape(json) : buffer_add_char(&json->row, c))) return false;
        if (!work_spend(json->work, 3)) return false;
    }
    return true;
}

/* Reads items up to the closing bracket. */
static bool read_array(Json *json, bool (*read_item)(Json *)) {
    if (take(json, "]")) return true;
    do {
        if (!read_item(json)) return false;
    } while (take(json, ","));
    return take(json, "]") || fail_expecting(json, "',' or ']'");
}

static bool read_cell(Json *json) {
    const size_t before = json->row.size;
    if (!read_string(json)) return false;

    Span cell = buffer_span(&json->row);
    span_skip(&cell, before);
    if (cell.size == 1 && syntax_has_cell(json->rows->syntax, *cell.at)) return true;
    return work_fail(json->work, "row %d, column %d: %s is not one of %s", json->rows->count + 1,
                     (int)before + 1, text_quote(cell).text, json->rows->syntax->cells);
}

/* A row is a string, or an array of cells. */
static bool read_row(Json *json) {
    json->row.size = 0;
    if (!(take(json, "[") ? read_array(json, read_cell) : read_string(json))) return false;

    /* A line break would pass for a blank, and join two rows into one. */
    const Span row = text_trim(json->work, buffer_span(&json->row));
    Span rest = row;
    text_take_line(json->work, &rest);
    if (rest.size)
        return work_fail(json->work, "row %d of the JSON array holds several lines",
                         json->rows->count + 1);
    return rows_add(json->rows, row);
}

bool json_is_meant(Work *work, Span text) {
    if (!span_take(&text, "[")) return false;
    text_skip_blanks(work, &text);
    return !text.size || *text.at == '"' || *text.at == '[' || *text.at == ']';
}

bool json_read_rows(Span text, Rows *rows) {
    Work *work = rows->work;
    Json json = {work, text, rows, buffer_new(work)};
    take(&json, "[");
    if (!read_array(&json, read_row)) return false;
    buffer_free(&json.row);

    text_skip_blanks(work, &json.rest);
    return !json.rest.size ||
           work_fail(work, "%s follows the JSON array", text_quote(json.rest).text);
}
