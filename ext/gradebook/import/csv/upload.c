#include "gradebook/import/csv/upload.h"

#include "core/base/unicode.h"
#include "gradebook/import/csv/pattern.h"

/* What an importer wants. Lists of headings are parted by |. */
struct Layout {
    const char *system;          /* as in csv/exports.c */
    const char *id_headings;     /* in order; NULL for the sheet's own ids and names */
    const char *all_of, *one_of; /* those that it requires */

    /* An assignment's heading in the sheet is [TYPE type_end] TITLE [title_end ANYTHING]. */
    const char *type_end, *title_end;

    const char *title_suffix; /* if it wants the title with this, and not the sheet's heading */
    const char *last_heading, *last_cell;
    bool has_points_row; /* below the header */
};

static const Layout layouts[] = {
    {"Canvas", "Student|LastName|FirstName|ID|SIS User ID|SIS Login ID|Section",
     "ID|SIS Login ID|Section", "Student|LastName", .title_end = " (", .has_points_row = true},
    {"Moodle", .type_end = ": ", .title_end = " (Real)"},
    {"Blackboard", "Last Name|First Name|Username|Student ID", .one_of = "Username",
     .title_end = " [Total Pts"},
    {"Brightspace", "OrgDefinedId|Username", .one_of = "OrgDefinedId|Username",
     .title_end = " Points Grade", .title_suffix = " Points Grade",
     .last_heading = "End-of-Line Indicator", .last_cell = "#"},
    {NULL},
};

static const Layout *layout_for(const char *system) {
    const Layout *layout = layouts;
    while (layout->system && !(system && strcmp(layout->system, system) == 0)) layout++;
    return layout;
}

/* Cells ---------------------------------------------------------------------------------------- */

static void add_cell(Upload *upload, Span text) {
    csv_write_text(upload->work, &upload->text, text);
    buffer_add_char(&upload->text, ',');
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

static void keep_id_column(Upload *upload, int column, Span heading) {
    buffer_add(&upload->id_columns, &column, sizeof column);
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
    return !lacking.size ||
           work_fail(work, "%s takes no upload without the column %s; export its gradebook",
                     layout->system, text_quote(lacking).text);
}

/* The columns of the assignments --------------------------------------------------------------- */

static Span title_of(Work *work, const Layout *layout, Span heading) {
    for (size_t size = heading.size; layout->title_end && size > 0; size--) {
        Span rest = {heading.at + size, heading.size - size};
        if (span_take(&rest, layout->title_end)) return text_trim(work, (Span){heading.at, size});
    }
    return heading;
}

/* How surely a column is an assignment's. */
typedef enum { UNRELATED, BY_TITLE, BY_EXACT_TITLE, BY_ALIAS } Kinship;

static bool is_called(const Upload *upload, Span heading, Span name) {
    Work *work = upload->work;
    Span title = title_of(work, upload->layout, heading);
    if (same_but_for_blanks(work, heading, name) || same_but_for_blanks(work, title, name))
        return true;
    if (!upload->layout->type_end) return false;
    text_take_piece(work, &title, upload->layout->type_end);
    return title.size && same_but_for_blanks(work, title, name);
}

static Kinship kinship(const Upload *upload, const Buffer *aliases, Span heading, Span id) {
    const Name *names = aliases->data;
    for (size_t i = 0; i < aliases->size / sizeof *names; i++)
        if (is_called(upload, heading, names[i].name))
            return span_equals(names[i].meaning, id) ? BY_ALIAS : UNRELATED;

    if (span_equals(title_of(upload->work, upload->layout, heading), id)) return BY_EXACT_TITLE;
    return is_called(upload, heading, id) ? BY_TITLE : UNRELATED;
}

#define GIVE_AN_ALIAS "add an alias such as ('grade_column', its heading, the assignment)"

static bool find_column(const Upload *upload, const Buffer *aliases, Assignment *assignment) {
    const Columns *columns = &upload->sheet->columns;
    Kinship best = UNRELATED;
    int rival = NO_COLUMN;
    assignment->column = NO_COLUMN;
    for (int i = 0; i < columns->count && work_spend(upload->work, 100); i++) {
        if (columns->each[i].content < FIELDS) continue;
        const Kinship found = kinship(upload, aliases, columns->each[i].heading, assignment->id);
        if (found == UNRELATED || found < best) continue;
        rival = found == best ? assignment->column : NO_COLUMN;
        assignment->column = i;
        best = found;
    }

    if (rival != NO_COLUMN)
        return work_fail(upload->work, "the columns %s and %s could both be %s; " GIVE_AN_ALIAS,
                         text_quote(columns->each[rival].heading).text,
                         text_quote(columns->each[assignment->column].heading).text,
                         text_quote(assignment->id).text);
    for (const Assignment *other = upload->assignments; other < assignment; other++)
        if (other->column == assignment->column && other->column != NO_COLUMN)
            return work_fail(upload->work, "the column %s could be %s or %s; " GIVE_AN_ALIAS,
                             text_quote(columns->each[other->column].heading).text,
                             text_quote(other->id).text, text_quote(assignment->id).text);
    return work_ok(upload->work);
}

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
    static const char title[] = "Points Possible";
    const Csv *header = &upload->sheet->csv;
    Csv row = csv_new(upload->work, header->rest, header->delimiter, header->next_line);
    bool is_found = false;
    while (!is_found && csv_next(&row))
        for (int i = 0; i < csv_count(&row); i++)
            is_found |= matches_any(upload->work, csv_field(&row, i), title);

    add_cell(upload, span_of(title));
    for (size_t i = 1; i < upload->id_columns.size / sizeof(int); i++)
        add_cell(upload, span_of(""));
    for (int i = 0; i < upload->assignment_count; i++) {
        const Assignment *assignment = &upload->assignments[i];
        add_cell(upload, assignment->column == NO_COLUMN ? assignment->possible
                         : is_found ? text_trim(upload->work, csv_field(&row, assignment->column))
                                    : span_of(""));
    }
    return end_row(upload, NULL);
}

