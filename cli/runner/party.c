/* A program is a file that answers. This decides, from how each has done, which of the files that
 * came together are programs, and which only serve one. */
#include "core/base/bits.h"
#include "core/base/text.h"
#include "runner/job.h"
#include "runner/language.h"
#include "system/disk.h"

/* A folder that may be anyone's ---------------------------------------------------------------- */

/* Whether the user has needed a project that holds the file, and whether any file of that names it.
 */
typedef enum { UNUSED, LINKED, NAMED } Use;

static Use use_of(const Job *user, const Job *job) {
    /* Of two scripts that use each other and fail, the first is the program. */
    const bool is_mutual = !user->standing.answers && user->submission > job->submission &&
                           job->standing.has_project && !job->standing.is_idle;
    if (!user->standing.has_project || is_mutual) return UNUSED;

    const Candidate *program = &user->submission->candidate;
    const File *own = &job->submission->candidate.file;
    const Span stem = stem_of(path_name(own->name));
    bool is_held = false,
         is_named = text_names(program->file.bytes, stem) || span_is(stem, "__init__");
    for (int i = 0; i < program->project.count; i++)
        is_held |= program->project.each[i].bytes.at == own->bytes.at;
    for (int i = 0; i < program->project.count && is_held && !is_named; i++)
        is_named = program->project.each[i].bytes.at != own->bytes.at &&
                   text_names(program->project.each[i].bytes, stem);
    return !is_held ? UNUSED : is_named ? NAMED : LINKED;
}

/* Whether the nearest folder round it that has any program has just one. */
static bool is_beside_one_program(Job *const *jobs, int count, const Job *job) {
    const char *path = job->submission->path;
    for (size_t size = strlen(path); size-- > 0;) {
        if (size && path[size - 1] != '/') continue;
        int programs = 0;
        for (int i = 0; i < count; i++)
            programs +=
                !jobs[i]->standing.is_idle && !strncmp(jobs[i]->submission->path, path, size);
        if (programs) return programs == 1;
    }
    return false;
}

/* Any other file gets its verdict, so that a broken one is not lost. */
static bool gets_a_line(Job *const *jobs, int count, const Job *job, const char **reason) {
    if (job->standing.answers || job->standing.is_unknown) return true;
    Use use = UNUSED;
    for (int i = 0; i < count && use != NAMED; i++) use = (Use)larger(use, use_of(jobs[i], job));
    if (use == NAMED) return false;
    if (!job->standing.is_idle || (job->submission->was_named && use == UNUSED) ||
        !is_beside_one_program(jobs, count, job))
        return true;
    if (use == UNUSED) *reason = "it does nothing, and no program uses it";
    return false;
}

/* One person's hand-in ------------------------------------------------------------------------- */

/* A file that could not be judged might earn anything, so only full points outrank it. Where none
 * answers, the student should hear of the one that they meant. */
static int64_t rank_of(const Job *job) {
    enum { PROGRESS_BITS = 16 };
    const Standing *standing = &job->standing;
    const int groups = count_bits(standing->earned);
    const int merit = standing->is_unknown ? 2 * GROUPS : standing->answers ? 2 * groups + 1 : 0;
    const bool is_likely = !standing->answers && has_usual_name(job->submission->path);
    return ((int64_t)merit * 4 + !standing->is_idle * 2 + is_likely) << PROGRESS_BITS |
           standing->progress;
}

static bool is_the_program(Job *const *jobs, int count, int index) {
    Job *job = jobs[index];
    for (int i = 0; i < count; i++)
        if (rank_of(jobs[i]) > rank_of(job) || (i < index && rank_of(jobs[i]) == rank_of(job)))
            return false;

    for (int i = 0; i < count; i++) {
        job->was_picked |= i != index && !jobs[i]->standing.is_idle;
        if (job->standing.answers && jobs[i]->standing.answers &&
            jobs[i]->standing.earned != job->standing.earned)
            job->rival = jobs[i]->submission->path;
    }
    return true;
}

bool party_reports(Job *const *jobs, Party party, int index, const char **reason) {
    *reason = NULL;
    return party.is_one_persons ? is_the_program(jobs, party.count, index)
                                : gets_a_line(jobs, party.count, jobs[index], reason);
}
