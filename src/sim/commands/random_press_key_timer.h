#ifndef SIM_COMMANDS_RANDOM_PRESS_KEY_TIMER_H
#define SIM_COMMANDS_RANDOM_PRESS_KEY_TIMER_H

#include "sim/commands/command.h"

typedef struct RandomPressKeyTimer {
    int32_t timer, points, keys, window;
} RandomPressKeyTimer;

typedef struct RandomPressKeyTimerState {
    int32_t key;
    int32_t step;   /* ticks since the lead-in; the key shows from `points` times `timer` on */
    int32_t window; /* its length, with the player's settings */
} RandomPressKeyTimerState;

#endif
