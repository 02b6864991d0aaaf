/* A best route, in memory that does not grow with the number of cars.
 *
 * A parent for every car could take gigabytes. So the search keeps only some times' cars, as
 * waypoints, spread as evenly as a fixed allowance permits, and each car knows the last waypoint
 * behind it. That gives the route at those times. Each gap is then a smaller search of the same
 * kind, from a known car to a known car in a known time. The middle time is always kept, so gaps
 * shrink; on most grids every time is kept, and there are none.
 *
 * On a large grid, one search from start to goal would take many times as long as the tile
 * search. Its snapshots cut that into short legs. The last leg runs from the cars of
 * the last snapshot to the goal, and shows which of them is on the route. That car is the end of
 * the leg before. */
#include "core/tree_cut/snapshots.h"

/* Tests lower this, to reach gaps on small grids. */
#ifndef WAYPOINT_ALLOWANCE
#define WAYPOINT_ALLOWANCE (1 << 20)
#endif

typedef struct {
    Car car; /* its trail is the waypoint before it */
    int time;
} Waypoint;

enum { UNKNOWN = -1 }; /* a stop's state */

typedef struct {
    Frontier frontier;
    ARRAY_OF(Waypoint) waypoints;
    Stop *stops; /* by time */
} Tracer;

/* Drops the cars that cannot be at `end` in `time_left`, with as many cuts as it has. */
static void drop_strays(Frontier *frontier, Stop end, int time_left) {
    const Grid *grid = frontier->grid;
    const Place place = grid_place(grid, state_index(end.state));
    Car *now = frontier->now.each, *out = now;
    for (int i = 0, count = frontier->now.count; i < count; i++) {
        const Car car = now[i];
        const int distance = place_distance(grid_place(grid, state_index(car.state)), place);
        const bool is_outdone =
            frontier->best_rank[car.state] != frontier->base_rank + car.cuts_left;
        *out = car; /* kept or overwritten, with no branch */
        out += (distance <= time_left) & (car.cuts_left >= end.cuts_left) & !is_outdone;
    }
    frontier->now.count = (int)(out - now);
}

static bool keep_waypoints(Tracer *tracer, int time) {
    const int count = tracer->frontier.now.count, first = tracer->waypoints.count;
    Waypoint *kept = ARRAY_RESERVE(&tracer->waypoints, count);
    if (!kept) return false;

    Car *now = tracer->frontier.now.each;
    for (int i = 0; i < count; i++) {
        kept[i] = (Waypoint){now[i], time};
        now[i].trail = first + i;
    }
    tracer->waypoints.count += count;
    return true;
}

/* The allowance is paid out evenly over the times of a search. */
static bool should_keep(const Tracer *tracer, int from, int time, int to) {
    const int64_t allowed = (int64_t)WAYPOINT_ALLOWANCE * (time - from + 1) / (to - from);
    const int64_t wanted = (int64_t)tracer->waypoints.count + tracer->frontier.now.count;
    return wanted <= allowed || time == from || time == (from + to) / 2;
}

/* Searches from the cars of time `from` to the stop at time `to`, and fills in stops between. */
static bool trace(Tracer *tracer, int from, int to) {
    Frontier *frontier = &tracer->frontier;
    tracer->waypoints.count = 0;
    for (int time = from;; time++) {
        drop_strays(frontier, tracer->stops[to], to - time);
        if (time == to) break;
        if (should_keep(tracer, from, time, to) && !keep_waypoints(tracer, time)) return false;
        if (!frontier_advance(frontier)) return false;
    }

    /* Every car that is left has arrived. Follow the first one's trail back. */
    assert(frontier->now.count > 0);
    const Waypoint *waypoints = tracer->waypoints.each;
    const Car *arrival = frontier->now.each;
    for (int i = arrival->trail; i != NO_TRAIL; i = waypoints[i].car.trail)
        tracer->stops[waypoints[i].time] =
            (Stop){waypoints[i].car.state, waypoints[i].car.cuts_left};
    tracer->stops[to].state = arrival->state;
    return true;
}

static bool trace_from(Tracer *tracer, const Car *cars, int count, int from, int to) {
    Frontier *frontier = &tracer->frontier;
    frontier->now.count = 0;
    if (!ARRAY_ADD_ALL(&frontier->now, cars, count)) return false;
    frontier_restart(frontier, tracer->stops[to].cuts_left);
    return trace(tracer, from, to);
}

