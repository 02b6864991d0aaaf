/* SQLite reads the JSON. */
#include "runner/notebook.h"

#include <sqlite3.h>

#include "core/base/text.h"
#include "core/base/unicode.h"

/* A cell's source is one string, or an array of its lines. */
static const char code_cells[] =
    "SELECT (SELECT group_concat(value, '') FROM json_each(cell.value, '$.source')) "
    "FROM json_each(?1, '$.cells') AS cell WHERE json_extract(cell.value, '$.cell_type') = 'code'";

/* Such as %%bash. The few that leave the rest of their cell to be Python are taken as lines. */
static bool is_in_another_language(Span cell) {
    return span_take(&cell, "%%") && !span_starts(cell, "time") && !span_starts(cell, "capture") &&
           !span_starts(cell, "writefile");
}

/* Such as "%time" or "!pip install": these are for the notebook, and not for Python. */
static bool is_magic(Span line) {
    if (!span_take(&line, "%%") && !span_take(&line, "%") && !span_take(&line, "!")) return false;
    return line.size && is_letter(*line.at);
}

static void add_cell(Buffer *program, Span cell) {
    if (is_in_another_language(text_trim(program->work, cell))) return;
    while (cell.size && buffer_ok(program)) {
        const Span line = text_take_line(program->work, &cell);
        Span code = line;
        text_skip_blanks(program->work, &code);
        buffer_add(program, line.at, line.size - code.size);
        buffer_printf(program, "%s%.*s\n", is_magic(code) ? "pass  # " : "", SPAN_ARGUMENTS(code));
    }
    buffer_add_char(program, '\n');
}

bool notebook_to_program(Work *work, Span *source) {
    Span json = *source;
    span_take(&json, UTF8_MARK);
    if (!span_starts(text_trim(work, json), "{") || !span_holds(json, "\"cells\"")) return true;

    sqlite3 *db = NULL;
    sqlite3_stmt *query = NULL;
    Buffer program = buffer_new(work);
    buffer_add_text(&program, NOTEBOOK_HEADING);
    if (sqlite3_open(":memory:", &db) == SQLITE_OK &&
        sqlite3_prepare_v2(db, code_cells, -1, &query, NULL) == SQLITE_OK)
        sqlite3_bind_text(query, 1, json.at, (int)json.size, SQLITE_STATIC);

    int code = SQLITE_ERROR;
    while (query && (code = sqlite3_step(query)) == SQLITE_ROW) {
        const char *cell = (const char *)sqlite3_column_text(query, 0);
        if (cell) add_cell(&program, span_of(cell));
    }
    if (code == SQLITE_DONE)
        *source = buffer_span(&program);
    else
        work_fail(work, "the notebook cannot be read: %s", sqlite3_errmsg(db));
    sqlite3_finalize(query);
    sqlite3_close(db);
    return work_ok(work);
}
