#include "gradebook/import/csv/csv.h"

static bool is_line_end(char c) { return c == '\r' || c == '\n'; }

static bool take_line_end(Csv *csv) {
    const bool had_cr = span_take(&csv->rest, "\r");
    if (!span_take(&csv->rest, "\n") && !had_cr) return false;
    csv->next_line++;
    return true;
}

static bool is_at_field_end(const Csv *csv) {
    return !csv->rest.size || *csv->rest.at == csv->delimiter || is_line_end(*csv->rest.at);
}

/* The bytes of the field that is being read. */
static size_t field_size(const Csv *csv) {
    const int count = csv_count(csv);
    return csv->text.size - (count ? csv->ends.each[count - 1] : 0);
}

/* Copies up to `stop` or a line end. */
static bool copy_until(Csv *csv, char stop) {
    const size_t most = (size_t)MAX_CELL_MIB << 20;
    const char *start = csv->rest.at, *at = start;
    const char *end = start + smaller((int64_t)csv->rest.size, (int64_t)most + 1);
    while (at < end && *at != stop && !is_line_end(*at)) at++;

    const size_t size = (size_t)(at - start);
    if (field_size(csv) + size > most)
        return work_fail(csv->work, "line %d: cell %d holds more than %d MiB, which is the limit",
                         csv->line, csv_count(csv) + 1, MAX_CELL_MIB);
    span_skip(&csv->rest, size);
    return buffer_add(&csv->text, start, size) && work_spend(csv->work, 10 + (int64_t)size) &&
           work_ok(csv->work);
}

static void skip_spaces(Span *text) {
    while (span_take(text, " ")) continue;
}

/* Reads on from after an opening quote. */
static bool read_quoted(Csv *csv) {
    const int first_line = csv->next_line;
    while (copy_until(csv, '"')) {
        if (take_line_end(csv)) {
            buffer_add_char(&csv->text, '\n');
        } else if (span_take(&csv->rest, "\"\"")) {
            buffer_add_char(&csv->text, '"');
        } else if (span_take(&csv->rest, "\"")) {
            skip_spaces(&csv->rest);
            return is_at_field_end(csv) ||
                   work_fail(csv->work,
                             "line %d: the quote that opens here ends on line %d, in the middle of "
                             "a field; is a closing quote missing?",
                             first_line, csv->next_line);
        } else {
            return work_fail(csv->work, "line %d: a quote opens and never closes", first_line);
        }
    }
    return false;
}

bool csv_next(Csv *csv) {
    if (!csv->rest.size) return false;
    csv->line = csv->next_line;
    csv->text.size = csv->ends.count = 0;

    /* A field, and then the delimiter. */
    for (;; span_skip(&csv->rest, 1)) {
        if (csv_count(csv) == MAX_COLUMNS)
            return work_fail(csv->work, "line %d has more than %s cells, which is the limit",
                             csv->line, with_commas(MAX_COLUMNS).text);

        Span ahead = csv->rest;
        skip_spaces(&ahead);
        const bool is_quoted = span_take(&ahead, "\"");
        if (is_quoted) csv->rest = ahead;
        if (!(is_quoted ? read_quoted(csv) : copy_until(csv, csv->delimiter))) return false;

        if (!ARRAY_ADD(&csv->ends, csv->text.size)) return false;
        if (!csv->rest.size || take_line_end(csv)) return true;
    }
}

Span csv_field(const Csv *csv, int index) {
    if (index >= csv_count(csv)) return span_of("");
    const size_t *ends = csv->ends.each;
    const char *text = csv->text.data;
    return span_between(text + (index ? ends[index - 1] : 0), text + ends[index]);
}

static bool is_one_of(char c, const char *set) { return c && strchr(set, c); }

/* Such as -1, +8 or -0.5. */
static bool is_signed_number(Span text) {
    size_t digits = 0, points = 0;
    for (size_t i = 1; i < text.size; i++) {
        digits += is_digit(text.at[i]);
        points += text.at[i] == '.';
    }
    return digits && points <= 1 && 1 + digits + points == text.size && is_one_of(*text.at, "+-");
}

/* Whether a spreadsheet might run the text as a formula. Some first drop white space and NUL, and
 * those for East Asia take the full-width signs too. */
static bool may_be_formula(Span text) {
    static const char *const starts[] = {"=",  "+",  "-",  "@",  "＝", "＋",
                                         "－", "＠", "\t", "\r", "\n"};
    if (is_signed_number(text)) return false;
    skip_spaces(&text);
    for (int i = 0; i < COUNT_OF(starts); i++)
        if (span_take(&text, starts[i])) return true;
    return text.size && !*text.at;
}

bool csv_write_text(Work *work, Buffer *out, Span text) {
    /* Semicolons and tabs are quoted too, since some spreadsheets would split the field there. */
    bool needs_quotes = false;
    for (size_t i = 0; i < text.size; i++) needs_quotes |= is_one_of(text.at[i], ",;\t\"\r\n");

    if (needs_quotes) buffer_add_char(out, '"');
    if (may_be_formula(text)) buffer_add_char(out, '\'');
    for (size_t i = 0; i < text.size && work_spend(work, 5); i++) {
        if (text.at[i] == '"') buffer_add_char(out, '"');
        buffer_add_char(out, text.at[i]);
    }
    if (needs_quotes) buffer_add_char(out, '"');
    return buffer_ok(out);
}
