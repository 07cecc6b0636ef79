#include "sim/battle/moves/acting.h"

#include <string.h>

enum { PARTY_BITS = (1U << FIRST_FOE) - 1 };

const char *beat_clip(const Game *game, const World *world) {
    const Beat *beat = &world->battle.beat;
    const char *own = beat->named ? battle_agenda(game, world)->clip : "";
    return *own ? own : game_text(game, beat->clip);
}

const char *beat_missile(const Game *game, const World *world) {
    const Beat *beat = &world->battle.beat;
    const char *own = beat->named ? battle_agenda(game, world)->missile : "";
    return *own ? own : game_text(game, beat->missile);
}

bool beat_may_begin(const World *world, int32_t thread) {
    const Battle *battle = &world->battle;
    return battle->phase == PHASE_MOVE && battle->thread == thread && !battle->finishing;
}

bool beat_running(const World *world) {
    const Battle *battle = &world->battle;
    return battle->phase == PHASE_STRIKE
               ? !battle->beat.landed
               : battle->phase == PHASE_APPROACH || battle->phase == PHASE_PROMPT || battle->phase == PHASE_RETURN;
}

static void keep_name(char kept[BEAT_NAME_SIZE], const char *name) {
    memset(kept, 0, BEAT_NAME_SIZE);
    for (size_t i = 0; name && name[i] && i + 1 < BEAT_NAME_SIZE; i++) {
        kept[i] = name[i];
    }
}

static int32_t ticks_or(int32_t ticks, int32_t usual) {
    return ticks > 0 ? clampi(ticks, 1, BEAT_TICKS_MAX) : usual;
}

static Beat *begin(Sim *sim, Phase phase, int32_t who, uint32_t targets, BeatOptions options) {
    Battle *battle = &sim->world->battle;
    const Skill *move = battle_skill(sim->game, battle);
    uint32_t others = targets & (is_foe(who) ? PARTY_BITS : ~(uint32_t)PARTY_BITS);
    bool hostile = phase == PHASE_STRIKE ? others || (!targets && aims_at_foes(move)) : others || aims_at_foes(move);
    battle->beat = (Beat){.who = who,
                          .targets = targets,
                          .from = battle->stands[who],
                          .length = ticks_or(options.ticks, APPROACH_TICKS),
                          .leaps = options.leaps,
                          .windup = move->windup,
                          .hits = 1,
                          .interval = move->interval,
                          .delivery = phase == PHASE_STRIKE ? options.delivery : move->delivery,
                          .hostile = hostile,
                          .blockable = hostile && is_foe(who) && !options.unblockable &&
                                       (phase == PHASE_APPROACH || phase == PHASE_STRIKE),
                          .clip = move->clip,
                          .missile = move->missile,
                          .named = options.clip || options.missile};
    if (battle->beat.named) {
        keep_name(agenda_of(sim)->clip, options.clip);
        keep_name(agenda_of(sim)->missile, options.missile);
    }
    if (!action_is_coded(sim->game, battle) && battle->cause != MADE_BY_DELAY) {
        move_partners(sim->game, battle, who, move, &battle->beat.with);
    }
    battle_enter(sim, phase);
    return &battle->beat;
}

void beat_approach(Sim *sim, int32_t who, int32_t target, BeatOptions options) {
    bool beside = target != NONE && target != who;
    begin(sim, PHASE_APPROACH, who, beside ? fighter_bit(target) : 0, options);
    sim->world->battle.stands[who] = beside ? STAND_BESIDE + target : STAND_FORWARD;
}

void beat_retreat(Sim *sim, int32_t who, BeatOptions options) {
    begin(sim, PHASE_RETURN, who, 0, options);
    sim->world->battle.stands[who] = STAND_HOME;
}

/* A press counts from the enemy's first step, so one that comes too early locks the block out. */
static void watch_block(Sim *sim) {
    if (sim->world->battle.beat.blockable) {
        block_update(sim, &sim->world->battle.block);
    }
}

