/* A line is blank, a line of numbers or a row, by its own look and wherever it stands. So one
 * missing or extra line is one breach, and does not put all the later ones out of step. A line that
 * counts what follows it looks ahead, which keeps the breaches in order. */
#include "core/verdict/validate.h"

#include <inttypes.h>

#include "core/base/number.h"
#include "core/base/unicode.h"
#include "core/puzzle/puzzle.h"

PRINTF_LIKE(2) static void report(Validation *validation, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const Breach breach = {validation->line, message_vformat(format, arguments)};
    va_end(arguments);
    ARRAY_ADD(&validation->found, breach);
}

/* Takes the characters up to a blank, and steps over the blanks. */
static Span take_word(Work *work, Span *text) {
    const char *start = text->at;
    for (;; utf8_take(text)) {
        const char *end = text->at;
        text_skip_blanks(work, text);
        if (text->at != end || !text->size || !work_spend(work, 5)) return span_between(start, end);
    }
}

typedef enum { BLANK, NUMBERS, ROW } LineKind;

static LineKind kind_of(Work *work, Span line) {
    text_skip_blanks(work, &line);
    if (!line.size) return BLANK;
    return number_as_typed(work, take_word(work, &line)).kind == NUMBER_OTHER ? ROW : NUMBERS;
}

/* The lines from here to the next line of numbers. */
typedef struct {
    Span text;
    int64_t rows;
    size_t width;          /* of the last row, in bytes */
    int64_t starts, goals; /* in either case */
} Body;

static Body body_of(const Validation *validation, Span rest) {
    Work *work = validation->work;
    const Syntax *syntax = &validation->puzzle->syntax;
    Body body = {.text = {rest.at, 0}};
    while (rest.size && work_spend(work, 20)) {
        const Span line = text_take_line(work, &rest);
        const LineKind kind = kind_of(work, line);
        if (kind == NUMBERS) break;

        body.text = span_between(body.text.at, rest.at);
        body.rows += kind == ROW;
        if (kind == ROW) body.width = text_trim(work, line).size;
        for (size_t i = 0; i < line.size && work_spend(work, 1); i++) {
            body.starts += to_upper(line.at[i]) == syntax->start;
            body.goals += to_upper(line.at[i]) == syntax->goal;
        }
    }
    return body;
}

/* Returns the value, which may be out of range, or 0 if the word is no number. */
static int64_t check_number(Validation *validation, Span word, const char *name, int least,
                            int most) {
    const Number number = number_as_typed(validation->work, word);
    if (number.kind == NUMBER_OTHER) {
        report(validation, "%s is %s, which is not a whole number", name, text_quote(word).text);
        return 0;
    }

    if (number.kind == NUMBER_WHOLE &&
        number_as_printed(validation->work, word).kind != NUMBER_WHOLE)
        report(validation, "%s is written %s, not '%" PRId64 "'", name, text_quote(word).text,
               number.value);
    if (number.value < least || number.value > most)
        report(validation, "%s is %s, but must be from %d to %d", name,
               number.kind == NUMBER_WHOLE ? message_format("%" PRId64, number.value).text
                                           : text_quote(word).text,
               least, most);
    return number.value;
}

static void check_count_line(Validation *validation, Span word) {
    Work *work = validation->work;
    const int64_t count =
        check_number(validation, word, "T", 1, validation->puzzle->contest.most_cases);

    int64_t cases = 0;
    for (Span rest = validation->rest; rest.size && work_spend(work, 20);)
        cases += kind_of(work, text_take_line(work, &rest)) == NUMBERS;
    if (cases != count)
        report(validation, "T is %" PRId64 ", but the file has %" PRId64 " case%s", count, cases,
               plural(cases));
}

static void check_end(Validation *validation, char end, int64_t count, int wanted) {
    if (count != wanted)
        report(validation, "the grid has %" PRId64 " '%c', but must have %d", count, end, wanted);
}

static bool is_unsolvable(const Validation *validation, Span grid) {
    Work *work = validation->work;
    const Mark mark = work->mark;
    Problem problem;
    const bool is_cut_off = problem_read(work, validation->puzzle, grid, 0, &problem) &&
                            problem_solve(work, &problem) == UNREACHABLE;
    work_rewind(work, mark);

    /* A grid that cannot be read has breaches of its own. */
    work_forgive(work);
    return is_cut_off;
}

/* Checks what is true of a case's rows together. `rows` is 0 if the size line does not tell. */
static void check_body(Validation *validation, const Body *body, int64_t rows) {
    const Puzzle *puzzle = validation->puzzle;
    const Syntax *syntax = &puzzle->syntax;
    const bool looks_swapped = body->rows == validation->cols && (int64_t)body->width == rows;
    if (rows > 0 && body->rows != rows)
        report(validation, "the size line says %" PRId64 " row%s, but the grid has %" PRId64 "%s",
               rows, plural(rows), body->rows, looks_swapped ? "; W and H look swapped" : "");
    if (!body->rows) return;

    const bool ends_are_alike = syntax->start == syntax->goal;
    check_end(validation, syntax->start, body->starts, ends_are_alike ? 2 : 1);
    if (!ends_are_alike) check_end(validation, syntax->goal, body->goals, 1);
    if (puzzle->contest.is_always_solvable && is_unsolvable(validation, body->text))
        report(validation, "the grid has no solution, but the contest promises one");
}

static void begin_case(Validation *validation) {
    const Puzzle *puzzle = validation->puzzle;
    validation->cols = 0;
    if (++validation->cases > 1 && puzzle->contest.most_cases == 1)
        report(validation, "another case starts here, but a %s file holds only one", puzzle->kind);
}

