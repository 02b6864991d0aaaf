/* A best route, in memory that does not grow with the number of labels.
 *
 * A parent for every label could take gigabytes. So the search keeps only some times' labels, as
 * waypoints, spread as evenly as a fixed allowance permits, and each label knows the last waypoint
 * behind it. That gives the route at those times. Each gap is then a smaller search of the same
 * kind, from a known car to a known car in a known time. The middle time is always kept, so gaps
 * shrink; on most grids every time is kept, and there are none. */
#include "tree_cut/labels.h"

/* Tests lower this, to reach gaps on small grids. */
#ifndef WAYPOINT_ALLOWANCE
#define WAYPOINT_ALLOWANCE (1 << 20)
#endif

typedef struct {
    Label label; /* its trail is the waypoint before it, or -1 */
    int time;
} Waypoint;

/* Where the route is at some time. */
typedef struct {
    int state; /* as in a Label, or UNKNOWN */
    int left;
} Stop;

enum { UNKNOWN = -1 };

typedef struct {
    Labels labels;
    Buffer waypoints;
    Stop *stops; /* by time */
} Tracer;

/* Drops the labels that cannot be at `end` in `time_left`, with as many cuts as it has. */
static void drop_strays(Labels *labels, Stop end, int time_left) {
    const Grid *grid = labels->grid;
    const Place place = grid_place(grid, end.state >> 1);
    Label *now = labels->now.data, *out = now;
    for (int i = 0, count = labels_count(labels); i < count; i++) {
        const int distance = place_distance(grid_place(grid, now[i].state >> 1), place);
        const bool is_outdone = labels->best[now[i].state] != labels->offset + now[i].left;
        *out = now[i];
        out += (distance <= time_left) & (now[i].left >= end.left) & !is_outdone;
    }
    labels->now.size = (size_t)(out - now) * sizeof *out;
}

static bool keep_waypoints(Tracer *tracer, int time) {
    const int count = labels_count(&tracer->labels);
    const int first = (int)(tracer->waypoints.size / sizeof(Waypoint));
    Waypoint *kept = buffer_reserve(&tracer->waypoints, (size_t)count * sizeof *kept);
    if (!kept) return false;
    Label *now = tracer->labels.now.data;
    for (int i = 0; i < count; i++) {
        kept[i] = (Waypoint){now[i], time};
        now[i].trail = first + i;
    }
    tracer->waypoints.size += (size_t)count * sizeof *kept;
    return true;
}

/* Searches from the labels of time `from` to the stop at time `to`, and fills in stops between. */
static bool trace(Tracer *tracer, int from, int to) {
    Labels *labels = &tracer->labels;
    tracer->waypoints.size = 0;
    for (int time = from;; time++) {
        drop_strays(labels, tracer->stops[to], to - time);
        if (time == to) break;
        const int64_t allowed = (int64_t)WAYPOINT_ALLOWANCE * (time - from + 1) / (to - from);
        const int64_t wanted =
            (int64_t)(tracer->waypoints.size / sizeof(Waypoint)) + labels_count(labels);
        const bool keeps = wanted <= allowed || time == from || time == (from + to) / 2;
        if ((keeps && !keep_waypoints(tracer, time)) || !labels_advance(labels)) return false;
    }
    const Waypoint *waypoints = tracer->waypoints.data;
    const Label *arrival = labels->now.data;
    for (int i = arrival->trail; i >= 0; i = waypoints[i].label.trail)
        tracer->stops[waypoints[i].time] =
            (Stop){waypoints[i].label.state, waypoints[i].label.left};
    tracer->stops[to].state = arrival->state;
    return true;
}

/* Starts afresh from one car, in a search that cannot spend more than `spare` of its cuts. */
static void restart(Labels *labels, Stop from, int spare, int *highest_rank) {
    labels->until_pruning = INT64_MAX;
    labels->offset = *highest_rank + 1 + spare - from.left;
    *highest_rank += 1 + spare;
    labels->best[from.state] = labels->offset + from.left;
    *(Label *)labels->now.data = (Label){from.state, from.left, -1};
    labels->now.size = sizeof(Label);
}

static bool write_commands(Work *work, const Grid *grid, const Stop *stops, int commands,
                           Buffer *out) {
    static const char *const turns[HEADINGS] = {"", "R", "RR", "L"};
    Heading heading = UP;
    int at = grid_index(grid, grid->start);
    for (int time = 1; time <= commands; time++) {
        const int step = (stops[time].state >> 1) - at;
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

bool tree_write_route(Work *work, const Grid *grid, int k, int commands, Buffer *out) {
    Tracer tracer = {.waypoints = buffer_new(work)};
    Stop *stops = tracer.stops = work_alloc(work, ((size_t)commands + 1) * sizeof *stops);
    if (!stops || !labels_begin(work, grid, k, &tracer.labels)) return false;
    for (int time = 0; time < commands; time++) stops[time].state = UNKNOWN;
    stops[commands] = (Stop){2 * grid_index(grid, grid->goal), 0};

    bool traced = trace(&tracer, 1, commands);
    for (int from = 1, highest_rank = k + 1; traced && from < commands;) {
        int to = from + 1;
        while (stops[to].state == UNKNOWN) to++;
        if (to == from + 1) {
            from = to;
        } else {
            restart(&tracer.labels, stops[from], stops[from].left - stops[to].left, &highest_rank);
            traced = trace(&tracer, from, to);
        }
    }
    labels_end(&tracer.labels);
    buffer_free(&tracer.waypoints);
    return traced && write_commands(work, grid, stops, commands, out);
}