/* The whole ------------------------------------------------------------------------------------ */

bool upload_begin(Work *work, const Header *sheet, const Buffer *aliases, Assignment *assignments,
                  int count, Upload *upload) {
    const Layout *layout = layout_for(sheet->columns.export->system);
    *upload = (Upload){work, sheet, layout, buffer_new(work), assignments, count, buffer_new(work)};
    buffer_add_text(&upload->text, UTF8_MARK);

    if (layout->id_headings)
        keep_listed_id_columns(upload);
    else
        keep_own_id_columns(upload);
    for (int i = 0; i < count && work_ok(work) && find_column(upload, aliases, &assignments[i]);
         i++)
        add_assignment_heading(upload, &assignments[i]);
    return end_row(upload, layout->last_heading) &&
           (!layout->has_points_row || add_points_row(upload));
}

bool upload_add_row(Upload *upload, const Records *records, const Span *points) {
    const char *id_prefix = upload->sheet->columns.export->id_prefix;
    const int *id_columns = upload->id_columns.data;
    for (size_t i = 0; i < upload->id_columns.size / sizeof *id_columns; i++) {
        Span cell = value_of_id(text_trim(upload->work, records_cell(records, id_columns[i])));
        if (id_prefix && cell.size) {
            span_take(&cell, id_prefix);
            add_joined_cell(upload, span_of(id_prefix), cell);
        } else {
            add_cell(upload, cell);
        }
    }

    for (int i = 0; i < upload->assignment_count; i++) add_cell(upload, points[i]);
    return end_row(upload, upload->layout->last_cell);
}

/* Excel needs the byte order mark only for text beyond ASCII, and an importer may not
 * expect one. */
Span upload_text(const Upload *upload) {
    Span unmarked = buffer_span(&upload->text);
    span_take(&unmarked, UTF8_MARK);
    return span_is_ascii(unmarked) ? unmarked : buffer_span(&upload->text);
}
