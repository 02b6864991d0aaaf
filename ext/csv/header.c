#include "csv/header.h"

#include "base/text.h"

#define STUDENT_ID "student_id student_number student_no 학번"

static const Form forms[] = {
    {"student",
     1,
     {{FIELD_ID, "id student " STUDENT_ID}, {FIELD_NAME, "name student_name full_name 이름 성명"}}},
    {"assignment",
     1,
     {{FIELD_ID, "id assignment assignment_id"},
      {FIELD_DUE_AT, "due_at due due_date deadline"},
      {FIELD_POLICY, "policy"}}},
    {"puzzle",
     3,
     {{FIELD_ID, "id puzzle puzzle_id"},
      {FIELD_KIND, "kind"},
      {FIELD_GRID, "grid"},
      {FIELD_K, "k"},
      {FIELD_ASSIGNMENT, "assignment assignment_id"},
      {FIELD_POINTS, "points"},
      {FIELD_STUDENT, "student " STUDENT_ID},
      {FIELD_VOID, "void"}}},
    {"submission",
     1,
     {{FIELD_STUDENT, "student " STUDENT_ID},
      {FIELD_PUZZLE, "puzzle puzzle_id"},
      {FIELD_ANSWER, "answer"},
      {FIELD_SUBMITTED_AT,
       "submitted_at timestamp submitted submission_time completion_time 타임스탬프"}}},
};

const Form *form_named(Work *work, Span what) {
    what = text_trim(work, what);
    for (int i = 0; i < COUNT_OF(forms); i++)
        if (span_is(what, forms[i].what)) return &forms[i];
    work_fail(work, "%s is not one of 'student' 'assignment' 'puzzle' 'submission'",
              text_quote(what).text);
    return NULL;
}

static void skip_spacing(Work *work, Span *text) {
    do text_skip_blanks(work, text);
    while ((span_take(text, "_") || span_take(text, "-") || span_take(text, ".")) &&
           work_spend(work, 8));
}

/* Whether two headings differ only in case and spacing. */
static bool same_heading(Work *work, Span a, Span b) {
    for (;; span_skip(&a, 1), span_skip(&b, 1)) {
        skip_spacing(work, &a);
        skip_spacing(work, &b);
        if (!a.size || !b.size || to_upper(*a.at) != to_upper(*b.at)) return !a.size && !b.size;
    }
}

static bool is_among(Work *work, Span heading, const char *headings) {
    for (Span rest = span_of(headings); rest.size;)
        if (same_heading(work, heading, text_take_piece(work, &rest, " "))) return true;
    return false;
}

/* How well a record would serve as the header. */
typedef struct {
    int fields;   /* that have a column */
    int named;    /* columns that are not blank */
    int rival[2]; /* two columns for one field, if the second is not 0 */
} Fit;

static Fit match_columns(Work *work, const Form *form, Header *header) {
    Fit fit = {0};
    for (int field = 0; field < FIELDS; field++) header->column[field] = NO_COLUMN;
    header->width = 0;
    for (int column = 0; column < csv_count(&header->names) && work_spend(work, 10); column++) {
        const Span heading = text_trim(work, csv_field(&header->names, column));
        if (!heading.size) continue;
        fit.named++;
        header->width = column + 1;
        for (int i = 0; form->fields[i].headings; i++) {
            int *known = &header->column[form->fields[i].field];
            if (!is_among(work, heading, form->fields[i].headings)) continue;
            if (*known != NO_COLUMN) fit = (Fit){fit.fields - 1, fit.named, {*known, column}};
            *known = column;
            fit.fields++;
        }
    }
    return fit;
}

/* The first required field that has no column, or -1. */
static int first_lacking(const Form *form, const Header *header) {
    for (int i = 0; i < form->required; i++)
        if (header->column[form->fields[i].field] == NO_COLUMN) return i;
    return -1;
}

/* A title may be one known word, such as "Student", above a header that has only one too. */
static bool is_better(Fit fit, Fit earlier) {
    return fit.fields > earlier.fields || (fit.fields == 1 && earlier.named == 1 && fit.named > 1);
}

/* Tries each delimiter at each of the first lines, and leaves `names` before the best record.
 * Titles need not be CSV at all. */
static bool find_best_record(Work *work, const Form *form, Span text, Header *header) {
    enum { MOST_LINES = 100, LONGEST_HEADER = 1 << 20 };
    Csv *names = &header->names, best = csv_new(work, span_of(""), ',', 1);
    const bool states_delimiter = text.size > 4 && span_is((Span){text.at, 4}, "sep=");
    const Span delimiters = states_delimiter ? (Span){text.at + 4, 1} : span_of(",;\t");
    Fit best_fit = {0};
    int usable_line = 0, lines_since = 0; /* a header that would do, and the text after it */
    for (int line = 1; line <= MOST_LINES && text.size; line++) {
        for (size_t i = 0; i < delimiters.size; i++) {
            names->rest = (Span){text.at, (size_t)smaller((int64_t)text.size, LONGEST_HEADER)};
            names->delimiter = delimiters.at[i];
            if (!csv_next(names) && work_forgive(work)) continue;
            const Fit fit = match_columns(work, form, header);
            if (!is_better(fit, best_fit)) continue;
            if (lines_since > 0) /* taking this one would drop those lines as titles */
                return work_fail(work, "lines %d and %d both look like the header", usable_line,
                                 line);
            best_fit = fit;
            best = csv_new(work, text, delimiters.at[i], line);
            usable_line = first_lacking(form, header) < 0 ? line : 0;
        }
        Span passed = text_take_line(work, &text);
        while (span_take(&passed, ",") || span_take(&passed, ";")) continue;
        lines_since += usable_line && line > usable_line && text_trim(work, passed).size;
    }
    *names = best;
    return work_ok(work);
}

bool header_find(Work *work, const Form *form, Span text, Header *header) {
    header->names = csv_new(work, text, ',', 1);
    if (!text_trim(work, text).size) return work_fail(work, "the file is empty");
    if (!find_best_record(work, form, text, header)) return false;
    const bool is_found = csv_next(&header->names);
    const Fit fit = match_columns(work, form, header);
    if (!work_ok(work)) return false;

    const int lacking = first_lacking(form, header);
    if (lacking >= 0) {
        Span headings = span_of(form->fields[lacking].headings);
        const Quoted usual = text_quote(text_take_piece(work, &headings, " "));
        if (is_found)
            return work_fail(work, "line %d: the header has no column %s", header->names.line,
                             usual.text);
        return work_fail(work, "found no header with a column %s; line 1 is %s", usual.text,
                         text_quote(text_take_line(work, &text)).text);
    }
    return !fit.rival[1] ||
           work_fail(work, "line %d: the columns %s and %s mean the same; rename one",
                     header->names.line, text_quote(csv_field(&header->names, fit.rival[0])).text,
                     text_quote(csv_field(&header->names, fit.rival[1])).text);
}
