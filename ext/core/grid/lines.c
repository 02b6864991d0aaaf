#include <inttypes.h>

#include "core/base/number.h"
#include "core/base/text.h"
#include "core/grid/read.h"

/* Steps over blanks, and the commas and semicolons with which spreadsheets pad a line. */
static void skip_padding(Work *work, Span *text) {
    do text_skip_blanks(work, text);
    while ((span_take(text, ",") || span_take(text, ";")) && work_spend(work, 8));
}

/* How many whole numbers the line consists of: 1, 2, or else 0. */
static int read_numbers(Work *work, Span line, int64_t value[2]) {
    int count = 0;
    while (line.size) {
        const char *start = line.at;
        span_take(&line, "-");
        const char *digits = line.at;
        while (line.size && is_digit(*line.at) && work_spend(work, 1)) span_skip(&line, 1);
        if (line.at == digits || count == 2) return 0;

        value[count++] = number_as_typed(work, span_between(start, line.at)).value;
        skip_padding(work, &line);
    }
    return count;
}

void lines_advance(Lines *lines) {
    Work *work = lines->work;
    lines->numbers = 0;

    /* Blank lines are counted only once a line follows them. */
    for (int passed = 1; lines->rest.size; passed++) {
        const Span line = lines->separator ? text_take_piece(work, &lines->rest, lines->separator)
                                           : text_take_line(work, &lines->rest);
        Span content = lines->line = text_trim(work, line);
        skip_padding(work, &content);
        if (!content.size) continue;

        lines->number += passed;
        lines->numbers = read_numbers(work, lines->line, lines->value);
        return;
    }
    lines->line = lines->rest;
}

Lines lines_new(Work *work, Span text, const char *separator) {
    Lines lines = {.work = work, .separator = separator, .rest = text};
    lines_advance(&lines);
    return lines;
}

/* A title holds a letter that is no cell. Past ASCII, all but blanks count as letters. */
static bool is_title(Work *work, Span line, const Syntax *syntax) {
    for (; line.size && work_spend(work, 8); span_skip(&line, 1)) {
        text_skip_blanks(work, &line);
        if (!line.size) break;
        const char c = *line.at;
        const bool is_past_ascii = (uint8_t)c > INT8_MAX;
        if ((is_letter(c) || is_past_ascii) && !syntax_has_cell(syntax, c)) return true;
    }
    return false;
}

void lines_skip_titles(Lines *lines, const Syntax *syntax) {
    if (!lines->rest.size) return;
    Lines ahead = *lines;
    while (is_title(ahead.work, ahead.line, syntax)) lines_advance(&ahead);
    if (ahead.numbers) *lines = ahead;
}

const char *size_line_name(const Syntax *syntax) {
    return syntax->size_line == SIZE_SIDE_AND_K ? "N K" : "W H";
}

bool lines_read_size(const Lines *lines, const Syntax *syntax, Size *size) {
    assert(lines->numbers == 2);
    const int64_t first = lines->value[0], second = lines->value[1];
    const bool has_k = syntax->size_line == SIZE_SIDE_AND_K;
    *size = has_k ? (Size){first, first, second} : (Size){second, first, NO_K};

    if (size->rows < 1 || size->cols < 1 || second < 0)
        return work_fail(lines->work, "the size line %s is no valid '%s'",
                         text_quote(lines->line).text, size_line_name(syntax));
    if (size->rows > MAX_CELLS / size->cols)
        return work_fail(lines->work,
                         "the size line %s asks for more than %s cells, which is the limit",
                         text_quote(lines->line).text, with_commas(MAX_CELLS).text);
    return true;
}

bool size_matches(Size size, const Rows *rows) {
    if (size.rows == rows->count && size.cols == rows->width) return true;

    const bool swapped = size.rows == rows->width && size.cols == rows->count;
    return work_fail(rows->work,
                     swapped ? "the size line says %s, but the grid has %d of %d; W and H look "
                               "swapped: the width comes first"
                             : "the size line says %s, but the grid has %d of %d",
                     shape_in_words(rows->work, size.rows, size.cols).text, rows->count,
                     rows->width);
}
