/* Four floats at once. Each lane rounds as a lone float does, so the bits are the same with or without such hardware.
 */
#ifndef SIM_MOTION_LANES_H
#define SIM_MOTION_LANES_H

#include "base/vec.h"

#include <stdint.h>

enum { LANES = 4 };

typedef float Lanes __attribute__((vector_size(16), aligned(4), may_alias));
typedef int32_t Mask __attribute__((vector_size(16))); /* what comparing Lanes gives */

typedef struct Vec3Lanes {
    Lanes x, y, z;
} Vec3Lanes;

/* A box whose corners each have x, y and z in their first three lanes. */
typedef struct LaneBox {
    Lanes min, max;
} LaneBox;

static inline Lanes lanes_xyz(Vec3 v) {
    return (Lanes){v.x, v.y, v.z, 0};
}

static inline Lanes lanes_of(float value) {
    return (Lanes){value, value, value, value};
}

static inline Lanes lanes_pick(Mask when, Lanes then, Lanes otherwise) {
    return (Lanes)((when & (Mask)then) | (~when & (Mask)otherwise));
}

/* minf and maxf of each lane, and a bit for each lane that is set. GCC does not find SSE's instructions for these. */
#ifdef __SSE__
#define lanes_min __builtin_ia32_minps
#define lanes_max __builtin_ia32_maxps
static inline uint32_t mask_bits(Mask mask) {
    return (uint32_t)__builtin_ia32_movmskps((Lanes)mask);
}
#else
static inline Lanes lanes_min(Lanes a, Lanes b) {
    return lanes_pick(a < b, a, b);
}

static inline Lanes lanes_max(Lanes a, Lanes b) {
    return lanes_pick(a > b, a, b);
}

static inline uint32_t mask_bits(Mask mask) {
    mask &= (Mask){1, 2, 4, 8};
    return (uint32_t)(mask[0] | mask[1] | mask[2] | mask[3]);
}
#endif

static inline Lanes lanes_clamp(Lanes value, float low, float high) {
    return lanes_min(lanes_max(value, lanes_of(low)), lanes_of(high));
}

static inline LaneBox lane_box(Box box) {
    return (LaneBox){lanes_xyz(box.min), lanes_xyz(box.max)};
}

static inline Box plain_box(LaneBox box) {
    return (Box){vec3(box.min[0], box.min[1], box.min[2]), vec3(box.max[0], box.max[1], box.max[2])};
}

/* All that the box passes through on its way. */
static inline LaneBox lane_box_sweep(LaneBox box, Lanes delta) {
    return (LaneBox){lanes_min(box.min, box.min + delta), lanes_max(box.max, box.max + delta)};
}

static inline Vec3Lanes lanes_spread(Vec3 v) {
    return (Vec3Lanes){lanes_of(v.x), lanes_of(v.y), lanes_of(v.z)};
}

static inline Vec3 lanes_get(Vec3Lanes v, int lane) {
    return vec3(v.x[lane], v.y[lane], v.z[lane]);
}

static inline Vec3Lanes lanes_sub(Vec3Lanes a, Vec3Lanes b) {
    return (Vec3Lanes){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Lanes lanes_dot(Vec3Lanes a, Vec3Lanes b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec3Lanes lanes_cross(Vec3Lanes a, Vec3Lanes b) {
    return (Vec3Lanes){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

#endif
