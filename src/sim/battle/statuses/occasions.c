/* What statuses do as turns and actions begin and end. */
#include "sim/battle/statuses/holding.h"

/* Hooks may move fighters about, so those who are there at first are taken by their ids. */
typedef struct RollCall {
    int32_t ids[FIGHTERS], hps[FIGHTERS];
    int32_t points;
} RollCall;

static RollCall roll_call(const Battle *battle) {
    RollCall roll = {.points = battle->points};
    for (int32_t i = 0; i < FIGHTERS; i++) {
        roll.ids[i] = battle->fighters[i].present ? battle->fighters[i].id : 0;
        roll.hps[i] = battle->fighters[i].hp;
    }
    return roll;
}

static bool has_changed(const Battle *battle, const RollCall *before) {
    RollCall now = roll_call(battle);
    bool changed = now.points != before->points;
    for (int32_t i = 0; i < FIGHTERS; i++) {
        changed |= now.ids[i] != before->ids[i] || now.hps[i] != before->hps[i];
    }
    return changed;
}

void statuses_raise_all(Sim *sim, StatusHook hook, int32_t value, int32_t after) {
    RollCall roll = roll_call(&sim->world->battle);
    for (int32_t i = 0; i < FIGHTERS; i++) {
        StatusCall call = status_call(hook, roll.ids[i] > after ? fighter_by_id(sim->world, roll.ids[i]) : NONE);
        call.value = value;
        statuses_raise(sim, &call);
    }
}

/* Returns whether the count of one that shows has changed. */
static bool count_down_all(Sim *sim, StatusWalk walk, Ends ends) {
    bool shown = false;
    while (status_walk_next(sim->game, sim->world, &walk)) {
        const StatusDef *def = game_status(sim->game, walk.status);
        if (def->ends == (int32_t)ends) {
            shown |= def->icon && holding_at(sim, walk.fighter, walk.status)->turns;
            holding_count_down(sim, walk.fighter, walk.status);
        }
    }
    return shown;
}

static bool start_turn(Sim *sim, int32_t fighter) {
    int32_t id = id_at(sim->world, fighter);
    count_down_all(sim, status_walk(sim->world, fighter), ENDS_TURN_START);
    StatusCall call = status_call(HOOK_TURN_START, fighter_by_id(sim->world, id));
    if (call.fighter != NONE) {
        Fighter *self = fighter_at(sim, call.fighter);
        /* Whoever has no turn, such as an enemy that was just summoned, gets no extra one. */
        if (self->turns) {
            self->turns = clampi(fighter_stat(asker_in(sim), call.fighter, STAT_EXTRA_TURNS, self->turns), 0, 99);
        }
        statuses_raise(sim, &call);
    }
    return false;
}

static int32_t recovering_from(const Sim *sim, int32_t fighter) {
    EACH_STATUS(status, sim->game, fighter_at(sim, fighter)) {
        if (game_status(sim->game, status)->ends == ENDS_RECOVERY &&
            fighter_holding(sim->game, sim->world, fighter, status)->turns) {
            return status;
        }
    }
    return NONE;
}

bool fighter_recover(Sim *sim, int32_t fighter) {
    int32_t status = recovering_from(sim, fighter);
    if (status != NONE) {
        fighter_at(sim, fighter)->turns = 0;
        holding_count_down(sim, fighter, status);
    }
    return status != NONE;
}

/* What is innate and missing has been knocked down. */
static void take_off(Sim *sim, int32_t fighter) {
    int32_t id = id_at(sim->world, fighter);
    if (!can_act(sim->game, fighter_at(sim, fighter)) || recovering_from(sim, fighter) != NONE) {
        return;
    }
    for (int32_t status = 0; status < (int32_t)sim->game->statuses.count; status++) {
        const Holding *holding = fighter_holding(sim->game, sim->world, fighter, status);
        if (holding->innate && !holding->stacks) {
            Infliction again = infliction_of(status, NONE);
            again.stacks = holding->innate;
            fighter_gain(sim, fighter, again);
            fighter = fighter_follow(sim->world, fighter, id);
        }
    }
}

static int32_t turn_amount(Sim *sim, const StatusWalk *walk, Amount amount) {
    return amount_value(asker_in(sim), drawing(status_subject(walk->fighter, walk->status, NONE)), amount);
}

