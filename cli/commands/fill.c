/* gridpuzzle fill DB SHEET */
#include "gradebook/fill.h"

#include "commands/commands.h"
#include "core/base/text.h"
#include "course/course.h"
#include "system/paths.h"
#include "system/system.h"

static void hand_over(Work *work, const Options *options, FilledSheet filled) {
    if (options->output)
        file_write(work, path_from_user(work, options->output), filled.text);
    else
        print_text(filled.text);

    while (filled.notes.size && work_ok(work)) {
        const Span line = text_take_line(work, &filled.notes);
        tell_user("%.*s\n", SPAN_ARGUMENTS(line));
    }
}

int fill_command(Call *call, const Options *options) {
    Work *work = &call->work;
    enum { DB, SHEET };
    GivenCsv csv = {0};
    if (!course_file_read(work, options->operands[SHEET], &csv.bytes) ||
        (options->output && !check_spares_database(work, path_from_user(work, options->output),
                                                   options->operands[DB])))
        return EXIT_TROUBLE;

    Span assignment;
    FilledSheet filled;
    if (course_open_to_read(call, options->operands[DB]) && script_run(call, "BEGIN", NULL, NULL) &&
        assignment_asked_for(call, options, &assignment) &&
        sheet_fill(call, csv, assignment, (Permissions){options->scales, options->replaces},
                   &filled))
        hand_over(work, options, filled);
    return 0;
}
