/* Damage, healing and ailments. */
#include "base/random.h"
#include "sim/battle/flow.h"

void heal_fighter(Sim *sim, int32_t fighter, int32_t amount) {
    Fighter *healed = &sim->world->battle.fighters[fighter];
    int32_t before = healed->hp;
    healed->hp = clampi((int64_t)before + amount, 0, healed->stats.hp);
    battle_emit(sim, EVENT_HEAL, fighter, healed->hp - before);
}

static void wound(Sim *sim, int32_t fighter, int32_t amount) {
    Fighter *hurt = &sim->world->battle.fighters[fighter];
    hurt->hp = clampi(hurt->hp - amount, 0, STAT_MAX);
    battle_emit(sim, EVENT_DAMAGE, fighter, amount);
    if (amount > 0) {
        sim->world->battle.calm_since = sim->world->battle.turn;
    }
    if (hurt->hp == 0) {
        for (int i = 0; i < AILMENT_COUNT; i++) {
            hurt->ailments[i] = 0;
        }
        battle_emit(sim, EVENT_KNOCK_OUT, fighter, 0);
    }
}

static int32_t damage_of(const Sim *sim, const Skill *skill, const Fighter *target, Guard guard) {
    const Tuning *tuning = sim->tuning;
    const Battle *battle = &sim->world->battle;
    const Fighter *user = &battle->fighters[battle->actor];
    int32_t front = battle->actor == 0 && sim->world->party.count > 1 ? tuning->front_attack : 0;
    int32_t force = skill->has_damage ? skill->damage : user->stats.attack + skill->power + front - user->tired;
    force = battle->botched ? force / 2 : force;
    int32_t defence = skill->pierces || target->flipped ? 0 : target->stats.defence;
    int32_t blocked = guard == GUARD_SUPER   ? tuning->super_block_defence
                      : guard == GUARD_BLOCK ? tuning->block_defence
                                             : 0;
    return clampi(force + (target->ailments[AILMENT_FREEZE] > 0) - defence - blocked, 0, STAT_MAX);
}

static void strike(Sim *sim, const Skill *skill, int32_t index, Guard guard) {
    Fighter *target = &sim->world->battle.fighters[index];
    if (guard != GUARD_NONE) {
        battle_emit(sim, guard == GUARD_SUPER ? EVENT_SUPER_BLOCK : EVENT_BLOCK, index, 0);
    }
    if (!skill->has_damage || skill->damage > 0) {
        wound(sim, index, damage_of(sim, skill, target, guard));
        target->ailments[AILMENT_FREEZE] = target->ailments[AILMENT_SLEEP] = 0;
    }
    if (sim->world->battle.botched || !is_foe(index)) {
        return;
    }
    target->flying &= !skill->grounds;
    if (skill->flips && !target->flipped && game_species(sim->game, target->kind)->flippable) {
        target->flipped = true;
        target->flying = false;
        battle_emit(sim, EVENT_FLIP, index, true);
    }
}

static void inflict(Sim *sim, const Skill *skill, int32_t index) {
    Fighter *target = &sim->world->battle.fighters[index];
    uint32_t immune = target->stats.immune | (target->missed ? 1U << AILMENT_FREEZE | 1U << AILMENT_SLEEP : 0);
    for (uint32_t bits = skill->inflicts & ~immune; bits; bits &= bits - 1) {
        Ailment ailment = (Ailment)__builtin_ctz(bits);
        if (random_int(&sim->world->random, 1, 100) <= skill->chance) {
            target->ailments[ailment] = clampi(target->ailments[ailment], skill->turns, INT32_MAX);
            target->flying &= ailment == AILMENT_POISON;
            battle_emit(sim, EVENT_AILMENT, index, (int32_t)ailment);
        }
    }
}

void take_effect(Sim *sim, const Skill *skill, int32_t target, Guard guard) {
    Battle *battle = &sim->world->battle;
    Fighter *fighter = &battle->fighters[target];
    if (aims_at_foes(skill)) {
        strike(sim, skill, target, guard);
    }
    if (skill->heal || skill->target == AIM_FALLEN_ALLY) {
        heal_fighter(sim, target, clampi(skill->heal / (1 + battle->botched), 1, STAT_MAX));
    }
    for (uint32_t bits = skill->cures; bits; bits &= bits - 1) {
        fighter->ailments[__builtin_ctz(bits)] = 0;
    }
    if (battle->botched || guard != GUARD_NONE || fighter->hp == 0) {
        return;
    }
    inflict(sim, skill, target);
    if (skill->boost_attack || skill->boost_defence) {
        fighter->stats.attack = clampi(fighter->stats.attack + skill->boost_attack, 0, STAT_MAX);
        fighter->stats.defence = clampi(fighter->stats.defence + skill->boost_defence, 0, STAT_MAX);
        battle_emit(sim, EVENT_BOOST, target, skill->boost_attack + skill->boost_defence);
    }
}

bool ailments_pass(Sim *sim, bool foes) {
    bool any = false;
    for (int32_t i = foes ? FIRST_FOE : 0; i < (foes ? FIGHTERS : FIRST_FOE); i++) {
        Fighter *fighter = &sim->world->battle.fighters[i];
        fighter->missed = is_standing(fighter) && !is_alert(fighter);
        if (fighter->ailments[AILMENT_POISON]) {
            /* A tenth of its health, but never the last of it. */
            wound(sim, i, clampi((fighter->stats.hp + 9) / 10, 0, fighter->hp - 1));
        }
        if (fighter->ailments[AILMENT_SLEEP]) {
            heal_fighter(sim, i, 1);
        }
        for (int ailment = 0; ailment < AILMENT_COUNT; ailment++) {
            any |= fighter->ailments[ailment] > 0;
            count_down(&fighter->ailments[ailment]);
        }
    }
    return any;
}
