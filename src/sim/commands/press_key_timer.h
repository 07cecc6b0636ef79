#ifndef SIM_COMMANDS_PRESS_KEY_TIMER_H
#define SIM_COMMANDS_PRESS_KEY_TIMER_H

#include "sim/commands/command.h"

typedef struct PressKeyTimer {
    int32_t timer, key, window;
    Bool random;
} PressKeyTimer;

typedef struct PressKeyTimerState {
    int32_t ticks; /* the command's, which stop at the outcome */
    int32_t key;
} PressKeyTimerState;

/* The first tick of the window, before any assist. */
static inline int32_t press_key_timer_opens(const PressKeyTimer *press) {
    return clampi(press->timer - press->window + 1, 1, press->timer);
}

#endif
