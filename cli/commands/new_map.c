#include "commands/commands.h"
#include "commands/submit.h"
#include "core/base/unicode.h"
#include "course/intake.h"
#include "gradebook/import/csv/csv.h"

static void add_rows(Call *call, Span exercise, const Delivery *delivery, Buffer *out) {
    sqlite3_stmt *query = query_start(
        call, SQL_COMMANDS_MAP_ROWS,
        PARAMETERS(
            text_parameter(":exercise", exercise),
            word_parameter(":file_name", delivery->lead->name), source_parameter(delivery->source),
            integer_parameter(":is_kept", delivery->is_kept),
            integer_parameter(":is_timed", download_is_timed(&delivery->lead->origin.download))));
    while (query_next(call, query)) {
        csv_write_text(out->work, out, delivery->lead->map_path);
        for (int i = 0; i < sqlite3_column_count(query); i++) {
            buffer_add_char(out, ',');
            csv_write_text(out->work, out, query_text(call, query, i));
        }
        buffer_add_text(out, "\r\n");
    }

    /* Any of them may be the one to ignore. */
    for (int i = 0; i < delivery->pieces.count; i++) {
        const Piece *piece = delivery->pieces.each[i];
        if (span_equals(piece->map_path, delivery->lead->map_path)) continue;
        csv_write_text(out->work, out, piece->map_path);
        buffer_add_text(out, ",,,goes with the row above\r\n");
    }
}

bool new_map_write(Call *call, Span exercise, const Deliveries *deliveries, const char *typed) {
    Work *work = &call->work;
    Buffer out = buffer_new(work);
    buffer_add_text(&out, UTF8_MARK "path,student,time,note\r\n");

    script_run(call, SQL_COMMANDS_MAP_REPORTED_TIMES, NULL, NULL);
    for (int i = 0; i < deliveries->count && work_ok(work); i++)
        add_rows(call, exercise, deliveries->each[i], &out);
    return work_ok(work) && file_write(work, path_from_user(work, typed), buffer_span(&out));
}