void walk_update(Sim *sim) {
    watch_block(sim);
    if (sim->world->battle.ticks >= sim->world->battle.beat.length) {
        action_go_on(sim);
    }
}

/* The marks lie evenly along the sweep, from the front. */
static void mark_targets(Sim *sim, uint32_t targets) {
    int32_t places[FIGHTERS];
    int32_t count = __builtin_popcount(targets);
    for (int32_t i = 0; i < count; i++) {
        places[i] = (2 * i + 1) * SWEEP_END / (2 * count);
    }
    uint32_t chosen = fighter_bit(sim->world->battle.target) & targets;
    command_set_marks(sim, places, count, chosen ? __builtin_popcount(targets & (chosen - 1)) : 0);
}

void beat_prompt(Sim *sim, int32_t who, CommandDef command, uint32_t targets) {
    begin(sim, PHASE_PROMPT, who, targets, (BeatOptions){0});
    command_start(sim, command);
    sim->world->command.demo = battle_encounter(sim)->demo;
    if (targets && command_type(sim->game, command.type)->aims) {
        mark_targets(sim, targets);
    }
}

void prompt_update(Sim *sim) {
    Battle *battle = &sim->world->battle;
    /* A script that is stopped takes its command with it. */
    Outcome outcome = sim->world->command.def.type == NONE ? OUTCOME_FAIL : command_update(sim);
    if (outcome == OUTCOME_PENDING) {
        if (sim->world->command.outcome == OUTCOME_PENDING) {
            action_grapple(sim);
        }
        return;
    }
    uint32_t marked = command_mark(sim) == NONE ? 0 : battle->beat.targets;
    for (int32_t i = 0; i < command_mark(sim); i++) {
        marked &= marked - 1;
    }
    battle->command_failed = outcome == OUTCOME_FAIL;
    battle->score = command_score(sim);
    battle->aimed = first_fighter(marked);
    action_go_on(sim);
}

void beat_strike(Sim *sim, int32_t who, uint32_t targets, BeatOptions options) {
    Beat *beat = begin(sim, PHASE_STRIKE, who, targets, options);
    beat->windup = ticks_or(options.ticks, beat->windup);
    battle_emit(sim, EVENT_WINDUP, who, beat->windup);
}

void beat_volley(Sim *sim, uint32_t targets, int32_t hits, BeatOptions options) {
    beat_strike(sim, sim->world->battle.actor, targets, options);
    sim->world->battle.beat.hits = hits;
}

void beat_follow_through(Sim *sim) {
    sim->world->battle.beat.landed = false;
}

Guard beat_guard(Sim *sim, int32_t target) {
    const Battle *battle = &sim->world->battle;
    Guard guard = (Guard)battle->beat.guard;
    if (is_foe(target) || !fighter_can_block(asker_in(sim), target)) {
        return GUARD_NONE;
    }
    int32_t usual = sim->tuning->block_ticks;
    int32_t window = battle->beat.blockable ? fighter_stat(asker_in(sim), target, STAT_BLOCK_WINDOW, usual) : usual;
    return window == usual ? guard : block_within(sim, &battle->block, clampi(window, 0, BEAT_TICKS_MAX));
}

void strike_update(Sim *sim) {
    Battle *battle = &sim->world->battle;
    Beat *beat = &battle->beat;
    watch_block(sim);
    int32_t since = battle->ticks - beat->windup - (beat->blockable ? battle->block.lag : 0);
    int32_t last = (beat->hits - 1) * beat->interval;
    if (since >= 0 && since <= last && since % beat->interval == 0) {
        beat->guard = (int32_t)(beat->blockable ? block_hit(sim, &battle->block) : GUARD_NONE);
        beat->landed = action_is_coded(sim->game, battle);
        if (!beat->landed) {
            action_hit(sim);
        }
    }
    if (since >= last + FOLLOW_THROUGH_TICKS) {
        action_go_on(sim);
    }
}

void battle_focus(Sim *sim, int32_t fighter, float zoom) {
    sim->world->battle.focus = fighter;
    sim->world->battle.zoom = zoom > 0 ? clampf(zoom, 0.25F, 4) : 1;
}
