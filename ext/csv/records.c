#include "csv/records.h"

#include "base/text.h"

static bool has(const Records *records, Field field) {
    return records->header.column[field] != NO_COLUMN;
}

static Span trimmed_field(const Csv *csv, int column) {
    return text_trim(csv->work, csv_field(csv, column));
}

static bool is_for_a_field(const Header *header, int column) {
    for (int field = 0; field < FIELDS; field++)
        if (header->column[field] == column) return true;
    return false;
}

bool records_begin(Work *work, const Form *form, Span text, DateOrder order, Records *records) {
    *records = (Records){.work = work,
                         .order = order,
                         .takes_cells = form->fields[0].field == FIELD_STUDENT,
                         .next_cell = INT32_MAX};
    const Csv *names = &records->header.names;
    if (!header_find(work, form, text, &records->header)) return false;
    records->rows = csv_new(work, names->rest, names->delimiter, names->next_line);
    if (has(records, FIELD_PUZZLE) != has(records, FIELD_ANSWER))
        return work_fail(work,
                         "line %d: the header needs both 'puzzle' and 'answer', or else a column "
                         "for each puzzle",
                         names->line);
    if (records->takes_cells && records->header.width <= 1 + has(records, FIELD_SUBMITTED_AT))
        return work_fail(work, "line %d: the header has no column for answers", names->line);
    return true;
}

static bool is_blank_row(const Csv *rows) {
    return !text_trim(rows->work, buffer_span(&rows->text)).size;
}

/* As when two exports are pasted together. */
static bool repeats_header(const Records *records) {
    const Csv *names = &records->header.names;
    for (int column = 0; column < records->header.width; column++) {
        const Span name = trimmed_field(names, column),
                   cell = trimmed_field(&records->rows, column);
        if (name.size != cell.size || memcmp(name.at, cell.at, name.size) != 0) return false;
    }
    return true;
}

static bool check_width(const Records *records) {
    const Csv *rows = &records->rows;
    const int width = records->header.width;
    int count = csv_count(rows);
    while (count > width && !trimmed_field(rows, count - 1).size) count--;
    return count == width ||
           work_fail(rows->work, "the row has %d field%s, but the header has %d%s", count,
                     plural(count), width,
                     count > width ? "; a field that holds the delimiter needs quotes" : "");
}

static bool read_time(Records *records, Span *time) {
    records->written_at = *time;
    if (!time_to_iso(records->work, *time, &(TimeSettings){records->order}, &records->time))
        return false;
    if (*records->time.text) *time = span_of(records->time.text);
    return true;
}

/* Replaces a field by the second word of the pair whose first it is. */
static bool read_choice(Work *work, Span *field, const char *const pairs[][2], const char *rule) {
    for (; **pairs; pairs++) {
        if (!span_is(*field, (*pairs)[0])) continue;
        *field = span_of((*pairs)[1]);
        return true;
    }
    return work_fail(work, "%s, not %s", rule, text_quote(*field).text);
}

static bool read_policy(Work *work, Span *policy) {
    static const char *const words[][2] = {{"best", "best"}, {"last", "last"}, {NULL}};
    return read_choice(work, policy, words, "the policy must be 'best' or 'last'");
}

static bool read_void(Work *work, Span *flag) {
    static const char *const words[][2] = {{"0", "0"},    {"0.0", "0"}, {"false", "0"},
                                           {"no", "0"},   {"1", "1"},   {"1.0", "1"},
                                           {"true", "1"}, {"yes", "1"}, {NULL}};
    return read_choice(work, flag, words, "void must be 0 or 1");
}

/* A decimal comma will do, unless it could be a thousands mark. */
static bool read_points(Records *records, Span *points) {
    size_t marks = 0, digits = 0;
    const bool fits = points->size < sizeof records->points;
    for (size_t i = 0; fits && i < points->size; i++) {
        const bool is_decimal_comma = points->at[i] == ',' && points->size - i != sizeof "000";
        records->points[i] = (char)(is_decimal_comma ? '.' : points->at[i]);
        digits += is_digit(records->points[i]);
        marks += records->points[i] == '.';
    }
    if (!digits || marks > 1 || digits + marks != points->size)
        return work_fail(records->work, "points must be a number such as 2 or 1.5, not %s",
                         text_quote(*points).text);
    points->at = records->points;
    return true;
}

static bool read_row(Records *records) {
    Work *work = records->work;
    Span *field = records->field;
    if (!check_width(records)) return false;
    for (Field f = 0; f < FIELDS; f++) {
        field[f] = has(records, f) ? csv_field(&records->rows, records->header.column[f])
                                   : (Span){NULL, 0};
        if (field[f].at && f != FIELD_ANSWER && f != FIELD_GRID)
            field[f] = text_trim(work, field[f]);
    }
    records->written_at = span_of("");
    if (has(records, FIELD_ID) && !field[FIELD_ID].size) return work_fail(work, "the id is blank");
    return (!field[FIELD_DUE_AT].size || read_time(records, &field[FIELD_DUE_AT])) &&
           (!field[FIELD_SUBMITTED_AT].size || read_time(records, &field[FIELD_SUBMITTED_AT])) &&
           (!field[FIELD_POLICY].size || read_policy(work, &field[FIELD_POLICY])) &&
           (!field[FIELD_VOID].size || read_void(work, &field[FIELD_VOID])) &&
           (!field[FIELD_POINTS].size || read_points(records, &field[FIELD_POINTS]));
}

static bool next_cell(Records *records) {
    while (records->next_cell < records->header.width) {
        const int column = records->next_cell++;
        if (is_for_a_field(&records->header, column) || !trimmed_field(&records->rows, column).size)
            continue;
        records->source = has(records, FIELD_ANSWER) ? SOURCE_EXTRA_CELL : SOURCE_WIDE_CELL;
        records->field[FIELD_PUZZLE] = trimmed_field(&records->header.names, column);
        records->field[FIELD_ANSWER] = csv_field(&records->rows, column);
        return true;
    }
    return false;
}

bool records_next(Records *records) {
    while (!next_cell(records)) {
        if (!csv_next(&records->rows)) return false;
        if (is_blank_row(&records->rows) || repeats_header(records)) continue;
        if (!read_row(records)) return work_locate(records->work, "line %d", records->rows.line);
        if (records->takes_cells) records->next_cell = 0;
        records->source = SOURCE_ROW;
        if (!records->takes_cells || has(records, FIELD_ANSWER)) break;
    }
    return true;
}
