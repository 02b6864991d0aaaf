/* gradebook_fill: the scores, in the course system's own grade sheet.
 *
 * Only students who are both in the sheet and on the roster get a row. An importer may abort at one
 * whom it does not know, and take a blank cell as an order to erase a grade. */
#include "gradebook/fill.h"

#include "gradebook/functions.h"
#include "gradebook/schema.h"
#include "gradebook/script.h"
#include "sqlite/arguments.h"
#include "sqlite/functions.h"

typedef struct {
    Span id;
    Score *scores; /* by assignment */
    int line;      /* of the sheet's row that has been given them, or 0 */
} Student;

typedef struct {
    Assignments assignments;
    ARRAY_OF(Student) students;
} Scores;

static bool read_assignments(Call *call, const Parameter *filter, Assignments *all) {
    sqlite3_stmt *query = query_start(call, SQL_EXPORT_FILL_ASSIGNMENTS, filter);
    while (query_next(call, query))
        ARRAY_ADD(all, {query_copy_text(call, query, 0), query_copy_text(call, query, 1)});
    return work_ok(&call->work);
}

/* Each student has a row for every assignment. */
static bool read_scores(Call *call, Parameter assignment, Scores *scores) {
    enum { STUDENT, POINTS, BASIS, PUBLISHED };
    const int count = scores->assignments.count;
    sqlite3_stmt *query =
        query_start(call, SQL_EXPORT_FILL_SCORES,
                    PARAMETERS(assignment, integer_parameter(":no_grade_yet", NO_GRADE_YET),
                               integer_parameter(":no_work", NO_WORK),
                               integer_parameter(":work_or_override", WORK_OR_OVERRIDE),
                               integer_parameter(":excuse", EXCUSE)));

    Student student = {0};
    for (int i = 0; count && query_next(call, query); i = (i + 1) % count) {
        if (i == 0) {
            student.id = query_copy_text(call, query, STUDENT);
            student.scores = work_alloc(&call->work, (size_t)count * sizeof(Score));
            if (!student.scores) break;
        }
        student.scores[i] =
            (Score){query_copy_text(call, query, POINTS), sqlite3_column_int(query, BASIS),
                    query_copy_text(call, query, PUBLISHED)};
        if (i == count - 1) ARRAY_ADD(&scores->students, student);
    }
    return work_ok(&call->work);
}

/* By the first of the row's ids that the roster knows. NULL if it knows none. */
static Student *student_of_row(Call *call, const Records *records, const Scores *scores) {
    for (Content field = FIELD_STUDENT; field <= FIELD_SYSTEM_ID; field++) {
        if (!records->field[field].size) continue;
        const Span id = student_find(call, records->field[field]);
        FOR_EACH (Student, student, &scores->students)
            if (id.at && span_equals(student->id, id)) return student;
    }
    return NULL;
}

static bool add_row(const Filling *filling, const Student *student, Upload *upload) {
    Span *cells = work_alloc(filling->work, (size_t)upload->assignments->count * sizeof *cells);
    for (int i = 0; cells && i < upload->assignments->count; i++)
        cells[i] = sheet_cell(filling, &upload->assignments->each[i], &student->scores[i]);
    return work_ok(filling->work) && upload_add_row(upload, filling->row, cells);
}

static bool add_rows(Call *call, const File *file, const Scores *scores, Filling filling,
                     Upload *upload) {
    Work *work = &call->work;
    Records records = records_new(work, &file->header, &file->time_settings);
    filling.row = &records;
    int filled = 0;
    while (work_ok(work) && records_next(&records)) {
        Student *student = student_of_row(call, &records, scores);
        if (!student) {
            buffer_printf(filling.notes, "line %d: %s is not on the roster, and is left out\n",
                          records.row.line, text_quote(records.field[FIELD_STUDENT]).text);
            continue;
        }
        if (student->line)
            work_fail(work, "lines %d and %d both mean the student %s; a grade sheet has each once",
                      student->line, records.row.line, text_quote(student->id).text);
        student->line = records.row.line;
        filled += add_row(&filling, student, upload);
    }
    return filled ? work_ok(work) : work_fail(work, "nobody in this sheet is on the roster");
}

static void note_new_columns(const Upload *upload, Buffer *notes) {
    FOR_EACH (const Assignment, each, upload->assignments)
        if (upload->layout->system && each->column == NO_COLUMN)
            buffer_printf(notes,
                          "the sheet has no column for %s, so it gets a new one, unless a "
                          "grade_column alias names one\n",
                          text_quote(each->id).text);
}

static void note_missing_students(const Scores *scores, Buffer *notes) {
    FOR_EACH (const Student, student, &scores->students)
        if (!student->line)
            buffer_printf(notes, "%s is not in the sheet, and is left out\n",
                          text_quote(student->id).text);
}

bool sheet_fill(Call *call, GivenCsv csv, Span assignment, Permissions permissions,
                FilledSheet *filled) {
    Work *work = &call->work;
    const Parameter *filter = PARAMETERS(text_parameter(":assignment", assignment));
    Scores scores = {{.work = work}, {.work = work}};
    Names aliases = {.work = work};
    Buffer notes = buffer_new(work);
    names_read(call, "SELECT alias, id FROM main.gradebook_alias WHERE what = 'grade_column'",
               &aliases);

    File file;
    Upload upload;
    if (!file_open(call, OF_STUDENTS, csv, &file) ||
        !script_run(call, SQL_GRADING_REFUSE_IF_WAITING SQL_EXPORT_REFUSE_IF_ATTENTION, filter,
                    NULL) ||
        !read_assignments(call, filter, &scores.assignments) ||
        !read_scores(call, *filter, &scores) ||
        !grade_columns_find(work, &file.header, &aliases, &scores.assignments) ||
        !upload_begin(work, &file.header, &scores.assignments, &upload))
        return false;

    note_new_columns(&upload, &notes);
    add_rows(call, &file, &scores, (Filling){work, permissions, upload.layout, .notes = &notes},
             &upload);
    note_missing_students(&scores, &notes);
    *filled = (FilledSheet){upload_text(&upload), buffer_span(&notes)};
    return work_ok(work);
}

/* Words with commas between, such as 'scale, replace'. */
static bool argument_permissions(Call *call, int index, Permissions *permissions) {
    Work *work = &call->work;
    Span rest;
    *permissions = (Permissions){0};
    for (argument_text(call, index, "the permissions", &rest); work_ok(work) && rest.size;) {
        const Span word = text_trim(work, text_take_piece(work, &rest, ","));
        if (span_is(word, "scale"))
            permissions->scales = true;
        else if (span_is(word, "replace"))
            permissions->replaces = true;
        else
            work_fail(work, "%s is neither 'scale' nor 'replace'", text_quote(word).text);
    }
    return work_ok(work);
}

static void fill_sheet(Call *call, void *unused) {
    (void)unused;
    GivenCsv csv;
    Span assignment;
    Permissions permissions;
    FilledSheet filled;
    if (file_argument(call, 0, &csv) && argument_assignment(call, 1, &assignment) &&
        argument_permissions(call, 2, &permissions) &&
        sheet_fill(call, csv, assignment, permissions, &filled))
        result_text(call->context, filled.text);
}

/* gradebook_fill(csv [, assignment [, permissions]]) */
static void fill(Call *call) { read_current(call, fill_sheet, NULL); }

void register_gradebook_fill(Connection *connection) {
    static const Scalar scalar = {"gradebook_fill", 1, 3, fill, .flags = SQLITE_DIRECTONLY};
    scalars_register(connection, &scalar, 1);
}
