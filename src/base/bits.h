/* Sets of a room's objects, a bit for each. */
#ifndef BASE_BITS_H
#define BASE_BITS_H

#include "base/base.h"

static inline bool bit_get(const uint32_t *words, int32_t index) {
    return words[index / 32] >> (uint32_t)(index % 32) & 1U;
}

static inline void bit_set(uint32_t *words, int32_t index) {
    words[index / 32] |= 1U << (uint32_t)(index % 32);
}

static inline void bit_clear(uint32_t *words, int32_t index) {
    words[index / 32] &= ~(1U << (uint32_t)(index % 32));
}

/* The first bit that is set from `from` on, or NONE. */
static inline int32_t bit_next(const uint32_t *words, uint32_t count, int32_t from) {
    for (uint32_t at = (uint32_t)from; at < count; at = (at | 31U) + 1) {
        uint32_t rest = words[at / 32] >> (at % 32);
        if (rest) {
            return (int32_t)at + __builtin_ctz(rest);
        }
    }
    return NONE;
}

/* The loop's body may change the set. A bit that it sets beyond `index` is visited too. */
#define EACH_BIT(index, words, count) \
    for (int32_t index = bit_next(words, count, 0); (index) != NONE; (index) = bit_next(words, count, (index) + 1))

#endif
