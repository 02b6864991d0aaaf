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
    FOR_EACH (const File, file, &sources.files) check_name(file);
    FOR_EACH (const File, file, &sources.inputs) check_name(file);
}

static void fuzz(Work *work, unsigned choice, Span text) {
    static const char *const names[] = {"a.zip",  "a.ipynb", "a.c",  "a.cpp",
                                        "A.java", "a.py",    "a.js", "a.pdf"};
    SourceFiles files = {.work = work};
    if (!source_files_add_bytes(&files, names[choice % COUNT_OF(names)], text)) return;

    const bool is_one_persons = choice & 8;
    FOR_EACH (const SourceFile, file, &files) {
        if (!file->node->language || file->node->fault) continue;
        const Submission submission = submission_of(file, NULL, is_one_persons);
        const bool has_project = submission.candidate.project.count > 0;
        prepare(work, &submission.candidate, (Way){0});
        prepare(work, &submission.candidate, (Way){has_project, .files = INPUT_AS_FILE});
    }
}
