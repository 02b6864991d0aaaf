/* The CPU's widest vectors, for kernels alone.
 *
 * The compiler's vector extensions give the plain operators. Here are the few operations that
 * they lack, for AVX2, SSE2 and NEON, and in plain C for any other CPU. Lane 0 is the lowest:
 *
 *     bytes    0 1 2 3 4 5 6 7 | 8 9 ...
 *     shorts    0   1   2   3  |  4  ...
 *     words           0        |     1 ...
 *
 *   bytes_matching(v, c)          bit i tells whether byte i is c
 *   vector_any(v)                 whether any bit is set
 *   bytes_max, shorts_max         the larger, lane by lane
 *   bytes_minus, shorts_minus     the difference, but no less than 0
 *   VECTOR_SLIDE(low, high, n)    the vector that starts n bytes into low:high
 *   pairs_shift_up, _down         shift each word by a count, the same for the two of a pair
 *   pairs_swap(v)                 swaps the two words of each pair
 *   pairs_merge(v)                gives each pair the bits of all pairs
 */
#ifndef GRIDPUZZLE_BASE_VECTOR_H
#define GRIDPUZZLE_BASE_VECTOR_H

#include "core/base/bits.h"

#if defined __AVX2__ && !defined PLAIN_C
#define VECTOR_BYTES 32
#else
#define VECTOR_BYTES 16
#endif

enum { VECTOR_WORDS = VECTOR_BYTES / 8, VECTOR_SHORTS = VECTOR_BYTES / 2 };

typedef uint64_t Words __attribute__((vector_size(VECTOR_BYTES)));
typedef uint16_t Shorts __attribute__((vector_size(VECTOR_BYTES)));

#if VECTOR_BYTES == 32
#include <immintrin.h>

#define NATIVE(operation, a, b) ((Words)_mm256_##operation((__m256i)(a), (__m256i)(b)))

static inline uint32_t bytes_matching(Words v, char c) {
    return (uint32_t)_mm256_movemask_epi8((__m256i)NATIVE(cmpeq_epi8, v, _mm256_set1_epi8(c)));
}
static inline bool vector_any(Words v) { return !_mm256_testz_si256((__m256i)v, (__m256i)v); }
static inline Words bytes_max(Words a, Words b) { return NATIVE(max_epu8, a, b); }
static inline Words shorts_max(Words a, Words b) { return NATIVE(max_epu16, a, b); }
static inline Words bytes_minus(Words a, Words b) { return NATIVE(subs_epu8, a, b); }
static inline Words shorts_minus(Words a, Words b) { return NATIVE(subs_epu16, a, b); }

static inline Words pairs_shift_up(Words v, Words counts) { return v << counts; }
static inline Words pairs_shift_down(Words v, Words counts) { return v >> counts; }
static inline Words pairs_swap(Words v) { return (Words){v[1], v[0], v[3], v[2]}; }
static inline Words pairs_merge(Words v) { return v | (Words){v[2], v[3], v[0], v[1]}; }

/* AVX2 slides only within halves, so first fetch the two halves in the middle. */
#define MIDDLE(low, high) _mm256_permute2x128_si256((__m256i)(low), (__m256i)(high), 0x21)
#define VECTOR_SLIDE(low, high, n)                                                                 \
    ((Words)((n) < 16 ? _mm256_alignr_epi8(MIDDLE(low, high), (__m256i)(low), (n) % 16)            \
                      : _mm256_alignr_epi8((__m256i)(high), MIDDLE(low, high), (n) % 16)))

#elif defined __SSE2__ && !defined PLAIN_C
#include <emmintrin.h>

#define NATIVE(operation, a, b) ((Words)_mm_##operation((__m128i)(a), (__m128i)(b)))

static inline uint32_t bytes_matching(Words v, char c) {
    return (uint32_t)_mm_movemask_epi8((__m128i)NATIVE(cmpeq_epi8, v, _mm_set1_epi8(c)));
}
static inline bool vector_any(Words v) { return bytes_matching(v, 0) != UINT16_MAX; }
static inline Words bytes_minus(Words a, Words b) { return NATIVE(subs_epu8, a, b); }
static inline Words shorts_minus(Words a, Words b) { return NATIVE(subs_epu16, a, b); }
static inline Words bytes_max(Words a, Words b) { return NATIVE(max_epu8, a, b); }
static inline Words shorts_max(Words a, Words b) { return shorts_minus(a, b) + b; }

