/* Programs that find the fewest mirrors to lead a laser beam from one C to the other. Each search
 * comes first, then the programs that are built on it. */
#include "laser_pool_room.h"
#include "pool.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* ---- Searches that keep one cost for each cell ---- */

/* Which arrivals at a cell the search follows up. */
typedef enum {
    FIRST_ONLY,         /* a visited flag, set on pushing */
    FIRST_POPPED,       /* a visited flag, set and tested on popping */
    CHEAPER,            /* loses a tie that faces a better way */
    TIES_UNTIL_POPPED,  /* closes a cell on popping, but tests that only on pushing */
    ONE_TIE,            /* a copy of the first arrival can use up the one tie allowed */
    EACH_HEADING_ONCE,  /* a heading is spent even if it comes again more cheaply */
    TIES_UNLESS_STALE,  /* as TIES_OF_NEW_HEADING, but a cheaper arrival keeps the old headings */
    ALL_TIES,           /* right, but follows every best path separately */
    TIES_OF_NEW_HEADING /* right */
} CellRule;

typedef struct {
    int ties;
    bool is_popped, has_heading[HEADINGS];
} Marks;

static bool is_followed(CellRule rule, int best, const Marks *marks, Node next) {
    const bool is_cheaper = next.cost < best, is_tie = next.cost == best;
    const bool is_new_heading = !marks->has_heading[next.heading];
    switch (rule) {
    case FIRST_ONLY: return best == UNREACHED;
    case CHEAPER: return is_cheaper;
    case TIES_UNTIL_POPPED: return (is_cheaper || is_tie) && !marks->is_popped;
    case ONE_TIE: return is_cheaper || (is_tie && marks->ties == 0);
    case EACH_HEADING_ONCE: return (is_cheaper || is_tie) && is_new_heading;
    case TIES_UNLESS_STALE:
    case TIES_OF_NEW_HEADING: return is_cheaper || (is_tie && is_new_heading);
    default: return is_cheaper || is_tie;
    }
}

static void note_arrival(CellRule rule, int *best, Marks *marks, Node next) {
    const bool is_tie = next.cost == *best;
    if (!is_tie && rule == TIES_OF_NEW_HEADING) *marks = (Marks){0};
    marks->ties = is_tie ? marks->ties + 1 : 0;
    marks->has_heading[next.heading] = true;
    *best = next.cost;
}

static void by_cells(Run *run, Method method, CellRule rule) {
    Room room;
    int costs[MAX_SIDE][MAX_SIDE];
    Marks marks[MAX_SIDE][MAX_SIDE];
    read_room(run, &room);
    start_table(&room, costs);
    for (int row = 0; row < room.height; row++) memset(marks[row], 0, room.width * sizeof(Marks));

    start_queue(&room, method);
    for (Node beam; pop(run, &beam);) {
        if (method != BFS && is_target(&room, beam)) break;
        if (rule == FIRST_POPPED && marks[beam.row][beam.col].is_popped) continue;
        marks[beam.row][beam.col].is_popped = true;

        for (int i = 0; i < HEADINGS; i++) {
            const Node next = moved(beam, room.order[i]);
            if (!is_open(&room, next)) continue;
            int *best = &costs[next.row][next.col];
            if (!is_followed(rule, *best, &marks[next.row][next.col], next)) continue;
            note_arrival(rule, best, &marks[next.row][next.col], next);
            enqueue(run, method, beam, next);
        }
    }
    answer(run, costs[room.target.row][room.target.col]);
}

