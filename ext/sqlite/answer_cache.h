/* The answers to the large grids that a connection has graded, so that a class's submissions to one
 * puzzle do not each cost a search.
 *
 * A hash only finds the place to look. An answer is given only for the very same puzzle, text and
 * k. To copy a text costs about a sixth of solving it, so the first sight of a grid leaves only its
 * hash, and the second leaves its text and its answer. A table in which no grid repeats is
 * therefore never copied. When the cache is full, it is emptied. */
#ifndef GRIDPUZZLE_SQLITE_ANSWER_CACHE_H
#define GRIDPUZZLE_SQLITE_ANSWER_CACHE_H

#include "core/puzzle/puzzle.h"

typedef struct CacheSlot CacheSlot;

/* It starts as zeros. */
typedef struct {
    CacheSlot *slots;
    int used_slots;
    size_t text_bytes; /* of all the copies */
} AnswerCache;

typedef struct {
    const ProblemText *problem;
    uint64_t hash; /* 0 for a grid that is not worth caching, or is too large to */
} CacheKey;

CacheKey answer_cache_key(Cpu cpu, const ProblemText *problem);

/* The answer, or NOT_SOLVED. */
int64_t answer_cache_find(const AnswerCache *cache, CacheKey key);

/* If there is no memory for it, the answer is simply not kept. */
void answer_cache_add(AnswerCache *cache, CacheKey key, int64_t answer);

/* Frees all its memory, and leaves it ready for use. */
void answer_cache_empty(AnswerCache *cache);

#endif
