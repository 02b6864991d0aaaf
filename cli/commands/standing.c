#include "commands/standing.h"

#include <inttypes.h>
#include <stdio.h>

#include "commands/table.h"
#include "core/base/text.h"
#include "system/console.h"

#define ATTENTION "problem AS \"needs attention\", detail FROM gradebook_attention"

void print_standing(Call *call, bool has_keys) {
    print_table(call, SQL_COMMANDS_SCORES, NULL);
    print_table(call, SQL_COMMANDS_MOVES, NULL);
    if (!print_table(call,
                     has_keys ? "SELECT key_of(problem || detail) AS key, " ATTENTION
                              : "SELECT " ATTENTION,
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
