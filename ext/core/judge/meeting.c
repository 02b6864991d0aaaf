#include "core/judge/meeting.h"

#include "core/puzzle/problem.h"

enum { MOST_CELLS = 144, FAR = INT32_MAX / 2 };

typedef struct {
    Place place;
    Heading heading;
    int cuts;
    int from_start, to_goal; /* the least costs, or FAR */
} Way;

typedef struct {
    const Problem *problem;
    const PlainSearch *search;
    Way *each; /* those of one cell lie together */
    int count, per_cell;
} Ways;

static Way *way_at(const Ways *ways, Place place, int heading, int cuts) {
    const int cell = place.row * ways->problem->grid.cols + place.col;
    return &ways->each[cell * ways->per_cell + cuts * HEADINGS + heading];
}

/* NULL if the move is not allowed. */
static Way *way_after(const Ways *ways, const Way *from, const Move *move) {
    const Grid *grid = &ways->problem->grid;
    const Heading heading = heading_turned((Heading)from->heading, (int)move->turn);
    const Place place = move->goes_on ? place_ahead(from->place, heading) : from->place;
    if (!grid_holds(grid, place)) return NULL;
    const int cuts = from->cuts + (move->goes_on && !grid_is_open(grid, grid_index(grid, place)));
    return cuts <= ways->problem->k ? way_at(ways, place, heading, cuts) : NULL;
}

static void list_ways(Ways *ways) {
    const Grid *grid = &ways->problem->grid;
    for (int i = 0; i < ways->count; i++) {
        const int cell = i / ways->per_cell;
        Way way = {{cell / grid->cols, cell % grid->cols},
                   i % HEADINGS,
                   i % ways->per_cell / HEADINGS,
                   FAR,
                   FAR};
        if (place_equals(way.place, grid->start) && !way.cuts &&
            ways->search->headings >> way.heading & 1)
            way.from_start = 0;
        if (place_equals(way.place, grid->goal)) way.to_goal = 0;
        ways->each[i] = way;
    }
}

static bool lower(int *cost, int64_t to) {
    if (to >= *cost) return false;
    *cost = (int)to;
    return true;
}

/* Returns whether any cost has fallen. */
static bool relax(Ways *ways) {
    bool has_changed = false;
    for (Way *from = ways->each; from < ways->each + ways->count; from++)
        for (const Move *move = ways->search->moves; move->turn || move->goes_on; move++) {
            Way *to = way_after(ways, from, move);
            if (!to) continue;
            has_changed |= lower(&to->from_start, from->from_start + move->cost);
            has_changed |= lower(&from->to_goal, to->to_goal + move->cost);
        }
    return has_changed;
}

static int64_t total_of(const Way *way) {
    return way->to_goal == FAR ? UNREACHABLE : way->from_start + way->to_goal;
}

static bool shuts_out(const PlainSearch *search, const Way *loser, const Way *winner) {
    return loser->from_start <= winner->from_start &&
           (search->ignores_heading || search->closes_cells || loser->heading == winner->heading) &&
           (search->ignores_cuts || loser->cuts == winner->cuts);
}

static Message way_in_words(const Puzzle *puzzle, const Way *way) {
    static const char *const headings[HEADINGS] = {"up", "right", "down", "left"};
    const Message cuts = message_format(" and %d cut%s", way->cuts, plural(way->cuts));
    return message_format("heading %s after %d %s%s%s", headings[way->heading], way->from_start,
                          puzzle->cost_noun, plural(way->from_start),
                          puzzle_takes_k(puzzle) ? cuts.text : "");
}

static Message in_words(const Puzzle *puzzle, const Way *loser, const Way *winner) {
    const Message end = loser->to_goal == FAR ? message_format("cannot get there")
                                              : message_format("needs %d", (int)total_of(loser));
    return message_format(
        "Here two ways reach row %d, column %d: one %s, and one %s. The second looks "
        "no better, but it reaches the goal with %d in all, and the first %s.",
        winner->place.row + 1, winner->place.col + 1, way_in_words(puzzle, loser).text,
        way_in_words(puzzle, winner).text, (int)total_of(winner), end.text);
}

Message meeting_in_words(Work *work, const Problem *problem, const PlainSearch *search,
                         int64_t got) {
    const int64_t answer = problem_solve(work, problem);
    Ways ways = {problem, search, .per_cell = HEADINGS * ((int)problem->k + 1)};
    ways.count = grid_cells(&problem->grid) * ways.per_cell;
    if (grid_cells(&problem->grid) > MOST_CELLS || problem->k > problem->puzzle->contest.most_k ||
        answer == UNREACHABLE || !(ways.each = work_alloc(work, (size_t)ways.count * sizeof(Way))))
        return (Message){""};

    list_ways(&ways);
    while (relax(&ways)) continue;

    /* The meeting nearest to the goal, since the winner may have lost others and made up for them.
     */
    const Way *loser = NULL, *winner = NULL;
    for (int i = 0; i < ways.count; i++) {
        const Way *way = &ways.each[i], *first = way - i % ways.per_cell;
        if (total_of(way) != answer || (winner && winner->to_goal <= way->to_goal)) continue;
        for (const Way *other = first; other < first + ways.per_cell; other++)
            if (total_of(other) == got && shuts_out(search, other, way)) {
                loser = other;
                winner = way;
            }
    }
    return winner ? in_words(problem->puzzle, loser, winner) : (Message){""};
}
