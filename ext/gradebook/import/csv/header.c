/* The header is the first line that will do. Students write the cells below it, so those are never
 * looked at: none can take its place, or have the file refused for looking like one. */
#include "gradebook/import/csv/columns.h"

typedef struct {
    Work *work;
    FileKind kind;
    const CourseNames *names;
    Span delimiters;
    Csv trial; /* its buffers serve for every line */
} Finder;

/* How well a line would serve. */
typedef struct {
    Span text; /* from that line on */
    int line;
    char delimiter;
    int fields, headings;
    bool will_do;
} Fit;

static bool has_student(const Columns *columns) {
    for (Content field = FIELD_STUDENT; field <= FIELD_SYSTEM_ID; field++)
        if (columns_have(columns, field)) return true;
    return false;
}

/* The name of a column that this kind of file needs and lacks, or NULL. */
static const char *first_lacking(const Columns *columns) {
    if (columns->kind & OF_PEOPLE && !has_student(columns))
        return field_name(FIELD_STUDENT, columns->kind);
    for (Content field = 0; field < FIELDS; field++)
        if (fields[field].required & columns->kind && !columns_have(columns, field))
            return fields[field].name;
    return NULL;
}

static Fit try_delimiter(Finder *finder, Span text, int line, char delimiter) {
    enum { LONGEST_HEADER = 1 << 20 };
    Work *work = finder->work;
    Fit fit = {text, line, delimiter};
    finder->trial.rest = (Span){text.at, (size_t)smaller((int64_t)text.size, LONGEST_HEADER)};
    finder->trial.delimiter = delimiter;
    if (!csv_next(&finder->trial)) {
        work_forgive(work); /* a title need not be CSV at all */
        return fit;
    }

    const Mark mark = work->mark;
    Columns columns;
    if (columns_read(work, finder->kind, &finder->trial, finder->names, &columns)) {
        fit.fields = columns.fields_found;
        for (int i = 0; i < columns.count; i++) fit.headings += columns.each[i].heading.size > 0;
        fit.will_do = !first_lacking(&columns);
    }
    work_rewind(work, mark);
    return fit;
}

static bool is_blank_line(Work *work, Span line) {
    while (span_take(&line, ",") || span_take(&line, ";")) continue;
    return !text_trim(work, line).size;
}

/* Takes lines up to one that is not blank, and tries that with each delimiter. */
static Fit try_next_line(Finder *finder, Span *text, int *line) {
    Span start;
    do {
        start = *text;
        ++*line;
    } while (is_blank_line(finder->work, text_take_line(finder->work, text)) && text->size);

    Fit best = {.fields = -1};
    for (size_t i = 0; i < finder->delimiters.size && work_ok(finder->work); i++) {
        const Fit fit = try_delimiter(finder, start, *line, finder->delimiters.at[i]);
        if (fit.will_do != best.will_do ? fit.will_do : fit.fields > best.fields) best = fit;
    }
    return best;
}

/* The header, or failing that the line that comes nearest. */
static Fit find_line(Finder *finder, Span text) {
    enum { MOST_LINES = 100 };
    Fit best = {.fields = 0};
    for (int line = 0; line < MOST_LINES && text.size && work_ok(finder->work);) {
        const Fit fit = try_next_line(finder, &text, &line);

        /* One known word, such as "Student", may be a title. The very next line decides. */
        if (best.will_do) return fit.will_do && fit.headings > 1 ? fit : best;
        if (fit.will_do || fit.fields > best.fields) best = fit;
        if (best.fields > 1 || (best.will_do && best.headings > 1)) break;
    }
    return best;
}

static bool check_answers(Work *work, const Columns *columns) {
    if (columns->export->is_grade_sheet)
        return work_fail(work,
                         "this is a grade sheet from %s, which holds scores and no answers; it can "
                         "be imported as 'student'",
                         columns->export->system);
    if (columns_have(columns, FIELD_PUZZLE) != columns_have(columns, FIELD_ANSWER))
        return work_fail(
            work, "the header needs both 'puzzle' and 'answer', or else a column for each puzzle");
    return columns_have(columns, FIELD_ANSWER) || columns_hold(columns, HOLDS_ANSWERS) ||
           work_fail(work, "the header has no column for answers");
}

static bool check_columns(Work *work, const Columns *columns) {
    const char *lacking = first_lacking(columns);
    if (lacking) return work_fail(work, "the header has no column '%s'", lacking);
    if (columns->rivals[1])
        return work_fail(work, "the columns %s and %s mean the same; rename one",
                         text_quote(columns->each[columns->rivals[0]].heading).text,
                         text_quote(columns->each[columns->rivals[1]].heading).text);
    return columns->kind != OF_SUBMISSIONS || check_answers(work, columns);
}

static const char *first_needed(FileKind kind) {
    Columns none = {.kind = kind};
    for (Content field = 0; field < FIELDS; field++) none.of_field[field] = NO_COLUMN;
    return first_lacking(&none);
}

bool header_find(Work *work, FileKind kind, Span text, const CourseNames *names, Header *header) {
    if (!text_trim(work, text).size) return work_fail(work, "the file is empty");

    /* Excel may name the delimiter in a first line of its own: sep=; */
    const size_t sep = strlen("sep=");
    const bool states_delimiter = text.size > sep && span_is((Span){text.at, sep}, "sep=");
    Finder finder = {work, kind, names,
                     states_delimiter ? (Span){text.at + sep, 1} : span_of(",;\t"),
                     csv_new(work, text, ',', 1)};
    const Fit fit = find_line(&finder, text);
    if (!work_ok(work)) return false;
    if (fit.fields <= 0)
        return work_fail(work, "found no header with a column '%s'; line 1 is %s",
                         first_needed(kind), text_quote(text_take_line(work, &text)).text);

    header->csv = csv_new(work, fit.text, fit.delimiter, fit.line);
    return csv_next(&header->csv) &&
           columns_read(work, kind, &header->csv, names, &header->columns) &&
           (check_columns(work, &header->columns) || work_locate(work, "line %d", fit.line));
}
