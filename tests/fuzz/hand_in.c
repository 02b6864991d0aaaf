/* Any file, listing, zip or notebook gives submissions or a fault, and no name leaves its folder.
 */
#include "fuzz/fuzz.h"
#include "sources/sources.h"

static void check_name(const File *file) {
    const Message path = message_format("/%s/", file->name);
    assert(*file->name && *file->name != '/' && strlen(file->name) <= MOST_NAME);
    assert(!strstr(path.text, "/../"));
}

static void prepare(Work *work, const Candidate *candidate, Way way) {
    Sources sources;
    if (!sources_prepare(work, candidate, way, &sources)) {
        if (work_forgive(work)) check_message(work->error.text);
        return;
    }
    for (size_t i = 0; i < files_count(&sources.files); i++) check_name(sources_file(&sources, i));
    for (size_t i = 0; i < files_count(&sources.inputs); i++)
        check_name(files_at(&sources.inputs, i));
}

static void fuzz(Work *work, unsigned choice, Span text) {
    static const char *const names[] = {"a.zip",  "a.ipynb", "a.c",  "a.cpp",
                                        "A.java", "a.py",    "a.js", "a.pdf"};
    SourceFiles files = source_files_new(work);
    if (!source_files_add_bytes(&files, names[choice % COUNT_OF(names)], text)) return;

    const bool is_one_persons = choice & 8;
    for (int i = 0; i < source_files_count(&files); i++) {
        const SourceFile *file = source_files_at(&files, i);
        if (!file->node->language || file->node->fault) continue;
        const Submission submission = submission_of(file, NULL, is_one_persons);
        const bool has_project = files_count(&submission.candidate.project) > 0;
        prepare(work, &submission.candidate, (Way){0});
        prepare(work, &submission.candidate, (Way){has_project, .files = INPUT_AS_FILE});
    }
}