static void bfs_one_visit(Run *run) { by_cells(run, BFS, FIRST_ONLY); }
static void bfs_one_cost(Run *run) { by_cells(run, BFS, CHEAPER); }
static void bfs_one_tie(Run *run) { by_cells(run, BFS, ONE_TIE); }
static void bfs_each_heading_once(Run *run) { by_cells(run, BFS, EACH_HEADING_ONCE); }
static void bfs_stale_headings(Run *run) { by_cells(run, BFS, TIES_UNLESS_STALE); }
static void bfs_all_ties(Run *run) { by_cells(run, BFS, ALL_TIES); }
static void bfs_heading_sets(Run *run) { by_cells(run, BFS, TIES_OF_NEW_HEADING); }
static void zero_one_one_cost(Run *run) { by_cells(run, ZERO_ONE, CHEAPER); }
static void zero_one_closes_late(Run *run) { by_cells(run, ZERO_ONE, TIES_UNTIL_POPPED); }
static void dijkstra_one_visit(Run *run) { by_cells(run, DIJKSTRA, FIRST_POPPED); }
static void dijkstra_one_cost(Run *run) { by_cells(run, DIJKSTRA, CHEAPER); }
static void dijkstra_closes_late(Run *run) { by_cells(run, DIJKSTRA, TIES_UNTIL_POPPED); }
static void dijkstra_one_tie(Run *run) { by_cells(run, DIJKSTRA, ONE_TIE); }
static void dijkstra_all_ties(Run *run) { by_cells(run, DIJKSTRA, ALL_TIES); }

/* ---- Searches that keep a cost for each cell and heading ---- */

typedef enum {
    NO_STATE_BUG,
    CLOSES_ON_PUSH,      /* a state's first cost is final, though a cheaper one may follow */
    STOPS_AT_SIGHT,      /* returns on pushing the target, not on popping it */
    SHORTEST_PATHS_ONLY, /* finds the fewest turns among the shortest paths */
    SHORT_QUEUE,         /* has a slot for each state, but states are queued more than once */
    QUEUES_TIES          /* right, but follows every best path separately */
} StateBug;

enum { SHORT_QUEUE_SLOTS = MAX_SIDE * MAX_SIDE * HEADINGS };

static bool improves(StateBug bug, int cost, int best) {
    if (bug == CLOSES_ON_PUSH) return best == UNREACHED;
    return bug == QUEUES_TIES ? cost <= best : cost < best;
}

static int search_states(const Room *room, Method method, StateBug bug) {
    Run *run = room->run;
    int costs[HEADINGS][MAX_SIDE][MAX_SIDE], lengths[MAX_SIDE][MAX_SIDE];
    for (int heading = 0; heading < HEADINGS; heading++) start_table(room, costs[heading]);
    start_table(room, lengths);

    int fewest = UNREACHED;
    start_queue(room, method);
    for (Node beam; pop(run, &beam);) {
        if (is_target(room, beam)) {
            if (method != BFS) return beam.cost;
            fewest = min(fewest, beam.cost);
        }
        for (int i = 0; i < HEADINGS; i++) {
            const Node next = moved(beam, room->order[i]);
            if (!is_open(room, next)) continue;
            if (bug == STOPS_AT_SIGHT && is_target(room, next)) return next.cost;
            if (bug == SHORTEST_PATHS_ONLY) {
                if (next.extra > lengths[next.row][next.col]) continue;
                lengths[next.row][next.col] = next.extra;
            }
            int *best = &costs[next.heading][next.row][next.col];
            if (!improves(bug, next.cost, *best)) continue;
            *best = next.cost;
            enqueue(run, method, beam, next);
        }
        if (bug == SHORT_QUEUE && run->pushes > SHORT_QUEUE_SLOTS) crash(run);
    }
    return fewest;
}

static void by_states(Run *run, Method method, StateBug bug) {
    Room room;
    read_room(run, &room);
    answer(run, search_states(&room, method, bug));
}

static void bfs_shortest_paths(Run *run) { by_states(run, BFS, SHORTEST_PATHS_ONLY); }
static void bfs_short_queue(Run *run) { by_states(run, BFS, SHORT_QUEUE); }
static void bfs_states(Run *run) { by_states(run, BFS, NO_STATE_BUG); }
static void zero_one_stops_at_sight(Run *run) { by_states(run, ZERO_ONE, STOPS_AT_SIGHT); }
static void zero_one_state_ties(Run *run) { by_states(run, ZERO_ONE, QUEUES_TIES); }
static void zero_one_states(Run *run) { by_states(run, ZERO_ONE, NO_STATE_BUG); }
static void dijkstra_closes_on_push(Run *run) { by_states(run, DIJKSTRA, CLOSES_ON_PUSH); }
static void dijkstra_states(Run *run) { by_states(run, DIJKSTRA, NO_STATE_BUG); }

