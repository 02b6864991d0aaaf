/* The mistakes that solutions to laser are known to make. */
#include "laser/laser.h"

static const Move beam[] = {
    {STRAIGHT_ON, true, 0}, {TO_THE_LEFT, true, 1}, {TO_THE_RIGHT, true, 1}, {0}};
static const Move any_turn[] = {
    {STRAIGHT_ON, true, 0}, {TO_THE_LEFT, true, 1}, {TO_THE_RIGHT, true, 1}, {ABOUT, true, 1}, {0}};

/* A step outweighs all the turns that a path can have. */
enum { STEP = MAX_PLAIN_STATES };
static const Move steps_first[] = {
    {STRAIGHT_ON, true, STEP}, {TO_THE_LEFT, true, STEP + 1}, {TO_THE_RIGHT, true, STEP + 1}, {0}};

const Mistake laser_mistakes[] = {
    {"one_visit_per_cell",
     "Each cell is visited once, so a beam that comes later in a more useful direction is dropped.",
     {{beam, ANY_HEADING, .ignores_heading = true, .expands_once = true},
      {beam, ANY_HEADING, CHEAPEST_THEN_NEWEST, .ignores_heading = true, .expands_once = true},
      {beam, ANY_HEADING, HEAP_OF_TUPLES, .ignores_heading = true, .expands_once = true},
      {beam, ANY_HEADING, FREE_MOVES_FIRST, .ignores_heading = true, .expands_once = true},
      {beam, ANY_HEADING, .ignores_heading = true, .queues_once = true},
      {beam, ANY_HEADING, FREE_MOVES_FIRST, .ignores_heading = true, .queues_once = true},
      {beam, ANY_HEADING, OLDEST_FIRST, .ignores_heading = true, .queues_once = true}}},
    {"strictly_better_only",
     "A cell is entered again only with fewer mirrors, though as many mirrors in another direction "
     "can save one later.",
     {{beam, ANY_HEADING, OLDEST_FIRST, .ignores_heading = true},
      {beam, ANY_HEADING, CHEAPEST_THEN_NEWEST, .ignores_heading = true},
      {beam, ANY_HEADING, HEAP_OF_TUPLES, .ignores_heading = true}}},
    {"counts_segments",
     "The straight stretches of the beam are counted, and there is one more of those than of "
     "mirrors.",
     {{beam, ANY_HEADING, .first_cost = 1}}},
    {"fixed_first_direction",
     "The beam starts one way, such as to the right, and pays a mirror to go any other, though its "
     "first direction is free.",
     {{any_turn, 1 << RIGHT}, {any_turn, 1 << UP}, {any_turn, 1 << DOWN}, {any_turn, 1 << LEFT}}},
    {"shortest_path_turns",
     "The turns of a shortest path are counted, but a longer path can have fewer.",
     {{steps_first, ANY_HEADING, OLDEST_FIRST, .tie_break = STEP},
      {beam, ANY_HEADING, OLDEST_FIRST, .stops_at_first_sight = true}}},
    {0},
};

/* Frozen. */
const char *const laser_trap_mistakes[] = {
    "one_visit_per_cell",    "strictly_better_only", "counts_segments",
    "fixed_first_direction", "shortest_path_turns",  NULL,
};
