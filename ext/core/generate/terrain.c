#include "core/generate/generate.h"

/* Picks two places of a `rows` x `cols` lattice, at least `nearest` apart, and in different rows
 * and columns if the lattice has room. */
static void place_ends(Sketch *sketch, int rows, int cols, int nearest) {
    Random *random = sketch->random;
    const int least_gap = rows > 1 && cols > 1, span = rows + cols - 2;

    /* The ends are opposite corners of a box. First its size, then its place, then
     * which corners. */
    const int distance = random_between(random, (int)smaller(larger(nearest, 2), span), span);
    const int down = random_between(random, (int)larger(least_gap, distance - (cols - 1)),
                                    (int)smaller(rows - 1, distance - least_gap));
    const int across = distance - down;
    const int top = random_below(random, rows - down);
    const int left = random_below(random, cols - across);
    const int corner = random_below(random, 4);

    const bool starts_low = corner / 2, starts_right = corner % 2;
    sketch->start = (Place){top + starts_low * down, left + starts_right * across};
    sketch->goal = (Place){top + !starts_low * down, left + !starts_right * across};
}

/* The more that may be cut, the denser the noise must be for k to matter. */
static int fitting_percent(const Sketch *sketch) {
    enum { WITHOUT_CUTS = 30, FOR_CUTTING_RIGHT_ACROSS = 120, DENSEST = 80 };
    const int64_t more =
        FOR_CUTTING_RIGHT_ACROSS * (int64_t)sketch->k / (sketch->rows + sketch->cols);
    return (int)smaller(DENSEST, WITHOUT_CUTS + more);
}

/* A way that is being carved, and the blocked cells to leave along it. */
typedef struct {
    Place at;
    int steps_left;
    int blocks_left;
} Way;

/* Carves in short straight stretches, so that the way does not stand out from the noise. */
static void carve_to(Sketch *sketch, Way *way, Place to) {
    enum { LONGEST_STRETCH = 3 };
    while (!place_equals(way->at, to) && work_spend(sketch->work, 20)) {
        /* The further there is to go along an axis, the likelier it is. */
        const bool vertical =
            random_below(sketch->random, place_distance(way->at, to)) < abs(to.row - way->at.row);
        const Place end = vertical ? (Place){to.row, way->at.col} : (Place){way->at.row, to.col};

        int stretch = random_between(sketch->random, 1, LONGEST_STRETCH);
        for (; stretch && !place_equals(way->at, end); stretch--) {
            way->at = place_ahead(way->at, heading_between(way->at, end));
            const bool blocks = random_below(sketch->random, way->steps_left--) < way->blocks_left;
            way->blocks_left -= blocks;
            *sketch_at(sketch, way->at) = blocks;
        }
    }
}

enum { MOST_DETOURS = 3 };

/* Carves from the start to the goal by way of some random places, and leaves `blocks` in the way.
 * A cell that is passed twice is a loop that the best path leaves out. */
static void carve_way(Sketch *sketch, int detours, int blocks) {
    assert(detours <= MOST_DETOURS);
    Place stops[MOST_DETOURS + 1];
    Way way = {sketch->start, 0, blocks};
    for (int i = 0; i <= detours; i++) {
        stops[i] = i < detours ? sketch_any_place(sketch) : sketch->goal;
        way.steps_left += place_distance(i ? stops[i - 1] : sketch->start, stops[i]);
    }

    for (int i = 0; i <= detours; i++) carve_to(sketch, &way, stops[i]);
}

void terrain_open(Sketch *sketch) {
    memset(sketch->blocked, false, (size_t)sketch_cells(sketch));
    sketch->start = sketch_any_place(sketch);
    do sketch->goal = sketch_any_place(sketch);
    while (place_equals(sketch->goal, sketch->start));
}

void terrain_noise(Sketch *sketch) {
    place_ends(sketch, sketch->rows, sketch->cols, divide_up(sketch_span(sketch), 2));
    sketch_noise(sketch, fitting_percent(sketch) + random_between(sketch->random, -10, 5));
    const int detours = random_below(sketch->random, 2);
    carve_way(sketch, detours, random_between(sketch->random, sketch->k / 2, sketch->k));
}

