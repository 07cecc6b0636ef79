/* The icicle, for what draws it. */
#ifndef SIM_ABILITIES_ICICLE_H
#define SIM_ABILITIES_ICICLE_H

#include "sim/abilities/effects.h"
#include "sim/abilities/table.h"

typedef struct Icicle {
    int32_t age; /* it grows for icicle_windup ticks, and then falls */
    Vec3 tip;
    float fall;
    int32_t strike;
} Icicle;

#endif
