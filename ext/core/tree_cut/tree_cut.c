/* tree_cut as the shared code sees it. */
#include "core/tree_cut/tree_cut.h"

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

static const Statement statement = {
    .title = WORDS("Tree Cutting"),
    .number = "22683",
    .source = "problem 22683 of the SW Expert Academy (SWEA)",
    .rules = "A car stands on the cell `X` of a forest, facing up, and must reach the cell `Y`. "
             "Each other cell is ground, `G`, or a tree, `T`.\n"
             "The car takes three commands. `F` drives it one cell forward, and `L` and `R` turn "
             "it a quarter to the left or the right, on the spot. It may not leave the grid.\n"
             "Driving into a tree cuts that tree for good, and takes no further command. At most "
             "`k` trees may be cut.\n"
             "The answer is the fewest commands that put the car on `Y`, or `-1` if it cannot get "
             "there.",
    .solution = "A route is its commands in order, as the letters `F`, `L` and `R`.",
    .input = "The first line holds the number of cases, from 1 to 10.\n"
             "Each case starts with a line of two numbers: the side `N` of the forest, from 2 to "
             "10, and `k`, from 0 to 5. Then come `N` lines of `N` letters each, from the top row "
             "down. Exactly one letter is `X`, and exactly one is `Y`.",
    .output = "Print a line for each case: a `#`, the number of the case counting from 1, a space, "
              "and the answer.",
    .check_rules =
        "Follow it by hand, with the rules beside you: the car starts facing up, each "
        "step and each quarter turn is one command, a cut is free, and at most k trees may fall.",
    .check_pruning =
        "Keep a cost for each combination of cell, heading and number of cuts. Take that cost as "
        "final only when it leaves a priority queue, or a plain queue in which each command is a "
        "step of its own.",
    .check_speed =
        "To make it quick, keep the best cost for each cell, heading and number of cuts, and go on "
        "from there only when that cost falls.",
    .java_class = "Solution",
    .example = "GGTY/GTTG/GTGG/XGTT",
    .example_k = 1,
};

static const Corridor corridors[] = {
    {"XY/TT", 4},
    {"XG/TY", 4},
    {"GX/YT", 4},
    {"TTT/XTY/TTT", 4, .k = 1},
    {"TTT/XTY/TTT", 1},
    {"TTTT/XTTY/TTTT/TTTT", 1, .k = 1},
    {"TTTT/XTTY/TTTT/TTTT", 1, .k = 2},
    {"TTTT/TXGT/TTGG/TTTY", 2},
    {"XGG/TTG/YGG", 4},
    {"TTTXTTT/TTTTTTT/TTTTTTT/TTTTTTT/TTTTTTT/TTTTTTT/TTTYTTT", 1, .k = 5},
    {NULL},
};

static Message count_commands(const Work *work, int64_t count) {
    return say(work, PLURAL(count, "%lld command", "%lld commands"), (long long)count);
}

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
    .statement = &statement,
    .numbers_cases = true,
    .solution_noun = "route",
    .solution_symbols = "F A L R",
    .cost_in_words = count_commands,
    .task =
        "drive from X to Y in the fewest commands: F goes forward, and L or R turns on the spot",
    .k_meaning = "the most trees that may be cut",
    .sprites = sprites,
    .check_limits = tree_check_limits,
    .solve = tree_solve,
    .write_solution = tree_write_solution,
    .replay = tree_drive,
    .mistakes = tree_mistakes,
    .corridors = corridors,
    .trap_mistakes = tree_trap_mistakes,
    .sketch_slow = tree_sketch_slow,
    .sketch_long = tree_sketch_long,
    .plan_suite = tree_plan_suite,
};
