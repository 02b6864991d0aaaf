/* gridpuzzle report DB FOLDER
 *
 *     FOLDER/overview.html                           on all that was asked for
 *     FOLDER/feedback/STUDENT.html
 *     FOLDER/assignments/ASSIGNMENT/overview.html    on one assignment
 *     FOLDER/assignments/ASSIGNMENT/feedback/STUDENT.html
 *     FOLDER/handouts/ASSIGNMENT/STUDENT.html
 *     FOLDER/returns/EXERCISE.zip
 */
#include "commands/report.h"

#include <inttypes.h>
#include <stdio.h>

#include "commands/commands.h"
#include "core/base/text.h"
#include "course/course.h"
#include "gradebook/pages/pages.h"

typedef struct {
    Span id;                  /* `at` is NULL for the tasks that have none */
    Message folder, handouts; /* each ends in a slash */
    bool is_asked_for;        /* or else an earlier report wrote it, and it must not go stale */
} Assignment;

typedef struct {
    Span id;
    Message file_name;
} Student;

typedef struct {
    Call *call;
    const Options *options;
    Span asked_for; /* an assignment; `at` is NULL for all */
    ReportFolder folder;
    Page page;
    ARRAY_OF(Assignment) assignments;
    ARRAY_OF(Student) students;
    Buffer notes; /* lines for the user */
} Report;

/* From a row that starts with an id, and whether that differs from another only in case. */
static Message file_name_of(Call *call, sqlite3_stmt *row) {
    return file_name_for(&call->work, query_text(call, row, 0), sqlite3_column_int(row, 1));
}

static void note_open_assignment(Report *report, Span id, Span why_open) {
    const bool is_named = report->asked_for.at != NULL;
    if (!id.at) {
        buffer_add_text(&report->notes, "The answers of the tasks with no assignment are held "
                                        "back. To show them, give them one.\n");
        return;
    }
    buffer_printf(&report->notes, "The answers of %s are %s %s.%s\n", text_quote(id).text,
                  is_named ? "shown, though" : "held back, since", why_open.at,
                  is_named ? "" : " To show them, name it with --assignment.");
}

/* `row` is of SQL_COMMANDS_HANDED_OUT. */
static Assignment assignment_of(const Report *report, sqlite3_stmt *row) {
    Assignment assignment = {.folder = {"unassigned/"}, .handouts = {"handouts/"}};
    if (sqlite3_column_type(row, 0) != SQLITE_NULL) {
        const Message name = file_name_of(report->call, row);
        assignment = (Assignment){query_copy_text(report->call, row, 0),
                                  message_format("assignments/%s/", name.text),
                                  message_format("handouts/%s/", name.text)};
    }
    assignment.is_asked_for = !report->asked_for.at ||
                              (assignment.id.at && span_equals(assignment.id, report->asked_for));
    return assignment;
}

static bool read_assignments(Report *report) {
    enum { WHY_OPEN = 2 };
    Call *call = report->call;
    bool is_found = !report->asked_for.at;
    sqlite3_stmt *query = query_start(call, SQL_COMMANDS_HANDED_OUT, NULL);
    while (query_next(call, query)) {
        const Assignment assignment = assignment_of(report, query);
        if (!assignment.is_asked_for && !report_folder_had(&report->folder, assignment.folder.text))
            continue;
        ARRAY_ADD(&report->assignments, assignment);
        is_found |= assignment.is_asked_for;

        const Span why_open = query_text(call, query, WHY_OPEN);
        if (assignment.is_asked_for && report->options->reveals && why_open.size)
            note_open_assignment(report, assignment.id, why_open);
    }
    return is_found || work_fail(&call->work, "no task belongs to the assignment %s",
                                 text_quote(report->asked_for).text);
}

static void save(Report *report, const char *folder, Message name, const Buffer *content) {
    Buffer path = buffer_new(&report->call->work);
    if (buffer_printf(&path, "%s%s%c", folder, name.text, '\0'))
        report_folder_write(&report->folder, path.data, buffer_span(content));
    buffer_free(&path);
}

