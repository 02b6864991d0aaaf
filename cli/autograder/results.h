/* Gradescope's results.json. */
#ifndef GRIDPUZZLE_AUTOGRADER_RESULTS_H
#define GRIDPUZZLE_AUTOGRADER_RESULTS_H

#include "commands/results.h"

/* A score for each group. The verdict is not judge_error. */
bool results_of_program(const Judged *judged, const int *weights, Buffer *json);

/* No points, for a submission that holds no one program. */
bool results_of_refusal(const char *reason, const int *weights, Buffer *json);

#endif