static void pay_turn(Sim *sim, const StatusWalk *walk) {
    const StatusDef *def = game_status(sim->game, walk->status);
    Battle *battle = &sim->world->battle;
    if (!is_standing(fighter_at(sim, walk->fighter)) || !status_acts(asker_in(sim), walk->fighter, walk->status)) {
        return;
    }
    int32_t damage = turn_amount(sim, walk, def->turn_damage);
    int32_t healing = turn_amount(sim, walk, def->turn_heal);
    int32_t points = is_foe(walk->fighter) ? 0 : turn_amount(sim, walk, def->turn_points);
    if (points) {
        int32_t before = battle->points;
        battle->points = clampi(before + points, 0, party_max_points(sim->game, sim->world));
        battle_emit(sim, EVENT_POINTS, walk->fighter, battle->points - before);
    }
    if (damage > 0) {
        fighter_hurt(sim, walk->fighter, damage, def->tags);
    }
    if (healing > 0) {
        fighter_heal(sim, fighter_follow(sim->world, walk->fighter, walk->then.id), healing, NONE);
    }
}

/* Pays the statuses that end with the round, or else all the others. */
static void pay_all(Sim *sim, StatusWalk walk, bool of_round) {
    while (status_walk_next(sim->game, sim->world, &walk)) {
        if ((game_status(sim->game, walk.status)->ends == ENDS_ROUND_END) == of_round) {
            pay_turn(sim, &walk);
        }
    }
}

static bool end_round(Sim *sim, int32_t fighter) {
    StatusWalk had = status_walk(sim->world, fighter);
    pay_all(sim, had, true);
    return count_down_all(sim, had, ENDS_ROUND_END);
}

static bool end_turn(Sim *sim, int32_t fighter) {
    StatusWalk had = status_walk(sim->world, fighter);
    fighter_at(sim, fighter)->lost_turn = is_standing(&had.then) && had.then.stopped;
    take_off(sim, fighter);
    StatusCall call = status_call(HOOK_TURN_END, fighter_by_id(sim->world, had.then.id));
    statuses_raise(sim, &call);
    pay_all(sim, had, false);
    return count_down_all(sim, had, ENDS_TURN_END);
}

static bool for_side(Sim *sim, bool foes, bool (*each)(Sim *sim, int32_t fighter)) {
    fighters_refresh(sim);
    RollCall roll = roll_call(&sim->world->battle);
    bool shown = false;
    for (int32_t i = foes ? FIRST_FOE : 0; i < (foes ? FIGHTERS : FIRST_FOE); i++) {
        int32_t fighter = fighter_by_id(sim->world, roll.ids[i]);
        shown |= fighter != NONE && each(sim, fighter);
    }
    return shown || has_changed(&sim->world->battle, &roll);
}

bool statuses_start_turn(Sim *sim, bool foes) {
    return for_side(sim, foes, start_turn);
}

bool statuses_end_turn(Sim *sim, bool foes) {
    bool shown = for_side(sim, foes, end_turn);
    if (foes) {
        shown |= for_side(sim, false, end_round);
        shown |= for_side(sim, true, end_round);
    }
    return shown;
}

static bool raise_action(Sim *sim, StatusHook hook, int32_t fighter, uint32_t move, int32_t item, int32_t target) {
    StatusCall call = status_call(hook, fighter);
    call.move = move;
    call.item = item;
    call.other = target;
    statuses_raise(sim, &call);
    return !call.refused;
}

bool statuses_start_action(Sim *sim, int32_t fighter, uint32_t move, int32_t item, int32_t target) {
    for (StatusWalk walk = status_walk(sim->world, fighter); status_walk_next(sim->game, sim->world, &walk);) {
        holding_at(sim, fighter, walk.status)->marks = 0;
    }
    return raise_action(sim, HOOK_ACTION_START, fighter, move, item, target);
}

void statuses_end_action(Sim *sim, int32_t fighter, uint32_t move, int32_t item, int32_t target) {
    StatusWalk walk = status_walk(sim->world, fighter);
    raise_action(sim, HOOK_ACTION_END, fighter, move, item, target);
    while (status_walk_next(sim->game, sim->world, &walk)) {
        const Holding *holding = holding_at(sim, walk.fighter, walk.status);
        if (holding->marks & HOLDING_SPENT) {
            holding_lower(sim, walk.fighter, walk.status, holding->innate);
        } else if (game_status(sim->game, walk.status)->ends == ENDS_ACTION && !(holding->marks & HOLDING_FRESH)) {
            holding_count_down(sim, walk.fighter, walk.status);
        }
    }
}
