/* What the programs of laser_pool.c have in common: the room, and how a beam moves through it. */
#ifndef GRIDPUZZLE_TESTS_LASER_POOL_ROOM_H
#define GRIDPUZZLE_TESTS_LASER_POOL_ROOM_H

#include "pool.h"

#include <stdbool.h>
#include <string.h>

enum { MAX_SIDE = 100, UNREACHED = 1000000000 };
enum { UP, RIGHT, DOWN, LEFT, HEADINGS, ANY_HEADING = HEADINGS };

/* Counts of variants. The choices are taken in this order: the C to start from, the order of the
 * headings, the heap. */
enum { ENDS = 2, WALKS = ENDS * ORDERS, HEAP_WALKS = WALKS * HEAPS };

typedef struct {
    Run *run;
    int width, height;
    char cells[MAX_SIDE][MAX_SIDE + 1];
    Node source, target;
    int order[HEADINGS]; /* in which the headings are tried */
} Room;

static inline void read_rows(Run *run, Room *room, int width, int height) {
    Node ends[ENDS] = {0};
    int ends_found = 0;
    for (int row = 0; row < height; row++) {
        memset(room->cells[row], 0, (size_t)width);
        read_word(run, room->cells[row], sizeof room->cells[row]);
        for (int col = 0; col < width; col++)
            if (room->cells[row][col] == 'C' && ends_found < ENDS)
                ends[ends_found++] = (Node){.row = row, .col = col, .heading = ANY_HEADING};
    }
    if (ends_found < ENDS) crash(run);

    const int first = choose(run, ENDS);
    room->run = run;
    room->width = width;
    room->height = height;
    room->source = ends[first];
    room->target = ends[1 - first];
    choose_order(run, room->order);
}

static inline void read_room(Run *run, Room *room) {
    const int width = read_int(run);
    const int height = read_int(run);
    read_rows(run, room, width, height);
}

static inline void answer(Run *run, int mirrors) { print(run, "%d\n", mirrors); }

static inline int min(int a, int b) { return a < b ? a : b; }

static inline bool is_open(const Room *room, Node at) {
    if (at.row < 0 || at.row >= room->height || at.col < 0 || at.col >= room->width) return false;
    return room->cells[at.row][at.col] != '*';
}

static inline bool is_target(const Room *room, Node at) {
    return at.row == room->target.row && at.col == room->target.col;
}

/* The beam one cell further on, having paid for a mirror if it turned. `extra` is its length. */
static inline Node moved(Node beam, int heading) {
    if (beam.heading != ANY_HEADING && beam.heading != heading) beam.cost++;
    beam.heading = heading;
    beam.row += (heading == DOWN) - (heading == UP);
    beam.col += (heading == RIGHT) - (heading == LEFT);
    beam.extra++;
    return beam;
}

/* Fills a table with UNREACHED, but for a 0 at the source. */
static inline void start_table(const Room *room, int table[][MAX_SIDE]) {
    for (int row = 0; row < room->height; row++)
        for (int col = 0; col < room->width; col++) table[row][col] = UNREACHED;
    table[room->source.row][room->source.col] = 0;
}

/* BFS runs until its queue is empty. The other two stop when they pop the target. */
typedef enum { BFS, ZERO_ONE, DIJKSTRA } Method;

static inline void start_queue(const Room *room, Method method) {
    Run *run = room->run;
    queue_reset(run, method == DIJKSTRA ? (Discipline)(FIRST_HEAP + choose(run, HEAPS)) : FIFO);
    push(run, room->source);
}

static inline void enqueue(Run *run, Method method, Node from, Node next) {
    if (method == ZERO_ONE && next.cost == from.cost)
        push_front(run, next);
    else
        push(run, next);
}

#endif
