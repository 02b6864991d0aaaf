/* Hashes and random numbers that are the same on every platform. Generated grids depend on every
 * bit of these, so they can never change. */
#ifndef GRIDPUZZLE_BASE_RANDOM_H
#define GRIDPUZZLE_BASE_RANDOM_H

#include "core/base/span.h"

/* The SplitMix64 generator. C leaves the order of a call's arguments and of most operands open, so
 * draw at most once in an expression. */
typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random) {
    uint64_t z = random->state += 0x9E3779B97F4A7C15U;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9U;
    z = (z ^ z >> 27) * 0x94D049BB133111EBU;
    return z ^ z >> 31;
}

/* From 0 to `count` - 1. */
static inline int random_below(Random *random, int count) {
    assert(count > 0);
    return (int)((random_next(random) >> 32) * (uint64_t)count >> 32);
}

static inline int random_between(Random *random, int lowest, int highest) {
    return lowest + random_below(random, highest - lowest + 1);
}

static inline bool random_percent(Random *random, int percent) {
    return random_below(random, 100) < percent;
}

static inline uint64_t hash_number(uint64_t hash, uint64_t number) {
    return random_next(&(Random){hash ^ number});
}

/* FNV-1a, stirred at the end. */
static inline uint64_t hash_bytes(uint64_t hash, Span bytes) {
    const uint64_t fnv_prime = 0x100000001B3U;
    for (size_t i = 0; i < bytes.size; i++) hash = (hash ^ (uint8_t)bytes.at[i]) * fnv_prime;
    return hash_number(hash, bytes.size);
}

#endif
