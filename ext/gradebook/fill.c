/* gradebook_fill: the scores, in the course system's own grade sheet.
 *
 * Only students who are both in the sheet and on the roster get a row. An importer may abort at one
 * whom it does not know, and take a blank cell as an order to erase a grade. */
#include "gradebook/fill.h"

#include "gradebook/functions.h"
#include "gradebook/ids.h"
#include "gradebook/import/csv/upload.h"
#include "gradebook/reading.h"
#include "gradebook/script.h"
#include "sqlite/scalar.h"

typedef struct {
    Span id;
    Score *scores; /* by assignment */
    int line;      /* of the sheet's row that has been given them, or 0 */
} Student;

typedef struct {
    Buffer assignments, students;
    int assignment_count;
} Scores;

static bool read_assignments(Call *call, const Parameter *filter, Scores *scores) {
    sqlite3_stmt *query = query_prepare(call, SQL_EXPORT_FILL_ASSIGNMENTS);
    for (query_bind(call, query, filter); query_next(call, query); scores->assignment_count++) {
        Assignment assignment = {.id = query_copy_text(call, query, 0)};
        assignment.possible = query_copy_text(call, query, 1);
        buffer_add(&scores->assignments, &assignment, sizeof assignment);
    }
    sqlite3_finalize(query);
    return work_ok(&call->work);
}

/* Each student has a row for every assignment. */
static bool read_scores(Call *call, Parameter assignment, Scores *scores) {
    enum { STUDENT, POINTS, BASIS };
    const int count = scores->assignment_count;
    sqlite3_stmt *query = query_prepare(call, SQL_EXPORT_FILL_SCORES);
    query_bind(call, query,
               PARAMETERS(assignment, integer_parameter(":nothing", NOTHING),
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
            (Score){query_copy_text(call, query, POINTS), sqlite3_column_int(query, BASIS)};
        if (i == count - 1) buffer_add(&scores->students, &student, sizeof student);
    }
    sqlite3_finalize(query);
    return work_ok(&call->work);
}

/* By the first of the row's ids that the roster knows. NULL if it knows none. */
static Student *student_of_row(Call *call, sqlite3_stmt *finder, const Records *records,
                               const Scores *scores) {
    Student *students = scores->students.data;
    for (Content field = FIELD_STUDENT; field <= FIELD_SYSTEM_ID; field++) {
        Span id;
        if (!records->field[field].size || !id_find(call, finder, records->field[field], &id))
            continue;
        for (size_t i = 0; i < scores->students.size / sizeof *students; i++)
            if (span_equals(students[i].id, id)) return &students[i];
    }
    return NULL;
}

static bool add_rows(Call *call, const File *file, const Scores *scores, Upload *upload) {
    Work *work = &call->work;
    sqlite3_stmt *finder = query_prepare(call, SQL_LOOKUP_STUDENT);
    int filled = 0;
    for (Records records = records_new(work, &file->header, &file->time_settings);
         work_ok(work) && records_next(&records);) {
        Student *student = student_of_row(call, finder, &records, scores);
        if (!student) {
            buffer_printf(&upload->notes, "line %d: %s is not on the roster, and is left out\n",
                          records.row.line, text_quote(records.field[FIELD_STUDENT]).text);
            continue;
        }
        if (student->line)
            work_fail(work, "lines %d and %d both mean the student %s; a grade sheet has each once",
                      student->line, records.row.line, text_quote(student->id).text);
        student->line = records.row.line;
        filled += upload_add_row(upload, &records, student->scores);
    }
    sqlite3_finalize(finder);

    const Student *students = scores->students.data;
    for (size_t i = 0; i < scores->students.size / sizeof *students; i++)
        if (!students[i].line)
            buffer_printf(&upload->notes, "%s is not in the sheet, and is left out\n",
                          text_quote(students[i].id).text);
    if (!filled) work_fail(work, "nobody in this sheet is on the roster");
    return work_ok(work);
}

bool sheet_fill(Call *call, GivenCsv csv, Span assignment, FilledSheet *filled) {
    Work *work = &call->work;
    const Parameter *filter = PARAMETERS(text_parameter(":assignment", assignment));
    Scores scores = {buffer_new(work), buffer_new(work)};
    Buffer aliases = buffer_new(work);
    names_read(call, "SELECT alias, id FROM main.gradebook_alias WHERE what = 'grade_column'",
               &aliases);

    File file;
    Upload upload;
    if (!file_open(call, newest_format, OF_STUDENTS, csv, &file) ||
        !script_run(call, SQL_GRADING_REFUSE_IF_WAITING, filter, NULL) ||
        !read_assignments(call, filter, &scores) || !read_scores(call, *filter, &scores) ||
        !grade_columns_find(work, &file.header, &aliases, scores.assignments.data,
                            scores.assignment_count) ||
        !upload_begin(work, &file.header, scores.assignments.data, scores.assignment_count,
                      &upload) ||
        !add_rows(call, &file, &scores, &upload))
        return false;
    *filled = (FilledSheet){upload_text(&upload), buffer_span(&upload.notes)};
    return true;
}

static void fill_sheet(Call *call) {
    GivenCsv csv;
    Span assignment;
    FilledSheet filled;
    if (file_argument(call, 0, &csv) && argument_assignment(call, 1, &assignment) &&
        sheet_fill(call, csv, assignment, &filled))
        result_text(call->context, filled.text);
}

/* gradebook_fill(csv [, assignment]) */
static void fill(Call *call) { read_current(call, fill_sheet); }

void register_gradebook_fill(Connection *connection) {
    static const Scalar scalar = {"gradebook_fill", 1, 2, fill, .flags = SQLITE_DIRECTONLY};
    scalars_register(connection, &scalar, 1);
}
