#include "puzzle/mistake.h"

const Mistake *mistake_named(const Puzzle *puzzle, Span name) {
    for (const Mistake *mistake = puzzle->mistakes; mistake->name; mistake++)
        if (span_is(name, mistake->name)) return mistake;
    return NULL;
}
