#ifndef SIM_COMMANDS_HOLD_KEY_COUNTDOWN_H
#define SIM_COMMANDS_HOLD_KEY_COUNTDOWN_H

#include "sim/commands/command.h"

typedef struct HoldKeyCountdown {
    int32_t timer, points, key;
    Bool demo;
} HoldKeyCountdown;

typedef struct HoldKeyCountdownState {
    int32_t passed; /* timepoints; when all have, it is time to let go */
    int32_t ticks;  /* since the last of them */
    Bool waiting;   /* a demo has stopped the count */
    Bool down;      /* the key, in the tick before */
} HoldKeyCountdownState;

#endif
