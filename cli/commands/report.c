/* gridpuzzle report DB FOLDER
 *
 *     FOLDER/overview.html                           on all that was asked for
 *     FOLDER/feedback/STUDENT.html
 *     FOLDER/assignments/ASSIGNMENT/overview.html    on one, so that a report on another keeps it
 *     FOLDER/assignments/ASSIGNMENT/feedback/STUDENT.html
 *     FOLDER/handouts/ASSIGNMENT/STUDENT.html
 *     FOLDER/returns/EXERCISE.zip
 */
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>

#include "commands/commands.h"
#include "commands/folder.h"
#include "commands/terminal.h"
#include "core/base/text.h"
#include "course/course.h"
#include "course/returns.h"
#include "gradebook/pages/pages.h"
#include "package/archive.h"
#include "system/disk.h"

typedef struct {
    Span id;                  /* `at` is NULL for the tasks that have none */
    Message folder, handouts; /* each ends in a slash */
} Assignment;

typedef struct {
    Call *call;
    const Options *options;
    Span asked_for; /* an assignment; `at` is NULL for all */
    Page page;
    Buffer assignments;
    int assignment_count, student_count;
    Buffer notes; /* lines for the user */
} Report;

/* From a row that starts with an id, and whether that differs from another only in case. */
static Message file_name_of(Call *call, sqlite3_stmt *row) {
    Buffer name = buffer_new(&call->work);
    add_file_name(&name, query_text(call, row, 0), sqlite3_column_int(row, 1));
    const Message copy = message_format("%.*s", SPAN_ARGUMENTS(buffer_span(&name)));
    buffer_free(&name);
    return copy;
}

/* `row` is of SQL_COMMANDS_HANDED_OUT. */
static void note_open_assignment(Report *report, sqlite3_stmt *row) {
    enum { IS_HELD_BACK = 2, CLOSES, TAKES_LATE_WORK };
    const Quoted name = text_quote(query_text(report->call, row, 0));
    if (!sqlite3_column_int(row, IS_HELD_BACK)) {
        if (sqlite3_column_int(row, TAKES_LATE_WORK))
            buffer_printf(&report->notes,
                          "The answers of %s are shown, though late work still earns points.\n",
                          name.text);
        return;
    }

    const bool is_named = report->asked_for.at != NULL;
    const Span closes = query_text(report->call, row, CLOSES);
    buffer_printf(&report->notes, "The answers of %s are %s it %s%s.%s\n", name.text,
                  is_named ? "shown, though" : "held back, since",
                  closes.size ? "can be handed in until " : "has no deadline", closes.at,
                  is_named ? "" : " To show them, name it with --assignment.");
}

static void read_assignments(Report *report) {
    Call *call = report->call;
    sqlite3_stmt *query = query_prepare(call, SQL_COMMANDS_HANDED_OUT);
    query_bind(call, query, PARAMETERS(text_parameter(":assignment", report->asked_for)));
    for (; query_next(call, query); report->assignment_count++) {
        Assignment assignment = {.folder = {"unassigned/"}, .handouts = {"handouts/"}};
        if (sqlite3_column_type(query, 0) != SQLITE_NULL) {
            const Message name = file_name_of(call, query);
            assignment = (Assignment){query_copy_text(call, query, 0),
                                      message_format("assignments/%s/", name.text),
                                      message_format("handouts/%s/", name.text)};
        }
        buffer_add(&report->assignments, &assignment, sizeof assignment);
        if (report->options->reveals) note_open_assignment(report, query);
    }
    sqlite3_finalize(query);

    if (report->asked_for.at && !report->assignment_count)
        work_fail(&call->work, "no task belongs to the assignment %s",
                  text_quote(report->asked_for).text);
}

static void save(const Report *report, const char *folder, Message name, const Buffer *content) {
    Buffer path = buffer_new(&report->call->work);
    if (buffer_printf(&path, "%s%s", folder, name.text))
        folder_write(path.work, report->options->operands[1], buffer_span(&path),
                     buffer_span(content));
    buffer_free(&path);
}

/* With NULL, the next page is on all that was asked for. */
static void choose(Report *report, const Assignment *assignment) {
    report->page.assignment = assignment ? assignment->id : report->asked_for;
    report->page.is_whole_course = !assignment && !report->asked_for.at;
}

static void save_pages_of(Report *report, Message student) {
    Page *page = &report->page;
    const Assignment *assignments = report->assignments.data;
    const Message feedback = message_format("feedback/%s.html", student.text);
    choose(report, NULL);
    if (write_feedback(page)) save(report, "", feedback, &page->html);

    for (int i = 0; i < report->assignment_count; i++) {
        Buffer html = buffer_new(&report->call->work);
        if (feedback_on_assignment(page, assignments[i].id, &html))
            save(report, assignments[i].folder.text, feedback, &html);
        buffer_free(&html);
    }

    for (int i = 0; i < report->assignment_count; i++) {
        choose(report, &assignments[i]);
        if (write_handout(page))
            save(report, assignments[i].handouts.text, message_format("%s.html", student.text),
                 &page->html);
    }
}

