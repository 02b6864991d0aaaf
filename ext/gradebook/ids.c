#include "gradebook/ids.h"

#include "core/base/text.h"
#include "gradebook/script.h"
#include "sqlite/arguments.h"

bool id_find(Call *call, sqlite3_stmt *finder, Span written, Span *id) {
    if (!query_bind(call, finder, PARAMETERS(text_parameter(":written", written))) ||
        !query_next(call, finder))
        return false;
    *id = query_copy_text(call, finder, 0);
    return work_ok(&call->work);
}

static bool argument_id(Call *call, int index, const char *what, const char *sql, Span *id) {
    Span written;
    if (!argument_text(call, index, message_format("the %s", what).text, &written)) return false;

    sqlite3_stmt *finder = query_prepare(call, sql);
    if (!id_find(call, finder, written, id))
        work_fail(&call->work, "the gradebook has no %s %s", what, text_quote(written).text);
    sqlite3_finalize(finder);
    return work_ok(&call->work);
}

bool argument_student(Call *call, int index, Span *id) {
    if (argument_is_null(call, index)) return work_fail(&call->work, "the student is NULL");
    return argument_id(call, index, "student", SQL_LOOKUP_STUDENT, id);
}

bool argument_assignment(Call *call, int index, Span *id) {
    *id = (Span){NULL, 0};
    return argument_is_null(call, index) ||
           argument_id(
               call, index, "assignment",
               "SELECT assignment FROM main.gradebook_common_total WHERE assignment = :written",
               id);
}
