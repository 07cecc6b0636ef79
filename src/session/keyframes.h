/* Copies of the World to step on from: close together near the present, and sparser with distance. */
#ifndef SESSION_KEYFRAMES_H
#define SESSION_KEYFRAMES_H

#include "sim/world.h"

enum {
    KEYFRAME_TICKS = 16,        /* between the closest two */
    KEYFRAME_BYTES = 64 << 20U, /* for all of them, unless that is fewer than two Worlds */
    KEYFRAMES_MAX = 256,
};

typedef struct Keyframe {
    uint32_t tick;
    World *world;
} Keyframe;

/* Starts zeroed but for `size`. The first is of tick 0, and is never dropped to make room. */
typedef struct Keyframes {
    size_t size; /* of a World */
    uint32_t count;
    Keyframe items[KEYFRAMES_MAX + 1]; /* in order of tick */
} Keyframes;

/* After each tick: keeps a copy if one is due, at the cost of whichever is least use to someone at tick `focus`. */
void keyframes_offer(Keyframes *keyframes, uint32_t tick, const World *world, uint32_t focus);

/* The last one that is not after `tick`. */
const Keyframe *keyframes_find(const Keyframes *keyframes, uint32_t tick);

/* Drops those from `tick` on. */
void keyframes_drop(Keyframes *keyframes, uint32_t tick);

#endif
