/* gradebook_preview: how each column of a file would be read. It writes nothing. */
#include "gradebook/file.h"
#include "gradebook/functions.h"
#include "gradebook/import/csv/records.h"
#include "gradebook/schema.h"
#include "gradebook/script.h"
#include "sqlite/table.h"

typedef struct {
    File file;
    int column;     /* of the current row */
    Span *examples; /* by column, its first cell that is not blank */
    Span *puzzles;  /* by column of answers, the puzzle that its example is for */
} Preview;

static bool find_examples(Work *work, Preview *preview) {
    const Columns *columns = &preview->file.header.columns;
    preview->examples = work_alloc_zeroed(work, (size_t)columns->count * sizeof(Span));
    preview->puzzles = work_alloc(work, (size_t)columns->count * sizeof(Span));
    if (!work_ok(work)) return false;
    for (int i = 0; i < columns->count; i++) preview->puzzles[i] = columns->each[i].puzzle;

    Answers answers = answers_new(work, &preview->file.header, &preview->file.time_settings);
    for (int lacking = columns->count; lacking && records_next_unread(&answers.records);) {
        for (int i = 0; i < columns->count; i++) {
            const Span cell = text_trim(work, records_cell(&answers.records, i));
            if (preview->examples[i].at || !cell.size) continue;
            preview->examples[i] = text_copy(work, cell);
            if (columns->each[i].content == HOLDS_ANSWERS)
                preview->puzzles[i] = text_copy(work, answers_puzzle(&answers, i));
            lacking--;
        }
    }
    return work_ok(work);
}

static Span puzzle_meant(Call *call, Span written) {
    const Span id =
        query_run(call, SQL_IMPORT_PREVIEW_PUZZLE, PARAMETERS(text_parameter(":written", written)));
    return id.at ? id : span_of("unknown puzzle");
}

static void read_file(Call *call, void *state) {
    Preview *preview = state;
    FileKind kind;
    GivenCsv csv;
    if (!file_arguments(call, &kind, &csv) || !file_open(call, kind, csv, &preview->file) ||
        !find_examples(&call->work, preview))
        return;
    const Columns *columns = &preview->file.header.columns;
    for (int i = 0; i < columns->count; i++)
        if (columns->each[i].content == HOLDS_ANSWERS)
            preview->puzzles[i] = puzzle_meant(call, preview->puzzles[i]);
}

/* gradebook_preview(what, csv) */
static bool preview_begin(Call *call, void *state) {
    ((Preview *)state)->column = -1;
    read_current(call, read_file, state);
    return work_ok(&call->work);
}

/* A user name or an address is the student's id if the file has nothing better. */
static Content shown_field(const Columns *columns, Content field) {
    if (field > FIELD_SYSTEM_ID) return field;
    for (Content better = FIELD_STUDENT; better < field; better++)
        if (columns_have(columns, better)) return field;
    return FIELD_STUDENT;
}

static bool preview_next(Call *call, void *state) {
    (void)call;
    Preview *preview = state;
    return ++preview->column < preview->file.header.columns.count;
}

static Span read_as(const Preview *preview) {
    const Columns *columns = &preview->file.header.columns;
    const Content content = columns->each[preview->column].content;
    if (content < FIELDS) return span_of(field_name(shown_field(columns, content), columns->kind));
    if (content == HOLDS_ANSWERS) return preview->puzzles[preview->column];
    return span_of(content == HOLDS_QUESTIONS      ? "puzzle"
                   : content == HOLDS_ANSWER_TIMES ? "submitted_at"
                                                   : "ignored");
}

static void preview_column(const void *state, int index, sqlite3_context *context) {
    enum { COLUMN_NO, HEADING, READ_AS, EXAMPLE };
    const Preview *preview = state;
    const Span example = preview->examples[preview->column];
    if (index == COLUMN_NO) sqlite3_result_int(context, preview->column + 1);
    if (index == HEADING)
        result_text(context, preview->file.header.columns.each[preview->column].heading);
    if (index == READ_AS) result_text(context, read_as(preview));
    if (index == EXAMPLE && example.at) result_text(context, example);
}

void register_gradebook_preview(Connection *connection) {
    static const Table table = {
        .name = "gradebook_preview",
        .columns = "column_no INTEGER, heading TEXT, read_as TEXT, example TEXT",
        .arguments = {"what", "csv"},
        .required = 2,
        .is_direct_only = true,
        .state_size = sizeof(Preview),
        .begin = preview_begin,
        .next = preview_next,
        .column = preview_column,
    };
    table_register(connection, &table);
}