/* ---- Breadth-first searches that cast a whole ray at a time ---- */

typedef enum {
    NO_RAY_BUG,
    STOPS_AT_VISITED,  /* a ray cannot cross another */
    STOPS_AT_SECOND,   /* a ray crosses one visited cell, but takes two in a row for an old ray */
    RANGE_IS_ONE_SIDE, /* the loop along a ray is bounded by the height, whichever way it goes */
    RECASTS_TIES       /* right, but queues a cell again for each ray that ties there */
} RayBug;

static void cast_ray(const Room *room, RayBug bug, int costs[][MAX_SIDE], Node from, int heading) {
    int range = bug == RANGE_IS_ONE_SIDE ? room->height : MAX_SIDE;
    bool was_visited = false;
    for (Node at = moved(from, heading); is_open(room, at); at = moved(at, heading)) {
        if (range-- == 0 || !step(room->run)) return;
        int *best = &costs[at.row][at.col];
        const bool is_visited = *best != UNREACHED;
        if (bug == STOPS_AT_VISITED && is_visited) return;
        if (bug == STOPS_AT_SECOND && is_visited && was_visited) return;
        was_visited = is_visited;

        if (!is_visited || (bug == RECASTS_TIES && at.cost == *best)) {
            *best = at.cost;
            push(room->run, at);
        }
    }
}

static void by_rays(Run *run, RayBug bug) {
    Room room;
    int costs[MAX_SIDE][MAX_SIDE];
    read_room(run, &room);
    start_table(&room, costs);

    start_queue(&room, BFS);
    for (Node from; pop(run, &from) && !is_target(&room, from);) {
        /* Rays from any cell but the source cost a mirror, whichever way they go. */
        from.cost += from.heading != ANY_HEADING;
        from.heading = ANY_HEADING;
        for (int i = 0; i < HEADINGS; i++) cast_ray(&room, bug, costs, from, room.order[i]);
    }
    answer(run, costs[room.target.row][room.target.col]);
}

static void rays_stop_at_visited(Run *run) { by_rays(run, STOPS_AT_VISITED); }
static void rays_stop_at_second(Run *run) { by_rays(run, STOPS_AT_SECOND); }
static void rays_short_range(Run *run) { by_rays(run, RANGE_IS_ONE_SIDE); }
static void rays_all_ties(Run *run) { by_rays(run, RECASTS_TIES); }
static void rays(Run *run) { by_rays(run, NO_RAY_BUG); }

/* ---- Depth-first searches. No path holds a cell twice, which bounds the depth. ---- */

typedef enum {
    PRUNES_TIES,   /* one cost for each cell, which loses a tie that faces a better way */
    PRUNES_DEARER, /* right, but follows every best path separately */
    BACKTRACKS     /* right, but tries every path that is cheaper than the best so far */
} Pruning;

typedef struct {
    Room room;
    Pruning pruning;
    int costs[MAX_SIDE][MAX_SIDE];
    int fewest;
} Descent;

/* NOLINTNEXTLINE(misc-no-recursion) */
static void descend(Descent *descent, Node beam) {
    const Room *room = &descent->room;
    if (!step(room->run) || beam.cost >= descent->fewest) return;
    if (is_target(room, beam)) {
        descent->fewest = beam.cost;
        return;
    }
    for (int i = 0; i < HEADINGS; i++) {
        const Node next = moved(beam, room->order[i]);
        if (!is_open(room, next)) continue;
        int *best = &descent->costs[next.row][next.col];
        if (next.cost > *best || (next.cost == *best && descent->pruning != PRUNES_DEARER))
            continue;
        *best = next.cost;
        descend(descent, next);
        if (descent->pruning == BACKTRACKS) *best = UNREACHED;
    }
}

