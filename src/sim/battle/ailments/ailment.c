/* The table of ailments, and the rules that they all share. */
#include "base/random.h"
#include "sim/battle/flow.h"

_Static_assert(AILMENTS_MAX <= 32, "a set of ailments is one word");

#define ROW(constant) &constant##_AILMENT,
static const AilmentType *const TYPES[] = {AILMENT_TYPES(ROW)};

#define NAME(constant) constant##_AILMENT_NAME,
const char *const AILMENT_NAMES[] = {AILMENT_TYPES(NAME) NULL};

const AilmentType *ailment_type(const Game *game, int32_t index) {
    (void)game;
    return (uint32_t)index < COUNT(TYPES) ? TYPES[index] : NULL;
}

const AilmentType *fighter_ailment(const Game *game, const Fighter *fighter, int32_t index) {
    return fighter->ailments[index] > 0 ? ailment_type(game, index) : NULL;
}

bool can_act(const Game *game, const Fighter *fighter) {
    for (int32_t i = 0; i < AILMENTS_MAX; i++) {
        const AilmentType *type = fighter_ailment(game, fighter, i);
        if (type && type->stops_acting) {
            return false;
        }
    }
    return is_standing(fighter);
}

void ailment_end(Sim *sim, int32_t fighter, int32_t ailment) {
    sim->world->battle.fighters[fighter].ailments[ailment] = 0;
}

void ailments_cure(Fighter *fighter, uint32_t ailments) {
    for (uint32_t i = 0; i < AILMENTS_MAX; i++) {
        if (ailments >> i & 1U) {
            fighter->ailments[i] = 0;
        }
    }
}

void ailments_inflict(Sim *sim, const Skill *skill, int32_t fighter) {
    Fighter *target = &sim->world->battle.fighters[fighter];
    for (uint32_t bits = skill->inflicts & ~target->stats.immune; bits; bits &= bits - 1) {
        int32_t ailment = __builtin_ctz(bits);
        const AilmentType *type = ailment_type(sim->game, ailment);
        if (type->stops_acting && target->lost_turn) {
            continue;
        }
        if (random_int(&sim->world->random, 1, 100) <= skill->chance) {
            target->ailments[ailment] = clampi(target->ailments[ailment], skill->turns, INT32_MAX);
            if (type->stops_acting) {
                target->flying = false;
            }
            battle_emit(sim, EVENT_AILMENT, fighter, ailment);
        }
    }
}

int32_t ailments_change_damage(const Sim *sim, int32_t fighter, int32_t damage) {
    for (int32_t i = 0; i < AILMENTS_MAX; i++) {
        const AilmentType *type = fighter_ailment(sim->game, &sim->world->battle.fighters[fighter], i);
        if (type && type->change_damage_taken) {
            damage = type->change_damage_taken(sim, fighter, damage);
        }
    }
    return damage;
}

void ailments_take_hit(Sim *sim, int32_t fighter) {
    for (int32_t i = 0; i < AILMENTS_MAX; i++) {
        const AilmentType *type = fighter_ailment(sim->game, &sim->world->battle.fighters[fighter], i);
        if (type && type->hit_taken) {
            type->hit_taken(sim, fighter, i);
        }
    }
}

/* Returns whether the fighter had any ailment. */
static bool end_turn(Sim *sim, int32_t index) {
    Fighter *fighter = &sim->world->battle.fighters[index];
    fighter->lost_turn = is_standing(fighter) && !can_act(sim->game, fighter);
    bool any = false;
    for (int32_t i = 0; i < AILMENTS_MAX; i++) {
        const AilmentType *type = fighter_ailment(sim->game, fighter, i);
        if (!type) {
            continue;
        }
        any = true;
        if (type->turn_ended) {
            type->turn_ended(sim, index, i);
        }
        count_down(&fighter->ailments[i]);
    }
    return any;
}

bool ailments_end_turn(Sim *sim, bool foes) {
    bool any = false;
    for (int32_t i = foes ? FIRST_FOE : 0; i < (foes ? FIGHTERS : FIRST_FOE); i++) {
        any |= end_turn(sim, i);
    }
    return any;
}
