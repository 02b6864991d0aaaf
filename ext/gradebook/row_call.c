#include "gradebook/functions.h"

bool row_call_begin(RowCall *row, Call *outer, sqlite3_stmt *query, int count) {
    assert(count <= MOST_ROW_ARGUMENTS);
    row->outer = outer;
    call_begin(&row->call, outer->work.host, count, row->values);
    row->call.work.catalog = outer->work.catalog;
    row->call.db = call_db(outer);

    for (int i = 0; i < count; i++) {
        row->values[i] = sqlite3_value_dup(sqlite3_column_value(query, i));
        if (!row->values[i]) work_stop(&row->call.work, WORK_NO_MEMORY);
    }
    return work_ok(&row->call.work);
}

void row_call_end(RowCall *row) {
    call_pause(&row->call);
    work_end(&row->call.work);
    work_pass_failure(&row->call.work, &row->outer->work);
    for (int i = 0; i < row->call.argc; i++) sqlite3_value_free(row->values[i]);
}
