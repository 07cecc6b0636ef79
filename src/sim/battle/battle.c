/* How a battle begins and ends. */
#include "sim/battle/moves/acting.h"
#include "sim/input/forced.h"
#include "sim/menus/screen.h"
#include "sim/objects/object.h"

#include <string.h>

const Encounter *encounter_of(const Game *game, const Battle *battle) {
    static const Encounter PLAIN = {.can_flee = true};
    return battle->encounter ? GAME_AT(game, Encounter, battle->encounter) : &PLAIN;
}

int32_t foes_standing(const Battle *battle) {
    int32_t count = 0;
    for (int32_t i = FIRST_FOE; i < FIGHTERS; i++) {
        if (is_standing(&battle->fighters[i])) {
            count++;
        }
    }
    return count;
}

/* Flags and items can change in a battle, so a copy from its start is kept for a retry. */
static void keep_or_restore(Sim *sim, bool restore) {
    const WorldLayout *layout = &sim->game->layout;
    char *live = WORLD_AT(sim->world, char, layout->variables);
    char *kept = WORLD_AT(sim->world, char, layout->retry);
    memcpy(restore ? live : kept, restore ? kept : live, layout->retry - layout->variables);
}

static void line_up(Sim *sim) {
    World *world = sim->world;
    Battle *battle = &world->battle;
    *battle = (Battle){.phase = PHASE_INTRO,
                       .encounter = battle->encounter,
                       .enemy = battle->enemy,
                       .first_strike = battle->first_strike,
                       .ambush = battle->ambush,
                       .can_lose = battle->can_lose,
                       .score = SCORE_MAX,
                       .aimed = NONE,
                       .focus = NONE,
                       .thread = NONE,
                       .subject = NONE,
                       .item = NONE,
                       .points = party_points(sim->game, world)};
    *agenda_of(sim) = (Agenda){0};
    for (int32_t place = 0; place < world->party.count; place++) {
        enlist(sim, world->party.order[place]);
    }
    foes_line_up(sim, &WORLD_AT(world, RetryParty, sim->game->layout.retry_party)->lineup);
    turn_begin(sim);
    if (battle->first_strike) {
        battle->fighters[0].turns++;
    }
    battle_emit(sim, EVENT_BATTLE, NONE, battle->first_strike);
}

static void begin(Sim *sim, Lineup lineup, uint32_t encounter, int32_t enemy, bool first_strike) {
    cancel_action(sim);
    sim->world->script.skipping = false;
    sim->world->battle = (Battle){.encounter = encounter, .enemy = enemy, .first_strike = first_strike};
    sim->world->battle.ambush = !first_strike && battle_encounter(sim)->ambush;
    keep_or_restore(sim, false);
    *WORLD_AT(sim->world, RetryParty, sim->game->layout.retry_party) =
        (RetryParty){sim->world->party, sim->world->growth, lineup};
    line_up(sim);
}

void battle_start(Sim *sim, const Encounter *encounter, int32_t enemy, bool first_strike) {
    Lineup lineup = {.count = encounter->enemies.count};
    memcpy(lineup.enemies, GAME_ARRAY(sim->game, int32_t, encounter->enemies), lineup.count * sizeof(int32_t));
    begin(sim, lineup, game_offset(sim->game, encounter), enemy, first_strike);
}

void battle_start_lineup(Sim *sim, Lineup lineup) {
    begin(sim, lineup, 0, BATTLE_UNCAUSED, false);
}

void battle_run(Sim *sim, int32_t steps, int32_t fighter) {
    sim->world->battle.subject = fighter;
    sim->world->battle.thread = script_spawn(&sim->world->script, steps);
    if (steps != NONE && sim->world->battle.thread == NONE) {
        const char *why = "these steps were passed over, with " QUOTED(SCRIPT_THREADS) " lists under way at once";
        emit_event(sim, (Event){.kind = EVENT_FAULT, .object = NONE, .value = steps, .text = why});
    }
}

int32_t fighter_actor(const Battle *battle, int32_t fighter) {
    return is_foe(fighter) ? ACTOR_FOE - fighter : ACTOR_MEMBER - battle->fighters[fighter].kind;
}

