/* Programs for the tree cutting problem: the fewest commands (forward, turn left, turn right)
 * that take a car from X, facing up, to Y through at most K trees. */
#include "tree_cut_pool.h"
#include "pool.h"

#include <stdbool.h>
#include <stddef.h>

/* Defines the main function of a program from the fields of its Design. */
#define DESIGN(name, ...)                                                                          \
    static void name(Run *run) { run_tree_cut_design(run, (Design){__VA_ARGS__}); }

/* ---- Wrong: the table tells too few states apart ---- */

/* An early arrival through trees shuts out a later one that has cuts to spare. */
DESIGN(bfs_forgets_cuts, BFS, HEADING_ONLY)
/* Keeps the two layers that would do for K = 1: has cut, and has not. */
DESIGN(bfs_notes_has_cut, BFS, HEADING_AND_HAS_CUT)
/* Tells only whether any cut is left, not how many. */
DESIGN(bfs_notes_can_cut, BFS, HEADING_AND_CAN_CUT)
/* Packs six counts into five places: five cuts look like none at the next heading. */
DESIGN(bfs_keys_collide, BFS, HEADING_TIMES_5_PLUS_CUTS)
/* Without the heading, the first push of a cell need not be its cheapest. */
DESIGN(dijkstra_marks_cells_on_push, DIJKSTRA, CUTS_ONLY, FIRST_ONLY)
/* Lets ties through, but still drops a dearer arrival that has cuts to spare. */
DESIGN(dfs_forgets_cuts, DFS, HEADING_ONLY, NO_DEARER)

/* ---- Wrong: an arrival is dropped for one that is not as good ---- */

/* Marks states visited as a BFS does, though its moves differ in cost. */
DESIGN(spfa_marks_on_push, SPFA, .rule = FIRST_ONLY)
/* Borrows a rule that is sound only if arrivals come in order of cost, as pushes do not. */
DESIGN(dijkstra_fewest_cuts, DIJKSTRA, CELL_ONLY, FEWER_CUTS)
/* Looks at the cuts only to break a tie in cost. */
DESIGN(spfa_cost_then_cuts, SPFA, HEADING_ONLY, CHEAPER_THEN_FEWER_CUTS)
/* These three keep the least cost and the fewest cuts apart, and so compare each arrival with
 * a pair that perhaps no single path has. */
DESIGN(dijkstra_two_minima, DIJKSTRA, CELL_ONLY, BELOW_EITHER_MINIMUM)
DESIGN(spfa_two_minima, SPFA, HEADING_ONLY, BELOW_EITHER_MINIMUM)
DESIGN(dfs_two_minima, DFS, HEADING_ONLY, BELOW_EITHER_MINIMUM)
/* Caches costs that were found while the path of the moment stood in the way. */
DESIGN(dfs_caches_blocked_results, CACHING_DFS)

/* ---- Wrong: the search ends too soon ---- */

/* Returns on pushing Y, though another neighbour may get there without a turn. */
DESIGN(dijkstra_stops_at_first_sight, DIJKSTRA, .bug = STOPS_AT_FIRST_SIGHT)
/* A plain queue reaches Y first by the fewest cells, not the fewest commands. */
DESIGN(spfa_stops_at_first_pop, SPFA, .bug = STOPS_AT_FIRST_POP)
/* Counts on one more turn even when Y is straight ahead. */
DESIGN(dfs_bound_too_high, DFS, .bound = COST_PLUS_DISTANCE_AND_TURN)

/* ---- Wrong: turns and cuts ---- */

