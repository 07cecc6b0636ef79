/* What a skill does to its target. */
#include "sim/battle/flow.h"

void heal_fighter(Sim *sim, int32_t fighter, int32_t amount) {
    Fighter *healed = &sim->world->battle.fighters[fighter];
    int32_t before = healed->hp;
    healed->hp = clampi((int64_t)before + amount, 0, healed->stats.hp);
    battle_emit(sim, EVENT_HEAL, fighter, healed->hp - before);
}

void hurt_fighter(Sim *sim, int32_t fighter, int32_t amount) {
    Fighter *hurt = &sim->world->battle.fighters[fighter];
    hurt->hp = clampi(hurt->hp - amount, 0, STAT_MAX);
    battle_emit(sim, EVENT_DAMAGE, fighter, amount);
    if (amount > 0) {
        sim->world->battle.calm_since = sim->world->battle.turn;
    }
    if (hurt->hp == 0) {
        ailments_cure(hurt, UINT32_MAX);
        battle_emit(sim, EVENT_KNOCK_OUT, fighter, 0);
    }
}

static int32_t damage_of(const Sim *sim, const Skill *skill, int32_t index, Guard guard) {
    const Tuning *tuning = sim->tuning;
    const Battle *battle = &sim->world->battle;
    const Fighter *user = &battle->fighters[battle->actor];
    const Fighter *target = &battle->fighters[index];
    int32_t front = battle->actor == 0 && sim->world->party.count > 1 ? tuning->front_attack : 0;
    int32_t force = skill->has_damage ? skill->damage : user->stats.attack + skill->power + front - user->attacks;
    force = halved_on_failure(battle, force);
    int32_t defence = skill->pierces || target->flipped ? 0 : target->stats.defence;
    int32_t blocked = guard == GUARD_SUPER   ? tuning->super_block_defence
                      : guard == GUARD_BLOCK ? tuning->block_defence
                                             : 0;
    return clampi(ailments_change_damage(sim, index, force - defence - blocked), 0, STAT_MAX);
}

static void strike(Sim *sim, const Skill *skill, int32_t index, Guard guard) {
    Fighter *target = &sim->world->battle.fighters[index];
    if (guard != GUARD_NONE) {
        battle_emit(sim, guard == GUARD_SUPER ? EVENT_SUPER_BLOCK : EVENT_BLOCK, index, 0);
    }
    if (!skill->has_damage || skill->damage > 0) {
        hurt_fighter(sim, index, damage_of(sim, skill, index, guard));
        ailments_take_hit(sim, index);
    }
    if (sim->world->battle.command_failed || !is_foe(index)) {
        return;
    }
    if (skill->grounds) {
        target->flying = false;
    }
    if (skill->flips && !target->flipped && game_enemy(sim->game, target->kind)->flippable) {
        target->flipped = true;
        target->flying = false;
        battle_emit(sim, EVENT_FLIP, index, true);
    }
}

void take_effect(Sim *sim, const Skill *skill, int32_t target, Guard guard) {
    Battle *battle = &sim->world->battle;
    Fighter *fighter = &battle->fighters[target];
    if (aims_at_foes(skill)) {
        strike(sim, skill, target, guard);
    }
    if (skill->heal || skill->target == AIM_FALLEN_ALLY) {
        heal_fighter(sim, target, clampi(halved_on_failure(battle, skill->heal), 1, STAT_MAX));
    }
    ailments_cure(fighter, skill->cures);
    if (battle->command_failed || guard != GUARD_NONE || fighter->hp == 0) {
        return;
    }
    ailments_inflict(sim, skill, target);
    if (skill->boost_attack || skill->boost_defence) {
        fighter->stats.attack = clampi(fighter->stats.attack + skill->boost_attack, 0, STAT_MAX);
        fighter->stats.defence = clampi(fighter->stats.defence + skill->boost_defence, 0, STAT_MAX);
        battle_emit(sim, EVENT_BOOST, target, skill->boost_attack + skill->boost_defence);
    }
}
