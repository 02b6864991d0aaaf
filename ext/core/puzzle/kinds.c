#include "core/base/text.h"
#include "core/puzzle/puzzle.h"

/* The build writes kinds.inc: KIND(name) for each puzzle folder that Makefile.am includes. */
#define KIND(name) extern const Puzzle name##_puzzle;
#include "kinds.inc"
#undef KIND

#define KIND(name) &name##_puzzle,
const Puzzle *const all_puzzles[] = {
#include "kinds.inc"
    NULL,
};
#undef KIND

#define KIND(name) " '" #name "'"
static const char all_kinds[] =
#include "kinds.inc"
    ;

const Puzzle *puzzle_named(Work *work, Span kind) {
    kind = text_trim(work, kind);
    for (const Puzzle *const *puzzle = all_puzzles; *puzzle; puzzle++)
        if (span_is(kind, (*puzzle)->kind)) return *puzzle;
    work_fail(work, "kind %s is not one of%s", text_quote(kind).text, all_kinds);
    return NULL;
}
