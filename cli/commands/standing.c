#include <inttypes.h>
#include <stdio.h>

#include "commands/commands.h"
#include "core/base/text.h"
#include "gradebook/functions.h"
#include "system/system.h"

bool assignment_asked_for(Call *call, const Options *options, Span *assignment) {
    *assignment = (Span){NULL, 0};
    return !options->assignment || assignment_find(call, span_of(options->assignment), assignment);
}

void print_standing(Call *call, const char *grades, Span assignment) {
    const Parameter *parameters = PARAMETERS(text_parameter(":assignment", assignment));
    print_table(call, grades, parameters);
    print_table(call, SQL_COMMANDS_MOVES, parameters);
    if (!print_table(call,
                     "SELECT key_of(problem || detail) AS key, problem AS \"needs attention\", "
                     "detail FROM gradebook_attention",
                     NULL) &&
        work_ok(&call->work))
        puts("Nothing needs attention.");
}

void tell_of_attention(Call *call, const char *path) {
    int64_t count;
    if (script_run(call, "SELECT count(*) FROM gradebook_attention", NULL, &count) && count)
        tell_user("%" PRId64 " thing%s attention; see 'gridpuzzle status %s'\n", count,
                  count == 1 ? " needs" : "s need", text_shown(span_of(path)).text);
}