static void report_no_size_line(Validation *validation, Span line) {
    report(validation, "expected a size line '%s', but found %s",
           size_line_name(&validation->puzzle->syntax), text_quote(line).text);
}

/* Checks the two numbers of a size line. Returns the rows that they announce. */
static int64_t check_size(Validation *validation, Span first, Span second) {
    const Contest *contest = &validation->puzzle->contest;
    const int least = contest->least_side, most = contest->most_side;
    if (!puzzle_takes_k(validation->puzzle)) {
        validation->cols = check_number(validation, first, "W", least, most);
        return check_number(validation, second, "H", least, most);
    }

    validation->cols = check_number(validation, first, "N", least, most);
    check_number(validation, second, "K", 0, contest->most_k);
    return validation->cols;
}

static void check_size_line(Validation *validation, Span line) {
    const Body body = body_of(validation, validation->rest);
    Span rest = line;
    const Span first = take_word(validation->work, &rest);
    const Span second = take_word(validation->work, &rest);
    const bool has_two_words = second.size && !rest.size;
    if (has_two_words || body.rows) begin_case(validation);
    if (!has_two_words) {
        report_no_size_line(validation, line);
        check_body(validation, &body, 0);
        return;
    }

    const Span gap = span_between(span_end(first), second.at);
    if (!span_is(gap, " "))
        report(validation, "the numbers are parted by %s, not by one space", text_quote(gap).text);
    check_body(validation, &body, check_size(validation, first, second));
}

static bool is_cell(const Syntax *syntax, char c) {
    return c == syntax->open || c == syntax->blocked || c == syntax->start || c == syntax->goal;
}

/* Reports only the first cell in lower case, and the first that is no cell at all. */
static void check_row(Validation *validation, Span row) {
    const Syntax *syntax = &validation->puzzle->syntax;
    bool has_lower_case = false, has_stranger = false;
    int64_t column = 0, cells = 0;
    for (; row.size && work_spend(validation->work, 3); utf8_take(&row)) {
        column++;
        cells += !is_space(*row.at);
        if (is_cell(syntax, *row.at)) continue;

        const bool is_lower_case = is_cell(syntax, to_upper(*row.at));
        if (is_lower_case && !has_lower_case)
            report(validation, "column %" PRId64 ": '%c' is in lower case", column, *row.at);
        if (!is_lower_case && !has_stranger)
            report(validation, "column %" PRId64 ": %s is not one of %s", column,
                   text_quote_first(row).text, syntax->cells);
        has_lower_case |= is_lower_case;
        has_stranger |= !is_lower_case;
    }

    if (validation->cols > 0 && cells != validation->cols)
        report(validation, "the row has %" PRId64 " cell%s, but the size line says %" PRId64, cells,
               plural(cells), validation->cols);
}

/* Checks a line that is trimmed and not blank. */
static void check_text(Validation *validation, Span line) {
    Work *work = validation->work;
    const LineKind kind = kind_of(work, line);
    const bool counts_cases = !validation->has_text && validation->puzzle->numbers_cases;
    validation->has_text = true;

    if (counts_cases) {
        Span rest = line;
        take_word(work, &rest);
        if (kind == NUMBERS && !rest.size) {
            check_count_line(validation, line);
            return;
        }
        report(validation, "expected the number of cases, but found %s", text_quote(line).text);
    }

    if (kind == NUMBERS) {
        check_size_line(validation, line);
    } else if (validation->cases) {
        check_row(validation, line);
    } else if (!counts_cases) {
        report_no_size_line(validation, line);
    }
}

static void check_next_line(Validation *validation) {
    Work *work = validation->work;
    const Span line = text_take_line(work, &validation->rest), text = text_trim(work, line);
    const Span line_end = span_between(span_end(line), validation->rest.at);
    validation->line++;

    if (!text.size) {
        report(validation, "the line is blank");
    } else {
        if (text.at != line.at)
            report(validation, "the line starts with %s",
                   text_quote(span_between(line.at, text.at)).text);
        check_text(validation, text);
        if (span_end(text) != span_end(line))
            report(validation, "the line ends with %s",
                   text_quote(span_between(span_end(text), span_end(line))).text);
    }

    if (!line_end.size)
        report(validation, "the last line has no LF after it");
    else if (*line_end.at == '\r')
        report(validation, "the line ends in %s, not in LF", line_end.size == 2 ? "CRLF" : "CR");
}

bool validation_begin(Work *work, const Puzzle *puzzle, Span bytes, Validation *validation) {
    *validation = (Validation){work, puzzle, .rest = bytes, .line = 1, .found.work = work};
    if (!unicode_decode(work, &validation->rest)) return false;

    if (span_starts(bytes, UTF8_MARK))
        report(validation, "the file starts with a byte order mark");
    else if (validation->rest.at != bytes.at)
        report(validation, "the file is in UTF-16, not in ASCII");
    if (!validation->rest.size) report(validation, "the file is empty");
    validation->line = 0;
    return work_ok(work);
}

bool validation_refuse(Work *work, const char *reason, Validation *validation) {
    *validation = (Validation){work, .line = WHOLE_FILE, .found.work = work};
    report(validation, "%s", reason);
    return work_ok(work);
}

bool validation_next(Validation *validation) {
    while (validation->taken == validation->found.count) {
        if (!validation->rest.size || !work_spend(validation->work, 100)) return false;
        validation->taken = validation->found.count = 0;
        check_next_line(validation);
    }

    validation->breach = &validation->found.each[validation->taken++];
    return work_ok(validation->work);
}
