#include "core/grid/read.h"

#include <inttypes.h>

#include "core/base/text.h"

static bool is_last(Lines lines) {
    lines_advance(&lines);
    return !lines.line.size;
}

static bool holds(Work *work, Span text, const char *separator) {
    Span rest = text;
    return text_take_piece(work, &rest, separator).size < text.size;
}

/* Splits a last line at a separator that can only mean a new row, if it has one. */
static void split_at_row_marks(Lines *lines, const Syntax *syntax) {
    static const char *const marks[] = {"\\r\\n", "\\n", "|", "/"};
    if (lines->separator || !is_last(*lines)) return;

    for (int i = 0; i < COUNT_OF(marks); i++) {
        const bool is_cell = !marks[i][1] && syntax_has_cell(syntax, *marks[i]);
        if (is_cell || !holds(lines->work, lines->line, marks[i])) continue;
        *lines = lines_new(lines->work, lines->line, marks[i]);
        return;
    }
}

/* Splits a last line at a separator that could also part cells. If the pieces are single cells,
 * they could be one row or one column, and only a size line can tell. */
static bool split_at_cell_marks(Lines *lines, const Syntax *syntax, const Size *size) {
    static const char *const marks[] = {";", ",", " "};
    if (lines->separator || !is_last(*lines) || (size && size->rows == 1)) return true;

    for (int i = 0; i < COUNT_OF(marks); i++) {
        const Lines pieces = lines_new(lines->work, lines->line, marks[i]);
        if (is_last(pieces)) continue;
        if (!size && pieces.line.size == 1 && syntax_has_cell(syntax, *pieces.line.at))
            return work_fail(lines->work,
                             "%s could be one row or one column; leave out the '%s' for a row, or "
                             "put each row on its own line",
                             text_quote(lines->line).text, marks[i]);
        *lines = pieces;
        break;
    }
    return true;
}

/* Steps over a count of cases, if there is one. Fails unless the text holds just one case. */
static bool read_case_count(Lines *lines, const Syntax *syntax, const char *kind) {
    if (!lines->numbers) return true;

    /* Each case has one size line. */
    int cases = 0;
    for (Lines ahead = *lines; ahead.line.size; lines_advance(&ahead)) cases += ahead.numbers == 2;
    if (cases > 1)
        return work_fail(lines->work,
                         "this text holds %d cases; split it with puzzle_cases('%s', …)", cases,
                         kind);
    if (lines->numbers == 2) return true;

    /* A lone number is the count. */
    const int64_t count = lines->value[0];
    lines_advance(lines);
    if (lines->numbers != 2)
        return work_fail(lines->work,
                         "the lone number %lld counts cases, so a size line '%s' must follow",
                         (long long)count, size_line_name(syntax));
    return count == 1 ||
           work_fail(lines->work, "the text announces %lld cases, but holds 1", (long long)count);
}

static bool read_lines(Span text, const char *kind, Rows *rows, int64_t *k) {
    const Syntax *syntax = rows->syntax;
    if (!drop_csv_quotes(rows->work, &text)) return false;

    /* What may stand above the rows: titles, a count of cases, and a size line. */
    Lines lines = lines_new(rows->work, text, NULL);
    split_at_row_marks(&lines, syntax);
    lines_skip_titles(&lines, syntax);
    if (!read_case_count(&lines, syntax, kind)) return false;

    Size size = {0, 0, NO_K};
    const bool is_sized = lines.numbers == 2;
    if (is_sized) {
        if (!lines_read_size(&lines, syntax, &size)) return false;
        lines_advance(&lines);
        split_at_row_marks(&lines, syntax);
    }

    /* The rows. */
    if (!split_at_cell_marks(&lines, syntax, is_sized ? &size : NULL)) return false;
    for (; lines.line.size; lines_advance(&lines))
        if (!rows_add(rows, lines.line)) return false;

    *k = size.k;
    return !is_sized || size_matches(size, rows);
}

bool grid_read_rows(Span text, const char *kind, Rows *rows, int64_t *k) {
    Work *work = rows->work;
    *k = NO_K;
    text = text_trim(work, text);

    const bool read =
        json_is_meant(work, text) ? json_read_rows(text, rows) : read_lines(text, kind, rows, k);
    return read && work_ok(work) && (rows->count || work_fail(work, "the grid is empty"));
}