int32_t actor_fighter(const Battle *battle, int32_t actor) {
    for (int32_t i = 0; i < FIGHTERS; i++) {
        if (battle->fighters[i].present && fighter_actor(battle, i) == actor) {
            return i;
        }
    }
    return NONE;
}

int32_t battle_speaker(const Battle *battle) {
    return battle->subject == NONE ? NONE : fighter_actor(battle, battle->subject);
}

/* The party has a drop at once, but keeps it only by winning. */
void give_drop(Sim *sim, int32_t foe, int32_t item) {
    if (!may_gain(sim->game, sim->world, item, 1, GAIN_DROP)) {
        return;
    }
    int32_t *dropped = &WORLD_AT(sim->world, int32_t, sim->game->layout.drops)[item];
    count_up(dropped);
    give_item(sim, item, 1);
    emit_event(sim, (Event){.kind = EVENT_GOT, .object = NONE, .fighter = foe, .value = item});
}

static void settle_drops(Sim *sim, bool won) {
    int32_t *dropped = WORLD_AT(sim->world, int32_t, sim->game->layout.drops);
    for (int32_t item = 0; item < (int32_t)sim->game->items.count; item++) {
        if (dropped[item] && !won) {
            give_item(sim, item, -dropped[item]);
        }
        dropped[item] = 0;
    }
}

/* What the party's statuses add to a victory, and what its enemies still held. */
static void gather_spoils(Sim *sim) {
    Battle *battle = &sim->world->battle;
    for (int32_t i = 0; i < FIGHTERS; i++) {
        if (battle->fighters[i].present && is_foe(i)) {
            foe_give_back(sim, i);
        } else if (battle->fighters[i].present) {
            battle->xp = clampi(fighter_stat(asker_in(sim), i, STAT_XP, battle->xp), 0, INT32_MAX);
            battle->berries = clampi(fighter_stat(asker_in(sim), i, STAT_BERRIES, battle->berries), 0, INT32_MAX);
        }
    }
}

void battle_conclude(Sim *sim, Result result) {
    Battle *battle = &sim->world->battle;
    statuses_raise_all(sim, HOOK_BATTLE_END, (int32_t)result, 0);
    if (result == RESULT_WON) {
        gather_spoils(sim);
    }
    *agenda_of(sim) = (Agenda){0};
    battle->result = (int32_t)result;
    battle->cursor = 0;
    bool offers_retry = result == RESULT_LOST && !battle->can_lose;
    if (!offers_retry) {
        once_keep_battle(sim);
    }
    settle_drops(sim, result == RESULT_WON);
    battle_emit(sim, result == RESULT_WON ? EVENT_VICTORY : result == RESULT_LOST ? EVENT_DEFEAT : EVENT_FLED, NONE, 0);
    if (offers_retry) {
        battle_enter(sim, PHASE_DEFEAT);
        return;
    }
    keep_wounds(sim);
    battle_enter(sim, result == RESULT_WON ? PHASE_VICTORY : PHASE_OUTRO);
    if (result == RESULT_WON) {
        give_berries(sim, battle->berries);
        battle->levels = gain_xp(sim, battle->xp);
    }
    if (battle->levels) {
        battle_emit(sim, EVENT_LEVEL_UP, NONE, sim->world->growth.levels + 1);
    }
}

/* Victory and defeat wait a beat, so that a press meant for the last blow does not dismiss them. */
static void victory_update(Sim *sim) {
    if (sim->world->battle.ticks >= BEAT_TICKS &&
        (claim(sim, TF_JUMP) || sim->input->settings.battles == TF_BATTLES_WON)) {
        emit(sim, EVENT_CONFIRM);
        battle_enter(sim, PHASE_OUTRO);
        battle_run(sim, sim->world->growth.choices ? sim->game->level_step : NONE, NONE);
    }
}

static void defeat_update(Sim *sim) {
    Battle *battle = &sim->world->battle;
    if (battle->ticks < BEAT_TICKS) {
        return;
    }
    move_cursor(sim, &battle->cursor, 2);
    if (claim(sim, TF_JUMP)) {
        emit(sim, EVENT_CONFIRM);
        keep_or_restore(sim, true);
        restore_party(sim);
        if (battle->cursor == 0) {
            line_up(sim);
        } else {
            battle_enter(sim, PHASE_OUTRO);
        }
    }
}

