/* What happens when a solution is played out on its grid. */
#ifndef GRIDPUZZLE_PUZZLE_REPLAY_H
#define GRIDPUZZLE_PUZZLE_REPLAY_H

#include "core/puzzle/puzzle.h"

typedef enum { START, TURN_LEFT, TURN_RIGHT, FORWARD, CUT, MIRROR } Action;

const char *action_name(Action action);

/* Such an action goes one cell on, and only then takes the step's heading. */
static inline bool action_moves(Action action) { return action >= FORWARD; }

/* The state after an action. */
typedef struct {
    Place place;
    Heading heading;
    Action action;
} Step;

typedef enum {
    NO_SOLUTION, /* the best one was asked for, and there is none */
    A_NUMBER,    /* the text is no solution, and seems meant as a number */
    UNREADABLE,  /* the text is no solution */
    BREAKS_RULES,
    LEGAL,
} Outcome;

struct Replay {
    Outcome outcome;
    int64_t cost;       /* of a legal solution */
    Place failure;      /* where it breaks the rules; always a cell */
    Message reason;     /* why it is unreadable or breaks the rules; tells no better move */
    bool is_unfinished; /* it breaks no rule but by stopping short of the goal */
    char *board;        /* the grid's text, with what the solution cut or placed */
    bool keeps_steps;
    Buffer steps; /* as far as they are legal; a byte each, action * HEADINGS + heading */
};

/* Plays out `solution`, or the best one if that is NULL. Fails only if the work does. */
bool replay_run(Work *work, const Problem *problem, const Span *solution, bool keeps_steps,
                Replay *replay);

/* Turns step `index` - 1 into step `index`. To begin, `step` holds the start's place. */
void replay_step(const Replay *replay, size_t index, Step *step);

/* For puzzles: records a step. False if memory runs out. */
bool replay_add(Replay *replay, Action action, Heading heading);

/* For puzzles: records where the solution breaks a rule, and which. */
void replay_set_illegal(Replay *replay, Place place, const char *format, ...) PRINTF_LIKE(3);

#endif
