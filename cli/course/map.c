#include "course/map.h"

#include <stdlib.h>

#include "core/base/text.h"
#include "course/course.h"
#include "gradebook/file.h"
#include "gradebook/functions.h"
#include "gradebook/import/csv/records.h"
#include "system/system.h"

/* In NFC, with slashes, and with none of what a shell or a spreadsheet adds at its ends. */
static Span plain_path(Work *work, Span written) {
    Buffer path = buffer_new(work);
    for (const char *c = written.at; c < span_end(written); c++)
        buffer_add(&path, *c == '\\' ? "/" : c, 1);
    Span plain = span_of(composed(work, text_keep(&path).at));

    span_take(&plain, "./");
    while (plain.size && span_end(plain)[-1] == '/') plain.size--;
    if (plain.size > 1 && *plain.at == '\'' && strchr("=+-@", plain.at[1])) span_skip(&plain, 1);
    return plain;
}

static Span below(Span folder, Span path) {
    const bool is_inside = path.size > folder.size && path.at[folder.size] == '/' &&
                           span_equals(folder, (Span){path.at, folder.size});
    return is_inside ? span_between(path.at + folder.size + 1, span_end(path)) : path;
}

static bool find_student(Call *call, Span written, MapRow *row) {
    if (!written.size) return true;
    const Span id = student_find(call, written);
    if (id.at) row->student = id;
    row->is_ignored = !id.at && span_is(written, "ignore");
    return id.at || row->is_ignored ||
           work_fail(&call->work, "%s is not one student on the roster; give each a row",
                     text_quote(written).text);
}

static bool take_time(const Records *records, Span *time) {
    *time = text_copy(records->work, span_of(records->time.text));
    return time->size || !records->written_at.size ||
           work_fail(records->work, "%s is no time; write it as 2026-03-09 23:00",
                     text_quote(records->written_at).text);
}

static bool read_rows(Call *call, const File *file, Span folder, Map *map) {
    Work *work = &call->work;
    Records records = records_new(work, &file->header, &file->time_settings);
    while (work_ok(work) && records_next(&records)) {
        MapRow row = {below(folder, plain_path(work, records.field[FIELD_PATH])), span_of(""),
                      .line = records.row.line};
        if (find_student(call, records.field[FIELD_STUDENT], &row) &&
            take_time(&records, &row.time))
            ARRAY_ADD(&map->rows, row);
        else
            work_locate(work, "line %d", row.line);
    }
    return work_ok(work);
}

static int compare_rows(const void *one, const void *other) {
    const MapRow *a = one, *b = other;
    int order = span_compare(a->path, b->path);
    if (!order) order = b->is_ignored - a->is_ignored;
    if (!order) order = span_compare(b->student, a->student);
    return order ? order : a->line - b->line;
}

/* A row that adds nothing to another of its path is dropped, as is one that says nothing. */
static bool sort_rows(Map *map) {
    MapRow *rows = map->rows.each;
    ARRAY_SORT(&map->rows, compare_rows);

    int kept = 0;
    for (int i = 0; i < map->rows.count; i++) {
        const MapRow *row = &rows[i], *last = kept ? &rows[kept - 1] : NULL;
        const bool is_repeat = last && span_equals(last->path, row->path) &&
                               (!row->student.size || span_equals(last->student, row->student));
        if (last && last->is_ignored && row->student.size && span_equals(last->path, row->path))
            return work_fail(map->rows.work, "line %d ignores %s, and line %d gives it a student",
                             last->line, text_quote(row->path).text, row->line);
        if (is_repeat && row->time.size && !span_equals(last->time, row->time))
            return work_fail(map->rows.work, "lines %d and %d give %s different times", last->line,
                             row->line, text_quote(row->path).text);
        if (!is_repeat && (row->student.size || row->time.size || row->is_ignored))
            rows[kept++] = *row;
    }
    map->rows.count = kept;
    return true;
}

/* A column that is not read might hold a second student or a time, so it is worth a warning. */
static void tell_of_unread_columns(const char *typed, const Columns *columns) {
    for (const Column *column = columns->each; column < columns->each + columns->count; column++)
        if (column->content == HOLDS_UNKNOWN && !span_is(column->heading, "note"))
            tell_user("%s: the column %s is not read; a map has path, student and time\n",
                      text_shown(span_of(typed)).text, text_quote(column->heading).text);
}

bool map_read(Call *call, const char *typed, const char *folder, Map *map) {
    Work *work = &call->work;
    *map = (Map){typed, {.work = work}};
    GivenCsv csv = {0};
    File file;
    if (!course_file_read(work, typed, &csv.bytes)) return false;
    if (!file_open(call, OF_PATHS, csv, &file) ||
        !read_rows(call, &file, plain_path(work, span_of(folder)), map) || !sort_rows(map))
        return work_locate(work, "%s", text_shown(span_of(typed)).text);
    tell_of_unread_columns(typed, &file.header.columns);
    return true;
}

/* Marks them as used. */
static MapRows rows_of(Map *map, Span path) {
    MapRow *rows = map->rows.each;
    const int count = map->rows.count;
    int first = 0, end;
    for (int high = count; first < high;) {
        const int middle = (first + high) / 2;
        if (span_compare(rows[middle].path, path) < 0)
            first = middle + 1;
        else
            high = middle;
    }
    for (end = first; end < count && span_equals(rows[end].path, path); end++)
        rows[end].is_used = true;
    return first < end ? (MapRows){rows + first, end - first} : (MapRows){0};
}

MapRows map_find(Map *map, Span path) {
    MapRows nearest = rows_of(map, span_of("."));
    for (size_t size = 1; size <= path.size; size++) {
        if (size < path.size && path.at[size] != '/') continue;
        const MapRows rows = rows_of(map, (Span){path.at, size});
        if (rows.count) nearest = rows;
    }
    return nearest;
}

bool map_check_used(const Map *map) {
    FOR_EACH (const MapRow, row, &map->rows)
        if (!row->is_used)
            return work_fail(map->rows.work, "%s: line %d: what is submitted has no path %s",
                             text_shown(span_of(map->typed)).text, row->line,
                             text_quote(row->path).text);
    return true;
}
