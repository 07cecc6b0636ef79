/* Calls the hooks of statuses, and answers the questions that statuses have a say in. */
#include "sim/battle/statuses/holding.h"

Asker asker_in(Sim *sim) {
    return (Asker){sim->game, sim->world, sim, sim->hook_depth};
}

/* On this fighter's side, the first holder of the status that stands, or else the first that has fallen. */
static int32_t first_holder(Asker asker, int32_t fighter, int32_t status) {
    int32_t fallen = NONE;
    for (int32_t i = 0; i < FIGHTERS; i++) {
        const Fighter *other = &asker.world->battle.fighters[i];
        if (other->present && is_foe(i) == is_foe(fighter) && fighter_has(asker.game, asker.world, i, status)) {
            if (is_standing(other)) {
                return i;
            }
            fallen = fallen == NONE ? i : fallen;
        }
    }
    return fallen;
}

bool status_acts(Asker asker, int32_t fighter, int32_t status) {
    const StatusDef *def = game_status(asker.game, status);
    return fighter_has(asker.game, asker.world, fighter, status) &&
           (!def->shared || first_holder(asker, fighter, status) == fighter) &&
           (!def->when.count || evaluate_about(asker, status_subject(fighter, status, NONE), def->when));
}

/* Rewards are the party's, so a status that the whole party wears adds to them only once. */
static bool repeats_a_reward(Asker asker, int32_t fighter, int32_t status) {
    for (int32_t item = 0; !is_foe(fighter) && item < (int32_t)asker.game->items.count; item++) {
        const Modifier *equip = &game_item(asker.game, item)->traits.equip;
        EACH_RATING(given, asker.game, equip->nature.statuses) {
            if (equip->party && given->key == status && item_in_use(asker.game, asker.world, item)) {
                return first_holder(asker, fighter, status) != fighter;
            }
        }
    }
    return false;
}

/* The fallen hear only of their own fall, and of what settles accounts. */
static bool hears(Asker asker, const StatusCall *call, int32_t holder, int32_t status) {
    const StatusDef *def = game_status(asker.game, status);
    const Fighter *fighter = &asker.world->battle.fighters[holder];
    StatusHook hook = call->hook;
    bool own = holder == call->fighter;
    if (own && (hook == HOOK_GAINED || hook == HOOK_LOST)) {
        return status == call->about;
    }
    bool rewards = hook == HOOK_XP || hook == HOOK_BERRIES;
    if (rewards && repeats_a_reward(asker, holder, status)) {
        return false;
    }
    bool awake = fighter->hp > 0 || fighter->falling || def->lasts_when_fallen ||
                 (own && (hook == HOOK_FELL || hook == HOOK_BATTLE_END || rewards));
    return awake && status_acts(asker, holder, status);
}

void status_fault(Sim *sim, const StatusDef *def, const char *why) {
    ScriptPlace place = {game_text(sim->game, def->file), def->line, ""};
    Event fault = {.kind = EVENT_FAULT, .object = NONE, .value = NONE, .text = why};
    if (sim->game->scripts.files.count) {
        fault.place = def->file ? &place : NULL;
        emit_script_event(sim, fault);
    } else {
        emit_event(sim, fault);
    }
}

/* An occasion may move fighters about, so the call follows them. */
static void call_hook(Asker asker, StatusCall *call) {
    const StatusDef *def = game_status(asker.game, call->status);
    const StatusType *type = status_type(asker.game, def->type);
    Sim *sim = asker.sim;
    int32_t outer = sim ? sim->hook_depth : 0;
    int32_t depth = clampi(asker.depth, outer, INT32_MAX);
    if (def->type >= BUILT_IN_STATUSES) {
        if (sim && depth >= HOOK_DEPTH_MAX) {
            status_fault(sim, def,
                         "a hook of this status was passed over, because hooks had set each other off 8 deep");
        }
        if (depth >= HOOK_DEPTH_MAX || (sim && overworked(sim))) {
            return;
        }
    }
    int32_t *places[] = {&call->fighter, &call->other, call->hit ? &call->hit->user : NULL,
                         call->hit ? &call->hit->target : NULL};
    int32_t ids[COUNT(places)] = {0};
    for (size_t i = 0; i < COUNT(places) && places[i]; i++) {
        ids[i] = id_at(asker.world, *places[i]);
    }
    call->asker = asker;
    call->asker.depth = depth + 1;
    if (sim) {
        sim->hook_depth = depth + 1;
        add_work(sim, 1);
    }
    type->call(type, call);
    if (sim) {
        sim->hook_depth = outer;
    }
    for (size_t i = 0; i < COUNT(places) && places[i] && call->hook > HOOK_TAKE; i++) {
        *places[i] = fighter_follow(asker.world, *places[i], ids[i]);
    }
}

static void call_holder(Asker asker, StatusCall *call, int32_t holder, StatusWatch watch) {
    if (!(asker.game->status_hooks[watch] >> (uint32_t)call->hook & 1U)) {
        return;
    }
    StatusWalk walk = status_walk(asker.world, holder);
    while (!call->refused && !call->why && status_walk_next(asker.game, asker.world, &walk)) {
        if (game_status(asker.game, walk.status)->hooks[watch] >> (uint32_t)call->hook & 1U &&
            hears(asker, call, walk.fighter, walk.status)) {
            call->watch = watch;
            call->holder = walk.fighter;
            call->status = walk.status;
            call_hook(asker, call);
        }
    }
}