void terrain_wilds(Sketch *sketch) {
    place_ends(sketch, sketch->rows, sketch->cols, sketch_span(sketch) / 3);
    sketch_noise(sketch, fitting_percent(sketch) + random_between(sketch->random, -15, 20));
    carve_way(sketch, random_between(sketch->random, 0, MOST_DETOURS), sketch->k);
}

void terrain_straight(Sketch *sketch) {
    enum { VERTICAL_PERCENT = 75 }; /* the car starts facing up, so those show more */
    const Place line = sketch_any_place(sketch);
    const bool vertical =
        sketch->cols == 1 || (sketch->rows > 1 && random_percent(sketch->random, VERTICAL_PERCENT));
    place_ends(sketch, vertical ? sketch->rows : 1, vertical ? 1 : sketch->cols, 2);
    if (vertical)
        sketch->start.col = sketch->goal.col = line.col;
    else
        sketch->start.row = sketch->goal.row = line.row;

    /* The first step takes one of the cuts. */
    sketch_noise(sketch, fitting_percent(sketch));
    carve_way(sketch, 0, (int)larger(0, sketch->k - 1));
    *sketch_at(sketch, place_ahead(sketch->start, heading_between(sketch->start, sketch->goal))) =
        sketch->k > 0;
}

/* Rooms lie on every other line. An even side has one line to spare, which thickens one wall. */
static Place room_place(Place room, Place thick_wall) {
    return (Place){2 * room.row + (room.row > thick_wall.row),
                   2 * room.col + (room.col > thick_wall.col)};
}

/* Opens the cells after `from`, up to and including `to`. */
static void open_passage(Sketch *sketch, Place from, Place to, Heading way) {
    while (!place_equals(from, to)) {
        from = place_ahead(from, way);
        *sketch_at(sketch, from) = false;
    }
}

/* Picks a way from `room` to one that is still closed. False if there is none. */
static bool pick_closed_room(Sketch *sketch, Place room, Place thick_wall, Heading *picked) {
    Heading ways[HEADINGS];
    int count = 0;
    for (Heading way = UP; way < HEADINGS; way++) {
        const Place next = room_place(place_ahead(room, way), thick_wall);
        if (sketch_holds(sketch, next) && *sketch_at(sketch, next)) ways[count++] = way;
    }
    if (count) *picked = ways[random_below(sketch->random, count)];
    return count > 0;
}

void terrain_maze(Sketch *sketch) {
    assert(sketch->rows >= 3 && sketch->cols >= 3);
    const int rows = (sketch->rows + 1) / 2, cols = (sketch->cols + 1) / 2; /* of rooms */
    Place thick_wall = {rows, cols};
    if (sketch->rows % 2 == 0) thick_wall.row = random_below(sketch->random, rows - 1);
    if (sketch->cols % 2 == 0) thick_wall.col = random_below(sketch->random, cols - 1);

    /* All is wall but one room. */
    const Mark mark = sketch->work->mark;
    Place *trail = work_alloc(sketch->work, (size_t)rows * (size_t)cols * sizeof *trail);
    if (!trail) return;
    trail[0].row = random_below(sketch->random, rows);
    trail[0].col = random_below(sketch->random, cols);
    memset(sketch->blocked, true, (size_t)sketch_cells(sketch));
    *sketch_at(sketch, room_place(trail[0], thick_wall)) = false;

    /* A depth-first walk opens the way into each room that it finds closed. */
    for (int depth = 0; depth >= 0 && work_spend(sketch->work, 30);) {
        const Place room = trail[depth];
        Heading way;
        if (pick_closed_room(sketch, room, thick_wall, &way)) {
            const Place next = trail[++depth] = place_ahead(room, way);
            open_passage(sketch, room_place(room, thick_wall), room_place(next, thick_wall), way);
        } else {
            depth--;
        }
    }
    work_rewind(sketch->work, mark);

    /* Both ends must fall on open cells. */
    do place_ends(sketch, sketch->rows, sketch->cols, divide_up(sketch_span(sketch), 2));
    while ((*sketch_at(sketch, sketch->start) || *sketch_at(sketch, sketch->goal)) &&
           work_ok(sketch->work));
}

