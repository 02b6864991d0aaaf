#include "core/puzzle/mistake.h"

bool variant_next(Variant *variant) {
    const Mistake *mistake = variant->mistake;
    if (mistake_has_slips(mistake))
        return ++variant->form < MOST_FORMS && mistake->slips[variant->form].answer;

    if (++variant->order < plain_search_orders(&mistake->searches[variant->form])) return true;
    variant->order = 0;
    return ++variant->form < MOST_FORMS && mistake->searches[variant->form].moves;
}

int64_t variant_answer_within(Work *work, const Problem *problem, Variant variant,
                              int64_t *budget) {
    const Slip *slip = &variant.mistake->slips[variant.form];
    if (slip->answer) return slip->answer(work, problem, slip->value);
    return plain_search(work, problem, &variant.mistake->searches[variant.form], variant.order,
                        budget);
}

const Mistake *mistake_named(const Puzzle *puzzle, Span name) {
    for (const Mistake *mistake = puzzle->mistakes; mistake->name; mistake++)
        if (span_is(name, mistake->name)) return mistake;
    return NULL;
}
