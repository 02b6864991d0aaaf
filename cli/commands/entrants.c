#include "commands/judge.h"
#include "core/base/text.h"
#include "sources/sources.h"

/* A file that is named gets a verdict, whatever it is. */
static void add_entrant(const SourceFile *file, const Exercise *exercise, Entrants *entrants) {
    if (!file->node->language && !file->node->fault && !file->was_named) {
        node_tell_passed_over(file->node);
        return;
    }
    ARRAY_ADD(entrants, {file->path, file->path, submission_of(file, exercise, false)});
}

bool entrants_from_paths(char *const *paths, int count, const Exercise *exercise,
                         Entrants *entrants) {
    Work *work = entrants->work;
    SourceFiles files = {.work = work};
    for (int i = 0; i < count && work_ok(work); i++) {
        const int before = entrants->count;
        int next = files.count;
        for (source_files_add(&files, paths[i]); next < files.count; next++)
            add_entrant(&files.each[next], exercise, entrants);
        if (entrants->count == before)
            work_fail(work, "there is no program in %s", text_shown(span_of(paths[i])).text);
    }
    if (!work_ok(work)) return false;

    Entrant *each = entrants->each;
    each->submission.party.count = entrants->count;
    for (int i = 0; i < each->submission.party.count; i++)
        if (!each[i].submission.fault) return true;
    return work_fail(work, "%s", each->submission.fault);
}

bool entrants_from_row(Entrant row, Span source, const Exercise *exercise, Entrants *entrants) {
    Submissions submissions = {.work = entrants->work};
    stored_hand_in_submit(row.file, source, exercise, &submissions);
    for (int i = 0; i < submissions.count; i++) {
        row.submission = submissions.each[i];
        ARRAY_ADD(entrants, row);
    }
    ARRAY_FREE(&submissions);
    return work_ok(entrants->work);
}
