/* laser grids that no random drawing would find. */
#include "core/generate/generate.h"
#include "core/laser/laser.h"

enum { FEWEST_DIAMONDS = 4, PERIOD = 4 };

/* Diamonds lie in bands three cells high, with a wall between bands. */
static int count_diamonds(int height, int width) {
    return (height + 1) / PERIOD * ((width + 1) / PERIOD);
}

/* A chain of diamonds that winds through the grid. The beam can go round each on either side for
 * the same mirrors, so the best paths double at every one.
 *
 *     ...*...*...
 *     C*...*...*.
 *     ...*...*...
 */
bool laser_sketch_slow(Sketch *sketch) {
    const bool upright = sketch->rows > sketch->cols;
    const int height = (int)smaller(sketch->rows, sketch->cols),
              width = (int)larger(sketch->rows, sketch->cols);
    if (count_diamonds(height, width) < FEWEST_DIAMONDS) return false;

    /* The chain starts at an offset within whatever room is left over. */
    const int depth = (height + 1) / PERIOD * PERIOD - 1,
              length = (width + 1) / PERIOD * PERIOD - 1;
    const int top = random_below(sketch->random, height - depth + 1);
    const int left = random_below(sketch->random, width - length + 1);

    memset(sketch->blocked, true, (size_t)sketch_cells(sketch));
    for (int y = 0; y < depth; y++) {
        /* The bands run one way and the other by turns, each with a door at its far end. */
        const int far_end = y / PERIOD % 2 ? 0 : length - 1;
        const bool is_between_bands = y % PERIOD == 3, is_middle = y % PERIOD == 1;
        for (int x = 0; x < length; x++) {
            const Place at = upright ? (Place){left + x, top + y} : (Place){top + y, left + x};
            *sketch_at(sketch, at) =
                is_between_bands ? x != far_end : x % PERIOD == (is_middle ? 1 : 3);
            if (y == 1 && x == 0) sketch->start = at;
            if (is_middle && x == far_end) sketch->goal = at;
        }
    }

    sketch_flip_at_random(sketch);
    return true;
}

void laser_sketch_long(Sketch *sketch) {
    terrain_switchbacks(sketch);
    sketch_flip_at_random(sketch);
}
