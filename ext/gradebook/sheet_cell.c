/* What staff have entered in the course system stays, unless there is evidence for another grade
 * here. Even then, a grade is replaced only if it came from here. */
#include "gradebook/fill.h"
#include "gradebook/import/csv/fields.h"
#include "gradebook/script.h"

#define HOW_TO(word) "give --" word ", or '" word "' as the third argument of gradebook_fill"

static bool has_other_worth(const Assignment *assignment) {
    return assignment->possible_there.size &&
           !same_amount(assignment->possible_there, assignment->possible);
}

/* Our points as the sheet counts them. Empty if they cannot be converted. */
static Span scaled(Work *work, const Assignment *assignment, Span points) {
    double amount, ours, theirs;
    if (!has_other_worth(assignment)) return points;
    if (!amount_in(points, &amount) || !amount_in(assignment->possible, &ours) || ours == 0 ||
        !amount_in(assignment->possible_there, &theirs) || theirs == 0)
        return span_of("");

    return real_as_text(work, amount * theirs / ours);
}

static Span points_for_sheet(const Filling *filling, const Assignment *assignment, Span points) {
    Work *work = filling->work;
    const Span converted = scaled(work, assignment, points);
    if (has_other_worth(assignment) && (!filling->permissions.scales || !converted.size))
        work_fail(work, "%s is worth %s here, but %s in the sheet; make them the same%s",
                  text_quote(assignment->id).text, assignment->possible.at,
                  text_shown(assignment->possible_there).text,
                  converted.size ? ", or to convert the points " HOW_TO("scale") : "");
    if (filling->permissions.scales && assignment->column != NO_COLUMN &&
        !assignment->possible_there.size)
        work_fail(work, "the sheet does not say what %s is worth, so its points cannot be scaled",
                  text_quote(assignment->id).text);
    return converted;
}

static bool was_published(Work *work, const Assignment *assignment, const Score *score, Span cell) {
    for (Span rest = score->published; rest.size && work_ok(work);) {
        const Span points = text_take_piece(work, &rest, ",");
        if (same_amount(cell, points) || same_amount(cell, scaled(work, assignment, points)))
            return true;
    }
    return false;
}

static Span our_cell(const Filling *filling, const Assignment *assignment, const Score *score) {
    const char *excused = filling->layout->excused;
    if (score->basis == EXCUSE) return span_of(excused ? excused : "");
    return score->basis == NO_GRADE_YET ? span_of("")
                                        : points_for_sheet(filling, assignment, score->points);
}

Span sheet_cell(const Filling *filling, const Assignment *assignment, const Score *score) {
    Work *work = filling->work;
    const Records *row = filling->row;
    const Span ours = our_cell(filling, assignment, score);
    const Span there = assignment->column == NO_COLUMN
                           ? span_of("")
                           : text_trim(work, records_cell(row, assignment->column));
    if (!there.size || span_equals(there, ours)) return ours;

    const bool stays =
        !ours.size || score->basis == NO_WORK || matches_any(work, there, "ex|excused|exempt");
    if (same_amount(there, ours)) return stays ? there : ours;

    const Message theirs = message_format("line %d: %s has %s for %s in the sheet", row->row.line,
                                          text_quote(row->field[FIELD_STUDENT]).text,
                                          text_quote(there).text, text_quote(assignment->id).text);
    if (stays) {
        buffer_printf(filling->notes, "%s, which stays, and here has %s\n", theirs.text,
                      score->basis == EXCUSE             ? "an excuse"
                      : score->basis == WORK_OR_OVERRIDE ? ours.at
                                                         : "no work");
        return there;
    }

    if (!filling->permissions.replaces && !was_published(work, assignment, score, there))
        work_fail(work,
                  "%s, which this gradebook has never published; give an override to keep it, or "
                  "to make it %s " HOW_TO("replace"),
                  theirs.text, ours.at);
    buffer_printf(filling->notes, "%s, which becomes %s\n", theirs.text, ours.at);
    return ours;
}
