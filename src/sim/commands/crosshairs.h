#ifndef SIM_COMMANDS_CROSSHAIRS_H
#define SIM_COMMANDS_CROSSHAIRS_H

#include "sim/commands/command.h"

enum { CROSSHAIR_TRAVEL = 115 }; /* the percentage of the way to the ring's middle that it covers in its time */

typedef struct Crosshairs {
    int32_t timer, count;
    float distance;
    int32_t speedup;
} Crosshairs;

typedef struct CrosshairsState {
    int32_t hits;
    int32_t angle;       /* degrees: where this crosshair comes from */
    int32_t step;        /* ticks since it set off; at the end, as the player saw it */
    int32_t timer;       /* its time */
    int32_t first, last; /* the steps in which it is inside the ring */
} CrosshairsState;

#endif
