#include "gradebook/import/csv/upload.h"

#include "core/base/unicode.h"
#include "gradebook/import/csv/fields.h"

/* Cells ---------------------------------------------------------------------------------------- */

static void add_cell(Upload *upload, Span text) {
    csv_write_text(upload->work, &upload->text, text);
    buffer_add_char(&upload->text, ',');
}

/* One of the sheet's own. A number, or Moodle's dash for none, is no formula. */
static void add_kept_cell(Upload *upload, Span text) {
    size_t plain = 0;
    while (plain < text.size && (is_digit(text.at[plain]) || text.at[plain] == (plain ? '.' : '-')))
        plain++;
    if (plain < text.size)
        add_cell(upload, text);
    else
        buffer_printf(&upload->text, "%.*s,", SPAN_ARGUMENTS(text));
}

static void add_joined_cell(Upload *upload, Span first, Span second) {
    Buffer joined = buffer_new(upload->work);
    buffer_add(&joined, first.at, first.size);
    buffer_add(&joined, second.at, second.size);
    add_cell(upload, buffer_span(&joined));
    buffer_free(&joined);
}

static bool end_row(Upload *upload, const char *last_cell) {
    if (last_cell) add_cell(upload, span_of(last_cell));
    if (!work_ok(upload->work)) return false;
    upload->text.size--; /* the last comma */
    return buffer_add_text(&upload->text, "\r\n");
}

/* The columns that identify a student ---------------------------------------------------------- */

static bool fail_for_lack_of(const Upload *upload, Span heading) {
    return work_fail(upload->work, "%s takes no upload without the column %s; export its gradebook",
                     upload->layout->system, text_quote(heading).text);
}

static void keep_id_column(Upload *upload, int column, Span heading) {
    ARRAY_ADD(&upload->id_columns, column);
    add_cell(upload, heading);
}

static void keep_own_id_columns(Upload *upload) {
    const Columns *columns = &upload->sheet->columns;
    for (int i = 0; i < columns->count; i++)
        if (columns->each[i].content <= FIELD_LAST_NAME)
            keep_id_column(upload, i, columns->each[i].heading);
}

static bool keep_listed_id_columns(Upload *upload) {
    Work *work = upload->work;
    const Layout *layout = upload->layout;
    Span lacking = text_take_piece(work, &(Span){layout->one_of, strlen(layout->one_of)}, "|");
    for (Span rest = span_of(layout->id_headings); rest.size;) {
        const Span heading = text_take_piece(work, &rest, "|");
        const int column = columns_find(work, &upload->sheet->columns, heading);
        if (column == NO_COLUMN && matches_any(work, heading, layout->all_of)) {
            lacking = heading;
            break;
        }
        if (column == NO_COLUMN) continue;

        keep_id_column(upload, column, heading);
        if (matches_any(work, heading, layout->one_of)) lacking.size = 0;
    }
    return !lacking.size || fail_for_lack_of(upload, lacking);
}

/* The columns of the assignments --------------------------------------------------------------- */

static void add_assignment_heading(Upload *upload, const Assignment *assignment) {
    const Layout *layout = upload->layout;
    const bool is_new = assignment->column == NO_COLUMN;
    const Span heading =
        is_new ? assignment->id : upload->sheet->columns.each[assignment->column].heading;
    if (layout->title_suffix)
        add_joined_cell(upload, title_of(upload->work, layout, heading),
                        span_of(layout->title_suffix));
    else
        add_cell(upload, heading);
}

/* Canvas sets each assignment's worth from this row, so one that it knows keeps the sheet's. */
static bool add_points_row(Upload *upload) {
    add_cell(upload, span_of(POINTS_ROW_TITLE));
    for (int i = 1; i < upload->id_columns.count; i++) add_cell(upload, span_of(""));
    FOR_EACH (const Assignment, each, upload->assignments)
        add_cell(upload, each->column == NO_COLUMN ? each->possible : each->possible_there);
    return end_row(upload, NULL);
}

/* The whole ------------------------------------------------------------------------------------ */

static bool find_echoed_column(Upload *upload) {
    const char *heading = upload->layout->echoed_heading;
    const Columns *columns = &upload->sheet->columns;
    upload->echoed_column =
        heading ? columns_find(upload->work, columns, span_of(heading)) : NO_COLUMN;
    if (upload->echoed_column != NO_COLUMN)
        add_cell(upload, columns->each[upload->echoed_column].heading);
    return !heading || upload->echoed_column != NO_COLUMN ||
           fail_for_lack_of(upload, span_of(heading));
}

bool upload_begin(Work *work, const Header *sheet, const Assignments *assignments, Upload *upload) {
    const Layout *layout = layout_for(sheet->columns.export);
    *upload = (Upload){work, sheet, layout, {.work = work}, assignments, buffer_new(work)};
    buffer_add_text(&upload->text, UTF8_MARK);

    if (layout->id_headings)
        keep_listed_id_columns(upload);
    else
        keep_own_id_columns(upload);
    FOR_EACH (const Assignment, each, assignments) add_assignment_heading(upload, each);
    return find_echoed_column(upload) && end_row(upload, layout->last_heading) &&
           (!layout->has_points_row || add_points_row(upload));
}

bool upload_add_row(Upload *upload, const Records *records, const Span *grades) {
    const char *id_prefix = upload->sheet->columns.export->id_prefix;
    FOR_EACH (const int, id_column, &upload->id_columns) {
        Span cell = value_of_id(text_trim(upload->work, records_cell(records, *id_column)));
        if (id_prefix && cell.size) {
            span_take(&cell, id_prefix);
            add_joined_cell(upload, span_of(id_prefix), cell);
        } else {
            add_cell(upload, cell);
        }
    }

    for (int i = 0; i < upload->assignments->count; i++) add_kept_cell(upload, grades[i]);
    if (upload->echoed_column != NO_COLUMN)
        add_kept_cell(upload, csv_field(&records->row, upload->echoed_column));
    return end_row(upload, upload->layout->last_cell);
}

/* Excel needs the byte order mark only for text beyond ASCII, and an importer may not
 * expect one. */
Span upload_text(const Upload *upload) {
    Span unmarked = buffer_span(&upload->text);
    span_take(&unmarked, UTF8_MARK);
    return span_is_ascii(unmarked) ? unmarked : buffer_span(&upload->text);
}
