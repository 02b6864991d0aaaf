/* SQLite sorts the file's submissions by the student and the puzzle that they mean. So they come a
 * small group at a time, and only a number for each stays in memory. */
#include "gradebook/file.h"
#include "gradebook/pairing.h"
#include "gradebook/script.h"

typedef struct {
    Call *call;
    File *file;
    Buffer student, puzzle; /* of the group */
    ARRAY_OF(Entry) entries;
    ARRAY_OF(int32_t) occurrences; /* by position */
} Importer;

static void add_stored(Importer *importer) {
    enum { STATUS, ID, ANSWER, TIME, WRITTEN, OCCURRENCE };
    Call *call = importer->call;
    sqlite3_stmt *query =
        query_start(call, SQL_IMPORT_SUBMISSIONS_STORED,
                    PARAMETERS(text_parameter(":student", buffer_span(&importer->student)),
                               text_parameter(":puzzle", buffer_span(&importer->puzzle)),
                               integer_parameter(":current", CURRENT),
                               integer_parameter(":superseded", SUPERSEDED),
                               integer_parameter(":undone", UNDONE)));
    while (query_next(call, query)) {
        Entry entry = entry_new(&call->work, (Status)sqlite3_column_int(query, STATUS),
                                sqlite3_column_int64(query, ID),
                                (uint64_t)answer_digest(query_text(call, query, ANSWER)),
                                query_text(call, query, TIME), query_text(call, query, WRITTEN));
        entry.occurrence = sqlite3_column_int64(query, OCCURRENCE);
        ARRAY_ADD(&importer->entries, entry);
    }
}

static void note_fate(Importer *importer, const Entry *given) {
    while (importer->occurrences.count <= given->id)
        if (!ARRAY_ADD(&importer->occurrences, 0)) return;
    importer->occurrences.each[given->id] = (int32_t)given->occurrence;

    /* A row that is to be added has no id yet, so its position stands in. */
    const Correction correction = {given->supersedes, given->revives ? given->revives : given->id,
                                   given->revives != 0};
    if (given->supersedes || given->revives) ARRAY_ADD(&importer->file->corrections, correction);
}

static void finish_group(Importer *importer) {
    if (!importer->entries.count) return;
    add_stored(importer);

    pair_entries(importer->entries.each, (size_t)importer->entries.count);
    FOR_EACH (const Entry, entry, &importer->entries)
        if (entry->status == GIVEN) note_fate(importer, entry);
    importer->entries.count = 0;
}

static bool holds(const Buffer *buffer, Span text) {
    return buffer->size == text.size && memcmp(buffer_span(buffer).at, text.at, text.size) == 0;
}

static void add_given(Importer *importer, sqlite3_stmt *query) {
    enum { STUDENT, PUZZLE, POSITION, DIGEST, TIME, WRITTEN };
    Call *call = importer->call;
    const Span student = query_text(call, query, STUDENT), puzzle = query_text(call, query, PUZZLE);
    if (!holds(&importer->student, student) || !holds(&importer->puzzle, puzzle)) {
        finish_group(importer);
        importer->student.size = importer->puzzle.size = 0;
        buffer_add(&importer->student, student.at, student.size);
        buffer_add(&importer->puzzle, puzzle.at, puzzle.size);
    }

    const Entry entry = entry_new(&call->work, GIVEN, sqlite3_column_int64(query, POSITION),
                                  (uint64_t)sqlite3_column_int64(query, DIGEST),
                                  query_text(call, query, TIME), query_text(call, query, WRITTEN));
    ARRAY_ADD(&importer->entries, entry);
}

/* Rows are added in the order of the file, and each takes the next id. */
static bool give_ids(Importer *importer) {
    if (!importer->file->corrections.count) return true;
    const int count = importer->occurrences.count;
    const int32_t *occurrences = importer->occurrences.each;
    int32_t *added_so_far = work_alloc(&importer->call->work, count * sizeof *added_so_far);
    int64_t last_id;
    if (!added_so_far ||
        !script_run(importer->call, "SELECT max(id) FROM main.gradebook_submission", NULL,
                    &last_id))
        return false;

    for (int i = 0; i < count; i++)
        added_so_far[i] = (i ? added_so_far[i - 1] : 0) + (occurrences[i] > 0);
    FOR_EACH (Correction, correction, &importer->file->corrections)
        if (!correction->is_revived)
            correction->new_id = last_id + added_so_far[correction->new_id];
    return true;
}

bool submissions_pair(Call *call, File *file) {
    Work *work = &call->work;
    const Parameter *parameters = PARAMETERS(pointer_parameter(FILE_PARAMETER, file));
    if (!script_run(call, SQL_IMPORT_SUBMISSION_SPELLINGS, parameters, NULL)) return false;

    Importer importer = {call,           file,          buffer_new(work), buffer_new(work),
                         {.work = work}, {.work = work}};
    sqlite3_stmt *given = query_start(call, SQL_IMPORT_SUBMISSIONS_GIVEN, parameters);
    while (query_next(call, given)) add_given(&importer, given);
    finish_group(&importer);

    file->occurrences = importer.occurrences.each;
    file->submissions = importer.occurrences.count;
    return work_ok(work) && give_ids(&importer);
}
