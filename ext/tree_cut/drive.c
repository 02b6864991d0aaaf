/* Reads a route as people type it, and drives it. */
#include "base/text.h"
#include "puzzle/replay.h"
#include "tree_cut/tree_cut.h"

/* Takes the next command as 'F', 'L' or 'R'. Returns 0 at the end, or at anything else. */
static char take_command(Work *work, Span *route) {
    while (route->size && work_spend(work, 5)) {
        const char c = to_upper(*route->at);
        const size_t size = route->size;
        if (c == 'F' || c == 'A' || c == 'L' || c == 'R') {
            span_skip(route, 1);
            return (char)(c == 'A' ? 'F' : c);
        }
        if (!span_take(route, ",")) text_skip_blanks(work, route);
        if (route->size == size) break;
    }
    return 0;
}

static bool check_spelling(Work *work, Span route) {
    int commands = 0;
    while (take_command(work, &route)) commands++;
    if (route.size)
        return work_fail(work, "command %d, %s, is not F, L or R", commands + 1,
                         text_quote_first(route).text);
    return work_ok(work) && (commands || work_fail(work, "it holds no command"));
}

static bool break_at_tree(Replay *replay, int command, Place tree, int k) {
    static const char *const trees[] = {"a tree",        "a second tree", "a third tree",
                                        "a fourth tree", "a fifth tree",  "a sixth tree"};
    return replay_break(replay, tree, "command %d drives into %s at row %d, column %d; k is %d",
                        command, k < COUNT_OF(trees) ? trees[k] : "one tree too many", tree.row + 1,
                        tree.col + 1, k);
}

bool tree_drive(Work *work, const Problem *problem, Span route, Replay *replay) {
    const Grid *grid = &problem->grid;
    Step car = {grid->start, UP, START};
    int commands = 0, cuts = 0;
    if (!check_spelling(work, route)) return false;
    for (char command;
         replay_add(replay, car.action, car.heading) && (command = take_command(work, &route));) {
        commands++;
        if (command != 'F') {
            car.action = command == 'L' ? TURN_LEFT : TURN_RIGHT;
            car.heading = heading_turned(car.heading, command == 'L' ? -1 : 1);
            continue;
        }
        const Place next = place_ahead(car.place, car.heading);
        if (!grid_holds(grid, next))
            return replay_break(replay, car.place,
                                "command %d drives off the grid, going %s from row %d, column %d",
                                commands, heading_name(car.heading), car.place.row + 1,
                                car.place.col + 1);
        char *cell = &replay->board[grid_index(grid, next)];
        car = (Step){next, car.heading, *cell == 'T' ? CUT : FORWARD};
        if (car.action != CUT) continue;
        if (cuts++ == problem->k) return break_at_tree(replay, commands, next, cuts - 1);
        *cell = STUMP;
    }
    replay->cost = commands;
    if (place_equals(car.place, grid->goal)) return work_ok(work);
    return replay_break(replay, car.place, "the route ends at row %d, column %d, which is not Y",
                        car.place.row + 1, car.place.col + 1);
}
