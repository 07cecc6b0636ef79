#ifndef SIM_COMMANDS_RANDOM_TAPPING_BAR_H
#define SIM_COMMANDS_RANDOM_TAPPING_BAR_H

#include "sim/commands/mash.h"

typedef struct RandomTappingBar {
    Mash mash;
} RandomTappingBar;

typedef struct RandomTappingBarState {
    MashState mash;
    int32_t left;   /* ticks until the button is drawn again */
    int32_t before; /* the button before this one */
    int32_t unseen; /* ticks for which a late display still shows that one */
} RandomTappingBarState;

#endif
