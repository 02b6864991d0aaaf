#include <stdlib.h>

#include "commands/commands.h"
#include "commands/report.h"
#include "core/base/text.h"
#include "course/roster.h"
#include "package/package.h"
#include "system/disk.h"

static void add_page(const Zips *zips, PackageFiles *files, const char *pages, const Return *page) {
    Work *work = files->work;
    Buffer name = buffer_new(work);
    PackageFile file = {page->name.at};
    if (buffer_printf(&name, "%sfeedback/%s.html%c", pages,
                      file_name_for(work, page->student, page->has_lookalike).text, '\0') &&
        report_folder_read(zips->folder, name.data, &file.content))
        ARRAY_ADD(files, file);
    buffer_free(&name);
}

static int compare_students(const void *a, const void *b) {
    return span_compare(((const Return *)a)->student, ((const Return *)b)->student);
}

static void note_left_out(const Zips *zips, Span assignment, Return *each, int count) {
    qsort(each, (size_t)count, sizeof *each, compare_students);
    const size_t start = zips->notes->size;
    const char *before =
        "    These share a file, or sent their work another way, so give them theirs singly: ";
    sqlite3_stmt *students = query_start(zips->call, SQL_COMMANDS_SENDERS_OF_WORK,
                                         PARAMETERS(text_parameter(":assignment", assignment)));
    while (query_next(zips->call, students)) {
        const Return key = {query_text(zips->call, students, 0)};
        if (bsearch(&key, each, (size_t)count, sizeof *each, compare_students)) continue;
        buffer_printf(zips->notes, "%s%s", before, text_shown(key.student).text);
        before = ", ";
    }
    if (zips->notes->size > start) buffer_add_char(zips->notes, '\n');
}

static void write_zip(const Zips *zips, Span assignment, const char *pages, Message name,
                      const Returns *returns) {
    Return *each = returns->each;
    const int count = returns->count;
    const Mark mark = zips->call->work.mark;
    PackageFiles files = {.work = &zips->call->work};
    Span zip;
    for (int i = 0; i < count; i++) add_page(zips, &files, pages, &each[i]);
    if (work_ok(files.work) && archive_make(&files, &zip))
        report_folder_write(zips->folder, name.text, zip);
    ARRAY_FREE(&files);
    work_rewind(&zips->call->work, mark);

    const char *path = path_join(files.work, zips->folder->path, name.text);
    buffer_printf(zips->notes, "Upload %s to hand back %d page%s.\n",
                  text_shown(span_of(path)).text, count, plural(count));
    if (each->is_for_moodle)
        buffer_add_text(zips->notes, "    Upload the grading worksheet first: after this zip, "
                                     "Moodle skips any that was downloaded before it.\n");
    note_left_out(zips, assignment, each, count);
}

bool zips_write(const Zips *zips, Span assignment, const char *pages) {
    enum { ID, HAS_LOOKALIKE };
    Call *call = zips->call;
    sqlite3_stmt *exercises = query_start(call, SQL_COMMANDS_EXERCISE_FILES,
                                          PARAMETERS(text_parameter(":assignment", assignment)));
    while (query_next(call, exercises)) {
        const Span id = query_copy_text(call, exercises, ID);
        const Message name =
            file_name_for(&call->work, id, sqlite3_column_int(exercises, HAS_LOOKALIKE));
        Returns returns = {.work = &call->work};
        if (returns_find(call, &zips->roster, id, &returns) && returns.count)
            write_zip(zips, assignment, pages, message_format("returns/%s.zip", name.text),
                      &returns);
        ARRAY_FREE(&returns);
    }
    return work_ok(&call->work);
}
