/* laser as the shared code sees it. */
#include "core/laser/laser.h"

#define MIRROR_SVG(line)                                                                           \
    "<path d='" line "' stroke='#111' stroke-width='4' stroke-linecap='round'/>"

static const Sprite sprites[] = {
    {'*', "wall", "<path d='M-16-16h32v32h-32z' fill='#56606b'/>"},
    {'/', "mirror", MIRROR_SVG("M-10 10l20-20")},
    {'\\', "mirror", MIRROR_SVG("M-10-10l20 20")},
    {0},
};

static const Statement statement = {
    .title = "Laser and Mirrors",
    .number = "6087",
    .source = "Laserphones, of the USA Computing Olympiad (USACO), which is problem 6087 of "
              "Baekjoon Online Judge",
    .rules = "Two cells of a room are marked `C`. Each other cell is empty, `.`, or a wall, `*`.\n"
             "A beam leaves one `C` upward, downward, to the left or to the right, as you choose, "
             "and must reach the other. It goes straight on, and is lost at a wall or at the edge "
             "of the room.\n"
             "You may put a mirror, `/` or `\\`, on any empty cell. Either face of it turns the "
             "beam by a right angle.\n"
             "The answer is the fewest mirrors that bring the beam there.",
    .solution =
        "A layout is the whole grid, with your mirrors written in. Put each row on a line "
        "of its own, or a `|` between the rows. If no layout can join the two, the answer is `-1`.",
    .input = "The first line holds the width `W` and then the height `H` of the room, each from 1 "
             "to 100. Then come `H` lines of `W` characters each, from the top row down.\n"
             "Exactly two characters are `C`. A beam can join them in every test.",
    .output = "Print the answer, on a line by itself.",
    .check_rules =
        "Follow it by hand, with the rules beside you: the width comes before the "
        "height, the beam may set out in any direction for nothing, and each turn takes one "
        "mirror.",
    .check_pruning =
        "Keep a cost for each pair of cell and direction. Take that cost as final only "
        "when it leaves a priority queue, and not when it is first reached.",
    .check_speed =
        "To make it quick, keep the best cost for each cell and direction, and go on from "
        "there only when that cost falls. With one cost for a cell, a stricter test would make it "
        "wrong.",
    .java_class = "Main",
    .example = "C.*.C/..*../*...*",
};

static const Corridor corridors[] = {
    {"CC", 2},    {"C./*C", 4},       {"C../**C", 4},        {"..C/C**", 4},
    {"C...C", 2}, {"C../**./C..", 4}, {"C.**/*..*/**.C", 2}, {"*****/*C..*/***C*/*****", 2},
    {NULL},
};

static Message count_mirrors(const Work *work, int64_t count) {
    return say(work, PLURAL(count, "%lld mirror", "%lld mirrors"), (long long)count);
}

const Puzzle laser_puzzle = {
    .kind = "laser",
    .function = "laser_mirrors",
    .syntax = {.open = '.',
               .blocked = '*',
               .start = 'C',
               .goal = 'C',
               .cells = ". * C",
               .size_line = SIZE_WIDTH_AND_HEIGHT},
    .contest = {.most_cases = 1, .least_side = 1, .most_side = 100, .is_always_solvable = true},
    .statement = &statement,
    .solution_noun = "layout",
    .solution_symbols = ". * C / \\",
    .cost_in_words = count_mirrors,
    .task = "join C to C with a beam, by putting the fewest mirrors, / or \\, on open cells",
    .sprites = sprites,
    .solve = laser_solve,
    .write_solution = laser_write_solution,
    .replay = laser_follow_beams,
    .mistakes = laser_mistakes,
    .corridors = corridors,
    .trap_mistakes = laser_trap_mistakes,
    .sketch_slow = laser_sketch_slow,
    .sketch_long = laser_sketch_long,
    .plan_suite = laser_plan_suite,
};
