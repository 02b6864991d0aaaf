#include "gradebook/script.h"

#include "core/base/text.h"
#include "core/verdict/grade.h"

/* Takes over the connection's last error, unless `code` is a success. */
static bool check(Call *call, int code) {
    if (code == SQLITE_OK || code == SQLITE_DONE || code == SQLITE_ROW) return work_ok(&call->work);
    if (code == SQLITE_NOMEM) return work_stop(&call->work, WORK_NO_MEMORY);
    if (code == SQLITE_INTERRUPT) return work_stop(&call->work, WORK_INTERRUPTED);

    Span message = span_of(sqlite3_errmsg(call_db(call)));
    span_take(&message, "gradebook_read: "); /* the user called something else */
    if (work_ok(&call->work)) call->failure = code;
    return work_fail(&call->work, "%s", message.at);
}

static int bind_one(sqlite3_stmt *query, int index, const Parameter *parameter) {
    switch (parameter->type) {
    case AS_INTEGER: return sqlite3_bind_int64(query, index, parameter->integer);
    case AS_TEXT:
        return sqlite3_bind_text64(query, index, parameter->text.at, parameter->text.size,
                                   SQLITE_STATIC, SQLITE_UTF8);
    case AS_BLOB:
        return sqlite3_bind_blob64(query, index, parameter->text.at, parameter->text.size,
                                   SQLITE_STATIC);
    case AS_VALUE: return sqlite3_bind_value(query, index, parameter->pointer);
    case AS_POINTER:
        return sqlite3_bind_pointer(query, index, parameter->pointer, parameter->name, NULL);
    default: return sqlite3_bind_null(query, index);
    }
}

static const Parameter *find(const Parameter *parameters, const char *name) {
    for (; name && parameters && parameters->name; parameters++)
        if (strcmp(parameters->name, name) == 0) return parameters;
    return NULL;
}

static bool query_bind(Call *call, sqlite3_stmt *query, const Parameter *parameters) {
    const Parameter always_known[] = {{":grader", AS_INTEGER, GRADER_VERSION},
                                      {":judge", AS_INTEGER, JUDGE_VERSION},
                                      {":format", AS_INTEGER, newest_format},
                                      {NULL}};
    sqlite3_reset(query);
    for (int i = 1; work_ok(&call->work) && i <= sqlite3_bind_parameter_count(query); i++) {
        const char *name = sqlite3_bind_parameter_name(query, i);
        const Parameter *parameter = find(parameters, name);
        if (!parameter) parameter = find(always_known, name);
        if (!parameter)
            return work_fail(&call->work, "a script uses the unknown parameter %s",
                             name ? name : "?");
        check(call, bind_one(query, i, parameter));
    }
    return work_ok(&call->work);
}

sqlite3_stmt *query_start(Call *call, const char *sql, const Parameter *parameters) {
    sqlite3_stmt *query = NULL;
    if (work_ok(&call->work)) check(call, call_prepare(call, sql, &query));
    return query_bind(call, query, parameters) ? query : NULL;
}

bool query_next(Call *call, sqlite3_stmt *query) {
    if (!work_ok(&call->work)) return false;
    const int code = sqlite3_step(query);
    return check(call, code) && code == SQLITE_ROW;
}

Span query_run(Call *call, const char *sql, const Parameter *parameters) {
    sqlite3_stmt *query = query_start(call, sql, parameters);
    const Span first = query_next(call, query) ? query_copy_text(call, query, 0) : (Span){NULL, 0};
    sqlite3_reset(query);
    return first;
}

/* A column has no pointer if it is an empty BLOB, or if memory has run out. */
static Span no_text(Call *call) {
    if (sqlite3_errcode(call_db(call)) == SQLITE_NOMEM) work_stop(&call->work, WORK_NO_MEMORY);
    return span_of("");
}

Span query_text(Call *call, sqlite3_stmt *query, int column) {
    if (sqlite3_column_type(query, column) == SQLITE_NULL) return span_of("");
    const char *text = (const char *)sqlite3_column_text(query, column);
    return text ? (Span){text, (size_t)sqlite3_column_bytes(query, column)} : no_text(call);
}

Span query_bytes(Call *call, sqlite3_stmt *query, int column) {
    if (sqlite3_column_type(query, column) != SQLITE_BLOB) return query_text(call, query, column);
    const char *bytes = sqlite3_column_blob(query, column);
    return bytes ? (Span){bytes, (size_t)sqlite3_column_bytes(query, column)} : no_text(call);
}

Span query_copy_text(Call *call, sqlite3_stmt *query, int column) {
    return text_copy(&call->work, query_text(call, query, column));
}

Span real_as_text(Work *work, double real) {
    char digits[MESSAGE_SIZE];
    Span text = span_of(sqlite3_snprintf(sizeof digits, digits, "%.4f", real));
    while (span_end(text)[-1] == '0') text.size--;
    if (span_end(text)[-1] == '.') text.size--;
    return text_copy(work, text);
}

static void run_statement(Call *call, sqlite3_stmt *statement, const Parameter *parameters,
                          int64_t *result) {
    if (!query_bind(call, statement, parameters) || !query_next(call, statement)) return;
    if (sqlite3_column_type(statement, 0) != SQLITE_TEXT) {
        if (result) *result = sqlite3_column_int64(statement, 0);
        return;
    }

    /* The reason may quote a user's file. */
    Buffer reason = buffer_new(&call->work);
    const Message start = message_format("%s", query_text(call, statement, 0).at);
    text_add_shown(&reason, span_of(start.text), "");
    work_fail(&call->work, "%.*s", SPAN_ARGUMENTS(buffer_span(&reason)));
}

bool script_run(Call *call, const char *script, const Parameter *parameters, int64_t *result) {
    if (result) *result = 0;
    while (work_ok(&call->work) && *script) {
        sqlite3_stmt *statement = NULL; /* so it stays, if only comments are left */
        check(call, sqlite3_prepare_v2(call_db(call), script, -1, &statement, &script));
        if (statement) run_statement(call, statement, parameters, result);
        sqlite3_finalize(statement);
    }
    return work_ok(&call->work);
}

bool script_is_true(Call *call, const char *script) {
    int64_t result;
    return script_run(call, script, NULL, &result) && result;
}