static void by_descent(Run *run, Pruning pruning) {
    Descent descent;
    read_room(run, &descent.room);
    start_table(&descent.room, descent.costs);
    descent.pruning = pruning;
    descent.fewest = UNREACHED;
    descend(&descent, descent.room.source);
    answer(run, descent.fewest);
}

static void dfs_one_cost(Run *run) { by_descent(run, PRUNES_TIES); }
static void dfs_all_ties(Run *run) { by_descent(run, PRUNES_DEARER); }
static void backtracking(Run *run) { by_descent(run, BACKTRACKS); }

/* ---- A right search, with a slip before or after it ---- */

static int fewest_mirrors(const Room *room) { return search_states(room, ZERO_ONE, NO_STATE_BUG); }

/* Takes the first number for the height. */
static void swaps_sides(Run *run) {
    Room room;
    const int height = read_int(run);
    const int width = read_int(run);
    read_rows(run, &room, width, height);
    answer(run, fewest_mirrors(&room));
}

/* Counts the straight pieces and takes one off, unless there is only one. */
static void counts_segments(Run *run) {
    Room room;
    read_room(run, &room);
    const int segments = fewest_mirrors(&room) + 1;
    answer(run, segments > 1 ? segments - 1 : segments);
}

/* Starts out facing one way, and pays a mirror to leave in any other. */
static void fixed_first_heading(Run *run) {
    Room room;
    read_room(run, &room);
    room.source.heading = room.order[0];
    answer(run, fewest_mirrors(&room));
}

/* Keeps its costs in bytes. */
static void byte_costs(Run *run) {
    Room room;
    read_room(run, &room);
    answer(run, (uint8_t)fewest_mirrors(&room));
}

/* Takes 1000 for infinity. */
static void infinity_is_1000(Run *run) {
    Room room;
    read_room(run, &room);
    answer(run, min(fewest_mirrors(&room), 1000));
}

/* Reckons that walls must fill half of a winding room, and sets its infinity to suit. */
static void infinity_is_half_area(Run *run) {
    Room room;
    read_room(run, &room);
    answer(run, min(fewest_mirrors(&room), room.width * room.height / 2 + 1));
}

/* A bound is off by one, so the beam enters one edge of the room only to reach the target. */
static void loses_an_edge(Run *run) {
    Room room;
    read_room(run, &room);
    for (int row = 0; row < room.height; row++) {
        for (int col = 0; col < room.width; col++) {
            const bool is_on_edge[HEADINGS] = {[UP] = row == 0,
                                               [RIGHT] = col == room.width - 1,
                                               [DOWN] = row == room.height - 1,
                                               [LEFT] = col == 0};
            if (is_on_edge[room.order[0]] && room.cells[row][col] == '.')
                room.cells[row][col] = '*';
        }
    }
    answer(run, fewest_mirrors(&room));
}

/* Tests `row <= height`, so the beam can run along a blank row below the room. */
static void gains_a_row(Run *run) {
    Room room;
    read_room(run, &room);
    if (room.height == MAX_SIDE)
        crash(run);
    else
        memset(room.cells[room.height++], 0, (size_t)room.width);
    answer(run, fewest_mirrors(&room));
}

/* Needs no mirror if the ends are in line, whatever stands between them. */
static void in_line_shortcut(Run *run) {
    Room room;
    read_room(run, &room);
    const bool is_in_line =
        room.source.row == room.target.row || room.source.col == room.target.col;
    answer(run, is_in_line ? 0 : fewest_mirrors(&room));
}

/* Needs one mirror if the ends touch at a corner, even if both ways round it are walls. */
static void adjacent_shortcut(Run *run) {
    Room room;
    read_room(run, &room);
    const int rows_apart = abs(room.source.row - room.target.row);
    const int cols_apart = abs(room.source.col - room.target.col);
    answer(run, rows_apart == 1 && cols_apart == 1 ? 1 : fewest_mirrors(&room));
}

/* Enough variants to put each heading first, from each end. */
enum { FIRST_HEADINGS = ENDS * HEADINGS };

