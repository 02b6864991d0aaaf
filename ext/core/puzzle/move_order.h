/* The moves of a plain search, and the orders in which a student might try them. */
#ifndef GRIDPUZZLE_PUZZLE_MOVE_ORDER_H
#define GRIDPUZZLE_PUZZLE_MOVE_ORDER_H

#include "core/grid/grid.h"

/* In quarters to the right. */
typedef enum { STRAIGHT_ON, TO_THE_RIGHT, ABOUT, TO_THE_LEFT } Turn;

/* In a list of moves each has a turn of its own. The list ends with one that does nothing. */
typedef struct {
    Turn turn;    /* made first */
    bool goes_on; /* whether it then goes one cell */
    int64_t cost;
} Move;

typedef struct {
    int count;                      /* of moves */
    Move moves[HEADINGS][HEADINGS]; /* by the heading before them */
    int starts[HEADINGS];           /* the headings, as the search sets out in them */
    bool is_by_compass;
} MoveOrder;

/* Order 0 is the list's own. Then comes each other order of the list, such as "left, right,
 * straight on", and then each order of the compass, such as "up, down, left, right". */
int move_orders(const Move *list);
MoveOrder move_order(const Move *list, int order);

#endif
