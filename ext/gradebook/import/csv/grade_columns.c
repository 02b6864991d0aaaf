#include "gradebook/import/csv/fields.h"
#include "gradebook/import/csv/upload.h"

typedef struct {
    Work *work;
    const Header *sheet;
    const Layout *layout;
    const Names *aliases;
    const Assignment *assignments;
} Finder;

/* Where the last `mark` starts, in any case. 0 if there is none. */
static size_t find_last(Span heading, const char *mark) {
    for (size_t at = heading.size; mark && at > 0; at--)
        if (at + strlen(mark) <= heading.size &&
            span_is((Span){heading.at + at, strlen(mark)}, mark))
            return at;
    return 0;
}

Span title_of(Work *work, const Layout *layout, Span heading) {
    const size_t size = find_last(heading, layout->title_end);
    return size ? text_trim(work, (Span){heading.at, size}) : heading;
}

/* How surely a column is an assignment's. */
typedef enum { UNRELATED, BY_TITLE, BY_EXACT_TITLE, BY_ALIAS } Kinship;

static bool is_called(const Finder *finder, Span heading, Span name) {
    Work *work = finder->work;
    Span title = title_of(work, finder->layout, heading);
    if (same_but_for_blanks(work, heading, name) || same_but_for_blanks(work, title, name))
        return true;
    if (!finder->layout->type_end) return false;
    text_take_piece(work, &title, finder->layout->type_end);
    return title.size && same_but_for_blanks(work, title, name);
}

static Kinship kinship(const Finder *finder, Span heading, Span id) {
    FOR_EACH (const Name, name, finder->aliases)
        if (is_called(finder, heading, name->name))
            return span_equals(name->meaning, id) ? BY_ALIAS : UNRELATED;

    if (span_equals(title_of(finder->work, finder->layout, heading), id)) return BY_EXACT_TITLE;
    return is_called(finder, heading, id) ? BY_TITLE : UNRELATED;
}

#define GIVE_AN_ALIAS "add an alias such as ('grade_column', its heading, the assignment)"

static bool find_column(const Finder *finder, Assignment *assignment) {
    const Columns *columns = &finder->sheet->columns;
    Kinship best = UNRELATED;
    int rival = NO_COLUMN;
    assignment->column = NO_COLUMN;
    for (int i = 0; i < columns->count && work_spend(finder->work, 100); i++) {
        if (columns->each[i].content < FIELDS) continue;
        const Kinship found = kinship(finder, columns->each[i].heading, assignment->id);
        if (found == UNRELATED || found < best) continue;
        rival = found == best ? assignment->column : NO_COLUMN;
        assignment->column = i;
        best = found;
    }

    if (rival != NO_COLUMN)
        return work_fail(finder->work, "the columns %s and %s could both be %s; " GIVE_AN_ALIAS,
                         text_quote(columns->each[rival].heading).text,
                         text_quote(columns->each[assignment->column].heading).text,
                         text_quote(assignment->id).text);
    for (const Assignment *other = finder->assignments; other < assignment; other++)
        if (other->column == assignment->column && other->column != NO_COLUMN)
            return work_fail(finder->work, "the column %s could be %s or %s; " GIVE_AN_ALIAS,
                             text_quote(columns->each[other->column].heading).text,
                             text_quote(other->id).text, text_quote(assignment->id).text);
    return work_ok(finder->work);
}

static bool find_only_column(const Finder *finder, int count, Assignment *assignment) {
    const Layout *layout = finder->layout;
    if (count > 1)
        return work_fail(finder->work, "a grading worksheet is for one assignment, so name that");
    assignment->column =
        columns_find(finder->work, &finder->sheet->columns, span_of(layout->grade_heading));
    return assignment->column != NO_COLUMN ||
           work_fail(finder->work, "this grading worksheet has no column '%s'",
                     layout->grade_heading);
}

/* A cell of the first row, or of the first that has `title` in any cell. */
static Span cell_below(const Finder *finder, const char *title, int column) {
    const Csv *header = &finder->sheet->csv;
    Csv row = csv_new(finder->work, header->rest, header->delimiter, header->next_line);
    while (column != NO_COLUMN && csv_next(&row))
        for (int i = 0; i < csv_count(&row); i++)
            if (!title || matches_any(finder->work, csv_field(&row, i), title))
                return text_trim(finder->work, csv_field(&row, column));
    return span_of("");
}

static Span worth_of(const Finder *finder, int column) {
    const Layout *layout = finder->layout;
    const Columns *columns = &finder->sheet->columns;
    if (layout->has_points_row) return cell_below(finder, POINTS_ROW_TITLE, column);
    if (layout->worth_heading)
        return cell_below(finder, NULL,
                          columns_find(finder->work, columns, span_of(layout->worth_heading)));
    if (!layout->worth_start || column == NO_COLUMN) return span_of("");

    Span rest = columns->each[column].heading;
    const size_t start = find_last(rest, layout->worth_start);
    span_skip(&rest, start ? start + strlen(layout->worth_start) : rest.size);
    Span worth = {rest.at, 0};
    while (worth.size < rest.size && strchr("0123456789.,", rest.at[worth.size])) worth.size++;
    return worth;
}

bool grade_columns_find(Work *work, const Header *sheet, const Names *aliases,
                        Assignments *assignments) {
    const Finder finder = {work, sheet, layout_for(sheet->columns.export), aliases,
                           assignments->each};
    FOR_EACH (Assignment, each, assignments)
        if (finder.layout->grade_heading ? find_only_column(&finder, assignments->count, each)
                                         : find_column(&finder, each))
            each->possible_there = worth_of(&finder, each->column);
    return work_ok(work);
}
