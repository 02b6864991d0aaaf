/* `--tests`: the user's own inputs. */
#ifndef GRIDPUZZLE_COMMANDS_OWN_TESTS_H
#define GRIDPUZZLE_COMMANDS_OWN_TESTS_H

#include "core/judge/judge.h"

enum { MOST_OWN_TESTS = 1000 };

/* What to do with an input that breaks the contest's rules. */
typedef enum { TELL_OF_BREACH, REFUSE_BREACH, TRUST_INPUTS } Strictness;

/* Sets the tests of an exercise that has its puzzle, from a file, a folder, a zip or "-". Each
 * input is in the clean form. Its purpose is the line in a .desc beside it, or else its name. Its
 * path may name its group. Any answer file that disagrees with us is told of on stderr. */
bool own_tests_read(Work *work, const char *typed, Strictness strictness, Exercise *exercise);

#endif
