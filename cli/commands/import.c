/* gridpuzzle import DB WHAT FILE */
#include <inttypes.h>
#include <stdio.h>

#include "commands/commands.h"
#include "commands/standing.h"
#include "core/base/text.h"
#include "course/course.h"
#include "gradebook/import.h"
#include "gradebook/migrate.h"
#include "gradebook/schema.h"
#include "system/console.h"

static bool make_gradebook_if_none(Call *call) {
    int64_t format;
    return read_format(call, &format) && (format || schema_make(call));
}

static void tell_outcome(Call *call, FileKind kind, int64_t added) {
    printf("%" PRId64 " %s%s%s%s\n", added, file_kind_name(kind),
           kind == OF_ALIASES && added != 1 ? "es" : plural(added),
           kind == OF_SETTINGS ? " changed" : " added",
           added || kind & (OF_SETTINGS | OF_SUBMISSIONS) ? ""
                                                          : "; any that were there are updated");
    fflush(stdout);

    sqlite3_stmt *left_out =
        query_prepare(call, "SELECT line, name, reason FROM gradebook_left_out "
                            "WHERE upload = (SELECT max(id) FROM gradebook_upload)");
    while (query_next(call, left_out))
        tell_user("line %d, %s, is left out: %s\n", sqlite3_column_int(left_out, 0),
                  text_quote(query_text(call, left_out, 1)).text, query_text(call, left_out, 2).at);
    sqlite3_finalize(left_out);
}

int import_command(Work *work, const Options *options) {
    enum { DB, WHAT, FILE_PATH };
    char *const *operands = options->operands;

    /* These come first, so that a mistyped word makes no gradebook. */
    FileKind kind;
    GivenCsv csv = {0};
    if (!file_kind_named(work, span_of(operands[WHAT]), &kind) ||
        !course_file_read(work, operands[FILE_PATH], &csv.bytes))
        return EXIT_TROUBLE;

    Call call;
    int64_t added;
    if (database_make(&call, operands[DB]) && make_gradebook_if_none(&call)) {
        if (import_csv(&call, kind, csv, &added))
            tell_outcome(&call, kind, added);
        else
            work_locate(&call.work, "%s", text_shown(span_of(operands[FILE_PATH])).text);
        tell_of_attention(&call, operands[DB]);
    }
    course_close(&call, work);
    return 0;
}
