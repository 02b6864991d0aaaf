/* SQLite reads the JSON. */
#include <sqlite3.h>

#include "core/base/text.h"
#include "core/base/unicode.h"
#include "runner/language.h"

/* A cell's source is one string, or an array of its lines. */
static const char code_cells[] =
    "SELECT (SELECT group_concat(value, '') FROM json_each(cell.value, '$.source')) "
    "FROM json_each(?1, '$.cells') AS cell WHERE json_extract(cell.value, '$.cell_type') = 'code'";

/* Such as %%bash, or a sample input that is written to a file. */
static bool is_in_another_language(Work *work, Span cell) {
    const Span line = text_trim(work, text_take_line(work, &cell));
    if (span_starts(line, "%%writefile")) return !span_is(span_after_last(line, '.'), "py");
    return span_starts(line, "%%") && !span_starts(line, "%%time") &&
           !span_starts(line, "%%capture");
}

/* Where the notebook's own part of a statement starts, as in "!pip install x" or "files = !ls".
 * NULL if it has none. No Python statement has a % or a ! in either place. */
static const char *find_magic(Span line) {
    const char *equals = memchr(line.at, '=', line.size);
    if (line.size && (strchr("%!?", *line.at) || span_starts(line, "pip install "))) return line.at;
    if (!equals) return NULL;

    for (const char *c = line.at; c < equals; c++)
        if (strchr("\"'#(", *c)) return NULL;
    Span value = span_between(equals + 1, span_end(line));
    while (span_take(&value, " ")) continue;
    return value.size && strchr("%!", *value.at) ? value.at : NULL;
}

/* Takes one statement of Python, which brackets, strings and backslashes carry over line ends. */
static Span take_statement(Span *cell) {
    const Language *python = language_of_file(".py");
    const char *start = cell->at, *end = start;
    int brackets = 0;
    for (Token token, before = {NO_TOKEN}; (token = token_take(python, cell)).kind != NO_TOKEN;
         before = token) {
        const char *feed = memchr(end, '\n', (size_t)(token.text.at - end));
        if (feed && brackets <= 0 && !token_is(before, "\\")) {
            *cell = span_between(feed + 1, span_end(*cell));
            return span_between(start, feed + 1);
        }
        brackets += IS_ONE_OF(token, "(", "[", "{") - IS_ONE_OF(token, ")", "]", "}");
        end = cell->at;
    }
    return span_between(start, span_end(*cell));
}

/* Only what cannot be Python is changed, so a cell that is Python stays as it is. */
static void add_cell(Buffer *program, Span cell) {
    Work *work = program->work;
    Span first = text_trim(work, cell);
    if (is_in_another_language(work, first)) return;

    /* A module that is written to a file is run in place, and so must be found if it is imported.
     */
    const char *file =
        text_copy(work, span_after_last(text_trim(work, text_take_line(work, &first)), ' ')).at;
    if (span_starts(text_trim(work, cell), "%%writefile") && !has_usual_name(file))
        buffer_printf(program, "import sys; sys.modules['%.*s'] = sys.modules[__name__]\n",
                      SPAN_ARGUMENTS(stem_of(file)));
    while (cell.size && work_ok(work)) {
        Span rest = cell;
        const Span line = text_take_line(work, &rest);
        Span code = line;
        text_skip_blanks(work, &code);
        const char *magic = find_magic(code);
        if (!magic) {
            const Span statement = take_statement(&cell);
            buffer_add(program, statement.at, statement.size);
            if (span_end(statement)[-1] != '\n') buffer_add_char(program, '\n');
            continue;
        }

        Span own = span_between(magic, span_end(line));
        buffer_add(program, line.at, (size_t)(magic - line.at));
        if (span_take(&own, "%time "))
            cell = span_between(text_trim(work, own).at, span_end(cell));
        else if (buffer_printf(program, "%s  # %.*s\n", magic == code.at ? "pass" : "[]",
                               SPAN_ARGUMENTS(own)))
            cell = rest;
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
