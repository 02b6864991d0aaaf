/* A line of the list is a file's name, a space, and a digest of its content. Names hold no space.
 * The line is added before the file is written, so a report that is killed leaves none unlisted. */
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "commands/commands.h"
#include "commands/report.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "system/disk.h"

#define LIST ".gridpuzzle-files"

static const char *path_of(const ReportFolder *folder, const char *name) {
    return path_join(folder->work, folder->path, name);
}

static Message digest_of(Span content) {
    return message_format("%016" PRIx64, hash_bytes(0, content));
}

bool report_folder_open(Work *work, const char *path, const char *database, ReportFolder *folder) {
    *folder =
        (ReportFolder){work, path_from_user(work, path), database, span_of(""), buffer_new(work)};
    if (!*path) return work_fail(work, "the folder's name is empty");
    return path_kind(path_of(folder, LIST)) == NO_ENTRY ||
           report_folder_read(folder, LIST, &folder->earlier);
}

bool report_folder_had(const ReportFolder *folder, const char *name) {
    return span_holds(folder->earlier, name);
}

bool report_folder_read(const ReportFolder *folder, const char *name, Span *content) {
    return file_read(folder->work, path_of(folder, name), INT_MAX, content);
}

static bool add_to_list(const ReportFolder *folder, Span line) {
    const char *list = path_of(folder, LIST);
    return (path_kind(list) == NO_ENTRY
                ? file_create(folder->work, list, line)
                : file_write_and_close(path_open(list, O_WRONLY | O_APPEND), line)) ||
           fail_on_path(folder->work, "write in", folder->path);
}

bool report_folder_write(ReportFolder *folder, const char *name, Span content) {
    Work *work = folder->work;
    const Mark mark = work->mark;
    const char *path = path_of(folder, name);
    const size_t start = folder->written.size;
    if (check_spares_database(work, path, folder->database) &&
        buffer_printf(&folder->written, "%s %s\n", name, digest_of(content).text)) {
        Span line = buffer_span(&folder->written);
        span_skip(&line, start);
        if (add_to_list(folder, line)) file_write(work, path, content);
    }
    work_rewind(work, mark);
    return work_ok(work);
}

/* The folders that this leaves empty go too. */
static void remove_if_unchanged(const ReportFolder *folder, const char *name, Span digest) {
    Work *work = folder->work;
    const char *path = path_of(folder, name);
    Span content;
    if (strstr(name, "../") || path_kind(path) != FILE_ENTRY ||
        !report_folder_read(folder, name, &content) || !span_is(digest, digest_of(content).text))
        return;

    if (remove(path) != 0) fail_on_path(work, "remove", path);
    do name = path_folder(work, name);
    while (*name && rmdir(path_of(folder, name)) == 0);
}

bool report_folder_remove_stale(ReportFolder *folder) {
    Work *work = folder->work;
    ARRAY_OF(Span) fresh = {.work = work};
    for (Span rest = buffer_span(&folder->written); rest.size && work_ok(work);) {
        Span line = text_take_line(work, &rest);
        ARRAY_ADD(&fresh, text_take_piece(work, &line, " "));
    }
    if (!work_ok(work)) return false;
    assert(fresh.each); /* there is always an overview */
    ARRAY_SORT(&fresh, compare_spans);

    for (Span rest = folder->earlier; rest.size && work_ok(work);) {
        const Mark mark = work->mark;
        Span line = text_take_line(work, &rest);
        const Span name = text_take_piece(work, &line, " ");
        if (!bsearch(&name, fresh.each, fresh.count, sizeof(Span), compare_spans))
            remove_if_unchanged(folder, text_copy(work, name).at, line);
        work_rewind(work, mark);
    }
    return file_write(work, path_of(folder, LIST), buffer_span(&folder->written));
}