#define VECTOR_SLIDE(low, high, n)                                                                 \
    ((Words)_mm_srli_si128((__m128i)(low), n) | (Words)_mm_slli_si128((__m128i)(high), 16 - (n)))

#elif defined __aarch64__ && !IS_BIG_ENDIAN && !defined PLAIN_C
#include <arm_neon.h>

#define NATIVE(operation, type, a, b) ((Words)operation((type)(a), (type)(b)))

static inline uint32_t bytes_matching(Words v, char c) {
    const uint8x16_t weights = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    const uint8x16_t bits = vceqq_u8((uint8x16_t)v, vdupq_n_u8((uint8_t)c)) & weights;
    return vaddv_u8(vget_low_u8(bits)) | (uint32_t)vaddv_u8(vget_high_u8(bits)) << 8;
}
static inline bool vector_any(Words v) { return vmaxvq_u32((uint32x4_t)v) != 0; }
static inline Words bytes_max(Words a, Words b) { return NATIVE(vmaxq_u8, uint8x16_t, a, b); }
static inline Words shorts_max(Words a, Words b) { return NATIVE(vmaxq_u16, uint16x8_t, a, b); }
static inline Words bytes_minus(Words a, Words b) { return NATIVE(vqsubq_u8, uint8x16_t, a, b); }
static inline Words shorts_minus(Words a, Words b) { return NATIVE(vqsubq_u16, uint16x8_t, a, b); }

#define VECTOR_SLIDE(low, high, n) ((Words)vextq_u8((uint8x16_t)(low), (uint8x16_t)(high), n))

#else
typedef uint8_t Bytes __attribute__((vector_size(VECTOR_BYTES)));

static inline uint32_t bytes_matching(Words v, char c) {
    uint32_t found = 0;
    for (int i = 0; i < VECTOR_BYTES; i++)
        found |= (uint32_t)((uint8_t)(v[i / 8] >> i % 8 * 8) == (uint8_t)c) << i;
    return found;
}
static inline bool vector_any(Words v) { return v[0] | v[1]; }

/* Comparing two vectors gives all ones in each lane where the comparison holds. */
static inline Words bytes_minus(Words a, Words b) {
    return (Words)((Bytes)a - (Bytes)b) & (Words)((Bytes)a > (Bytes)b);
}
static inline Words shorts_minus(Words a, Words b) {
    return (Words)((Shorts)a - (Shorts)b) & (Words)((Shorts)a > (Shorts)b);
}
static inline Words bytes_max(Words a, Words b) { return bytes_minus(a, b) + b; }
static inline Words shorts_max(Words a, Words b) { return shorts_minus(a, b) + b; }

static inline Words vector_slide(Words low, Words high, int n) {
    const uint64_t words[] = {low[0], low[1], high[0], high[1]}, *from = words + n / 8;
    const int shift = n % 8 * 8;
    if (!shift) return (Words){from[0], from[1]};
    return (Words){from[0], from[1]} >> shift | (Words){from[1], from[2]} << (64 - shift);
}
#define VECTOR_SLIDE(low, high, n) vector_slide(low, high, n)
#endif

#if VECTOR_BYTES == 16
static inline Words pairs_shift_up(Words v, Words counts) { return v << counts[0]; }
static inline Words pairs_shift_down(Words v, Words counts) { return v >> counts[0]; }
static inline Words pairs_swap(Words v) { return (Words){v[1], v[0]}; }
static inline Words pairs_merge(Words v) { return v; }
#endif

/* Moves every byte n places up or down the vector, and brings in zeros. */
#define VECTOR_UP(v, n) VECTOR_SLIDE((Words){0}, v, VECTOR_BYTES - (n))
#define VECTOR_DOWN(v, n) VECTOR_SLIDE(v, (Words){0}, n)

/* The subscript of short number `lane`. A big-endian CPU counts those of a word from its top. */
static inline int short_lane(int lane) { return IS_BIG_ENDIAN ? lane ^ 3 : lane; }

/* Turns each word round on a big-endian CPU, so that the first byte in memory is lane 0. */
static inline Words in_memory_order(Words v) {
    for (int i = 0; IS_BIG_ENDIAN && i < VECTOR_WORDS; i++) v[i] = __builtin_bswap64(v[i]);
    return v;
}

static inline Words vector_load(const void *unaligned) {
    Words v;
    memcpy(&v, unaligned, sizeof v);
    return in_memory_order(v);
}

static inline void vector_store(void *unaligned, Words v) {
    v = in_memory_order(v);
    memcpy(unaligned, &v, sizeof v);
}

#endif