/* With NULL, the next page is on all that was asked for. */
static void choose(Report *report, const Assignment *assignment) {
    report->page.assignment = assignment ? assignment->id : report->asked_for;
    report->page.is_whole_course = !assignment && !report->asked_for.at;
    report->page.reveals = report->options->reveals && (!assignment || assignment->is_asked_for);
}

static void save_pages_of(Report *report, Message student) {
    Page *page = &report->page;
    const Message feedback = message_format("feedback/%s.html", student.text);
    choose(report, NULL);
    if (write_feedback(page)) save(report, "", feedback, &page->html);

    /* The feedback on each is cut out of that page, which saves writing it twice. */
    FOR_EACH (const Assignment, each, &report->assignments) {
        Buffer html = buffer_new(&report->call->work);
        if (each->is_asked_for && feedback_on_assignment(page, each->id, &html))
            save(report, each->folder.text, feedback, &html);
        buffer_free(&html);
    }

    FOR_EACH (const Assignment, each, &report->assignments) {
        choose(report, each);
        if (!each->is_asked_for && write_feedback(page))
            save(report, each->folder.text, feedback, &page->html);
        if (write_handout(page))
            save(report, each->handouts.text, message_format("%s.html", student.text), &page->html);
    }
}

/* The roster is read first, since the end of a page resets every query. */
static void save_students_pages(Report *report) {
    Call *call = report->call;
    sqlite3_stmt *row = query_start(call, SQL_COMMANDS_STUDENT_FILES, NULL);
    while (query_next(call, row))
        ARRAY_ADD(&report->students, {query_copy_text(call, row, 0), file_name_of(call, row)});

    for (int i = 0; i < report->students.count && work_ok(&call->work); i++) {
        const Mark mark = call->work.mark;
        progress_show(message_format("%d students' pages written", i));
        report->page.student = report->students.each[i].id;
        save_pages_of(report, report->students.each[i].file_name);
        work_rewind(&call->work, mark);
    }
    report->page.student = (Span){NULL, 0};
    progress_erase();
}

static void save_overview(Report *report, const Assignment *assignment) {
    choose(report, assignment);
    if (write_overview(&report->page))
        save(report, assignment ? assignment->folder.text : "", (Message){"overview.html"},
             &report->page.html);
}

static void tell_outcome(const Report *report) {
    int64_t problems;
    if (!script_run(report->call, "SELECT count(*) FROM gradebook_attention", NULL, &problems))
        return;

    const int handouts = report->students.count * report->assignments.count;
    printf("Wrote overview.html, %d page%s of feedback%s and %d handout%s in %s\n%.*s",
           report->students.count, plural(report->students.count),
           report->options->reveals ? " with the answers," : "", handouts, plural(handouts),
           text_shown(span_of(report->options->operands[1])).text,
           SPAN_ARGUMENTS(buffer_span(&report->notes)));
    if (problems)
        printf("The overview lists %" PRId64
               " thing%s for your attention. Look before you hand these out.\n",
               problems, plural(problems));
}

static void write_report(Report *report) {
    if (!report_folder_open(&report->call->work, report->options->operands[1],
                            report->options->operands[0], &report->folder) ||
        !read_assignments(report))
        return;
    save_overview(report, NULL);
    save_students_pages(report);

    Zips zips = {report->call, &report->folder, .notes = &report->notes};
    roster_read(report->call, &zips.roster);
    FOR_EACH (const Assignment, each, &report->assignments) {
        save_overview(report, each);
        zips_write(&zips, each->id, each->folder.text);
    }
    if (report_folder_remove_stale(&report->folder)) tell_outcome(report);
}

int report_command(Call *call, const Options *options) {
    Work *work = &call->work;
    /* In one transaction, so that all the pages tell the same story. */
    if (course_open_to_read(call, options->operands[0]) && script_run(call, "BEGIN", NULL, NULL)) {
        Report report = {call, options, .assignments.work = work, .students.work = work,
                         .notes = buffer_new(work)};
        if (options->assignment) report.asked_for = span_of(options->assignment);
        report.page = page_new(call);
        report.page.name_file = add_file_name;
        write_report(&report);
    }
    return 0;
}