void statuses_ask(Asker asker, StatusCall *call) {
    const Fighter *fighters = asker.world->battle.fighters;
    const uint32_t *hooks = asker.game->status_hooks;
    if (call->fighter == NONE || !fighters[call->fighter].present) {
        return;
    }
    bool watched = (hooks[WATCH_ALLIES] | hooks[WATCH_FOES]) >> (uint32_t)call->hook & 1U;
    int32_t others[FIGHTERS];
    for (int32_t i = 0; watched && i < FIGHTERS; i++) {
        others[i] = i != call->fighter && fighters[i].present ? fighters[i].id : 0;
    }
    call_holder(asker, call, call->fighter, WATCH_OWN);
    for (int32_t i = 0; watched && i < FIGHTERS; i++) {
        int32_t holder = fighter_by_id(asker.world, others[i]);
        if (holder != NONE) {
            call_holder(asker, call, holder, is_foe(holder) == is_foe(call->fighter) ? WATCH_ALLIES : WATCH_FOES);
        }
    }
}

_Static_assert((int)STAT_BERRIES == (int)HOOK_BERRIES, "the first Stats are hooks");

int32_t fighter_adjust(Asker asker, int32_t fighter, Stat stat, int32_t value, int32_t other, uint32_t move) {
    bool rewards = stat == STAT_XP || stat == STAT_BERRIES;
    int64_t sum = value;
    EACH_STATUS(status, asker.game, &asker.world->battle.fighters[fighter]) {
        Amount amount = game_status(asker.game, status)->stats[stat];
        if (amount_given(amount) && status_acts(asker, fighter, status) &&
            !(rewards && repeats_a_reward(asker, fighter, status))) {
            sum += amount_value(asker, status_subject(fighter, status, other), amount);
        }
    }
    StatusCall call = status_call((StatusHook)stat, fighter);
    call.value = clampi(sum, -INT32_MAX, INT32_MAX);
    if (stat <= STAT_BERRIES) {
        call.other = other;
        call.move = move;
        statuses_ask(asker, &call);
    }
    /* Rewards add up over a battle. The rest are kept small enough to add without a thought. */
    return rewards ? call.value : clampi(call.value, -100 * STAT_MAX, 100 * STAT_MAX);
}

int32_t fighter_attack(Asker asker, int32_t fighter) {
    return fighter_stat(asker, fighter, STAT_ATTACK, asker.world->battle.fighters[fighter].stats.attack);
}

int32_t fighter_defence(Asker asker, int32_t fighter) {
    const Fighter *self = &asker.world->battle.fighters[fighter];
    EACH_STATUS(status, asker.game, self) {
        if (game_status(asker.game, status)->no_defence && status_acts(asker, fighter, status)) {
            return 0;
        }
    }
    return fighter_stat(asker, fighter, STAT_DEFENCE, self->stats.defence);
}

bool fighter_can_block(Asker asker, int32_t fighter) {
    const Fighter *self = &asker.world->battle.fighters[fighter];
    EACH_STATUS(status, asker.game, self) {
        if (game_status(asker.game, status)->no_block && status_acts(asker, fighter, status)) {
            return false;
        }
    }
    return can_act(asker.game, self);
}

const char *fighter_forbidden(Asker asker, int32_t fighter, Deed deed, uint32_t move) {
    EACH_STATUS(status, asker.game, &asker.world->battle.fighters[fighter]) {
        if (game_status(asker.game, status)->forbids >> (uint32_t)deed & 1U && status_acts(asker, fighter, status)) {
            return "forbidden";
        }
    }
    StatusCall call = status_call(HOOK_ALLOWS, fighter);
    call.value = (int32_t)deed;
    call.move = move;
    statuses_ask(asker, &call);
    return call.why || !call.refused ? call.why : "forbidden";
}

typedef struct Resisting {
    int32_t status;
    int64_t percent;
    bool immune;
} Resisting;

static void add_resistance(Asker asker, const Defences *defences, Subject subject, void *data) {
    Resisting *resisting = data;
    EACH_RATING(group, asker.game, defences->immune) {
        resisting->immune |= status_in_group(asker.game, resisting->status, group->key);
    }
    EACH_RATING(group, asker.game, defences->resistance) {
        if (status_in_group(asker.game, resisting->status, group->key)) {
            resisting->percent += amount_value(asker, subject, group->amount);
        }
    }
}

static Resisting resisting_of(Asker asker, int32_t fighter, int32_t status) {
    Resisting resisting = {.status = status};
    defences_visit(asker, fighter, NONE, add_resistance, &resisting);
    return resisting;
}

int32_t fighter_resistance(Asker asker, int32_t fighter, int32_t status) {
    Resisting resisting = resisting_of(asker, fighter, status);
    int64_t percent = resisting.percent + fighter_holding(asker.game, asker.world, fighter, status)->resistance;
    StatusCall call = status_call(HOOK_RESISTANCE, fighter);
    call.value = resisting.immune ? 100 : clampi(percent, -STAT_MAX, 100);
    call.about = status;
    statuses_ask(asker, &call);
    return clampi(call.value, -STAT_MAX, 100);
}

void fighter_set_resistance(Sim *sim, int32_t fighter, int32_t status, int32_t percent) {
    if (fighter_at(sim, fighter)->present) {
        int64_t gained = percent - resisting_of(asker_in(sim), fighter, status).percent;
        holding_at(sim, fighter, status)->resistance = (int16_t)clampi(gained, -STAT_MAX, STAT_MAX);
    }
}
