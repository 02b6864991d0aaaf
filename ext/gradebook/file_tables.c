/* The table functions by which the gradebook's scripts see a File. Each takes :file. */
#include "gradebook/file.h"
#include "gradebook/functions.h"
#include "gradebook/import/csv/records.h"
#include "sqlite/table.h"

typedef struct {
    const File *file;
    Answers answers;
    int64_t position; /* of the current record, from 0 */
    int column;       /* of the current cell, for gradebook_unread */
} Reader;

static bool reader_begin(Call *call, void *state) {
    const File *file = call->pointer;
    if (!file) return work_fail(&call->work, "this is for the gradebook's own use");
    *(Reader *)state = (Reader){file, answers_new(&call->work, &file->header, &file->time_settings),
                                -1, MAX_COLUMNS};
    return true;
}

/* gradebook_read(file): each row of the file, or each submission in it. */
static bool read_next(Call *call, void *state) {
    (void)call;
    Reader *reader = state;
    reader->position++;
    return reader->file->kind == OF_SUBMISSIONS ? answers_next(&reader->answers)
                                                : records_next(&reader->answers.records);
}

#define READ_COLUMNS "line, position, has_own_id, has_unknown_role, written_at, digest, occurrence"

static void read_column(const void *state, int index, sqlite3_context *context) {
    enum {
        LINE,
        POSITION,
        HAS_OWN_ID,
        HAS_UNKNOWN_ROLE,
        WRITTEN_AT,
        DIGEST,
        OCCURRENCE,
        FIRST_FIELD
    };
    const Reader *reader = state;
    const Records *records = &reader->answers.records;
    switch (index) {
    case LINE: sqlite3_result_int(context, records->row.line); break;
    case POSITION: sqlite3_result_int64(context, reader->position); break;
    case HAS_OWN_ID: sqlite3_result_int(context, records->has_own_id); break;
    case HAS_UNKNOWN_ROLE: sqlite3_result_int(context, records_has_unknown_role(records)); break;
    case WRITTEN_AT: result_text(context, records->written_at); break;
    case DIGEST: sqlite3_result_int64(context, answer_digest(records->field[FIELD_ANSWER])); break;
    case OCCURRENCE:
        if (reader->file->occurrences)
            sqlite3_result_int(context, reader->file->occurrences[reader->position]);
        break;
    default:
        if (records->field[index - FIRST_FIELD].at)
            result_text(context, records->field[index - FIRST_FIELD]);
    }
}

static void declare_fields(sqlite3_str *columns) {
    for (Content field = 0; field < FIELDS; field++)
        sqlite3_str_appendf(columns, ", %s TEXT", fields[field].name);
}

/* gradebook_unread(file): each cell that is not blank, in a column that is not understood. */
static bool unread_next(Call *call, void *state) {
    Reader *reader = state;
    Records *records = &reader->answers.records;
    const Columns *columns = &reader->file->header.columns;
    for (;;) {
        if (++reader->column >= columns->count) {
            if (!records_next(records)) return false;
            reader->column = 0;
        }
        if (columns->each[reader->column].content == HOLDS_UNKNOWN &&
            text_trim(&call->work, records_cell(records, reader->column)).size)
            return true;
    }
}

static void unread_column(const void *state, int index, sqlite3_context *context) {
    enum { ID, HEADING, CELL };
    const Reader *reader = state;
    const Records *records = &reader->answers.records;
    const Content key = reader->file->kind == OF_STUDENTS ? FIELD_STUDENT : FIELD_ID;
    result_text(context, index == ID ? records->field[key]
                         : index == CELL
                             ? records_cell(records, reader->column)
                             : reader->file->header.columns.each[reader->column].heading);
}

/* gradebook_corrections(file) */
static bool corrections_next(Call *call, void *state) {
    (void)call;
    Reader *reader = state;
    return ++reader->position < reader->file->corrections.count;
}

static void corrections_column(const void *state, int index, sqlite3_context *context) {
    enum { OLD_ID, NEW_ID, IS_REVIVED };
    const Reader *reader = state;
    const Correction *correction = &reader->file->corrections.each[reader->position];
    if (index == OLD_ID && correction->old_id) sqlite3_result_int64(context, correction->old_id);
    if (index == NEW_ID) sqlite3_result_int64(context, correction->new_id);
    if (index == IS_REVIVED) sqlite3_result_int(context, correction->is_revived);
}

#define OVER_A_FILE                                                                                \
    .arguments = {"file"}, .required = 1, .pointer_type = FILE_PARAMETER, .is_direct_only = true,  \
    .state_size = sizeof(Reader), .begin = reader_begin

void register_gradebook_file_tables(Connection *connection) {
    static const Table tables[] = {
        {"gradebook_read", READ_COLUMNS, OVER_A_FILE, .declare_more = declare_fields,
         .next = read_next, .column = read_column},
        {"gradebook_unread", "id TEXT, heading TEXT, cell TEXT", OVER_A_FILE, .next = unread_next,
         .column = unread_column},
        {"gradebook_corrections", "old_id, new_id, is_revived", OVER_A_FILE,
         .next = corrections_next, .column = corrections_column},
    };
    for (int i = 0; i < COUNT_OF(tables); i++) table_register(connection, &tables[i]);
}
