/* Keeps a direction that was held before a menu opened from repeating into it. */
#ifndef UI_STEER_GUARD_H
#define UI_STEER_GUARD_H

#include "ui/widgets.h"

/* Starts zeroed. Both are sets of directions. */
typedef struct SteerGuard {
    uint32_t early; /* held since the last tick without a menu */
    uint32_t taken; /* kept from the game */
} SteerGuard;

/* Before a live tick. It keeps such a direction out of `input` until it is let go, or the party can walk again. */
void steer_guard_filter(SteerGuard *guard, const Game *game, const World *world, TfInput *input);

#endif