/* Subtracts headings, so a turn between up and left costs 3. */
DESIGN(turn_by_difference, DIJKSTRA, .bug = TURN_BY_DIFFERENCE)
/* Charges 1 for any change of heading. */
DESIGN(cheap_u_turn, DIJKSTRA, .bug = CHEAP_U_TURN)
/* Never turns right round, which the very first move may need. */
DESIGN(no_u_turn, DFS, .bug = NO_U_TURN)
/* Tests cuts <= K before it counts the new tree. */
DESIGN(one_cut_too_many, BFS, HEADING_ONLY, FEWER_CUTS, .bug = ONE_CUT_TOO_MANY)
/* Tests cuts < K after it counts the new tree. */
DESIGN(one_cut_too_few, BFS, .bug = ONE_CUT_TOO_FEW)
/* Puts the saw away when a cut brings the count to K, which never happens if K = 0. */
DESIGN(zero_means_no_limit, BFS, HEADING_ONLY, FEWER_CUTS, .bug = ZERO_MEANS_NO_LIMIT)
/* Accepts Y only with every cut spent. */
DESIGN(exactly_k_cuts, BFS, .bug = EXACTLY_K_CUTS)

/* ---- Wrong: sizes, edges and output ---- */

/* Has layers for 0 to 4 cuts, and crashes on a fifth. */
DESIGN(five_layers, BFS, .bug = FIVE_LAYERS)
/* Queues in an array of 2000 that does not wrap round; there are up to 2400 states. */
DESIGN(small_queue, BFS, .bug = SMALL_QUEUE)
/* Takes 99 for infinity, which a winding path can reach. */
DESIGN(small_infinity, SPFA, .bug = SMALL_INFINITY)
/* Prints 0 in place of -1. */
DESIGN(zero_if_unreachable, BFS, .bug = ZERO_IF_UNREACHABLE)
/* Prints its infinity in place of -1. */
DESIGN(infinity_if_unreachable, SPFA, .bug = INFINITY_IF_UNREACHABLE)
/* Tests col > 0. */
DESIGN(skips_first_column, BFS, .bug = SKIPS_FIRST_COLUMN)
/* Tests row < N - 1. */
DESIGN(skips_last_row, BFS, .bug = SKIPS_LAST_ROW)

/* ---- Wrong: left over from the case before ---- */

/* Sets the best answer to infinity once for the whole file. */
DESIGN(stale_best, DFS, .bug = STALE_BEST)
/* Returns at Y and leaves the rest of the queue to the next case. */
DESIGN(stale_queue, BFS, .bug = STALE_QUEUE)
/* Knows the edge by its blank cells, so can drive on what is left of a larger grid. */
DESIGN(stale_grid, BFS, .bug = STALE_GRID)

/* ---- Right, but too slow ---- */

/* Tries every path that does not cross itself. */
DESIGN(every_path, DFS, .rule = EVERY_ARRIVAL)
/* Has nothing to prune with until it first finds Y. */
DESIGN(paths_below_best, DFS, .rule = EVERY_ARRIVAL, .bound = COST_SO_FAR)
/* Rules out -1 at once, but can still get lost in an open dead end. */
DESIGN(paths_if_reachable, DFS, .rule = EVERY_ARRIVAL, .bound = COST_PLUS_DISTANCE,
       .checks_reachability = true)
/* Quick when the answer is close to the distance, and only then. */
DESIGN(deepening_paths, DEEPENING_DFS, .rule = EVERY_ARRIVAL, .bound = COST_PLUS_DISTANCE)
/* There are up to 98 trees to choose five from. */
DESIGN(every_set_of_trees, TREE_COMBINATIONS)

/* ---- Right ---- */

/* Visits each cell once for each heading and count of cuts. */
DESIGN(bfs_of_all_states, BFS)
/* Arrivals come in order of cost, so a later one is of use only with fewer cuts. */
DESIGN(bfs_fewest_cuts, BFS, HEADING_ONLY, FEWER_CUTS)
/* Looks wrong, but by parity two equally cheap arrivals at a cell lie on one axis, and an
 * arrival on the other axis costs at least the turn that it saves. */
DESIGN(dijkstra_without_heading, SETTLING_DIJKSTRA, CUTS_ONLY, FIRST_ONLY)
/* Queues a state again whenever it gets cheaper. */
DESIGN(spfa_of_all_states, SPFA)

