#include "sqlite/answer_cache.h"

#include "core/base/checksum.h"
#include "core/base/random.h"
#include "core/verdict/grade.h"
#include "sqlite/call.h"

enum {
    SMALLEST_TEXT = 1000, /* bytes; a smaller grid is solved in about a microsecond */
    MOST_TEXT = 64 << 20,
    SLOTS = 4096,
    MOST_USED_SLOTS = SLOTS / 2,
};

struct CacheSlot {
    uint64_t hash;       /* 0 if the slot is free */
    ProblemText problem; /* its text is our copy, or NULL after one sight */
    int64_t answer;
};

CacheKey answer_cache_key(Cpu cpu, const ProblemText *problem) {
    const size_t size = problem->text.size;
    if (size < SMALLEST_TEXT || size > MOST_TEXT) return (CacheKey){problem, 0};

    /* The whole text is hashed, since one grid may differ from another in a single cell. */
    const uint64_t sum = KERNEL_FOR(cpu, checksum)(problem->text);
    const uint64_t top_bit = (uint64_t)1 << 63; /* so that the hash is never 0 */
    return (CacheKey){problem, hash_number(sum, (uint64_t)problem->k) | top_bit};
}

/* The slot that has this hash, or else the free one where it belongs. */
static CacheSlot *slot_for(const AnswerCache *cache, uint64_t hash) {
    size_t i = hash % SLOTS;
    while (cache->slots[i].hash && cache->slots[i].hash != hash) i = (i + 1) % SLOTS;
    return &cache->slots[i];
}

int64_t answer_cache_find(const AnswerCache *cache, CacheKey key) {
    if (!key.hash || !cache->slots) return NOT_SOLVED;
    const CacheSlot *slot = slot_for(cache, key.hash);
    const bool is_same = slot->problem.puzzle == key.problem->puzzle &&
                         slot->problem.k == key.problem->k &&
                         span_equals(slot->problem.text, key.problem->text);
    return is_same ? slot->answer : NOT_SOLVED;
}

static void keep_copy(AnswerCache *cache, CacheSlot *slot, ProblemText problem, int64_t answer) {
    char *copy = sqlite3_malloc64(problem.text.size);
    if (!copy) return;
    problem.text.at = memcpy(copy, problem.text.at, problem.text.size);
    cache->text_bytes += problem.text.size;
    slot->problem = problem;
    slot->answer = answer;
}

void answer_cache_add(AnswerCache *cache, CacheKey key, int64_t answer) {
    if (!key.hash) return;
    if (cache->used_slots == MOST_USED_SLOTS ||
        cache->text_bytes + key.problem->text.size > MOST_TEXT)
        answer_cache_empty(cache);
    if (!cache->slots) {
        cache->slots = sqlite3_malloc64(SLOTS * sizeof(CacheSlot));
        if (!cache->slots) return;
        memset(cache->slots, 0, SLOTS * sizeof(CacheSlot));
    }

    /* Of two grids with one hash, only the first to be copied is ever cached. */
    CacheSlot *slot = slot_for(cache, key.hash);
    if (!slot->hash) {
        slot->hash = key.hash;
        cache->used_slots++;
    } else if (!slot->problem.text.at) {
        keep_copy(cache, slot, *key.problem, answer);
    }
}

void answer_cache_empty(AnswerCache *cache) {
    for (int i = 0; cache->slots && i < SLOTS; i++)
        sqlite3_free((void *)cache->slots[i].problem.text.at);
    sqlite3_free(cache->slots);
    *cache = (AnswerCache){0};
}
