/* What both the arena and the interface ask about a battle. */
#ifndef STAGE_FIGHT_H
#define STAGE_FIGHT_H

#include "sim/world.h"

static inline bool battle_in_move(const Battle *battle) {
    return battle->phase >= PHASE_APPROACH && battle->phase <= PHASE_RETURN;
}

/* Whether a hit that the party can block is in this tick or still to come. */
static inline bool battle_threatens(const Battle *battle) {
    const Beat *beat = &battle->beat;
    return beat->blockable &&
           (battle->phase == PHASE_APPROACH ||
            (battle->phase == PHASE_STRIKE && battle->ticks <= beat->windup + (beat->hits - 1) * beat->interval));
}

/* Whether the fighter acts out the current beat. A delayed move lands by itself. */
static inline bool in_beat(const Battle *battle, int32_t fighter) {
    const Beat *beat = &battle->beat;
    if (!battle_in_move(battle) || battle->phase == PHASE_MOVE || battle->orphaned) {
        return false;
    }
    bool falls = battle->cause == MADE_BY_DELAY && battle->phase == PHASE_STRIKE && beat->from == STAND_HOME;
    return !falls && (fighter == beat->who || beat->with >> (uint32_t)fighter & 1U);
}

/* Where it stands or is going. Partners go with whoever leads the beat. */
static inline int32_t fighter_stand(const Battle *battle, int32_t fighter) {
    return battle_in_move(battle) ? battle->stands[in_beat(battle, fighter) ? battle->beat.who : fighter] : STAND_HOME;
}

/* The fighter that it is a part of, or NONE. */
static inline int32_t owner_place(const World *world, int32_t fighter) {
    return fighter_by_id(world, world->battle.fighters[fighter].owner);
}

static inline Text look_of_fighter(const Game *game, const Battle *battle, int32_t index) {
    const Fighter *fighter = &battle->fighters[index];
    return fighter->look   ? fighter->look
           : is_foe(index) ? game_enemy(game, fighter->kind)->look
                           : game_member(game, fighter->kind)->look;
}

#endif