/* The goal lies on an island made of a few diamonds. A step changes the distance from the island by
 * at most one, so if the start is more than k + 1 away, any path crosses k + 1 rings of the
 * barrier. */
void terrain_divided(Sketch *sketch) {
    enum { DIAMONDS = 5 };
    const int thickness = sketch->k + 1;
    assert(sketch_span(sketch) > thickness);
    place_ends(sketch, sketch->rows, sketch->cols,
               (int)larger(thickness + 1, divide_up(sketch_span(sketch), 2)));
    sketch_noise(sketch, random_between(sketch->random, 10, 30));

    /* The first diamond is round the goal. One that would come too near the start is left out. */
    Place centre[DIAMONDS];
    int radius[DIAMONDS], count = 0;
    for (int i = 0; i < DIAMONDS; i++) {
        centre[count] = i ? sketch_any_place(sketch) : sketch->goal;
        const int room = place_distance(centre[count], sketch->start) - thickness - 1;
        if (room >= 0) radius[count++] = random_below(sketch->random, room / 2 + 1);
    }

    for (Place at = {0, 0}; at.row < sketch->rows; at.row++) {
        for (at.col = 0; at.col < sketch->cols && work_spend(sketch->work, 10); at.col++) {
            int64_t offshore = INT32_MAX;
            for (int i = 0; i < count; i++)
                offshore = smaller(offshore, place_distance(at, centre[i]) - radius[i]);
            *sketch_at(sketch, at) |= offshore >= 1 && offshore <= thickness;
        }
    }
}

/* Diagonal hedges with a gap at alternate ends make one corridor that turns at every cell. The wood
 * round the goal takes all the cuts, so none is left for a hedge. */
void terrain_switchbacks(Sketch *sketch) {
    enum { PERIOD = 3 }; /* diagonals from one hedge to the next */
    const int first_hedge = random_between(sketch->random, 2, 4);
    sketch->start = (Place){0, 0};
    sketch->goal = (Place){sketch->rows - 1, sketch->cols - 1};
    for (Place at = {0, 0}; at.row < sketch->rows; at.row++) {
        for (at.col = 0; at.col < sketch->cols; at.col++) {
            const int past_first = at.row + at.col - first_hedge;
            const bool is_gap = past_first / PERIOD % 2 ? at.row == 0 || at.col == sketch->cols - 1
                                                        : at.col == 0 || at.row == sketch->rows - 1;
            *sketch_at(sketch, at) = past_first >= 0 && past_first % PERIOD == 0 && !is_gap;
        }
    }
    sketch_bury_goal(sketch, sketch->k);
}

static void move_end(Sketch *sketch, Place *end, Place other_end, Heading way) {
    const Place to = place_ahead(*end, way);
    if (sketch_holds(sketch, to) && !place_equals(to, other_end)) *end = to;
}

void terrain_mutate(Sketch *sketch) {
    enum { MOVE_START, MOVE_GOAL, CHOICES = 16 }; /* the others flip one cell or two, by turns */
    const int choice = random_below(sketch->random, CHOICES);
    const Heading way = (Heading)random_below(sketch->random, HEADINGS);
    if (choice == MOVE_START) {
        move_end(sketch, &sketch->start, sketch->goal, way);
    } else if (choice == MOVE_GOAL) {
        move_end(sketch, &sketch->goal, sketch->start, way);
    } else {
        const Place at = sketch_any_place(sketch), beside = place_ahead(at, way);
        *sketch_at(sketch, at) ^= true;
        if (choice % 2 && sketch_holds(sketch, beside)) *sketch_at(sketch, beside) ^= true;
    }
}