static void save_students_pages(Report *report) {
    Call *call = report->call;
    sqlite3_stmt *students = query_prepare(call, SQL_COMMANDS_STUDENT_FILES);
    for (; query_next(call, students); report->student_count++) {
        const Mark mark = call->work.mark;
        progress_show(message_format("%d students' pages written", report->student_count));
        report->page.student = query_copy_text(call, students, 0);
        save_pages_of(report, file_name_of(call, students));
        work_rewind(&call->work, mark);
    }
    sqlite3_finalize(students);
    report->page.student = (Span){NULL, 0};
    progress_erase();
}

static void save_overview(Report *report, const Assignment *assignment) {
    choose(report, assignment);
    if (write_overview(&report->page))
        save(report, assignment ? assignment->folder.text : "", (Message){"overview.html"},
             &report->page.html);
}

/* The pages have been written in `folder`. */
static void add_return(Report *report, Archive *archive, const char *folder, const Return *page) {
    Work *work = &report->call->work;
    const Mark mark = work->mark;
    Buffer path = buffer_new(work);
    Span html;
    buffer_printf(&path, "%s/%sfeedback/", path_from_user(work, report->options->operands[1]),
                  folder);
    add_file_name(&path, page->student, page->has_lookalike);
    if (buffer_printf(&path, ".html%c", 0) && file_read(work, path.data, INT_MAX, &html))
        archive_add(archive, page->name.at, html, false);
    buffer_free(&path);
    work_rewind(work, mark);
}

static int compare_students(const void *a, const void *b) {
    return span_compare(((const Return *)a)->student, ((const Return *)b)->student);
}

static void note_left_out(Report *report, Return *each, int count) {
    qsort(each, (size_t)count, sizeof *each, compare_students);
    const char *before = "    These sent no file of their own, so give them theirs singly: ";
    sqlite3_stmt *students = query_prepare(report->call, SQL_COMMANDS_STUDENT_FILES);
    while (query_next(report->call, students)) {
        const Return key = {query_text(report->call, students, 0)};
        if (bsearch(&key, each, (size_t)count, sizeof *each, compare_students)) continue;
        buffer_printf(&report->notes, "%s%s", before, text_shown(key.student).text);
        before = ", ";
    }
    sqlite3_finalize(students);
    if (count < report->student_count) buffer_add_char(&report->notes, '\n');
}

static void save_zip(Report *report, const char *folder, Message name, const Buffer *returns) {
    Return *each = returns->data;
    const int count = (int)(returns->size / sizeof *each);
    Archive archive;
    archive_begin(&archive, &report->call->work);
    for (int i = 0; i < count; i++) add_return(report, &archive, folder, &each[i]);
    if (archive_end(&archive)) save(report, "", name, &archive.bytes);
    buffer_free(&archive.bytes);

    buffer_printf(&report->notes, "Upload %s to hand back %d of the %d pages.\n", name.text, count,
                  report->student_count);
    note_left_out(report, each, count);
}

static void save_returns(Report *report, const Roster *roster, const Assignment *assignment) {
    Call *call = report->call;
    sqlite3_stmt *exercises = query_prepare(call, SQL_COMMANDS_EXERCISE_FILES);
    query_bind(call, exercises, PARAMETERS(text_parameter(":assignment", assignment->id)));
    while (can_write_zips && query_next(call, exercises)) {
        Buffer returns = buffer_new(&call->work);
        if (returns_find(call, roster, query_copy_text(call, exercises, 0), &returns) &&
            returns.size)
            save_zip(report, assignment->folder.text,
                     message_format("returns/%s.zip", file_name_of(call, exercises).text),
                     &returns);
        buffer_free(&returns);
    }
    sqlite3_finalize(exercises);
}

static void tell_outcome(const Report *report) {
    int64_t problems;
    if (!script_run(report->call, "SELECT count(*) FROM gradebook_attention", NULL, &problems))
        return;

    const int handouts = report->student_count * report->assignment_count;
    printf("Wrote overview.html, %d page%s of feedback%s and %d handout%s in %s\n%.*s",
           report->student_count, plural(report->student_count),
           report->options->reveals ? " with the answers," : "", handouts, plural(handouts),
           text_shown(span_of(report->options->operands[1])).text,
           SPAN_ARGUMENTS(buffer_span(&report->notes)));
    if (problems)
        printf("The overview lists %" PRId64
               " thing%s for your attention. Look before you hand these out.\n",
               problems, plural(problems));
}

static void write_report(Report *report) {
    Roster roster;
    roster_read(report->call, &roster);
    read_assignments(report);
    save_overview(report, NULL);
    save_students_pages(report);

    const Assignment *assignments = report->assignments.data;
    for (int i = 0; i < report->assignment_count && work_ok(&report->call->work); i++) {
        save_overview(report, &assignments[i]);
        save_returns(report, &roster, &assignments[i]);
    }
    tell_outcome(report);
}

int report_command(Work *work, const Options *options) {
    Call call;

    /* In one transaction, so that all the pages tell the same story. */
    if (course_open_to_read(&call, options->operands[0]) &&
        script_run(&call, "BEGIN", NULL, NULL)) {
        Report report = {&call, options, .assignments = buffer_new(&call.work),
                         .notes = buffer_new(&call.work)};
        if (options->assignment) report.asked_for = span_of(options->assignment);
        page_open(&report.page, &call);
        report.page.reveals = options->reveals;
        report.page.name_file = add_file_name;
        write_report(&report);
        page_close(&report.page);
    }
    course_close(&call, work);
    return 0;
}
