#include "core/generate/suite.h"

enum { MOST_PATHS = 15000, MOST_SEARCHED_CELLS = 30000 };

typedef struct {
    const Sketch *sketch;
    bool *is_on_path;
    int paths;
} Walk;

/* NOLINTNEXTLINE(misc-no-recursion): MOST_PATHS bounds its depth */
static void count_paths(Walk *walk, Place place, int cuts_left) {
    const Sketch *sketch = walk->sketch;
    if (walk->paths > MOST_PATHS || !sketch_holds(sketch, place)) return;
    bool *is_on_path = &walk->is_on_path[place.row * sketch->cols + place.col];
    const bool is_goal = place_equals(place, sketch->goal);
    cuts_left -= *sketch_at(sketch, place) && !is_goal && !place_equals(place, sketch->start);
    if (*is_on_path || cuts_left < 0) return;

    walk->paths++;
    if (is_goal) return;
    *is_on_path = true;
    for (Heading way = UP; way < HEADINGS; way++)
        count_paths(walk, place_ahead(place, way), cuts_left);
    *is_on_path = false;
}

/* Of up to k of the blocked cells. It stops counting once there are too many. */
static int64_t count_choices(const Sketch *sketch) {
    int blocked = 0;
    for (int i = 0; i < sketch_cells(sketch); i++) blocked += sketch->blocked[i];

    int64_t total = 1, of_this_size = 1;
    for (int size = 1; size <= sketch->k && total <= MOST_SEARCHED_CELLS; size++) {
        of_this_size = of_this_size * (blocked - size + 1) / size;
        total += of_this_size;
    }
    return total;
}

bool yields_to_brute_force(const Sketch *sketch) {
    if (count_choices(sketch) * sketch_cells(sketch) > MOST_SEARCHED_CELLS) return false;
    const Mark mark = sketch->work->mark;
    Walk walk = {sketch, work_alloc_zeroed(sketch->work, (size_t)sketch_cells(sketch))};
    if (walk.is_on_path) count_paths(&walk, sketch->start, sketch->k);
    work_rewind(sketch->work, mark);
    return walk.paths <= MOST_PATHS;
}
