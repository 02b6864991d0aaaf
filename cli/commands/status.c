/* gridpuzzle status DB */
#include "commands/commands.h"
#include "core/base/text.h"
#include "course/course.h"
#include "gradebook/schema.h"

/* The keys are parted by commas. All are dismissed, or none. */
static bool dismiss(Call *call, Span keys) {
    schema_open_for_writing(call);
    script_run(call, "BEGIN IMMEDIATE", NULL, NULL);
    do {
        const Span key = text_trim(&call->work, text_take_piece(&call->work, &keys, ","));
        script_run(call, SQL_COMMANDS_DISMISS, PARAMETERS(text_parameter(":key", key)), NULL);
    } while (keys.size && work_ok(&call->work));
    return script_run(call, "COMMIT", NULL, NULL);
}

int status_command(Call *call, const Options *options) {
    const char *path = options->operands[0];
    Span assignment;
    if ((options->keys ? course_open(call, path) : course_open_to_read(call, path)) &&
        assignment_asked_for(call, options, &assignment) &&
        (!options->keys || dismiss(call, span_of(options->keys))))
        print_standing(call, SQL_COMMANDS_SCORES, assignment);
    return 0;
}
