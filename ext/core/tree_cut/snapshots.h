/* What the tile search keeps of its way, so that a route can be found again: its front, at a few
 * evenly spaced times.
 *
 * A car on a best route is always in the front. Had its counter been as high two commands earlier,
 * there would be a shorter route. */
#ifndef GRIDPUZZLE_TREE_CUT_SNAPSHOTS_H
#define GRIDPUZZLE_TREE_CUT_SNAPSHOTS_H

#include "core/tree_cut/frontier.h"

enum { MOST_SNAPSHOTS = 32 };

typedef struct {
    int time;
    Buffer tiles; /* as the kernel has them */
} Snapshot;

/* The times depend on the answer alone, and not on the CPU. */
struct Snapshots {
    Snapshot each[MOST_SNAPSHOTS];
    int count;
    int thinnings; /* how often every other one has been dropped */
};

static inline void snapshots_begin(Snapshots *snapshots) {
    snapshots->count = snapshots->thinnings = 0;
}

/* Gives their memory back, and begins again. */
static inline void snapshots_clear(Snapshots *snapshots) {
    for (int i = 0; i < snapshots->count; i++) buffer_free(&snapshots->each[i].tiles);
    snapshots_begin(snapshots);
}

typedef struct Board Board;

/* To be called after each round, of which there have been `rounds`. Takes a snapshot if one
 * is due. */
DECLARE_KERNEL(bool, tree_take_snapshot,
               (Work *, const Board *, uint32_t rounds, int time, Snapshots *));

/* Appends, in no set order, the cars of a snapshot that are near enough to be at a later stop at
 * its time, and have the cuts for it. */
DECLARE_KERNEL(bool, tree_recall_cars,
               (const Snapshot *, const Grid *, int k, Stop, int time, Cars *cars));

#endif
