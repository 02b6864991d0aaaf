/* More programs for the laser puzzle, as learners write them. They come in four families, and
 * each is its family's skeleton with at most one flaw switched on. */
#include "pool.h"

#include <stdbool.h>
#include <stddef.h>

enum { MAX_SIDE = 100, HEADINGS = 4, UNREACHED = 1000000 };

/* Up, right, down and left. */
static const int row_step[HEADINGS] = {-1, 0, 1, 0}, col_step[HEADINGS] = {0, 1, 0, -1};

typedef enum {
    NO_FLAW,
    DROPS_TIES,           /* loses a beam that ties with the cell's best but heads elsewhere */
    REPEATS_TIES,         /* every beam as cheap as the cell's best goes on, however many come */
    ONE_TIE_PER_CELL,     /* lets in just a second equal beam, which may be a copy of the first */
    ONE_ENTRY_PER_SIDE,   /* a cheaper beam may not enter a cell by a side already used */
    LATEST_HEADING_WINS,  /* keeps a cell's heading in a table, where a tie overwrites it */
    CLOSES_CELL_ON_POP,   /* expands a cell once, whatever the heading */
    CLOSES_STATE_ON_PUSH, /* the first cost found for a cell and heading is final */
    ANSWERS_ON_PUSH,      /* answers when the target first enters the heap */
    ANSWERS_ON_POP,       /* stops at the target as Dijkstra does, but has a plain queue */
    SMALL_INFINITY,       /* takes 1000 mirrors for more than any file needs */
    SHORT_QUEUE,          /* its array has a slot for each state, but states are queued again */
    STOPS_AT_LIT_CELL,    /* a ray does not cross an earlier ray */
    CROSSES_ONE_LIT_CELL, /* a ray gives up at the second lit cell in a row */
    SHORT_RAY,            /* counts a ray's length from 1 to below the height, even along a row */
    ZERO_MEANS_UNSET,     /* takes a first C in the top left corner for none found yet */
} Flaw;

typedef struct {
    Run *run;
    Flaw flaw;
    int width, height;
    char rows[MAX_SIDE][MAX_SIDE + 1];
    Node source, target;
    int order[HEADINGS]; /* in which to try the headings */
} Puzzle;

/* What a program knows of a cell. Each family uses only a part. */
typedef struct {
    int cost, ties, heading;
    int cost_by_heading[HEADINGS];
    bool was_entered[HEADINGS], is_closed;
} Cell;

typedef Cell Table[MAX_SIDE][MAX_SIDE];

/* Variants: which C is the source, and then the order of the headings. */
enum { ENDS = 2, WAYS = ENDS * ORDERS };

static void find_ends(Puzzle *puzzle) {
    Node ends[ENDS] = {0};
    int found = 0;
    for (int row = 0; row < puzzle->height; row++) {
        for (int col = 0; col < puzzle->width; col++) {
            if (puzzle->rows[row][col] != 'C' || found == ENDS) continue;
            ends[found].row = row;
            ends[found].col = col;
            const bool looks_unset = puzzle->flaw == ZERO_MEANS_UNSET && row == 0 && col == 0;
            if (!looks_unset) found++;
        }
    }
    if (found < ENDS) ends[1].row = ends[1].col = -1;

    const int first = choose(puzzle->run, ENDS);
    puzzle->source = ends[first];
    puzzle->target = ends[1 - first];
}

static void clear_table(const Puzzle *puzzle, Table table) {
    const int far = puzzle->flaw == SMALL_INFINITY ? 1000 : UNREACHED;
    const Cell blank = {.cost = far, .cost_by_heading = {far, far, far, far}};
    for (int row = 0; row < puzzle->height; row++)
        for (int col = 0; col < puzzle->width; col++) table[row][col] = blank;
    table[puzzle->source.row][puzzle->source.col] = (Cell){.cost = 0};
}

/* Reads the file, and prints what `search` makes of it. */
static void solve(Run *run, int (*search)(const Puzzle *, Table), Flaw flaw) {
    Puzzle puzzle = {.run = run, .flaw = flaw};
    puzzle.width = read_int(run);
    puzzle.height = read_int(run);
    for (int row = 0; row < puzzle.height; row++)
        read_word(run, puzzle.rows[row], sizeof puzzle.rows[row]);
    find_ends(&puzzle);
    choose_order(run, puzzle.order);
    if (puzzle.source.row < 0 || puzzle.target.row < 0) {
        crash(run);
        return;
    }

    Table table;
    clear_table(&puzzle, table);
    print(run, "%d\n", search(&puzzle, table));
}

static bool is_open(const Puzzle *puzzle, Node node) {
    if (node.row < 0 || node.row >= puzzle->height) return false;
    if (node.col < 0 || node.col >= puzzle->width) return false;
    return puzzle->rows[node.row][node.col] != '*';
}

static bool is_same_cell(Node a, Node b) { return a.row == b.row && a.col == b.col; }

static bool is_target(const Puzzle *puzzle, Node node) {
    return is_same_cell(node, puzzle->target);
}

