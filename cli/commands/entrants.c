#include "commands/entrants.h"

#include "core/base/text.h"
#include "sources/files.h"

static bool gets_a_verdict(const SourceFile *file) { return file->role >= UNREADABLE; }

static Submission submission_of(const SourceFile *file, const Exercise *exercise) {
    return (Submission){file->node->language, file->source, exercise, file->node->fault};
}

/* A file that is a part of another path's program counts too. */
static bool holds_a_program(const SourceFiles *files, int first, int end) {
    for (int i = first; i < end; i++)
        if (gets_a_verdict(source_files_at(files, i)) || source_files_at(files, i)->role == PART)
            return true;
    return false;
}

bool entrants_from_paths(char *const *paths, int count, const Exercise *exercise,
                         Buffer *entrants) {
    Work *work = entrants->work;
    SourceFiles files = source_files_new(work);
    int *starts = work_alloc_zeroed(work, (size_t)(count + 1) * sizeof *starts);
    for (int i = 0; i < count && work_ok(work); i++) {
        source_files_add(&files, paths[i]);
        starts[i + 1] = source_files_count(&files);
    }
    if (!work_ok(work) || !source_files_sort_out(&files)) return false;

    const char *fault = NULL;
    bool has_readable = false;
    for (int i = 0; i < source_files_count(&files); i++) {
        const SourceFile *file = source_files_at(&files, i);
        if (file->role == PASSED_OVER) tell_passed_over(file->path, file->reason);
        if (!gets_a_verdict(file)) continue;
        if (!fault) fault = file->node->fault;
        has_readable |= file->role == PROGRAM;
        const Entrant entrant = {file->path, file->path, submission_of(file, exercise)};
        buffer_add(entrants, &entrant, sizeof entrant);
    }

    for (int i = 0; i < count; i++)
        if (!holds_a_program(&files, starts[i], starts[i + 1]))
            return work_fail(work, "there is no program in %s", text_shown(span_of(paths[i])).text);
    return (has_readable || work_fail(work, "%s", fault)) && work_ok(work);
}

Submission submission_from_bytes(Work *work, const char *file, Span bytes,
                                 const Exercise *exercise) {
    SourceFiles files = source_files_new(work);
    Submission submission = {.source = span_of(""), exercise, "its zip holds no program"};
    if (!source_files_add_bytes(&files, file, bytes) || !source_files_sort_out(&files))
        return submission;

    int programs = 0;
    for (int i = 0; i < source_files_count(&files); i++)
        if (gets_a_verdict(source_files_at(&files, i)) && programs++ == 0)
            submission = submission_of(source_files_at(&files, i), exercise);
    if (programs > 1)
        submission.fault = "its zip holds several programs, and a row has one verdict";
    return submission;
}
