#include "commands/commands.h"
#include "commands/judge.h"
#include "core/verdict/cases.h"
#include "runner/language.h"
#include "system/disk.h"

static Span short_name(const Entrant *entrant) {
    return entrant->id ? span_of(entrant->label) : stem_of(path_name(entrant->file));
}

static bool holds_another(Work *work, const char *path, Span content) {
    Span old;
    return path_kind(path) != NO_ENTRY && file_read(work, path, (int64_t)content.size + 1, &old) &&
           !span_equals(old, content);
}

Message save_input(Work *work, const char *typed, const Entrant *entrant, Span input) {
    Buffer answer = buffer_new(work), stem = buffer_new(work);
    Cases cases;
    if (cases_begin(work, entrant->submission.exercise->puzzle, input, &cases))
        cases_write_output(&cases, &answer);
    add_file_name(&stem, short_name(entrant), false);

    /* The folder may hold the user's own tests, or another Main's input. */
    const char *folder = path_from_user(work, typed);
    for (int number = 1; work_ok(work); number++) {
        const Message suffix = number > 1 ? message_format("~%d", number) : (Message){""};
        const Message name =
            message_format("%.*s%s", SPAN_ARGUMENTS(buffer_span(&stem)), suffix.text);
        const Message in = message_format("%s.in", name.text),
                      ans = message_format("%s.ans", name.text);
        if (holds_another(work, path_join(work, folder, in.text), input) ||
            holds_another(work, path_join(work, folder, ans.text), buffer_span(&answer)))
            continue;

        if (work_ok(work) && folder_write(work, folder, span_of(in.text), input))
            folder_write(work, folder, span_of(ans.text), buffer_span(&answer));
        return name;
    }
    return (Message){""};
}
