/* Who goes next. */
#include "base/random.h"
#include "sim/battle/flow.h"

static uint32_t repeating(const Game *game, Span triggers) {
    uint32_t bits = 0;
    for (uint32_t i = 0; i < triggers.count; i++) {
        bits |= (uint32_t)GAME_ARRAY(game, BattleTrigger, triggers)[i].repeat << i;
    }
    return bits;
}

void turn_begin(Sim *sim) {
    Battle *battle = &sim->world->battle;
    count_up(&battle->turn);
    battle->foes_turn = false;
    battle->actor = battle->firings = 0;
    battle->block = (Blocking){0};
    battle->fired &= ~repeating(sim->game, battle_encounter(sim)->triggers);
    for (int32_t i = 0; i < FIGHTERS; i++) {
        Fighter *fighter = &battle->fighters[i];
        fighter->turns = fighter->present ? 1 : 0;
        fighter->attacks = 0;
        fighter->passed = false;
        if (is_foe(i) && fighter->present) {
            const EnemyDef *enemy = game_enemy(sim->game, fighter->kind);
            fighter->turns = enemy->turns;
            fighter->fired &= ~repeating(sim->game, enemy->triggers);
        }
    }
}

static bool fire(Sim *sim, Span triggers, uint32_t *fired, int32_t subject) {
    sim->world->battle.subject = subject;
    for (uint32_t i = 0; i < triggers.count; i++) {
        const BattleTrigger *trigger = &GAME_ARRAY(sim->game, BattleTrigger, triggers)[i];
        if (!(*fired >> i & 1U) && evaluate(sim->game, sim->world, trigger->when)) {
            *fired |= 1U << i;
            battle_run(sim, trigger->steps, subject);
            return true;
        }
    }
    sim->world->battle.subject = NONE;
    return false;
}

static bool fire_a_trigger(Sim *sim) {
    Battle *battle = &sim->world->battle;
    for (int32_t i = FIRST_FOE; i < FIGHTERS; i++) {
        Fighter *foe = &battle->fighters[i];
        if (foe->present && fire(sim, game_enemy(sim->game, foe->kind)->triggers, &foe->fired, i)) {
            return true;
        }
    }
    return fire(sim, battle_encounter(sim)->triggers, &battle->fired, NONE);
}

static bool clear_the_fallen(Sim *sim) {
    Battle *battle = &sim->world->battle;
    bool any = false;
    for (int32_t i = FIRST_FOE; i < FIGHTERS; i++) {
        Fighter *foe = &battle->fighters[i];
        if (!foe->present || foe->hp > 0) {
            continue;
        }
        const EnemyDef *enemy = game_enemy(sim->game, foe->kind);
        battle->xp = clampi((int64_t)battle->xp + enemy->xp, 0, INT32_MAX);
        battle->berries = clampi((int64_t)battle->berries + enemy->berries, 0, INT32_MAX);
        bool certain = enemy->drop_chance == 100;
        if (enemy->drop != NONE && (certain || random_int(&sim->world->random, 1, 100) <= enemy->drop_chance)) {
            give_drop(sim, i, enemy->drop);
        }
        battle_emit(sim, EVENT_VANISH, i, foe->kind);
        *foe = (Fighter){0};
        any = true;
    }
    return any;
}

static Result result_so_far(const Battle *battle) {
    bool standing = false;
    for (int32_t i = 0; i < FIRST_FOE; i++) {
        standing |= is_standing(&battle->fighters[i]);
    }
    if (battle->result != RESULT_NONE) {
        return (Result)battle->result;
    }
    return !standing ? RESULT_LOST : foes_standing(battle) == 0 ? RESULT_WON : RESULT_NONE;
}

static void party_goes_on(Sim *sim) {
    Battle *battle = &sim->world->battle;
    for (int32_t i = 0; i < FIRST_FOE; i++) {
        int32_t member = (battle->actor + i) % FIRST_FOE;
        if (can_act(sim->game, &battle->fighters[member]) && battle->fighters[member].turns > 0) {
            menu_open(sim, member);
            return;
        }
    }
    battle->foes_turn = true;
    battle_enter(sim, statuses_end_turn(sim, false) ? PHASE_BEAT : PHASE_BETWEEN);
}

static void foes_go_on(Sim *sim) {
    Battle *battle = &sim->world->battle;
    for (int32_t i = FIRST_FOE; i < FIGHTERS; i++) {
        Fighter *foe = &battle->fighters[i];
        if (!can_act(sim->game, foe) || foe->turns == 0) {
            continue;
        }
        foe->turns--;
        if (fighter_recover(sim, i)) {
            battle_enter(sim, PHASE_BEAT);
            return;
        }
        if (foe_act(sim, i)) {
            return;
        }
        foe->turns = 0;
    }
    battle_enter(sim, statuses_end_turn(sim, true) ? PHASE_BEAT : PHASE_BETWEEN);
    turn_begin(sim);
}

void between_update(Sim *sim) {
    Battle *battle = &sim->world->battle;
    for (int32_t i = FIRST_FOE; i < FIGHTERS && sim->input->settings.battles == TF_BATTLES_WON; i++) {
        battle->fighters[i].hp = 0;
    }
    fighters_refresh(sim);
    if (battle->result == RESULT_NONE && battle->firings < TRIGGERS_PER_TURN && fire_a_trigger(sim)) {
        battle->firings++;
        return;
    }
    if (clear_the_fallen(sim)) {
        battle_enter(sim, PHASE_BEAT);
    } else if (result_so_far(battle) != RESULT_NONE) {
        battle_conclude(sim, result_so_far(battle));
    } else if (battle->foes_turn) {
        foes_go_on(sim);
    } else {
        party_goes_on(sim);
    }
}
