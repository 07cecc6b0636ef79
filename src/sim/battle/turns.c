/* Who goes next. */
#include "sim/battle/moves/acting.h"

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
    battle->foes_turn = battle->side_begun = false;
    battle->actor = battle->firings = battle->foe_moves = 0;
    battle->chooser = battle->fighters[0].id;
    agenda_begin_turn(sim);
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

/* An item with `on_fall` is used up by itself on the first member who needs it. */
static bool revive_by_item(Sim *sim) {
    const Game *game = sim->game;
    const Battle *battle = &sim->world->battle;
    int32_t member = 0;
    while (member < FIRST_FOE && !(battle->fighters[member].present && battle->fighters[member].hp == 0)) {
        member++;
    }
    for (int32_t item = 0; member < FIRST_FOE && item < (int32_t)game->items.count; item++) {
        const ItemTraits *traits = &game_item(game, item)->traits;
        if (traits->on_fall && world_item_count(game, sim->world, item) > 0) {
            give_item(sim, item, -1);
            BattleHit hit = hit_of(member, member, 0, tags_with((TagSet){0}, TAGGED_ITEM));
            hit.move = game_offset(game, &traits->use);
            hit.item = item;
            move_affect(sim, &traits->use, &hit);
            return true;
        }
    }
    return false;
}

static Result result_so_far(const Battle *battle) {
    bool standing = false;
    for (int32_t i = 0; i < FIRST_FOE; i++) {
        standing |= is_standing(&battle->fighters[i]);
    }
    if (battle->result != RESULT_NONE) {
        return (Result)battle->result;
    }
    if (standing && foes_standing(battle) == 0) {
        return RESULT_WON;
    }
    return !standing || battle->turn - battle->last_order > HELPLESS_TURNS ? RESULT_LOST : RESULT_NONE;
}

bool battle_is_settled(Sim *sim) {
    const Battle *battle = &sim->world->battle;
    for (int32_t i = FIRST_FOE; i < FIGHTERS; i++) {
        if (battle->fighters[i].present && battle->fighters[i].hp == 0) {
            return false;
        }
    }
    return !agenda_of(sim)->queued_count && result_so_far(battle) == RESULT_NONE;
}

static void party_goes_on(Sim *sim) {
    Battle *battle = &sim->world->battle;
    int32_t last = fighter_by_id(sim->world, battle->chooser);
    for (int32_t i = 0; i < FIRST_FOE; i++) {
        int32_t member = ((last == NONE ? battle->actor : last) + i) % FIRST_FOE;
        const Fighter *fighter = &battle->fighters[member];
        if (!can_act(sim->game, fighter) || fighter->turns <= 0) {
            continue;
        }
        if (fighter_recover(sim, member)) {
            battle_enter(sim, PHASE_BEAT);
            return;
        }
        if (menu_can_open(sim, member)) {
            menu_open(sim, member);
            return;
        }
    }
    if (!agenda_begin_delayed(sim, false)) {
        battle->foes_turn = true;
        battle->side_begun = false;
        battle_enter(sim, statuses_end_turn(sim, false) ? PHASE_BEAT : PHASE_BETWEEN);
    }
}

static void foes_go_on(Sim *sim) {
    Battle *battle = &sim->world->battle;
    for (int32_t i = FIRST_FOE; i < FIGHTERS; i++) {
        Fighter *foe = &battle->fighters[i];
        if (!can_act(sim->game, foe) || foe->turns <= 0) {
            continue;
        }
        if (++battle->foe_moves > FOE_MOVES_PER_TURN) {
            battle_fault(sim, "the enemies' turn was ended, after " QUOTED(FOE_MOVES_PER_TURN) " moves");
            break;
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
    for (int32_t i = FIRST_FOE; i < FIGHTERS; i++) {
        battle->fighters[i].turns = 0;
    }
    if (!agenda_begin_delayed(sim, true)) {
        battle_enter(sim, statuses_end_turn(sim, true) ? PHASE_BEAT : PHASE_BETWEEN);
        turn_begin(sim);
    }
}

static bool ambush(Sim *sim) {
    Battle *battle = &sim->world->battle;
    bool due = battle->ambush && battle->opening == OPENING_AMBUSH;
    battle->opening = OPENING_OVER;
    return due && can_act(sim->game, &battle->fighters[FIRST_FOE]) && foe_act(sim, FIRST_FOE);
}

/* Returns whether there is anything to wait for. */
static bool settle_up(Sim *sim) {
    Battle *battle = &sim->world->battle;
    for (int32_t i = FIRST_FOE; i < FIGHTERS && sim->input->settings.battles == TF_BATTLES_WON; i++) {
        battle->fighters[i].hp = 0;
    }
    fighters_refresh(sim);
    if (battle->result == RESULT_NONE && battle->firings < TRIGGERS_PER_TURN && fire_a_trigger(sim)) {
        battle->firings++;
    } else if (foes_clear_fallen(sim) || (battle->result == RESULT_NONE && revive_by_item(sim))) {
        battle_enter(sim, PHASE_BEAT);
    } else if (result_so_far(battle) != RESULT_NONE) {
        battle_conclude(sim, result_so_far(battle));
    } else {
        return agenda_begin_queued(sim) || ambush(sim);
    }
    return true;
}

void between_update(Sim *sim) {
    Battle *battle = &sim->world->battle;
    battle->move_ticks = 0;
    battle->cause = MADE_BY_TURN;
    if (battle->greeted_id < battle->last_id) {
        int32_t greeted = battle->greeted_id;
        battle->greeted_id = battle->last_id;
        statuses_raise_all(sim, HOOK_BATTLE_START, 0, greeted);
    }
    if (settle_up(sim)) {
        return;
    }
    if (!battle->side_begun) {
        battle->side_begun = true;
        if (statuses_start_turn(sim, battle->foes_turn)) {
            battle_enter(sim, PHASE_BEAT);
            return;
        }
        if (settle_up(sim)) {
            return;
        }
    }
    (battle->foes_turn ? foes_go_on : party_goes_on)(sim);
}
