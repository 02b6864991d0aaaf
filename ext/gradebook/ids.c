#include "core/base/text.h"
#include "gradebook/functions.h"
#include "gradebook/script.h"
#include "sqlite/arguments.h"

Span student_find(Call *call, Span written) {
    return query_run(call, SQL_LOOKUP_STUDENT, PARAMETERS(text_parameter(":written", written)));
}

static bool check_found(Call *call, const char *what, Span written, Span id) {
    return id.at ? work_ok(&call->work)
                 : work_fail(&call->work, "the gradebook has no %s %s", what,
                             text_quote(written).text);
}

bool assignment_find(Call *call, Span written, Span *id) {
    *id = query_run(
        call, "SELECT assignment FROM main.gradebook_common_total WHERE assignment = :written",
        PARAMETERS(text_parameter(":written", written)));
    return check_found(call, "assignment", written, *id);
}

bool argument_student(Call *call, int index, Span *id) {
    Span written;
    if (argument_is_null(call, index)) return work_fail(&call->work, "the student is NULL");
    return argument_text(call, index, "the student", &written) &&
           check_found(call, "student", written, *id = student_find(call, written));
}

bool argument_assignment(Call *call, int index, Span *id) {
    Span written;
    *id = (Span){NULL, 0};
    return argument_is_null(call, index) ||
           (argument_text(call, index, "the assignment", &written) &&
            assignment_find(call, written, id));
}
