#include <stdlib.h>

#include "course/intake.h"
#include "course/roster.h"
#include "gradebook/import/csv/fields.h"
#include "runner/built_in.h"

typedef struct {
    int64_t program;
    Span exercise;
    Origin origin;
    Span account; /* what a later version of the file would come under */
    bool is_mapped;
    bool is_with_another; /* student than its path names */
    const char *doubt;    /* as gradebook_hand_in has it; or NULL */
} Path;

typedef ARRAY_OF(Path) Paths;

bool review_unmatched(Call *call, const Roster *roster) {
    Paths all = {.work = &call->work};
    sqlite3_stmt *query = query_start(call, SQL_COMMANDS_UNMATCHED, NULL);
    while (query_next(call, query)) {
        const Path path = {sqlite3_column_int64(query, 0),
                           .origin = origin_of(roster, query_copy_text(call, query, 1).at)};
        if (path.origin.sender) ARRAY_ADD(&all, path);
    }

    FOR_EACH (const Path, path, &all)
        intake_give_to(call, path->program, path->origin.sender->written);
    return work_ok(&call->work);
}

/* Of the programs that stand, those whose paths name a student. It notes any that Canvas has marked
 * as late. */
static void read_paths(Call *call, const Roster *roster, Paths *all) {
    enum { PROGRAM, EXERCISE, STUDENT, FILE_NAME, IS_MAPPED };
    sqlite3_stmt *query = query_start(call, SQL_COMMANDS_STANDING_PATHS, NULL);
    while (query_next(call, query)) {
        const Span name = query_copy_text(call, query, FILE_NAME);
        const Origin origin = origin_of(roster, name.at);
        const Download *download = &origin.download;
        if (download->is_marked_late)
            query_run(
                call, "INSERT OR IGNORE INTO gradebook_marked_late VALUES (:program)",
                PARAMETERS(integer_parameter(":program", sqlite3_column_int64(query, PROGRAM))));
        if (!origin.sender) continue;
        const Path path = {sqlite3_column_int64(query, PROGRAM),
                           query_copy_text(call, query, EXERCISE),
                           origin,
                           download->system == NO_SYSTEM ? name : download->owner,
                           sqlite3_column_int(query, IS_MAPPED),
                           !span_equals(origin.sender->student, query_text(call, query, STUDENT)),
                           origin.has_other_name ? "other name" : NULL};
        ARRAY_ADD(all, path);
    }
}

static int compare_sources(const Path *a, const Path *b) {
    const int order = span_compare(a->exercise, b->exercise);
    return order ? order : (int)a->origin.download.system - (int)b->origin.download.system;
}

static int compare_titles(const void *one, const void *other) {
    const Path *a = one, *b = other;
    const int order = compare_sources(a, b);
    return order ? order : span_compare(a->origin.title, b->origin.title);
}

/* Beside mazes-kim, the title of mazes-jane-kim is not "mazes-jane-". */
static void doubt_long_titles(Path *each, int count) {
    qsort(each, count, sizeof *each, compare_titles);
    const Path *shortest = each;
    for (Path *path = each; path < each + count; path++) {
        const Span title = path->origin.title, start = shortest->origin.title;
        if (compare_sources(path, shortest) || !start.size || title.size < start.size ||
            !span_equals(start, (Span){title.at, start.size}))
            shortest = path;
        else if (title.size > start.size)
            path->doubt = "other title";
    }
}

static int compare_endings(const void *one, const void *other) {
    const Path *a = one, *b = other;
    const int order = compare_sources(a, b);
    return order ? order : span_compare(a->origin.ending, b->origin.ending);
}

/* What follows a user name is surely no part of it only if it follows another student's too. */
static void doubt_lone_endings(Path *each, int count) {
    qsort(each, count, sizeof *each, compare_endings);
    for (Path *first = each, *end = first; first < each + count; first = end) {
        bool is_shared = false;
        for (; end < each + count && !compare_endings(first, end); end++)
            is_shared |= !span_equals(first->origin.sender->student, end->origin.sender->student);
        for (Path *path = first; path < end && !is_shared; path++)
            if (path->origin.ending.size) path->doubt = "other title";
    }
}

