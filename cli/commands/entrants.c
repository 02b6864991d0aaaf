#include "commands/judge.h"
#include "core/base/text.h"
#include "sources/sources.h"

/* A file that is named gets a verdict, whatever it is. */
static void add_entrant(const SourceFile *file, const Exercise *exercise, Buffer *entrants) {
    if (!file->node->language && !file->node->fault && !file->was_named) {
        node_tell_passed_over(file->node);
        return;
    }
    const Entrant entrant = {file->path, file->path, submission_of(file, exercise, false)};
    buffer_add(entrants, &entrant, sizeof entrant);
}

bool entrants_from_paths(char *const *paths, int count, const Exercise *exercise,
                         Buffer *entrants) {
    Work *work = entrants->work;
    SourceFiles files = source_files_new(work);
    for (int i = 0; i < count && work_ok(work); i++) {
        const size_t before = entrants->size;
        int next = source_files_count(&files);
        for (source_files_add(&files, paths[i]); next < source_files_count(&files); next++)
            add_entrant(source_files_at(&files, next), exercise, entrants);
        if (entrants->size == before)
            work_fail(work, "there is no program in %s", text_shown(span_of(paths[i])).text);
    }
    if (!work_ok(work)) return false;

    Entrant *each = entrants->data;
    each->submission.party.count = (int)COUNT_IN(entrants, Entrant);
    for (int i = 0; i < each->submission.party.count; i++)
        if (!each[i].submission.fault) return true;
    return work_fail(work, "%s", each->submission.fault);
}

bool entrants_from_row(Entrant row, Span source, const Exercise *exercise, Buffer *entrants) {
    Buffer submissions = buffer_new(entrants->work);
    stored_hand_in_submit(row.file, source, exercise, &submissions);
    for (size_t i = 0; i < COUNT_IN(&submissions, Submission); i++) {
        row.submission = ((const Submission *)submissions.data)[i];
        buffer_add(entrants, &row, sizeof row);
    }
    buffer_free(&submissions);
    return buffer_ok(entrants);
}
