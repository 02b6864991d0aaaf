/* A time in its stored form reads back as itself, whatever the date order. */
#include "fuzz/fuzz.h"
#include "gradebook/import/time/times.h"

static void fuzz(Work *work, unsigned choice, Span text) {
    const TimeSettings settings = {(DateOrder)(choice % 3), {1, {choice & 4 ? 480 : 0}}};
    IsoTime first, second;
    if (!time_to_iso(work, text, &settings, &first) || !*first.text) return;
    const bool is_read =
        time_to_iso(work, span_of(first.text), &(TimeSettings){ORDER_UNKNOWN}, &second);
    assert(is_read && strcmp(first.text, second.text) == 0);
}