#define PROGRAM(name, fate, variants)                                                              \
    { #name, fate, variants, name }

const Program tree_cut_pool[] = {
    PROGRAM(bfs_forgets_cuts, WRONG_ANSWER, COMMAND_ORDERS),
    PROGRAM(bfs_notes_has_cut, WRONG_ANSWER, COMMAND_ORDERS),
    PROGRAM(bfs_notes_can_cut, WRONG_ANSWER, COMMAND_ORDERS),
    PROGRAM(bfs_keys_collide, WRONG_ANSWER, COMMAND_ORDERS),
    PROGRAM(dijkstra_marks_cells_on_push, WRONG_ANSWER, ORDERS_AND_HEAPS),
    PROGRAM(dfs_forgets_cuts, WRONG_ANSWER, ORDERS),
    PROGRAM(spfa_marks_on_push, WRONG_ANSWER, ORDERS),
    PROGRAM(dijkstra_fewest_cuts, WRONG_ANSWER, ORDERS_AND_HEAPS),
    PROGRAM(spfa_cost_then_cuts, WRONG_ANSWER, ORDERS),
    PROGRAM(dijkstra_two_minima, WRONG_ANSWER, ORDERS_AND_HEAPS),
    PROGRAM(spfa_two_minima, WRONG_ANSWER, ORDERS),
    PROGRAM(dfs_two_minima, WRONG_ANSWER, ORDERS),
    PROGRAM(dfs_caches_blocked_results, WRONG_ANSWER, ORDERS),
    PROGRAM(dijkstra_stops_at_first_sight, WRONG_ANSWER, ORDERS_AND_HEAPS),
    PROGRAM(spfa_stops_at_first_pop, WRONG_ANSWER, ORDERS),
    PROGRAM(dfs_bound_too_high, WRONG_ANSWER, ORDERS),
    PROGRAM(turn_by_difference, WRONG_ANSWER, 1),
    PROGRAM(cheap_u_turn, WRONG_ANSWER, 1),
    PROGRAM(no_u_turn, WRONG_ANSWER, 1),
    PROGRAM(one_cut_too_many, WRONG_ANSWER, 1),
    PROGRAM(one_cut_too_few, WRONG_ANSWER, 1),
    PROGRAM(zero_means_no_limit, WRONG_ANSWER, 1),
    PROGRAM(exactly_k_cuts, WRONG_ANSWER, 1),
    PROGRAM(five_layers, WRONG_ANSWER, COMMAND_ORDERS),
    PROGRAM(small_queue, WRONG_ANSWER, COMMAND_ORDERS),
    PROGRAM(small_infinity, WRONG_ANSWER, 1),
    PROGRAM(zero_if_unreachable, WRONG_ANSWER, 1),
    PROGRAM(infinity_if_unreachable, WRONG_ANSWER, 1),
    PROGRAM(skips_first_column, WRONG_ANSWER, 1),
    PROGRAM(skips_last_row, WRONG_ANSWER, 1),
    PROGRAM(stale_best, WRONG_ANSWER, 1),
    PROGRAM(stale_queue, WRONG_ANSWER, COMMAND_ORDERS),
    PROGRAM(stale_grid, WRONG_ANSWER, 1),

    PROGRAM(every_path, TOO_MANY_STEPS, 1),
    PROGRAM(paths_below_best, TOO_MANY_STEPS, ORDERS),
    PROGRAM(paths_if_reachable, TOO_MANY_STEPS, ORDERS),
    PROGRAM(deepening_paths, TOO_MANY_STEPS, 1),
    PROGRAM(every_set_of_trees, TOO_MANY_STEPS, 1),

    PROGRAM(bfs_of_all_states, ACCEPTED, COMMAND_ORDERS),
    PROGRAM(bfs_fewest_cuts, ACCEPTED, COMMAND_ORDERS),
    PROGRAM(dijkstra_without_heading, ACCEPTED, ORDERS_AND_HEAPS),
    PROGRAM(spfa_of_all_states, ACCEPTED, ORDERS),
    {NULL},
};
