/* Sets of bits: words, 128-bit boards and long bitmaps. Bit 0 comes first. */
#ifndef GRIDPUZZLE_BASE_BITS_H
#define GRIDPUZZLE_BASE_BITS_H

#include <string.h>

#include "base/common.h"

__extension__ typedef unsigned __int128 Bits128;

/* `count` is below the width of the result. */
static inline uint64_t low_bits(int count) { return ((uint64_t)1 << count) - 1; }
static inline Bits128 low_bits128(int count) { return ((Bits128)1 << count) - 1; }

static inline int count_bits(uint64_t bits) { return __builtin_popcountll(bits); }

static inline int count_bits128(Bits128 bits) {
    return count_bits((uint64_t)bits) + count_bits((uint64_t)(bits >> 64));
}

/* These four need a bit to be set. */
static inline int first_bit(uint64_t bits) { return __builtin_ctzll(bits); }
static inline int last_bit(uint64_t bits) { return 63 - __builtin_clzll(bits); }

static inline int first_bit128(Bits128 bits) {
    const bool high = !(uint64_t)bits;
    return 64 * high + first_bit((uint64_t)bits | ((uint64_t)(bits >> 64) & -(uint64_t)high));
}

static inline int last_bit128(Bits128 bits) {
    const bool high = bits >> 64;
    return 64 * high + last_bit((uint64_t)(bits >> 64) | ((uint64_t)bits & -(uint64_t)!high));
}

static inline uint64_t load_word(const uint8_t *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

static inline void store_word(uint8_t *bytes, uint64_t word) { memcpy(bytes, &word, sizeof word); }

/* A bitmap's bits from `position` on. At least WINDOW of them are true; the rest are 0. */
enum { WINDOW = 56 };

static inline uint64_t bitmap_window(const uint8_t *bitmap, size_t position) {
    return load_word(bitmap + position / 8) >> position % 8;
}

#endif