static void forget_battle(Sim *sim) {
    const WorldLayout *layout = &sim->game->layout;
    sim->world->battle = (Battle){0};
    memset(WORLD_AT(sim->world, char, layout->retry), 0, layout->undo - layout->retry);
}

static void outro_update(Sim *sim) {
    World *world = sim->world;
    if (world->battle.ticks < OUTRO_TICKS) {
        return;
    }
    Result result = (Result)world->battle.result;
    int32_t enemy = world->battle.enemy;
    bool gave_up = result == RESULT_LOST && !world->battle.can_lose;
    forget_battle(sim);
    /* An event's `battle` step takes the result away. */
    world->battle.result = enemy == NONE ? (int32_t)result : RESULT_NONE;
    world->logic_changed = true;
    world->player.ability_claimed = held(sim, TF_ABILITY);
    if (enemy >= 0) {
        Obj obj = object_get(sim, enemy);
        obj.type->battle_ended(sim, obj, result);
    }
    if (gave_up) {
        party_rest(sim);
        world->player.respawn = world->player.entrance;
        player_respawn(sim);
    }
}

static void intro_update(Sim *sim) {
    if (sim->world->battle.ticks >= INTRO_TICKS) {
        battle_enter(sim, PHASE_BETWEEN);
    }
}

static void beat_update(Sim *sim) {
    if (sim->world->battle.ticks >= BEAT_TICKS) {
        battle_enter(sim, PHASE_BETWEEN);
    }
}

static void take_forced(Sim *sim) {
    Battle *battle = &sim->world->battle;
    Forced forced = forced_by(sim->input);
    if (forced.kind == FORCED_LOST || forced.kind == FORCED_FLED) {
        battle->result = forced.kind == FORCED_LOST ? RESULT_LOST : RESULT_FLED;
        battle_enter(sim, PHASE_BETWEEN);
    } else if (forced.kind == FORCED_HURT) {
        battle->fighters[battle->actor].hp -= battle->fighters[battle->actor].hp > 1;
        battle->points -= battle->points > 0;
    } else if (forced.kind == FORCED_SPEND && forced.number < sim->game->items.count) {
        give_item(sim, (int32_t)forced.number, -1);
    }
}

void battle_update(Sim *sim) {
    static void (*const PHASES[])(Sim *) = {
        [PHASE_INTRO] = intro_update,   [PHASE_BETWEEN] = between_update, [PHASE_MENU] = menu_update,
        [PHASE_SKILLS] = list_update,   [PHASE_ITEMS] = list_update,      [PHASE_BENCH] = bench_update,
        [PHASE_TARGET] = target_update, [PHASE_APPROACH] = walk_update,   [PHASE_MOVE] = move_update,
        [PHASE_PROMPT] = prompt_update, [PHASE_STRIKE] = strike_update,   [PHASE_RETURN] = walk_update,
        [PHASE_FLEE] = flee_update,     [PHASE_BEAT] = beat_update,       [PHASE_VICTORY] = victory_update,
        [PHASE_DEFEAT] = defeat_update, [PHASE_OUTRO] = outro_update,
    };
    Battle *battle = &sim->world->battle;
    if (sim->world->ended || sim->world->travel.leaving) {
        settle_drops(sim, false);
        keep_wounds(sim);
        forget_battle(sim);
        return;
    }
    if (sim->world->player.no_pause && claim(sim, TF_PAUSE)) {
        sim->events->refused[TF_PAUSE] = "no_pause";
    } else if (claim(sim, TF_PAUSE)) {
        world_pause(sim);
        return;
    }
    if (battle->thread == NONE || sim->world->script.threads[battle->thread].step == NONE) {
        battle->thread = battle->subject = NONE;
    }
    action_watch(sim);
    /* The battle waits for its steps, unless they wait for a beat. */
    if (battle->thread != NONE && !beat_running(sim->world)) {
        return;
    }
    if (battle->phase == PHASE_MENU) {
        take_forced(sim);
    }
    count_up(&battle->ticks);
    PHASES[battle->phase](sim);
}
