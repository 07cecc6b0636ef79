#include "session/keyframes.h"

#include <glib.h>
#include <string.h>

/* How many are of `tick` or earlier. */
static uint32_t count_until(const Keyframes *keyframes, uint32_t tick) {
    uint32_t count = keyframes->count;
    while (count && keyframes->items[count - 1].tick > tick) {
        count--;
    }
    return count;
}

/* The one whose loss leaves the smallest gap for its distance from `focus`. */
static uint32_t least_use(const Keyframes *keyframes, uint32_t focus) {
    uint32_t found = 1;
    double least = INFINITY;
    for (uint32_t i = 1; i + 1 < keyframes->count; i++) {
        const Keyframe *item = &keyframes->items[i];
        double use = (item[1].tick - item[-1].tick) / (fabs((double)item->tick - focus) + KEYFRAME_TICKS);
        if (use < least) {
            least = use;
            found = i;
        }
    }
    return found;
}

void keyframes_offer(Keyframes *keyframes, uint32_t tick, const World *world, uint32_t focus) {
    if (tick % KEYFRAME_TICKS) {
        return;
    }
    Keyframe *items = keyframes->items;
    uint32_t at = count_until(keyframes, tick);
    if (at && items[at - 1].tick == tick) {
        return;
    }
    memmove(items + at + 1, items + at, (keyframes->count++ - at) * sizeof *items);
    items[at] = (Keyframe){.tick = tick};
    if (keyframes->count > CLAMP(KEYFRAME_BYTES / keyframes->size, 2, KEYFRAMES_MAX)) {
        uint32_t spare = least_use(keyframes, focus);
        g_free(items[spare].world);
        memmove(items + spare, items + spare + 1, (--keyframes->count - spare) * sizeof *items);
        if (spare == at) {
            return;
        }
        at -= spare < at;
    }
    items[at].world = g_memdup2(world, keyframes->size);
}

const Keyframe *keyframes_find(const Keyframes *keyframes, uint32_t tick) {
    return &keyframes->items[count_until(keyframes, tick) - 1];
}

void keyframes_drop(Keyframes *keyframes, uint32_t tick) {
    while (keyframes->count && keyframes->items[keyframes->count - 1].tick >= tick) {
        g_free(keyframes->items[--keyframes->count].world);
    }
}
