/* The World's generator: SplitMix32. One word of state, and every seed is a good one. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

static inline uint32_t random_next(uint32_t *state) {
    uint32_t bits = *state += 0x9E3779B9U;
    bits = (bits ^ (bits >> 16U)) * 0x21F0AAADU;
    bits = (bits ^ (bits >> 15U)) * 0x735A2D97U;
    return bits ^ (bits >> 15U);
}

/* From low to high, both included. */
static inline int32_t random_int(uint32_t *state, int32_t low, int32_t high) {
    return low + (int32_t)(((uint64_t)random_next(state) * (uint32_t)(high - low + 1)) >> 32U);
}

static inline float random_float(uint32_t *state, float low, float high) {
    return low + (high - low) * ((float)(random_next(state) >> 8U) / 16777216.0F);
}

#endif
