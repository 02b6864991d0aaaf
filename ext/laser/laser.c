/* laser as the shared code sees it. */
#include "laser/laser.h"

#define MIRROR_SVG(line)                                                                           \
    "<path d='" line "' stroke='#111' stroke-width='4' stroke-linecap='round'/>"

static const Sprite sprites[] = {
    {'*', "wall", "<path d='M-16-16h32v32h-32z' fill='#56606b'/>"},
    {'/', "mirror", MIRROR_SVG("M-10 10l20-20")},
    {'\\', "mirror", MIRROR_SVG("M-10-10l20 20")},
    {0},
};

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
    .solution_noun = "layout",
    .solution_symbols = ". * C / \\",
    .cost_noun = "mirror",
    .task = "join C to C with a beam, by putting the fewest mirrors, / or \\, on open cells",
    .sprites = sprites,
    .solve = laser_solve,
    .write_solution = laser_write_solution,
    .replay = laser_follow_beams,
    .mistakes = laser_mistakes,
    .trap_mistakes = laser_trap_mistakes,
    .sketch_slow = laser_sketch_slow,
    .sketch_long = laser_sketch_long,
    .plan_suite = laser_plan_suite,
};
