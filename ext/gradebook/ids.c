#include "core/base/text.h"
#include "gradebook/functions.h"
#include "gradebook/script.h"
#include "sqlite/arguments.h"

bool id_find(Call *call, sqlite3_stmt *finder, Span written, Span *id) {
    if (!query_bind(call, finder, PARAMETERS(text_parameter(":written", written))) ||
        !query_next(call, finder))
        return false;
    *id = query_copy_text(call, finder, 0);
    return work_ok(&call->work);
}

static bool find_or_fail(Call *call, const char *what, const char *sql, Span written, Span *id) {
    sqlite3_stmt *finder = query_prepare(call, sql);
    if (!id_find(call, finder, written, id))
        work_fail(&call->work, "the gradebook has no %s %s", what, text_quote(written).text);
    sqlite3_finalize(finder);
    return work_ok(&call->work);
}

bool assignment_find(Call *call, Span written, Span *id) {
    return find_or_fail(
        call, "assignment",
        "SELECT assignment FROM main.gradebook_common_total WHERE assignment = :written", written,
        id);
}

bool argument_student(Call *call, int index, Span *id) {
    Span written;
    if (argument_is_null(call, index)) return work_fail(&call->work, "the student is NULL");
    return argument_text(call, index, "the student", &written) &&
           find_or_fail(call, "student", SQL_LOOKUP_STUDENT, written, id);
}

bool argument_assignment(Call *call, int index, Span *id) {
    Span written;
    *id = (Span){NULL, 0};
    return argument_is_null(call, index) ||
           (argument_text(call, index, "the assignment", &written) &&
            assignment_find(call, written, id));
}
