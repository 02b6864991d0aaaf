/* Sets of bits in a word, and in a long bitmap. Bit 0 comes first, whatever the CPU's
 * byte order. */
#ifndef GRIDPUZZLE_BASE_BITS_H
#define GRIDPUZZLE_BASE_BITS_H

#include <string.h>

#include "core/base/common.h"

#define IS_BIG_ENDIAN (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__)

static inline uint64_t low_bits(int count) {
    assert(count >= 0 && count < 64);
    return ((uint64_t)1 << count) - 1;
}

/* `pattern` again every `period` bits, where that divides 64. */
static inline uint64_t repeated_bits(uint64_t pattern, int period) {
    return pattern * (UINT64_MAX / (UINT64_MAX >> (64 - period)));
}

/* For choosing without a branch, where a branch could not be predicted. */
static inline uint64_t all_ones_if(bool condition) { return -(uint64_t)condition; }

static inline int count_bits(uint64_t bits) { return __builtin_popcountll(bits); }

static inline int first_bit(uint64_t bits) {
    assert(bits);
    return __builtin_ctzll(bits);
}

static inline int last_bit(uint64_t bits) {
    assert(bits);
    return 63 - __builtin_clzll(bits);
}

static inline uint64_t without_first_bit(uint64_t bits) { return bits & (bits - 1); }

/* Eight bytes at any address. The first of them is the lowest. */
static inline uint64_t load_word(const uint8_t *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return IS_BIG_ENDIAN ? __builtin_bswap64(word) : word;
}

static inline void store_word(uint8_t *bytes, uint64_t word) {
    if (IS_BIG_ENDIAN) word = __builtin_bswap64(word);
    memcpy(bytes, &word, sizeof word);
}

/* A bitmap's bits from `position` on. One load gives at least WINDOW of them, and zeros above:
 *
 *     the word loaded   . . . a b c d e f ... x y z
 *     the window        a b c d e f ... x y z 0 0 0
 */
enum { WINDOW = 56 };

static inline uint64_t bitmap_window(const uint8_t *bitmap, size_t position) {
    return load_word(bitmap + position / 8) >> position % 8;
}

#endif