static int compare_students(const Path *a, const Path *b) {
    const int order = compare_sources(a, b);
    return order ? order : span_compare(a->origin.sender->student, b->origin.sender->student);
}

static int compare_numbers(const void *one, const void *other) {
    const Path *a = one, *b = other;
    const int order = compare_students(a, b);
    return order ? order : span_compare(a->origin.download.number, b->origin.download.number);
}

/* As when a student's namesake is not on the roster. */
static void doubt_second_accounts(Path *each, int count) {
    qsort(each, count, sizeof *each, compare_numbers);
    for (Path *first = each, *end = first; first < each + count; first = end) {
        while (end < each + count && !compare_students(first, end)) end++;
        if (!compare_numbers(first, end - 1)) continue;
        for (Path *path = first; path < end; path++) path->doubt = "two senders";
    }
}

static int compare_accounts(const Path *a, const Path *b) {
    const int order = compare_sources(a, b);
    return order ? order : span_compare(a->account, b->account);
}

static int compare_versions(const void *one, const void *other) {
    const Path *a = one, *b = other;
    const int order = compare_accounts(a, b);
    return order ? order : (a->program > b->program) - (a->program < b->program);
}

/* A pair's second version must not go to just the one who uploaded it. */
static void doubt_forgotten_maps(Path *each, int count) {
    qsort(each, count, sizeof *each, compare_versions);
    const Path *moved = NULL;
    for (Path *path = each; path < each + count; path++) {
        if (moved && !compare_accounts(moved, path)) path->doubt = "mapped before";
        if (path->is_mapped && path->is_with_another) moved = path;
    }
}

/* Moves those that are with their own student to the front, and counts them. */
static int bring_downloads_forward(Path *each, int count) {
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (each[i].origin.download.system != NO_SYSTEM && !each[i].is_with_another) {
            const Path dropped = each[kept];
            each[kept++] = each[i];
            each[i] = dropped;
        }
    return kept;
}

bool review_doubts(Call *call, const Roster *roster) {
    Paths all = {.work = &call->work};
    read_paths(call, roster, &all);
    Path *each = all.each;
    const int count = all.count;
    if (count) {
        doubt_forgotten_maps(each, count);
        doubt_long_titles(each, count);
        doubt_lone_endings(each, count);
        doubt_second_accounts(each, bring_downloads_forward(each, count));
    }

    script_run(call, "UPDATE gradebook_hand_in SET student_doubt = NULL WHERE student_doubt > ''",
               NULL, NULL);
    for (int i = 0; i < count; i++)
        if (each[i].doubt && !each[i].is_mapped && !each[i].is_with_another)
            query_run(call, SQL_COMMANDS_NOTE_DOUBT,
                      PARAMETERS(integer_parameter(":program", each[i].program),
                                 word_parameter(":doubt", each[i].doubt)));
    return work_ok(&call->work);
}

/* An editor may have changed the line ends or the indents. */
static const BuiltIn *example_like(Work *work, Span source) {
    for (const BuiltIn *file = built_in_files; file->path; file++)
        if (span_starts(span_of(file->path), "examples/") &&
            same_but_for_blanks(work, source, file->content))
            return file;
    return NULL;
}

bool review_examples(Call *call) {
    sqlite3_stmt *programs = query_start(call, "SELECT id, source FROM gradebook_program", NULL);
    while (query_next(call, programs)) {
        const BuiltIn *example = example_like(&call->work, query_bytes(call, programs, 1));
        if (example)
            query_run(call, "INSERT OR IGNORE INTO gradebook_copied_example VALUES (:id, :example)",
                      PARAMETERS(integer_parameter(":id", sqlite3_column_int64(programs, 0)),
                                 word_parameter(":example", example->path)));
    }
    return work_ok(&call->work);
}
