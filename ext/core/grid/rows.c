#include "core/base/text.h"
#include "core/grid/read.h"

bool syntax_has_cell(const Syntax *syntax, char c) {
    for (const char *cell = syntax->cells; *cell; cell++)
        if (*cell == to_upper(c)) return c != ' '; /* spaces only part the list */
    return false;
}

static bool fail_at_cell(const Rows *rows) {
    return work_locate(rows->work, "row %d, column %d", rows->count + 1, rows->col + 1);
}

static bool take_cell(Rows *rows, Span *row) {
    Work *work = rows->work;
    if (!syntax_has_cell(rows->syntax, *row->at)) {
        work_fail(work,
                  *row->at ? "%s is not one of %s"
                           : "%s is not one of %s; UTF-16 text needs a byte order mark",
                  text_quote_first(*row).text, rows->syntax->cells);
        return fail_at_cell(rows);
    }
    if (rows->count * rows->width + rows->col == MAX_CELLS)
        return work_fail(work, "the grid has more than %s cells, which is the limit",
                         with_commas(MAX_CELLS).text);

    rows->col++;
    span_skip(row, 1);
    return buffer_add_char(&rows->text, to_upper(row->at[-1])) && work_spend(work, 5);
}

/* Steps over what parts two cells, and returns how many commas and semicolons it holds. */
static int take_parting(Work *work, Span *row) {
    for (int marks = 0;; marks++) {
        text_skip_blanks(work, row);
        if (!(span_take(row, ",") || span_take(row, ";")) || !work_spend(work, 8)) return marks;
    }
}

static bool end_row(Rows *rows) {
    const int cells = rows->col;
    rows->col = 0;
    if (rows->count++ == 0) rows->width = cells;

    if (cells == 0) return work_fail(rows->work, "row %d has no cells", rows->count);
    if (cells != rows->width)
        return work_fail(rows->work,
                         PLURAL(cells, "row %d has %d cell, but row 1 has %d",
                                "row %d has %d cells, but row 1 has %d"),
                         rows->count, cells, rows->width);
    return buffer_add_char(&rows->text, '\n');
}

bool rows_add(Rows *rows, Span row) {
    Work *work = rows->work;
    bool row_is_parted = false; /* as its first two cells show */
    while (row.size) {
        /* What stands before the cell. */
        const char *previous_end = row.at;
        const int marks = syntax_has_cell(rows->syntax, *row.at) ? 0 : take_parting(work, &row);
        if (!row.size) break; /* spreadsheets pad rows with commas */
        const bool is_parted = row.at != previous_end;
        if (rows->col == 1) row_is_parted = is_parted;

        const int most_marks = rows->col == 0 ? 0 : 1;
        if (marks > most_marks) {
            work_fail(work, "the cell is empty");
            return fail_at_cell(rows);
        }
        if (rows->col > 1 && is_parted != row_is_parted && syntax_has_cell(rows->syntax, *row.at)) {
            work_fail(work, "part all cells of a row from one another, or none");
            return fail_at_cell(rows);
        }

        if (!take_cell(rows, &row)) return false;
    }
    return work_ok(work) && end_row(rows);
}

/* The place of a byte of the rows' text. */
static Place place_in(const Rows *rows, const char *at) {
    const int index = (int)(at - (const char *)rows->text.data), stride = rows->width + 1;
    return (Place){index / stride, index % stride};
}

/* Fails unless exactly `wanted` cells are `end`. */
static bool check_end(const Rows *rows, char end, int wanted) {
    const Span text = buffer_span(&rows->text);
    int found = 0;
    for (const char *at = text.at; (at = memchr(at, end, (size_t)(span_end(text) - at))); at++) {
        if (++found <= wanted) continue;
        const Place place = place_in(rows, at);
        return work_fail(rows->work,
                         wanted == 1 ? "row %d, column %d: a second %c; the grid needs exactly one"
                                     : "row %d, column %d: a third %c; the grid needs exactly two",
                         place.row + 1, place.col + 1, end);
    }

    return found == wanted || work_fail(rows->work,
                                        found ? "the grid has only one %c; it needs exactly two"
                                        : wanted == 1 ? "the grid has no %c; it needs exactly one"
                                                      : "the grid has no %c; it needs exactly two",
                                        end);
}

/* The scan refuses rows that are otherwise sound if their syntax lists a fifth kind of cell. */
static bool fail_at_unknown_cell(const Rows *rows) {
    const Syntax *syntax = rows->syntax;
    const char known[] = {syntax->open, syntax->blocked, syntax->start, syntax->goal, '\n', '\0'};
    const Span text = buffer_span(&rows->text);
    for (const char *at = text.at; at < span_end(text); at++) {
        if (strchr(known, *at)) continue;
        const Place place = place_in(rows, at);
        return work_fail(rows->work, "row %d, column %d: '%c' is neither open, blocked nor an end",
                         place.row + 1, place.col + 1, *at);
    }
    assert(!work_ok(rows->work));
    return false;
}

bool rows_to_grid(const Rows *rows, Grid *grid) {
    Work *work = rows->work;
    const Syntax *syntax = rows->syntax;
    const int wanted = syntax->start == syntax->goal ? 2 : 1;
    if (!check_end(rows, syntax->start, wanted) || !check_end(rows, syntax->goal, wanted))
        return false;

    return KERNEL_FOR(work->host->cpu, grid_scan)(work, syntax, buffer_span(&rows->text), grid) ||
           fail_at_unknown_cell(rows);
}
