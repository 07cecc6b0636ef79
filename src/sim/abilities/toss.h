/* The boomerang, for what it carries, what draws it and what reports it. */
#ifndef SIM_ABILITIES_TOSS_H
#define SIM_ABILITIES_TOSS_H

#include "sim/abilities/effects.h"
#include "sim/abilities/table.h"

typedef enum BoomerangPhase { BOOMERANG_OUT = 1, BOOMERANG_HALTED, BOOMERANG_BACK } BoomerangPhase;

typedef struct Boomerang {
    int32_t phase;
    Vec3 pos, target;
    int32_t strike;
} Boomerang;

/* NULL while it is home. */
static inline const Boomerang *boomerang_of(const Game *game, const World *world) {
    return world->player.effects ? effect_read(game, world, &TOSS_ABILITY) : NULL;
}

#endif