static int compare_states(const void *a, const void *b) {
    return ((const Car *)a)->state - ((const Car *)b)->state;
}

/* The order of the cars decides between equal routes, so it must not depend on the CPU's tiles.
 * Which other cars there are does not matter, since no car that is off every best route can outdo
 * one on it. */
static bool trace_leg(Tracer *tracer, const Snapshot *snapshot, int to) {
    Frontier *frontier = &tracer->frontier;
    frontier->now.count = 0;
    if (!KERNEL_FOR(frontier->work->host->cpu, tree_recall_cars)(
            snapshot, frontier->grid, frontier->k, tracer->stops[to], to, &frontier->now))
        return false;
    ARRAY_SORT(&frontier->now, compare_states);
    frontier_restart(frontier, tracer->stops[to].cuts_left);
    return trace(tracer, snapshot->time, to);
}

/* A leg knows nothing of where the search had been before, and only its length keeps its cars from
 * going back there. So in a labyrinth, long legs cost more than one search. */
static bool are_legs_short(const Grid *grid, const Snapshots *snapshots) {
    enum { ALWAYS_SHORT = 64 };
    return snapshots->count &&
           snapshots->each[0].time <= larger(ALWAYS_SHORT, (grid->rows + grid->cols) / 4);
}

/* The frontier is as it began. */
static bool trace_legs(Tracer *tracer, const Snapshots *snapshots, int commands) {
    if (!are_legs_short(tracer->frontier.grid, snapshots)) return trace(tracer, 1, commands);

    Car first[2];
    const int first_count = tracer->frontier.now.count;
    memcpy(first, tracer->frontier.now.each, (size_t)first_count * sizeof *first);

    int to = commands;
    for (int i = snapshots->count - 1; i >= 0; to = snapshots->each[i--].time)
        if (!trace_leg(tracer, &snapshots->each[i], to)) return false;
    return trace_from(tracer, first, first_count, 1, to);
}

/* Traces the first gap again and again, until there is none. */
static bool fill_gaps(Tracer *tracer, int commands) {
    const Stop *stops = tracer->stops;
    for (int from = 1; from < commands;) {
        int to = from + 1;
        while (stops[to].state == UNKNOWN) to++;
        if (to == from + 1) {
            from = to;
            continue;
        }
        const Car car = {stops[from].state, stops[from].cuts_left, NO_TRAIL};
        if (!trace_from(tracer, &car, 1, from, to)) return false;
    }
    return true;
}

/* The stops tell the axis alone, so the turns are worked out from the cells. */
static bool write_commands(Work *work, const Grid *grid, const Stop *stops, int commands,
                           Buffer *out) {
    static const char *const turns[HEADINGS] = {"", "R", "RR", "L"}; /* by quarters to the right */
    Heading heading = UP;
    int at = grid_index(grid, grid->start);
    for (int time = 1; time <= commands; time++) {
        const int step = state_index(stops[time].state) - at;
        if (!step) continue;

        const Heading way = abs(step) == 1 ? (step > 0 ? RIGHT : LEFT) : (step > 0 ? DOWN : UP);
        for (const char *turn = turns[heading_turned(way, -(int)heading)]; *turn; turn++)
            buffer_add_char(out, *turn);
        if (!buffer_add_char(out, 'F') || !work_spend(work, 5)) return false;
        heading = way;
        at += step;
    }
    return true;
}

bool tree_write_route(Work *work, const Grid *grid, int k, int commands, const Snapshots *snapshots,
                      Buffer *out) {
    assert(commands > 0);
    Tracer tracer = {.waypoints.work = work};
    Stop *stops = tracer.stops = work_alloc(work, ((size_t)commands + 1) * sizeof *stops);
    if (!stops || !frontier_begin(work, grid, k, &tracer.frontier)) return false;

    /* At first only the end is known: the goal, on either axis and with any cuts left. */
    for (int time = 0; time < commands; time++) stops[time].state = UNKNOWN;
    stops[commands] = (Stop){state_of(grid_index(grid, grid->goal), false), 0};

    const bool is_traced = trace_legs(&tracer, snapshots, commands) && fill_gaps(&tracer, commands);
    frontier_end(&tracer.frontier);
    ARRAY_FREE(&tracer.waypoints);
    return is_traced && write_commands(work, grid, stops, commands, out);
}
