/* One skill, from its user's first step to its last. */
#include "sim/battle/flow.h"

static bool can_aim_at(const Game *game, const Battle *battle, const Skill *skill, int32_t index) {
    const Fighter *fighter = &battle->fighters[index];
    bool ally = is_foe(index) == is_foe(battle->actor);
    if (!skill) {
        return ally && index != battle->actor && can_act(game, fighter);
    }
    if (aims_at_foes(skill)) {
        return !ally && is_standing(fighter) && fighter_in_reach(fighter, effect_tags(&skill->effect));
    }
    if (skill->target == AIM_FALLEN_ALLY) {
        return ally && fighter->present && fighter->hp == 0;
    }
    return ally && is_standing(fighter) && (skill->target != AIM_SELF || index == battle->actor);
}

uint32_t battle_targets(const Game *game, const Battle *battle, const Skill *skill) {
    uint32_t bits = 0;
    for (int32_t i = 0; i < FIGHTERS; i++) {
        if (can_aim_at(game, battle, skill, i)) {
            bits |= 1U << (uint32_t)i;
        }
    }
    return skill && skill->target == AIM_FRONT_FOE ? frontmost(bits) : bits;
}

static const Skill *skill_of(const Sim *sim) {
    return GAME_AT(sim->game, Skill, sim->world->battle.skill);
}

/* A press counts from the enemy's first step, so one that comes too early locks the block out. */
static void watch_block(Sim *sim) {
    if (is_foe(sim->world->battle.actor) && aims_at_foes(skill_of(sim))) {
        block_update(sim, &sim->world->battle.block);
    }
}

void action_begin(Sim *sim) {
    sim->world->battle.command_failed = false;
    sim->world->battle.block = (Blocking){0};
    battle_enter(sim, PHASE_APPROACH);
}

static void wind_up(Sim *sim) {
    battle_enter(sim, PHASE_STRIKE);
    battle_emit(sim, EVENT_WINDUP, sim->world->battle.actor, skill_of(sim)->windup);
}

void approach_update(Sim *sim) {
    watch_block(sim);
    if (sim->world->battle.ticks < APPROACH_TICKS) {
        return;
    }
    if (is_foe(sim->world->battle.actor) || skill_of(sim)->command.type == NONE) {
        wind_up(sim);
        return;
    }
    battle_enter(sim, PHASE_PROMPT);
    command_start(sim, skill_of(sim)->command);
    sim->world->command.demo = battle_encounter(sim)->demo;
    prompt_update(sim);
}

void prompt_update(Sim *sim) {
    Outcome outcome = command_update(sim);
    if (outcome != OUTCOME_PENDING) {
        sim->world->battle.command_failed = outcome == OUTCOME_FAIL;
        wind_up(sim);
    }
}

static void hit(Sim *sim, const Skill *skill) {
    Battle *battle = &sim->world->battle;
    Guard guard = is_foe(battle->actor) && aims_at_foes(skill) ? block_hit(sim, &battle->block) : GUARD_NONE;
    uint32_t targets = battle_targets(sim->game, battle, skill);
    if (!aims_at_all(skill)) {
        /* A front foe that falls is not replaced by the next. */
        targets &= 1U << (uint32_t)battle->target;
    }
    TagSet tags = tags_with((TagSet){0}, skill->delivery == DELIVERY_MELEE ? TAGGED_CONTACT : TAGGED_RANGED);
    BattleHit each = hit_of(battle->actor, battle->target, 0, tags);
    each.guard = guard;
    each.failed = battle->command_failed;
    if (targets && !is_foe(battle->actor) && amount_given(skill->effect.points)) {
        int32_t before = battle->points;
        battle->points =
            clampi(before + effect_points(sim, &skill->effect, &each), 0, party_max_points(sim->game, sim->world));
        battle_emit(sim, EVENT_POINTS, battle->actor, battle->points - before);
    }
    for (; targets; targets &= targets - 1) {
        BattleHit one = each;
        one.target = __builtin_ctz(targets);
        effect_apply(sim, &skill->effect, &one, aims_at_foes(skill));
    }
}

void strike_update(Sim *sim) {
    const Skill *skill = skill_of(sim);
    watch_block(sim);
    int32_t since = sim->world->battle.ticks - skill->windup - sim->world->battle.block.lag;
    int32_t last = (skill->hits - 1) * skill->interval;
    if (since >= 0 && since <= last && since % skill->interval == 0) {
        hit(sim, skill);
    }
    if (since >= last + FOLLOW_THROUGH_TICKS) {
        battle_enter(sim, PHASE_RETURN);
    }
}

void return_update(Sim *sim) {
    Battle *battle = &sim->world->battle;
    if (battle->ticks >= APPROACH_TICKS) {
        const Skill *skill = skill_of(sim);
        if (!is_foe(battle->actor) && aims_at_foes(skill) && !skill->effect.has_damage) {
            battle->fighters[battle->actor].attacks++;
        }
        battle_enter(sim, PHASE_BETWEEN);
        battle_run(sim, skill->steps, battle->actor);
    }
}
