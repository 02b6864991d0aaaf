/* tree_cut as the shared code sees it. */
#include "tree_cut/tree_cut.h"

static const Sprite sprites[] = {
    {'X', "start, facing up",
     "<path d='M0-19l9 12h-18z' stroke='#fff'/><circle r='10' fill='#fff' stroke='#111' "
     "stroke-width='1.5'/>"},
    {'T', "tree",
     "<path d='M-2 8h4v6h-4z' fill='#5d4024'/>"
     "<path d='M0-13l8 11h-4l7 11h-22l7-11h-4z' fill='#2c6e3f'/>"},
    {STUMP, "cut tree",
     "<g fill='#f3dfb8' stroke='#5d4024'><circle r='9' stroke-width='2'/><circle r='5'/>"
     "<circle r='1.5'/></g>"},
    {0},
};

const Puzzle tree_cut_puzzle = {
    .kind = "tree_cut",
    .function = "tree_cut_min",
    .syntax = {.open = 'G',
               .blocked = 'T',
               .start = 'X',
               .goal = 'Y',
               .cells = "G T X Y",
               .size_line = SIZE_SIDE_AND_K},
    .contest = {.most_cases = 10, .least_side = 2, .most_side = 10, .most_k = 5},
    .numbers_cases = true,
    .solution_noun = "route",
    .solution_symbols = "F A L R",
    .cost_noun = "command",
    .task =
        "drive from X to Y in the fewest commands: F goes forward, and L or R turns on the spot",
    .k_meaning = "the most trees that may be cut",
    .sprites = sprites,
    .check_limits = tree_check_limits,
    .solve = tree_solve,
    .write_solution = tree_write_solution,
    .replay = tree_drive,
    .mistakes = tree_mistakes,
    .trap_mistakes = tree_trap_mistakes,
    .sketch_slow = tree_sketch_slow,
    .sketch_long = tree_sketch_long,
    .plan_suite = tree_plan_suite,
};