const Program laser_pool[] = {
    {"bfs_one_visit", WRONG_ANSWER, WALKS, bfs_one_visit},
    {"bfs_one_cost", WRONG_ANSWER, WALKS, bfs_one_cost},
    {"bfs_one_tie", WRONG_ANSWER, WALKS, bfs_one_tie},
    {"bfs_each_heading_once", WRONG_ANSWER, WALKS, bfs_each_heading_once},
    {"bfs_stale_headings", WRONG_ANSWER, WALKS, bfs_stale_headings},
    {"bfs_shortest_paths", WRONG_ANSWER, 1, bfs_shortest_paths},
    {"bfs_short_queue", WRONG_ANSWER, WALKS, bfs_short_queue},
    {"zero_one_one_cost", WRONG_ANSWER, WALKS, zero_one_one_cost},
    {"zero_one_closes_late", WRONG_ANSWER, WALKS, zero_one_closes_late},
    {"zero_one_stops_at_sight", WRONG_ANSWER, WALKS, zero_one_stops_at_sight},
    {"dijkstra_one_visit", WRONG_ANSWER, HEAP_WALKS, dijkstra_one_visit},
    {"dijkstra_one_cost", WRONG_ANSWER, HEAP_WALKS, dijkstra_one_cost},
    {"dijkstra_closes_late", WRONG_ANSWER, HEAP_WALKS, dijkstra_closes_late},
    {"dijkstra_one_tie", WRONG_ANSWER, HEAP_WALKS, dijkstra_one_tie},
    {"dijkstra_closes_on_push", WRONG_ANSWER, HEAP_WALKS, dijkstra_closes_on_push},
    {"rays_stop_at_visited", WRONG_ANSWER, WALKS, rays_stop_at_visited},
    {"rays_stop_at_second", WRONG_ANSWER, WALKS, rays_stop_at_second},
    {"rays_short_range", WRONG_ANSWER, 1, rays_short_range},
    {"dfs_one_cost", WRONG_ANSWER, WALKS, dfs_one_cost},
    {"swaps_sides", WRONG_ANSWER, 1, swaps_sides},
    {"counts_segments", WRONG_ANSWER, 1, counts_segments},
    {"fixed_first_heading", WRONG_ANSWER, FIRST_HEADINGS, fixed_first_heading},
    {"byte_costs", WRONG_ANSWER, 1, byte_costs},
    {"infinity_is_1000", WRONG_ANSWER, 1, infinity_is_1000},
    {"infinity_is_half_area", WRONG_ANSWER, 1, infinity_is_half_area},
    {"loses_an_edge", WRONG_ANSWER, FIRST_HEADINGS, loses_an_edge},
    {"gains_a_row", WRONG_ANSWER, 1, gains_a_row},
    {"in_line_shortcut", WRONG_ANSWER, 1, in_line_shortcut},
    {"adjacent_shortcut", WRONG_ANSWER, 1, adjacent_shortcut},

    {"bfs_all_ties", TOO_MANY_STEPS, WALKS, bfs_all_ties},
    {"zero_one_state_ties", TOO_MANY_STEPS, WALKS, zero_one_state_ties},
    {"dijkstra_all_ties", TOO_MANY_STEPS, HEAP_WALKS, dijkstra_all_ties},
    {"rays_all_ties", TOO_MANY_STEPS, WALKS, rays_all_ties},
    {"dfs_all_ties", TOO_MANY_STEPS, WALKS, dfs_all_ties},
    {"backtracking", TOO_MANY_STEPS, WALKS, backtracking},

    {"bfs_heading_sets", ACCEPTED, WALKS, bfs_heading_sets},
    {"bfs_states", ACCEPTED, WALKS, bfs_states},
    {"zero_one_states", ACCEPTED, WALKS, zero_one_states},
    {"dijkstra_states", ACCEPTED, HEAP_WALKS, dijkstra_states},
    {"rays", ACCEPTED, WALKS, rays},

    {NULL},
};
