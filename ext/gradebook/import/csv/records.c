#include "gradebook/import/csv/records.h"

#include "gradebook/import/csv/fields.h"

Records records_new(Work *work, const Header *header, const TimeSettings *time_settings) {
    const Csv *above = &header->csv;
    return (Records){
        .work = work,
        .header = header,
        .time_settings = time_settings,
        .row = csv_new(work, above->rest, above->delimiter, above->next_line),
        .joined_time = buffer_new(work),
        .name = buffer_new(work),
        .system_id = buffer_new(work),
    };
}

Span records_cell(const Records *records, int column) {
    const Span cell = csv_field(&records->row, column);
    const char *blank = records->header->columns.export->blank;
    return blank && span_is(cell, blank) ? span_of("") : cell;
}

static void take_fields(Records *records) {
    const Columns *columns = &records->header->columns;
    for (Content field = 0; field < FIELDS; field++) {
        Span *value = &records->field[field];
        *value = (Span){NULL, 0};
        if (!columns_have(columns, field)) continue;

        *value = records_cell(records, columns->of_field[field]);
        if (fields[field].reading != READ_AS_WRITTEN) *value = text_trim(records->work, *value);
        if (fields[field].reading == READ_ID) *value = value_of_id(*value);
        if (fields[field].reading == READ_ID && columns->export->id_prefix)
            span_take(value, columns->export->id_prefix);
    }
}

/* Puts the words that are not blank into `store`, with a space between. */
static Span joined(Buffer *store, const Span *words, int count) {
    store->size = 0;
    for (int i = 0; i < count; i++) {
        if (!words[i].at || !words[i].size) continue;
        if (store->size) buffer_add_char(store, ' ');
        buffer_add(store, words[i].at, words[i].size);
    }
    return buffer_span(store);
}

/* The digits that end the text; or all of it, if none do. */
static Span last_number(Span text) {
    const char *start = span_end(text);
    while (start > text.at && is_digit(start[-1])) start--;
    return start < span_end(text) ? span_between(start, span_end(text)) : text;
}

/* Settles the student's id and name, from whichever columns the row has them in. */
static void identify(Records *records) {
    Span *field = records->field;
    const char *id_space = records->header->columns.export->id_space;
    if (id_space && field[FIELD_SYSTEM_ID].size)
        field[FIELD_SYSTEM_ID] =
            joined(&records->system_id,
                   (Span[]){span_of(id_space), last_number(field[FIELD_SYSTEM_ID])}, 2);

    records->has_own_id = field[FIELD_STUDENT].size > 0;
    for (Content other = FIELD_USERNAME; other <= FIELD_SYSTEM_ID && !field[FIELD_STUDENT].size;
         other++)
        if (field[other].at) field[FIELD_STUDENT] = field[other];

    if (!field[FIELD_NAME].size && (field[FIELD_FIRST_NAME].at || field[FIELD_LAST_NAME].at))
        field[FIELD_NAME] =
            joined(&records->name, (Span[]){field[FIELD_FIRST_NAME], field[FIELD_LAST_NAME]}, 2);
}

/* As when two exports are pasted together. */
static bool repeats_header(const Records *records) {
    const Columns *columns = &records->header->columns;
    for (int i = 0; i < columns->count; i++) {
        const Span heading = columns->each[i].heading;
        const Span cell = text_trim(records->work, csv_field(&records->row, i));
        if (!span_equals(heading, cell)) return false;
    }
    return true;
}

/* A row of totals has such a word in the place of a student's id, or as a task's id with no kind.
 * In a row with no id, the word is the name or comes first. */
static bool is_summary(const Records *records) {
    const Span *field = records->field;
    const FileKind kind = records->header->columns.kind;
    const bool is_task = kind & OF_TASKS;
    if (is_task ? !field[FIELD_KIND].at || field[FIELD_KIND].size || field[FIELD_GRID].size
                : !(kind & OF_PEOPLE))
        return false;

    const Span id = field[is_task ? FIELD_ID : FIELD_STUDENT];
    if (id.size && is_digit(span_end(id)[-1]) && is_digit(*id.at)) return false;
    if (id.size) return matches_any(records->work, id, summary_words);
    return matches_any(records->work, csv_field(&records->row, 0), summary_words) ||
           (field[FIELD_NAME].size && matches_any(records->work, field[FIELD_NAME], summary_words));
}

/* Whether each role of a list such as "Student (Tutorial 3), Student (Lab)" is one of these. */
static bool has_only_roles(Work *work, Span list, const char *roles) {
    while (list.size && work_ok(work)) {
        Span role = {list.at, 0};
        while (role.size < list.size && !strchr(",;(", role.at[role.size])) role.size++;
        span_skip(&list, role.size);
        text_take_piece(work, &list,
                        span_starts(list, "(")   ? ")"
                        : span_starts(list, ",") ? ","
                                                 : ";");
        if (text_trim(work, role).size && !matches_any(work, role, roles)) return false;
    }
    return true;
}

bool records_has_unknown_role(const Records *records) {
    return !has_only_roles(records->work, records->field[FIELD_ROLE], student_roles);
}

static bool is_test_user(const Records *records) {
    const Span name = records->field[FIELD_NAME], username = records->field[FIELD_USERNAME];
    const char *test_users = records->header->columns.export->test_users;
    return (name.size && matches_any(records->work, name, test_users)) ||
           (username.size && matches_any(records->work, username, test_users));
}

