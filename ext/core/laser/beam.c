/* Reads a layout of mirrors, and follows the beams through it.
 *
 * A beam can always be run backwards, so it cannot fall into a loop that it did not start on. It
 * ends at a wall, at an edge or at a C, after crossing each cell at most twice. */
#include "core/grid/read.h"
#include "core/laser/laser.h"
#include "core/puzzle/replay.h"

static bool is_mirror(char cell) { return cell == '/' || cell == '\\'; }

static Heading heading_after(char cell, Heading heading) {
    static const Heading slash[] = {[UP] = RIGHT, [RIGHT] = UP, [DOWN] = LEFT, [LEFT] = DOWN};
    static const Heading backslash[] = {[UP] = LEFT, [LEFT] = UP, [DOWN] = RIGHT, [RIGHT] = DOWN};
    return cell == '/' ? slash[heading] : cell == '\\' ? backslash[heading] : heading;
}

static void check_shape(const Grid *grid, const Rows *layout, Replay *replay) {
    if (layout->count == grid->rows && layout->width == grid->cols) return;

    /* A grid may have its rows parted by '/', so people try that in a layout too. */
    const bool may_part_rows = layout->count < grid->rows && layout->width > grid->cols &&
                               memchr(layout->text.data, '/', layout->text.size);
    replay_set_illegal(
        replay, grid->start,
        may_part_rows
            ? "the layout has %s, but the grid has %d of %d; in a layout '/' is a mirror, so "
              "separate the rows with '|' or line breaks"
            : "the layout has %s, but the grid has %d of %d",
        shape_in_words(layout->work, layout->count, layout->width).text, grid->rows, grid->cols);
}

/* Puts the mirrors of a layout of the right shape on the board, and counts them. */
static void place_mirrors(Work *work, const Grid *grid, const Rows *layout, Replay *replay) {
    const char *given = layout->text.data;
    for (Place at = {0, 0}; at.row < grid->rows && work_spend(work, grid->cols); at.row++) {
        for (at.col = 0; at.col < grid->cols; at.col++, given++) {
            char *cell = &replay->board[grid_index(grid, at)];
            if (*given == *cell) continue;
            if (*cell != '.' || !is_mirror(*given)) {
                replay_set_illegal(replay, at,
                                   "row %d, column %d is '%c' in the grid, but '%c' in the "
                                   "layout; only a '.' may change, and only to a mirror",
                                   at.row + 1, at.col + 1, *cell, *given);
                return;
            }
            *cell = *given;
            replay->cost++;
        }
        given++; /* the line end */
    }
}

/* A Korean or Japanese keyboard has a currency's sign on the key of the backslash, and a word
 * processor joins three dots. Appends the text with what was meant. */
static Span undo_stand_ins(Span text, Buffer *meant) {
    static const char *const stand_ins[][2] = {{"₩", "\\"},  {"￦", "\\"}, {"¥", "\\"},
                                               {"￥", "\\"}, {"＼", "\\"}, {"／", "/"},
                                               {"…", "..."}};
    while (text.size && work_spend(meant->work, 20) && buffer_ok(meant)) {
        int i = 0;
        while (i < COUNT_OF(stand_ins) && !span_take(&text, stand_ins[i][0])) i++;
        if (i < COUNT_OF(stand_ins))
            buffer_add_text(meant, stand_ins[i][1]);
        else if (buffer_add_char(meant, *text.at))
            span_skip(&text, 1);
    }
    return buffer_span(meant);
}

static void read_layout(Work *work, const Problem *problem, Span text, Replay *replay) {
    const Syntax with_mirrors = puzzle_solution_syntax(problem->puzzle);
    Rows layout = rows_new(work, &with_mirrors);
    Buffer meant = buffer_new(work);
    if (!span_is_ascii(text)) text = undo_stand_ins(text, &meant);

    int64_t no_k;
    if (grid_read_rows(text, problem->puzzle->kind, &layout, &no_k)) {
        check_shape(&problem->grid, &layout, replay);
        if (replay->outcome == LEGAL) place_mirrors(work, &problem->grid, &layout, replay);
    }
    buffer_free(&layout.text);
    buffer_free(&meant);
}

/* One of the four beams that leave the start. */
typedef struct {
    Heading first;
    Step last; /* the last cell that it lights */
    bool arrives;
    int mirrors, cells; /* that it meets */
} Beam;

static Beam follow(Work *work, const Grid *grid, Heading first, Replay *replay) {
    Beam beam = {first, {grid->start, first, START}};
    Step *step = &beam.last;
    while (replay_add(replay, step->action, step->heading) && work_spend(work, 5)) {
        beam.arrives = place_equals(step->place, grid->goal);
        const Place next = place_ahead(step->place, step->heading);
        if (beam.arrives || !grid_holds(grid, next) || place_equals(next, grid->start)) break;
        const char cell = replay->board[grid_index(grid, next)];
        if (cell == '*') break;

        *step =
            (Step){next, heading_after(cell, step->heading), is_mirror(cell) ? MIRROR : FORWARD};
        beam.mirrors += is_mirror(cell);
        beam.cells++;
    }
    return beam;
}

/* If no beam arrives, the one that meets the most mirrors is the one that the student meant. */
static bool is_more_telling(Beam beam, Beam other) {
    if (beam.arrives || other.arrives) return !other.arrives;
    return beam.mirrors != other.mirrors ? beam.mirrors > other.mirrors : beam.cells > other.cells;
}

static void report_lost_beam(const Grid *grid, Beam beam, Replay *replay) {
    static const char *const ways[HEADINGS] = {WORDS("upward"), "to the right", WORDS("downward"),
                                               "to the left"};
    const Place next = place_ahead(beam.last.place, beam.last.heading);
    const Place end = grid_holds(grid, next) ? next : beam.last.place;
    replay->is_unfinished = true;
    const char *fate = !grid_holds(grid, next)           ? "leaves the grid"
                       : place_equals(next, grid->start) ? "comes back to its source"
                                                         : "hits the wall";
    replay_set_illegal(
        replay, end,
        "no beam reaches the other C; the one that sets out %s %s at row %d, column %d",
        in_words(replay->steps.work, ways[beam.first]), in_words(replay->steps.work, fate),
        end.row + 1, end.col + 1);
}

void laser_follow_beams(Work *work, const Problem *problem, Span layout, Replay *replay) {
    const Grid *grid = &problem->grid;
    read_layout(work, problem, layout, replay);
    if (!work_ok(work)) return;
    if (replay->outcome == BREAKS_RULES) {
        replay_add(replay, START, UP);
        return;
    }

    /* Try all four beams without keeping their steps, then follow the chosen one again. */
    Replay trial = {.board = replay->board};
    Beam chosen = follow(work, grid, UP, &trial);
    for (Heading heading = RIGHT; heading < HEADINGS; heading++) {
        const Beam beam = follow(work, grid, heading, &trial);
        if (is_more_telling(beam, chosen)) chosen = beam;
    }
    if (replay->keeps_steps) follow(work, grid, chosen.first, replay);
    if (!chosen.arrives) report_lost_beam(grid, chosen, replay);
}
