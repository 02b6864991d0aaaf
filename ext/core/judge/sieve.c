#include "core/judge/reruns.h"

/* A crash loses what was not yet flushed, so the culprit may come after the last answer. */
static void suspect_first_unanswered(Sieve *sieve, const Trial *trial) {
    const Grids all = sieve->next;
    int first = 0;
    while (first < all.count - 1 && trial->replies[first].printed.size) first++;

    sieve->suspects[sieve->suspect_count++] = &all.each[first];
    sieve->crashing = (Grids){all.each + first, all.count - first};
}

static void suspect_missed(Work *work, Sieve *sieve, const Trial *trial) {
    for (int i = 0; i < sieve->next.count && sieve->suspect_count < MOST_SUSPECT_GRIDS; i++) {
        const Reply *reply = &trial->replies[i];
        const bool is_number = number_as_printed(work, reply->printed).kind == NUMBER_WHOLE;
        if (!reply->is_right && is_number == (sieve->verdict == PROGRAM_WRONG))
            sieve->suspects[sieve->suspect_count++] = &sieve->next.each[i];
    }
}

static void keep_crashing_half(Sieve *sieve, bool has_crashed) {
    const Grids half = sieve->next, whole = sieve->crashing;
    sieve->crashing =
        has_crashed ? half : (Grids){whole.each + half.count, whole.count - half.count};
}

static void choose_next(Sieve *sieve) {
    if (sieve->suspects_tried < sieve->suspect_count) {
        sieve->next = (Grids){sieve->suspects[sieve->suspects_tried++], 1};
    } else {
        const Grids crashing = sieve->crashing;
        sieve->is_halving = true;
        sieve->next = (Grids){crashing.each, crashing.count == 1 ? 1 : crashing.count / 2};
    }
}

void sieve_take(Work *work, Sieve *sieve, const Trial *trial) {
    const bool fails_alike = trial->verdict == sieve->verdict && trial_fault_is_in_a_case(trial);
    if (fails_alike && sieve->next.count == 1) {
        sieve->found = sieve->next.each;
        sieve->next.count = 0;
        return;
    }

    if (sieve->is_halving) {
        keep_crashing_half(sieve, fails_alike);
    } else if (sieve->next.count > 1) {
        if (sieve->verdict != PROGRAM_RUNTIME_ERROR)
            suspect_missed(work, sieve, trial);
        else if (fails_alike)
            suspect_first_unanswered(sieve, trial);
    }
    choose_next(sieve);
}
