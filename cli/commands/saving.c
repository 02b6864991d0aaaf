#include "commands/saving.h"

#include "commands/folder.h"
#include "core/base/text.h"
#include "core/verdict/cases.h"
#include "sources/project.h"
#include "system/disk.h"

static Span short_name(const Entrant *entrant) {
    return entrant->id ? span_of(entrant->label) : stem_of(path_name(entrant->file));
}

/* The second Main is Main~2, on any system, and whichever is judged first. */
static Span name_of(Work *work, const Entrant *entrants, int index) {
    const Span own = text_copy(work, short_name(&entrants[index]));
    int number = 1;
    for (int i = 0; i < index; i++) number += span_is(short_name(&entrants[i]), own.at);

    Buffer name = buffer_new(work);
    add_file_name(&name, own, false);
    if (number > 1) buffer_printf(&name, "~%d", number);
    return buffer_span(&name);
}

Span save_input(Work *work, const char *folder, const Entrant *entrants, int index, Span input) {
    const Span name = name_of(work, entrants, index);
    Buffer answer = buffer_new(work);
    Cases cases;
    if (cases_begin(work, entrants[index].submission.exercise->puzzle, input, &cases) &&
        cases_write_output(&cases, &answer) &&
        folder_write(work, folder, span_of(message_format("%.*s.in", SPAN_ARGUMENTS(name)).text),
                     input))
        folder_write(work, folder, span_of(message_format("%.*s.ans", SPAN_ARGUMENTS(name)).text),
                     buffer_span(&answer));
    buffer_free(&answer);
    return name;
}
