/* Names the known mistake behind a set of answers, if the evidence leaves just one. */
#ifndef GRIDPUZZLE_PUZZLE_DIAGNOSIS_H
#define GRIDPUZZLE_PUZZLE_DIAGNOSIS_H

#include "core/base/number.h"
#include "core/puzzle/mistake.h"

typedef struct {
    size_t grid_start, grid_size; /* of its text in Evidence.grids */
    int64_t k;
    int64_t got, expected;
} GivenAnswer;

/* What one person or program answered, on problems of one puzzle. */
typedef struct {
    const Puzzle *puzzle;
    ARRAY_OF(GivenAnswer) answers;
    Buffer grids; /* their texts, end to end */
} Evidence;

/* `memory` owns the evidence, and may outlast the Work of each call below. */
Evidence evidence_new(Work *memory, const Puzzle *puzzle);

/* The problem must be within the limit of the plain search. `got` is not NUMBER_ABSENT. */
bool evidence_add(Work *work, Evidence *evidence, const Problem *problem, Number got);

/* One of those answers. */
typedef struct {
    Problem problem;
    int64_t got, expected;
} Clue;

/* As a Clue has it. */
int64_t answer_as_evidence(Number got);

/* It is in scratch memory, and lasts until more evidence is added. */
bool evidence_clue(Work *work, const Evidence *evidence, int index, Clue *clue);

/* The mistakes that give every answer, each by one variant that does. */
typedef struct {
    Variant each[MOST_MISTAKES];
    int count;
    bool is_cut_short; /* some mistake has used up its budget, and is left out */
} Suspects;

/* Of one family, or with NO_FAMILY of all. None if no answer is wrong. */
Suspects evidence_suspects(Work *work, const Evidence *evidence, Family family);

/* The one suspect. NULL if there are several or none, or if fewer than two answers are wrong: one
 * can match by chance. */
const Mistake *evidence_diagnose(Work *work, const Evidence *evidence, Family family);

#endif
