/* A freeze's effect, for what draws it. */
#ifndef SIM_ABILITIES_FREEZE_H
#define SIM_ABILITIES_FREEZE_H

#include "sim/abilities/effects.h"
#include "sim/abilities/table.h"

typedef struct Frost {
    int32_t ticks; /* left */
    Vec3 middle, along;
    int32_t strike;
} Frost;

#endif
