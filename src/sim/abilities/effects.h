/* The life of what abilities let loose. `Player.effects` says which are in the room, so the others cost nothing. */
#ifndef SIM_ABILITIES_EFFECTS_H
#define SIM_ABILITIES_EFFECTS_H

#include "sim/sim.h"

/* Starts an ability's effect, and returns its state to be filled in. */
void *effect_begin(Sim *sim, const AbilityType *type);

/* Its state, or NULL while there is none. */
const void *effect_read(const Game *game, const World *world, const AbilityType *type);

void effects_update(Sim *sim);
void effects_interrupt(Sim *sim, EffectEnding why);

/* The name of one that `blocks`, or NULL. */
const char *blocking_effect(const Sim *sim);

/* Whether one is under way that will end, or come to be held, by itself. */
static inline bool effects_pending(const World *world) {
    return world->player.effects & ~world->player.held_effects;
}

#endif
