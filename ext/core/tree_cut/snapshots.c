#include "core/tree_cut/snapshots.h"

#include "core/tree_cut/board.h"

/* Commands between two snapshots, at first. */
enum { SHORTEST_INTERVAL = 32 };
_Static_assert(SHORTEST_INTERVAL % ROUND_STEPS == 0, "a round must end there on every CPU");

/* With no vectors, since a Buffer is not aligned for them. */
typedef struct {
    Place corner;
    uint64_t counters[PLANES][VECTOR_WORDS];
} SavedTile;

static bool is_due(const Snapshots *snapshots, uint32_t rounds) {
    return rounds % ((uint32_t)SHORTEST_INTERVAL / ROUND_STEPS << snapshots->thinnings) == 0;
}

static void thin_out(Snapshots *snapshots) {
    for (int i = 0; i < MOST_SNAPSHOTS / 2; i++) {
        buffer_free(&snapshots->each[2 * i].tiles);
        snapshots->each[i] = snapshots->each[2 * i + 1];
    }
    snapshots->count = MOST_SNAPSHOTS / 2;
    snapshots->thinnings++;
}

bool KERNEL_NAME(tree_take_snapshot)(Work *work, const Board *board, uint32_t rounds, int time,
                                     Snapshots *snapshots) {
    if (is_due(snapshots, rounds) && snapshots->count == MOST_SNAPSHOTS) thin_out(snapshots);
    if (!is_due(snapshots, rounds)) return true;

    Snapshot *snapshot = &snapshots->each[snapshots->count++];
    *snapshot = (Snapshot){time, buffer_new(work)};
    const size_t size = (size_t)board->changing_count * sizeof(SavedTile);
    SavedTile *saved = buffer_reserve(&snapshot->tiles, size);
    if (!saved) return false;

    /* A round ends at an even time. */
    for (int i = 0; i < board->changing_count; i++) {
        const int tile = board->changing[i];
        saved[i].corner = corner_of(tile, board->across, board->is_wide);
        memcpy(saved[i].counters, board->tiles[tile].counters[0], sizeof saved[i].counters);
    }
    snapshot->tiles.size = size;
    return true;
}

/* After one command the car on the start is horizontal, and each command or step changes that. */
static bool is_vertical_at(const Grid *grid, Place place, int time) {
    return (place_distance(place, grid->start) + time) % 2 == 0;
}

bool KERNEL_NAME(tree_recall_cars)(const Snapshot *snapshot, const Grid *grid, int k, Stop stop,
                                   int time, Cars *cars) {
    const bool wide = needs_wide_counters(k);
    const Place target = grid_place(grid, state_index(stop.state));
    const int reach = time - snapshot->time;
    const SavedTile *tiles = snapshot->tiles.data;
    const SavedTile *last = tiles + snapshot->tiles.size / sizeof *tiles;
    for (const SavedTile *tile = tiles; tile < last; tile++) {
        if (tile_distance(tile->corner, target, wide) > reach) continue;

        const Place corner = tile->corner;
        const Place end = {(int)smaller(corner.row + TILE_ROWS, grid->rows),
                           (int)smaller(corner.col + tile_cols(wide), grid->cols)};
        for (Place at = corner; at.row < end.row; at.row++) {
            for (at.col = corner.col; at.col < end.col; at.col++) {
                const Slot slot = slot_of(0, at, wide);
                const int cuts_left =
                    counter_in(tile->counters[slot.plane][slot.word], slot, wide) - 1;
                if (cuts_left < stop.cuts_left || place_distance(at, target) > reach) continue;

                const int state =
                    state_of(grid_index(grid, at), is_vertical_at(grid, at, snapshot->time));
                ARRAY_ADD(cars, (Car){state, cuts_left, NO_TRAIL});
            }
        }
        if (!work_spend(cars->work, 500)) break;
    }
    return work_ok(cars->work);
}
