#include "package/package.h"

#include "core/base/text.h"
#include "core/verdict/cases.h"

void package_put(Package *package, Message name, Span content) {
    const PackageFile file = {text_copy(package->work, span_of(name.text)).at, content};
    ARRAY_ADD(&package->files, file);
}

void package_print(Package *package, Message name, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const Message content = message_vformat(format, arguments);
    va_end(arguments);
    package_put(package, name, text_copy(package->work, span_of(content.text)));
}

int64_t package_most_states(const Package *package) {
    const Mark mark = package->work->mark;
    int64_t most = 0;
    for (int i = 0; i < package->count; i++) {
        int64_t states = 0;
        Cases cases;
        if (!cases_begin(package->work, &package->puzzle, buffer_span(&package->tests[i].input),
                         &cases))
            break;
        while (cases_next(&cases))
            states += HEADINGS * (larger(0, cases.problem.k) + 1) * grid_cells(&cases.problem.grid);
        most = larger(most, states);
    }
    work_rewind(package->work, mark);
    return most;
}

void package_fit_time(Package *package, int64_t usual_ms, int states_a_second) {
    const int64_t needed_ms = package_most_states(package) / states_a_second * 1000;
    if (needed_ms > usual_ms) package->needed_ms = needed_ms;
    if (!package->limits.cpu_ms) package->limits.cpu_ms = larger(usual_ms, needed_ms);
}

enum { PHRASES = 4 };

/* The ways in which those files name a bound. */
static void phrases_of(const Contest *contest, Message phrases[PHRASES]) {
    phrases[0] = message_format("MAX_SIZE = %d", contest->most_side);
    phrases[1] = message_format("MAX_CUTS = %d", contest->most_k);
    phrases[2] = message_format("from %d to %d", contest->least_side, contest->most_side);
    phrases[3] = message_format("from 0 to %d", contest->most_k);
}

Span package_with_bounds(const Package *package, Span text) {
    Message old[PHRASES], new[PHRASES];
    phrases_of(&package->original->contest, old);
    phrases_of(&package->puzzle.contest, new);

    Buffer out = buffer_new(package->work);
    while (text.size) {
        int i = 0;
        while (i < PHRASES && !span_take(&text, old[i].text)) i++;
        if (i < PHRASES) {
            buffer_add_text(&out, new[i].text);
        } else {
            buffer_add_char(&out, *text.at);
            span_skip(&text, 1);
        }
    }
    return text_keep(&out);
}
