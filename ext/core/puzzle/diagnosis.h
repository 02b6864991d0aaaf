/* Names the known mistake behind a set of answers, if the evidence leaves just one. */
#ifndef GRIDPUZZLE_PUZZLE_DIAGNOSIS_H
#define GRIDPUZZLE_PUZZLE_DIAGNOSIS_H

#include "core/base/number.h"
#include "core/puzzle/mistake.h"

/* What one person or program answered, on problems of one puzzle. */
typedef struct {
    const Puzzle *puzzle;
    Buffer answers; /* a record for each */
    Buffer grids;   /* their texts, end to end */
} Evidence;

/* `memory` owns the evidence, and may outlast the Work of each call below. */
Evidence evidence_new(Work *memory, const Puzzle *puzzle);

/* The problem must be within the limit of the plain search. `got` is not NUMBER_ABSENT. */
bool evidence_add(Work *work, Evidence *evidence, const Problem *problem, Number got);

size_t evidence_count(const Evidence *evidence);

/* One of those answers. */
typedef struct {
    Problem problem;
    int64_t got;
    bool is_wrong;
} Clue;

/* It is in scratch memory, and lasts until more evidence is added. */
bool evidence_clue(Work *work, const Evidence *evidence, size_t index, Clue *clue);

/* Whether a program's number is the one that a variant has answered. */
bool clue_agrees(const Clue *clue, int64_t answer);

/* The mistakes and then the rivals that give every answer, each by one variant that does. */
typedef struct {
    Variant each[2 * MOST_MISTAKES];
    int count;
} Suspects;

/* None if no answer is wrong. */
Suspects evidence_suspects(Work *work, const Evidence *evidence);

/* The one mistake of which a single variant gives every answer, the right ones too. NULL if there
 * are several or none, if a rival of another family gives them too, or if fewer than two answers
 * are wrong: one can match by chance. */
const Mistake *evidence_diagnose(Work *work, const Evidence *evidence);

#endif
