/* random_press_bar and multi_press_bar, which differ only in whether the cursor comes back. */
#ifndef SIM_COMMANDS_PRESS_BAR_H
#define SIM_COMMANDS_PRESS_BAR_H

#include "sim/commands/command.h"

typedef struct PressBar {
    int32_t timer, from, to, width;
    Bool demo;
} PressBar;

/* A place on the bar is the number of ticks that the cursor takes to get there. */
typedef struct PressBarState {
    int32_t step;        /* ticks since the cursor set off; at the end, as the player saw it */
    int32_t reach;       /* the farthest place */
    int32_t first, last; /* the target's places */
} PressBarState;

#endif
