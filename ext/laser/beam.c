/* Reads a layout of mirrors, and follows the beams through it.
 *
 * A beam can always be run backwards, so it cannot fall into a loop that it did not start on. It
 * ends at a wall, at an edge or at a C, after crossing each cell at most twice. */
#include "grid/read.h"
#include "laser/laser.h"
#include "puzzle/replay.h"

static bool is_mirror(char cell) { return cell == '/' || cell == '\\'; }

static Heading heading_after(char cell, Heading heading) {
    static const Heading slash[] = {[UP] = RIGHT, [RIGHT] = UP, [DOWN] = LEFT, [LEFT] = DOWN};
    static const Heading backslash[] = {[UP] = LEFT, [LEFT] = UP, [DOWN] = RIGHT, [RIGHT] = DOWN};
    return cell == '/' ? slash[heading] : cell == '\\' ? backslash[heading] : heading;
}

/* Puts the layout's mirrors on the board, and counts them. */
static bool place_mirrors(const Grid *grid, const Rows *layout, Replay *replay) {
    if (layout->count != grid->rows || layout->width != grid->cols)
        return replay_break(replay, grid->start,
                            "the layout has %d row%s of %d cell%s, but the grid has %d of %d",
                            layout->count, plural(layout->count), layout->width,
                            plural(layout->width), grid->rows, grid->cols);
    const char *given = layout->text.data;
    for (Place at = {0, 0}; at.row < grid->rows; at.row++, given++) {
        for (at.col = 0; at.col < grid->cols; at.col++, given++) {
            char *cell = &replay->board[grid_index(grid, at)];
            if (*given == *cell) continue;
            if (*cell != '.' || !is_mirror(*given))
                return replay_break(replay, at,
                                    "row %d, column %d is '%c' in the grid, but '%c' in the "
                                    "layout; only a '.' may change, and only to a mirror",
                                    at.row + 1, at.col + 1, *cell, *given);
            *cell = *given;
            replay->cost++;
        }
        if (!work_spend(layout->text.work, grid->cols)) return false;
    }
    return true;
}

typedef struct {
    Heading first;
    Step last;     /* the last cell that it lights */
    int64_t merit; /* arriving outweighs mirrors met, and those outweigh cells lit */
} Beam;

static Beam follow(Work *work, const Grid *grid, Heading first, Replay *replay) {
    const int64_t per_mirror = 2 * (int64_t)MAX_CELLS;
    Beam beam = {first, {grid->start, first, START}, 0};
    for (Step *step = &beam.last;
         replay_add(replay, step->action, step->heading) && work_spend(work, 5);) {
        if (place_equals(step->place, grid->goal)) return (Beam){first, *step, INT64_MAX};
        const Place next = place_ahead(step->place, step->heading);
        if (!grid_holds(grid, next) || place_equals(next, grid->start)) break;
        const char cell = replay->board[grid_index(grid, next)];
        if (cell == '*') break;
        *step =
            (Step){next, heading_after(cell, step->heading), is_mirror(cell) ? MIRROR : FORWARD};
        beam.merit += is_mirror(cell) ? per_mirror : 1;
    }
    return beam;
}

static bool break_at_end(const Grid *grid, Beam beam, Replay *replay) {
    const Place next = place_ahead(beam.last.place, beam.last.heading);
    const Place end = grid_holds(grid, next) ? next : beam.last.place;
    const char *fate = !grid_holds(grid, next)           ? "leaves the grid"
                       : place_equals(next, grid->start) ? "comes back to its source"
                                                         : "hits the wall";
    static const char *const ways[HEADINGS] = {"upward", "to the right", "downward", "to the left"};
    return replay_break(
        replay, end,
        "no beam reaches the other C; the one that sets out %s %s at row %d, column %d",
        ways[beam.first], fate, end.row + 1, end.col + 1);
}

bool laser_follow_beams(Work *work, const Problem *problem, Span text, Replay *replay) {
    const Grid *grid = &problem->grid;
    Syntax with_mirrors = problem->puzzle->syntax;
    with_mirrors.cells = ". * C / \\";
    Rows layout = rows_new(work, &with_mirrors);
    int64_t no_k;
    const bool placed = grid_read_rows(text, problem->puzzle->kind, &layout, &no_k) &&
                        place_mirrors(grid, &layout, replay);
    buffer_free(&layout.text);
    if (!placed) return false;
    if (replay->outcome == BREAKS_RULES) return replay_add(replay, START, UP);

    Replay trial = {.board = replay->board};
    Beam best = {.merit = -1};
    for (Heading heading = UP; heading < HEADINGS; heading++) {
        const Beam beam = follow(work, grid, heading, &trial);
        if (beam.merit > best.merit) best = beam;
    }
    if (replay->keeps_steps) follow(work, grid, best.first, replay);
    return best.merit == INT64_MAX ? work_ok(work) : break_at_end(grid, best, replay);
}