/* A row that says nothing about anyone. Canvas has two, for each column's worth and for when its
 * grades are posted. */
static bool is_layout(const Records *records) {
    const Span *field = records->field;
    const bool is_nobodys =
        !field[FIELD_STUDENT].size &&
        (!field[FIELD_NAME].size || span_is(field[FIELD_NAME], POINTS_ROW_TITLE));
    return !text_trim(records->work, buffer_span(&records->row.text)).size ||
           repeats_header(records) ||
           (records->header->columns.export->is_grade_sheet && is_nobodys);
}

const char *records_why_left_out(const Records *records) {
    const Span time = records->field[FIELD_SUBMITTED_AT];
    if (is_summary(records)) return "it is a row of totals";
    if (records_has_unknown_role(records) &&
        has_only_roles(records->work, records->field[FIELD_ROLE], staff_roles))
        return "their role is not a student's";
    if (is_test_user(records)) return "it is the course system's test student";
    if (records->header->columns.export->has_open_attempts && time.at && !time.size)
        return "the attempt was never handed in";
    return NULL;
}

bool records_next_of_any(Records *records) {
    while (csv_next(&records->row)) {
        take_fields(records);
        identify(records);
        if (!is_layout(records)) return work_ok(records->work);
    }
    return false;
}

bool records_next_unread(Records *records) {
    while (records_next_of_any(records))
        if (!records_why_left_out(records)) return work_ok(records->work);
    return false;
}

static bool check_width(const Records *records) {
    const Columns *columns = &records->header->columns;
    int count = csv_count(&records->row);
    while (count > columns->count &&
           !text_trim(records->work, csv_field(&records->row, count - 1)).size)
        count--;
    if (count == columns->count || (count < columns->count && columns->export->has_short_rows))
        return true;
    return work_fail(records->work, "the row has %d field%s, but the header has %d%s", count,
                     plural(count), columns->count,
                     count > columns->count ? "; a field that holds the delimiter needs quotes"
                                            : "");
}

/* A submission is kept whatever it lacks. A row of any other file needs its key. */
static bool check_blanks(const Records *records) {
    static const struct {
        Content field;
        unsigned files;
    } needs[] = {
        {FIELD_STUDENT, OF_STUDENTS | OF_EXCEPTIONS},
        {FIELD_ID, ~0U},
        {FIELD_ASSIGNMENT, OF_EXCEPTIONS},
        {FIELD_DUE_AT, OF_EXTENSIONS},
        {FIELD_KIND, OF_EXERCISES},
        {FIELD_POINTS, OF_OVERRIDES},
        {FIELD_ALIAS, ~0U},
        {FIELD_PATH, ~0U},
    };
    const FileKind kind = records->header->columns.kind;
    for (int i = 0; i < COUNT_OF(needs); i++) {
        const Content field = needs[i].field;
        if (needs[i].files & kind && records->field[field].at && !records->field[field].size)
            return work_fail(records->work, "the %s %s blank", field_name(field, kind),
                             field == FIELD_POINTS ? "are" : "is");
    }
    return true;
}

bool records_set_time(Records *records, Content field, Span written) {
    records->written_at = records->field[field] = written;
    if (!time_to_iso(records->work, written, records->time_settings, &records->time)) return false;
    if (*records->time.text) records->field[field] = span_of(records->time.text);
    return true;
}

/* Columns for a date and a time of day count only if the time's own column does not give both. */
static bool read_time(Records *records) {
    const Content field = records->header->columns.kind & fields[FIELD_SUBMITTED_AT].files
                              ? FIELD_SUBMITTED_AT
                              : FIELD_DUE_AT;
    const Span parts[] = {records->field[FIELD_DATE], records->field[field],
                          records->field[FIELD_TIME]};
    records->written_at = span_of("");
    records->time.text[0] = '\0';
    if (parts[1].size && !records_set_time(records, field, parts[1])) return false;
    if (iso_has_clock(&records->time) || !(parts[0].size || parts[2].size)) return true;
    return records_set_time(records, field, joined(&records->joined_time, parts, COUNT_OF(parts)));
}

/* A roster is not refused for a time that it happens to hold. */
static bool read_time_if_any(Records *records, Span *value) {
    const bool is_read =
        time_to_iso(records->work, *value, records->time_settings, &records->other_time);
    *value = span_of(is_read ? records->other_time.text : "");
    return is_read || work_forgive(records->work);
}

static bool read_value(Records *records, Content content) {
    Work *work = records->work;
    const Field *field = &fields[content];
    Span *value = &records->field[content];
    switch (field->reading) {
    case READ_POLICY: return value_of_policy(work, value);
    case READ_ACCEPTS: return value_of_accepts(work, value);
    case READ_TIME_IF_ANY: return read_time_if_any(records, value);
    case READ_FLAG: return value_of_flag(work, value);
    case READ_AMOUNT: return value_of_amount(work, field->name, value, &records->numbers[content]);
    case READ_SHARE: return value_of_share(work, field->name, value, &records->numbers[content]);
    default: return true;
    }
}

static bool read_values(Records *records) {
    for (Content field = 0; field < FIELDS; field++)
        if (records->field[field].size && !read_value(records, field)) return false;
    return work_ok(records->work) && read_time(records);
}

bool records_next(Records *records) {
    return records_next_unread(records) &&
           ((check_width(records) && check_blanks(records) && read_values(records)) ||
            work_locate(records->work, "line %d", records->row.line));
}
