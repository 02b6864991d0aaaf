/* A set of 128 bits, which holds a whole small grid.
 *
 * Use &, |, ^ and ~ on it, and the functions below for all else. It is a 128-bit integer where the
 * compiler has one, and otherwise a vector of two words, which has those four operators too. */
#ifndef GRIDPUZZLE_BASE_BITS128_H
#define GRIDPUZZLE_BASE_BITS128_H

#include "core/base/bits.h"

/* Each count is from 0 to 127. */
#if defined __SIZEOF_INT128__ && !defined PLAIN_C
__extension__ typedef unsigned __int128 Bits128;

static inline Bits128 bits128(uint64_t low, uint64_t high) { return (Bits128)high << 64 | low; }
static inline uint64_t low_word(Bits128 bits) { return (uint64_t)bits; }
static inline uint64_t high_word(Bits128 bits) { return (uint64_t)(bits >> 64); }
static inline Bits128 shift_up128(Bits128 bits, int count) { return bits << count; }
static inline Bits128 shift_down128(Bits128 bits, int count) { return bits >> count; }
static inline Bits128 low_bits128(int count) { return ((Bits128)1 << count) - 1; }
#else
typedef uint64_t Bits128 __attribute__((vector_size(16)));

static inline Bits128 bits128(uint64_t low, uint64_t high) { return (Bits128){low, high}; }
static inline uint64_t low_word(Bits128 bits) { return bits[0]; }
static inline uint64_t high_word(Bits128 bits) { return bits[1]; }

static inline Bits128 shift_up128(Bits128 bits, int count) {
    if (count >= 64) return bits128(0, bits[0] << (count - 64));
    return count ? bits128(bits[0] << count, bits[1] << count | bits[0] >> (64 - count)) : bits;
}

static inline Bits128 shift_down128(Bits128 bits, int count) {
    if (count >= 64) return bits128(bits[1] >> (count - 64), 0);
    return count ? bits128(bits[0] >> count | bits[1] << (64 - count), bits[1] >> count) : bits;
}

static inline Bits128 low_bits128(int count) { return ~shift_up128(~bits128(0, 0), count); }
#endif

static inline Bits128 one_bit128(int position) { return shift_up128(bits128(1, 0), position); }

static inline bool same_bits128(Bits128 a, Bits128 b) {
    return !(low_word(a ^ b) | high_word(a ^ b));
}

static inline int count_bits128(Bits128 bits) {
    return count_bits(low_word(bits)) + count_bits(high_word(bits));
}

/* These two need a bit to be set. They pick its word without a branch. */
static inline int first_bit128(Bits128 bits) {
    const bool is_high = !low_word(bits);
    return 64 * is_high + first_bit(low_word(bits) | (high_word(bits) & all_ones_if(is_high)));
}

static inline int last_bit128(Bits128 bits) {
    const bool is_high = high_word(bits);
    return 64 * is_high + last_bit(high_word(bits) | (low_word(bits) & all_ones_if(!is_high)));
}

/* `pattern` again every `period` bits, as far as `size`. */
static inline Bits128 repeated_bits128(Bits128 pattern, int period, int size) {
    for (int shift = period; shift < size; shift *= 2) pattern |= shift_up128(pattern, shift);
    return pattern;
}

#endif
