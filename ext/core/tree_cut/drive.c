/* Reads a route as people type it, and drives it. */
#include "core/base/text.h"
#include "core/puzzle/replay.h"
#include "core/tree_cut/tree_cut.h"

/* Takes the next command as 'F', 'L' or 'R'. Returns 0 at the end, or at anything else. */
static char take_command(Work *work, Span *route) {
    while (route->size && work_spend(work, 5)) {
        const char c = to_upper(*route->at);
        if (c == 'F' || c == 'A' || c == 'L' || c == 'R') {
            span_skip(route, 1);
            return (char)(c == 'A' ? 'F' : c);
        }

        /* Commas and blanks may part commands. */
        const size_t size_before = route->size;
        if (!span_take(route, ",")) text_skip_blanks(work, route);
        if (route->size == size_before) break;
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

/* What to call the tree that is met when all k cuts are spent. */
static const char *tree_after(int k) {
    static const char *const trees[] = {"a tree",        "a second tree", "a third tree",
                                        "a fourth tree", "a fifth tree",  "a sixth tree"};
    return k < COUNT_OF(trees) ? trees[k] : "one tree too many";
}

typedef struct {
    Step step;    /* where it is, and what it did last */
    int commands; /* taken so far */
    int cuts;     /* made so far */
} Driver;

static void turn(Driver *driver, bool left) {
    driver->step.action = left ? TURN_LEFT : TURN_RIGHT;
    driver->step.heading = heading_turned(driver->step.heading, left ? -1 : 1);
}

/* False if that breaks a rule. */
static bool drive_forward(const Problem *problem, Driver *driver, Replay *replay) {
    const Place from = driver->step.place;
    const Heading heading = driver->step.heading;
    const Place to = place_ahead(from, heading);
    if (!grid_holds(&problem->grid, to)) {
        replay_set_illegal(replay, from,
                           "command %d drives off the grid, going %s from row %d, column %d",
                           driver->commands, in_words(replay->steps.work, heading_name(heading)),
                           from.row + 1, from.col + 1);
        return false;
    }

    char *cell = &replay->board[grid_index(&problem->grid, to)];
    driver->step = (Step){to, heading, *cell == 'T' ? CUT : FORWARD};
    if (driver->step.action != CUT) return true;

    if (driver->cuts == problem->k) {
        replay_set_illegal(replay, to, "command %d drives into %s at row %d, column %d; k is %d",
                           driver->commands, in_words(replay->steps.work, tree_after(driver->cuts)),
                           to.row + 1, to.col + 1, driver->cuts);
        return false;
    }
    driver->cuts++;
    *cell = STUMP;
    return true;
}

void tree_drive(Work *work, const Problem *problem, Span route, Replay *replay) {
    if (!check_spelling(work, route)) return;

    Driver driver = {.step = {problem->grid.start, UP, START}};
    while (replay_add(replay, driver.step.action, driver.step.heading)) {
        const char command = take_command(work, &route);
        if (!command) break;
        driver.commands++;
        if (command != 'F')
            turn(&driver, command == 'L');
        else if (!drive_forward(problem, &driver, replay))
            return;
    }

    const Place end = driver.step.place;
    replay->cost = driver.commands;
    replay->is_unfinished = !place_equals(end, problem->grid.goal);
    if (replay->is_unfinished)
        replay_set_illegal(replay, end, "the route ends at row %d, column %d, which is not Y",
                           end.row + 1, end.col + 1);
}
