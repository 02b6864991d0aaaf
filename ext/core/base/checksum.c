/* Fletcher's checksum, in every lane of two vectors: the sum of the words, and the sum of those
 * sums, which tells where in the text each word stood. That is two additions for each vector. */
#include "core/base/checksum.h"

#include "core/base/random.h"
#include "core/base/vector.h"

uint64_t KERNEL_NAME(checksum)(Span text) {
    Words sums[2] = {0}, sums_of_sums[2] = {0};
    for (; text.size >= sizeof sums; span_skip(&text, sizeof sums)) {
        sums[0] += vector_load(text.at);
        sums[1] += vector_load(text.at + VECTOR_BYTES);
        sums_of_sums[0] += sums[0];
        sums_of_sums[1] += sums[1];
    }

    uint64_t hash = hash_bytes(0, text); /* the few bytes that are left */
    for (int i = 0; i < 2; i++)
        for (int lane = 0; lane < VECTOR_WORDS; lane++)
            hash = hash_number(hash + sums[i][lane], sums_of_sums[i][lane]);
    return hash;
}
