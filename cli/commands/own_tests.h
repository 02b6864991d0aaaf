/* `judge --tests`: the user's own inputs, in the place of the suite. */
#ifndef GRIDPUZZLE_COMMANDS_OWN_TESTS_H
#define GRIDPUZZLE_COMMANDS_OWN_TESTS_H

#include "core/judge/judge.h"

enum { MOST_OWN_TESTS = 1000 };

/* Sets the tests of an exercise that has its puzzle, from a file, a folder, a zip or "-". Each
 * input is in the clean form. It tells on stderr of any answer file that disagrees with us, and of
 * any input that breaks the contest's rules. */
bool own_tests_read(Work *work, const char *typed, Exercise *exercise);

#endif
