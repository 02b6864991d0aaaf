/* gridpuzzle report DB FOLDER
 *
 *     FOLDER/overview.html
 *     FOLDER/feedback/STUDENT.html
 *     FOLDER/handouts/ASSIGNMENT/STUDENT.html
 */
#include <inttypes.h>
#include <stdio.h>

#include "commands/commands.h"
#include "commands/folder.h"
#include "commands/terminal.h"
#include "core/base/text.h"
#include "course/course.h"

/* A student or an assignment. */
typedef struct {
    Span id; /* `at` is NULL for the tasks that have no assignment */
    Span file_name;
} Subject;

typedef struct {
    Call *call;
    const Options *options;
    Span assignment; /* `at` is NULL for all */
    Buffer students, assignments;
    int student_count, assignment_count;
} Printing;

/* The query gives ids, and whether each differs from another only in case. Returns their number. */
static int read_subjects(const Printing *printing, const char *sql, Buffer *subjects) {
    Call *call = printing->call;
    sqlite3_stmt *query = query_prepare(call, sql);
    query_bind(call, query, PARAMETERS(text_parameter(":assignment", printing->assignment)));
    while (query_next(call, query)) {
        Subject subject = {.file_name = span_of("")};
        if (sqlite3_column_type(query, 0) != SQLITE_NULL) {
            Buffer name = buffer_new(&call->work);
            subject.id = query_copy_text(call, query, 0);
            add_file_name(&name, subject.id, sqlite3_column_int(query, 1));
            subject.file_name = buffer_span(&name);
        }
        buffer_add(subjects, &subject, sizeof subject);
    }
    sqlite3_finalize(query);
    return (int)(subjects->size / sizeof(Subject));
}

static void write_page(const Printing *printing, const char *sql, Span student, Span assignment,
                       Span name) {
    Call *call = printing->call;
    sqlite3_stmt *query = query_prepare(call, sql);
    query_bind(call, query,
               PARAMETERS(text_parameter(":student", student),
                          text_parameter(":assignment", assignment),
                          integer_parameter(":reveal", printing->options->reveals)));
    if (query_next(call, query))
        folder_write(&call->work, printing->options->operands[1], name, query_text(call, query, 0));
    sqlite3_finalize(query);
}

static void write_pages_of(const Printing *printing, const Subject *student) {
    Buffer name = buffer_new(&printing->call->work);
    buffer_printf(&name, "feedback/%.*s.html", SPAN_ARGUMENTS(student->file_name));
    write_page(printing, "SELECT gradebook_feedback(:student, :assignment, :reveal)", student->id,
               printing->assignment, buffer_span(&name));

    const Subject *assignments = printing->assignments.data;
    for (int i = 0; i < printing->assignment_count; i++) {
        name.size = 0;
        buffer_printf(&name, "handouts/%.*s/%.*s.html", SPAN_ARGUMENTS(assignments[i].file_name),
                      SPAN_ARGUMENTS(student->file_name));
        write_page(printing, "SELECT gradebook_handout(:student, :assignment)", student->id,
                   assignments[i].id, buffer_span(&name));
    }
    buffer_free(&name);
}

static void tell_outcome(const Printing *printing) {
    int64_t problems;
    if (!script_run(printing->call, "SELECT count(*) FROM gradebook_attention", NULL, &problems))
        return;

    const int handouts = printing->student_count * printing->assignment_count;
    printf("Wrote overview.html, %d page%s of feedback%s and %d handout%s in %s\n",
           printing->student_count, plural(printing->student_count),
           printing->options->reveals ? " with the answers," : "", handouts, plural(handouts),
           text_shown(span_of(printing->options->operands[1])).text);
    if (problems)
        printf("The overview lists %" PRId64
               " thing%s for your attention. Look before you hand these out.\n",
               problems, plural(problems));
}

static void write_report(Printing *printing) {
    printing->student_count = read_subjects(
        printing, "SELECT id, count(*) OVER (PARTITION BY lower(id)) > 1 FROM gradebook_student",
        &printing->students);
    printing->assignment_count =
        read_subjects(printing, SQL_COMMANDS_HANDED_OUT, &printing->assignments);
    if (printing->assignment.at && !printing->assignment_count)
        work_fail(&printing->call->work, "no task belongs to the assignment %s",
                  text_quote(printing->assignment).text);

    write_page(printing, "SELECT gradebook_overview(:assignment)", span_of(""),
               printing->assignment, span_of("overview.html"));
    const Subject *students = printing->students.data;
    for (int i = 0; i < printing->student_count; i++) {
        progress_show(
            message_format("%d of %d students' pages written", i, printing->student_count));
        write_pages_of(printing, &students[i]);
    }
    progress_erase();
    tell_outcome(printing);
}

int report_command(Work *work, const Options *options) {
    Call call;
    if (course_open_to_read(&call, options->operands[0])) {
        Printing printing = {&call, options, .students = buffer_new(&call.work),
                             .assignments = buffer_new(&call.work)};
        if (options->assignment) printing.assignment = span_of(options->assignment);
        write_report(&printing);
    }
    course_close(&call, work);
    return 0;
}