static int cost_at_target(const Puzzle *puzzle, Table table) {
    return table[puzzle->target.row][puzzle->target.col].cost;
}

/* The beam one cell on, having paid for a mirror if it turned anywhere but at the source. */
static Node advance(const Puzzle *puzzle, Node from, int heading) {
    Node next = {from.cost, from.row + row_step[heading], from.col + col_step[heading], heading};
    if (from.heading != heading && !is_same_cell(from, puzzle->source)) next.cost++;
    return next;
}

/* Family 1: a queue of beams, and one cost for each cell. */

/* Whether the beam may go on from the cell, which then remembers it. */
static bool admit_to_cell(Flaw flaw, Cell *cell, Node beam) {
    if (beam.cost > cell->cost) return false;
    if (flaw == ONE_ENTRY_PER_SIDE && cell->was_entered[beam.heading]) return false;

    cell->ties = beam.cost == cell->cost ? cell->ties + 1 : 0;
    if (flaw == DROPS_TIES && cell->ties > 0) return false;
    if (flaw == ONE_TIE_PER_CELL && cell->ties > 1) return false;

    cell->cost = beam.cost;
    cell->heading = beam.heading;
    cell->was_entered[beam.heading] = true;
    return flaw != LATEST_HEADING_WINS || cell->ties == 0;
}

static int search_cells(const Puzzle *puzzle, Table table) {
    Run *run = puzzle->run;
    push(run, puzzle->source);
    for (Node beam; pop(run, &beam);) {
        Cell *here = &table[beam.row][beam.col];
        if (puzzle->flaw == CLOSES_CELL_ON_POP && here->is_closed) continue;
        here->is_closed = true;
        if (puzzle->flaw == LATEST_HEADING_WINS) {
            beam.cost = here->cost;
            beam.heading = here->heading;
        }

        for (int i = 0; i < HEADINGS && step(run); i++) {
            const Node next = advance(puzzle, beam, puzzle->order[i]);
            if (!is_open(puzzle, next)) continue;
            if (admit_to_cell(puzzle->flaw, &table[next.row][next.col], next)) push(run, next);
        }
    }
    return cost_at_target(puzzle, table);
}

/* Family 2: a queue of beams, and one cost for each cell and heading. */

static bool admit_to_state(Flaw flaw, Cell *cell, Node beam) {
    if (beam.cost >= cell->cost_by_heading[beam.heading]) return false;
    if (flaw == CLOSES_STATE_ON_PUSH && cell->was_entered[beam.heading]) return false;

    cell->cost_by_heading[beam.heading] = beam.cost;
    cell->was_entered[beam.heading] = true;
    if (beam.cost < cell->cost) cell->cost = beam.cost;
    return true;
}

static int search_states(const Puzzle *puzzle, Table table) {
    enum { QUEUE_SLOTS = MAX_SIDE * MAX_SIDE * HEADINGS + 10 };
    Run *run = puzzle->run;
    push(run, puzzle->source);
    for (Node beam; pop(run, &beam);) {
        if (puzzle->flaw == ANSWERS_ON_POP && is_target(puzzle, beam)) return beam.cost;

        for (int i = 0; i < HEADINGS && step(run); i++) {
            const Node next = advance(puzzle, beam, puzzle->order[i]);
            if (!is_open(puzzle, next)) continue;
            if (!admit_to_state(puzzle->flaw, &table[next.row][next.col], next)) continue;
            if (puzzle->flaw == ANSWERS_ON_PUSH && is_target(puzzle, next)) return next.cost;
            if (puzzle->flaw == SHORT_QUEUE && run->pushes == QUEUE_SLOTS) crash(run);
            push(run, next);
        }
    }
    return cost_at_target(puzzle, table);
}

/* Family 3: a queue of cells, each of which casts four rays. A cell's cost counts the rays. */

static void cast_ray(const Puzzle *puzzle, Table table, Node from, int heading) {
    Node tip = {.cost = from.cost + 1, .row = from.row, .col = from.col};
    int lit_in_a_row = 0;
    for (int length = 1; step(puzzle->run); length++) {
        tip.row += row_step[heading];
        tip.col += col_step[heading];
        if (!is_open(puzzle, tip)) return;
        if (puzzle->flaw == SHORT_RAY && length >= puzzle->height) return;

        Cell *cell = &table[tip.row][tip.col];
        if (cell->cost == UNREACHED) {
            cell->cost = tip.cost;
            push(puzzle->run, tip);
            lit_in_a_row = 0;
            continue;
        }
        lit_in_a_row++;
        if (puzzle->flaw == STOPS_AT_LIT_CELL) return;
        if (puzzle->flaw == CROSSES_ONE_LIT_CELL && lit_in_a_row > 1) return;
    }
}

static int search_rays(const Puzzle *puzzle, Table table) {
    push(puzzle->run, puzzle->source);
    for (Node from; pop(puzzle->run, &from);)
        for (int i = 0; i < HEADINGS; i++) cast_ray(puzzle, table, from, puzzle->order[i]);
    return cost_at_target(puzzle, table) - 1;
}

/* Family 4: recursion, cut short by the cost of each cell and the best answer so far. */

