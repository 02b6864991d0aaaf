#include "commands/files.h"

#include <errno.h>
#include <fts.h>
#include <stdio.h>
#include <sys/stat.h>

#include "core/base/text.h"
#include "runner/habits.h"

static bool fail_to_read(Work *work, const char *path, int cause) {
    return work_fail(work, "cannot read %s: %s", text_shown(span_of(path)).text, strerror(cause));
}

/* Where the last `count` parts of a path start. */
static const char *last_parts(const char *path, int count) {
    const char *at = path + strlen(path);
    while (at > path && (at[-1] != '/' || --count > 0)) at--;
    return at;
}

static bool add_file(Buffer *files, const FTSENT *entry) {
    Work *work = files->work;
    const size_t room = (size_t)smaller(entry->fts_statp->st_size, MOST_SOURCE_BYTES + 1);
    char *bytes = work_alloc(work, room + 1);
    FILE *stream = bytes ? fopen(entry->fts_path, "rb") : NULL;
    if (!stream) return fail_to_read(work, entry->fts_path, errno);

    const Span source = {bytes, fread(bytes, 1, room, stream)};
    if (ferror(stream)) fail_to_read(work, entry->fts_path, errno);
    fclose(stream);

    const char *path = text_copy(work, span_of(entry->fts_path)).at;
    const SourceFile file = {path, last_parts(path, entry->fts_level),
                             language_of_file(entry->fts_name), source};
    return buffer_add(files, &file, sizeof file) && work_ok(work);
}

/* A student's link could lead to anyone's file. */
static const char *why_passed_over(const FTSENT *entry, bool keeps_all) {
    if (entry->fts_info == FTS_SL || entry->fts_info == FTS_SLNONE) return "it is a link";
    if (entry->fts_info != FTS_F) return "it is not a plain file";
    return keeps_all || language_of_file(entry->fts_name) ? NULL : "its name tells no language";
}

static bool is_hidden(const FTSENT *entry) {
    return *entry->fts_name == '.' || !strcmp(entry->fts_name, "__MACOSX") ||
           !strcmp(entry->fts_name, "__pycache__");
}

void tell_passed_over(const char *path, const char *reason) {
    fprintf(stderr, "gridpuzzle: passing over %s: %s\n", text_shown(span_of(path)).text, reason);
}

static void visit(Buffer *files, FTS *walk, FTSENT *entry, bool keeps_all) {
    const bool is_named = entry->fts_level == FTS_ROOTLEVEL;
    if (!is_named && is_hidden(entry)) {
        fts_set(walk, entry, FTS_SKIP);
    } else if (entry->fts_info == FTS_NS || entry->fts_info == FTS_DNR ||
               entry->fts_info == FTS_ERR) {
        fail_to_read(files->work, entry->fts_path, entry->fts_errno);
    } else if (entry->fts_info == FTS_D || entry->fts_info == FTS_DP) {
        return;
    } else if (!why_passed_over(entry, keeps_all || is_named)) {
        add_file(files, entry);
    } else if (is_named) {
        work_fail(files->work, "cannot read %s: it is not a plain file",
                  text_shown(span_of(entry->fts_path)).text);
    } else {
        tell_passed_over(entry->fts_path, why_passed_over(entry, keeps_all));
    }
}

static int compare_names(const FTSENT **a, const FTSENT **b) {
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

bool source_files_add(Buffer *files, const char *path, bool keeps_all) {
    char *const paths[] = {(char *)path, NULL};
    FTS *walk = fts_open(paths, FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR, compare_names);
    if (!walk) return fail_to_read(files->work, path, errno);

    for (FTSENT *entry; buffer_ok(files) && (entry = fts_read(walk));)
        visit(files, walk, entry, keeps_all);
    fts_close(walk);
    return buffer_ok(files);
}