/* NOLINTNEXTLINE(misc-no-recursion) */
static void follow_beam(const Puzzle *puzzle, Table table, Node beam) {
    if (beam.cost >= cost_at_target(puzzle, table)) return;
    for (int i = 0; i < HEADINGS && step(puzzle->run); i++) {
        const Node next = advance(puzzle, beam, puzzle->order[i]);
        if (is_open(puzzle, next) && admit_to_cell(puzzle->flaw, &table[next.row][next.col], next))
            follow_beam(puzzle, table, next);
    }
}

static int search_depth_first(const Puzzle *puzzle, Table table) {
    follow_beam(puzzle, table, puzzle->source);
    return cost_at_target(puzzle, table);
}

/* The programs. A run's queue is first in, first out unless it is made a heap. */

static Run *with_heap(Run *run) {
    queue_reset(run, (Discipline)(FIRST_HEAP + choose(run, HEAPS)));
    return run;
}

static void queue_drops_ties(Run *run) { solve(run, search_cells, DROPS_TIES); }
static void heap_drops_ties(Run *run) { solve(with_heap(run), search_cells, DROPS_TIES); }
static void one_tie_per_cell(Run *run) { solve(run, search_cells, ONE_TIE_PER_CELL); }
static void one_entry_per_side(Run *run) { solve(run, search_cells, ONE_ENTRY_PER_SIDE); }
static void latest_heading_wins(Run *run) { solve(run, search_cells, LATEST_HEADING_WINS); }
static void heap_closes_cells(Run *run) { solve(with_heap(run), search_cells, CLOSES_CELL_ON_POP); }
static void queue_repeats_ties(Run *run) { solve(run, search_cells, REPEATS_TIES); }

static void heap_closes_on_push(Run *run) {
    solve(with_heap(run), search_states, CLOSES_STATE_ON_PUSH);
}
static void heap_answers_on_push(Run *run) {
    solve(with_heap(run), search_states, ANSWERS_ON_PUSH);
}
static void queue_answers_on_pop(Run *run) { solve(run, search_states, ANSWERS_ON_POP); }
static void small_infinity(Run *run) { solve(with_heap(run), search_states, SMALL_INFINITY); }
static void short_queue(Run *run) { solve(run, search_states, SHORT_QUEUE); }

static void ray_stops_at_lit_cell(Run *run) { solve(run, search_rays, STOPS_AT_LIT_CELL); }
static void ray_crosses_one_cell(Run *run) { solve(run, search_rays, CROSSES_ONE_LIT_CELL); }
static void short_ray(Run *run) { solve(run, search_rays, SHORT_RAY); }
static void zero_means_unset(Run *run) { solve(run, search_rays, ZERO_MEANS_UNSET); }
static void full_rays(Run *run) { solve(run, search_rays, NO_FLAW); }

static void recursion_drops_ties(Run *run) { solve(run, search_depth_first, DROPS_TIES); }
static void recursion_repeats_ties(Run *run) { solve(run, search_depth_first, REPEATS_TIES); }

enum { HEAP_WAYS = HEAPS * WAYS, WAYS_BY_FIRST_HEADING = ENDS * HEADINGS };

const Program laser_third_pool[] = {
    {"queue_drops_ties", WRONG_ANSWER, WAYS, queue_drops_ties},
    {"heap_drops_ties", WRONG_ANSWER, HEAP_WAYS, heap_drops_ties},
    {"one_tie_per_cell", WRONG_ANSWER, WAYS, one_tie_per_cell},
    {"one_entry_per_side", WRONG_ANSWER, WAYS, one_entry_per_side},
    {"latest_heading_wins", WRONG_ANSWER, WAYS, latest_heading_wins},
    {"heap_closes_cells", WRONG_ANSWER, HEAP_WAYS, heap_closes_cells},
    {"heap_closes_on_push", WRONG_ANSWER, HEAP_WAYS, heap_closes_on_push},
    {"heap_answers_on_push", WRONG_ANSWER, HEAP_WAYS, heap_answers_on_push},
    {"queue_answers_on_pop", WRONG_ANSWER, WAYS, queue_answers_on_pop},
    {"small_infinity", WRONG_ANSWER, 1, small_infinity},
    {"short_queue", WRONG_ANSWER, WAYS, short_queue},
    {"ray_stops_at_lit_cell", WRONG_ANSWER, WAYS, ray_stops_at_lit_cell},
    {"ray_crosses_one_cell", WRONG_ANSWER, WAYS, ray_crosses_one_cell},
    {"short_ray", WRONG_ANSWER, ENDS, short_ray},
    {"zero_means_unset", WRONG_ANSWER, 1, zero_means_unset},
    {"recursion_drops_ties", WRONG_ANSWER, WAYS, recursion_drops_ties},
    {"queue_repeats_ties", TOO_MANY_STEPS, ENDS, queue_repeats_ties},
    {"recursion_repeats_ties", TOO_MANY_STEPS, WAYS_BY_FIRST_HEADING, recursion_repeats_ties},
    {"full_rays", ACCEPTED, WAYS, full_rays},
    {NULL},
};
