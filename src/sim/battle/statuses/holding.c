/* How a fighter gains and loses statuses. */
#include "sim/battle/statuses/holding.h"

#include "base/random.h"

#include <string.h>

static char *store_of(const Game *game, const World *world, int32_t fighter) {
    uint32_t store = (uint32_t)world->battle.fighters[fighter].store;
    return (char *)world + game->layout.stores + (size_t)store * game->layout.store_size;
}

/* A store has the Holdings, then the state of scripts, and then that of each status's type. */
void *fighter_state(const Game *game, const World *world, int32_t fighter) {
    return store_of(game, world, fighter) + game->statuses.count * sizeof(Holding);
}

void *fighter_status_state(const Game *game, const World *world, int32_t fighter, int32_t status) {
    return store_of(game, world, fighter) + game_status(game, status)->state;
}

const Holding *fighter_holding(const Game *game, const World *world, int32_t fighter, int32_t status) {
    static const Holding NOTHING = {0};
    return world->battle.fighters[fighter].present ? (const Holding *)(void *)store_of(game, world, fighter) + status
                                                   : &NOTHING;
}

Holding *holding_at(Sim *sim, int32_t fighter, int32_t status) {
    return (Holding *)(void *)store_of(sim->game, sim->world, fighter) + status;
}

int32_t fighter_has(const Game *game, const World *world, int32_t fighter, int32_t status) {
    return fighter_holding(game, world, fighter, status)->stacks;
}

int32_t fighter_next_status(const Game *game, const Fighter *fighter, int32_t after) {
    uint32_t rank = after == NONE ? 0 : (uint32_t)game_status(game, after)->rank + 1;
    for (; rank < game->statuses.count; rank = (rank / 32 + 1) * 32) {
        uint32_t bits = fighter->statuses[rank / 32] >> rank % 32;
        if (bits) {
            return GAME_ARRAY(game, int32_t, game->status_order)[rank + (uint32_t)__builtin_ctz(bits)];
        }
    }
    return NONE;
}

bool status_walk_next(const Game *game, const World *world, StatusWalk *walk) {
    do {
        walk->status = fighter_next_status(game, &walk->then, walk->status);
        walk->fighter = fighter_follow(world, walk->fighter, walk->then.id);
        if (walk->status == NONE || id_at(world, walk->fighter) != walk->then.id) {
            return false;
        }
    } while (!fighter_has(game, world, walk->fighter, walk->status));
    return true;
}

void holding_switch(Sim *sim, int32_t fighter, int32_t status, bool held) {
    const StatusDef *def = game_status(sim->game, status);
    uint32_t *word = &fighter_at(sim, fighter)->statuses[def->rank / 32];
    uint32_t bit = 1U << (uint32_t)(def->rank % 32);
    *word = held ? *word | bit : *word & ~bit;
    if (!held) {
        Holding *holding = holding_at(sim, fighter, status);
        *holding = (Holding){.innate = holding->innate, .resistance = holding->resistance};
    }
    const StatusType *type = status_type(sim->game, def->type);
    if (type && type->state.size) {
        void *state = memset(fighter_status_state(sim->game, sim->world, fighter, status), 0, type->state.size);
        if (held && type->initial) {
            memcpy(state, type->initial, type->state.size);
        }
    }
}

static int32_t raise_about(Sim *sim, StatusHook hook, int32_t fighter, int32_t status) {
    StatusCall call = status_call(hook, fighter);
    call.about = status;
    statuses_raise(sim, &call);
    return call.fighter;
}

void holding_lower(Sim *sim, int32_t fighter, int32_t status, int32_t stacks) {
    if (!fighter_has(sim->game, sim->world, fighter, status)) {
        return;
    }
    Holding *holding = holding_at(sim, fighter, status);
    if (stacks > 0) {
        holding->stacks = (int16_t)clampi(stacks, 1, holding->stacks);
        holding->turns = holding->stacks > holding->innate ? holding->turns : 0;
    } else if (!(holding->marks & HOLDING_LEAVING)) {
        int32_t id = id_at(sim->world, fighter);
        holding->marks |= HOLDING_LEAVING;
        fighter = raise_about(sim, HOOK_LOST, fighter, status);
        if (fighter_by_id(sim->world, id) == NONE) {
            return;
        }
        /* The hook may have turned its holder into something that has the status anew. */
        if (holding_at(sim, fighter, status)->marks & HOLDING_LEAVING) {
            holding_switch(sim, fighter, status, false);
        }
    }
    fighter_refresh(sim, fighter);
}

static int32_t passing_stacks(const Sim *sim, int32_t fighter, int32_t status) {
    const Holding *holding = fighter_holding(sim->game, sim->world, fighter, status);
    return clampi(holding->stacks - holding->innate, 0, STAT_MAX);
}

void holding_count_down(Sim *sim, int32_t fighter, int32_t status) {
    const Holding *holding = fighter_holding(sim->game, sim->world, fighter, status);
    if (holding->turns == 1) {
        holding_lower(sim, fighter, status, holding->innate);
    } else if (holding->turns) {
        holding_at(sim, fighter, status)->turns--;
    }
}

void fighter_remove(Sim *sim, int32_t fighter, int32_t status) {
    if (fighter_at(sim, fighter)->present) {
        holding_at(sim, fighter, status)->innate = 0;
        holding_lower(sim, fighter, status, 0);
    }
}

bool fighter_cure(Sim *sim, int32_t fighter, int32_t group) {
    bool any = false;
    for (StatusWalk walk = status_walk(sim->world, fighter); status_walk_next(sim->game, sim->world, &walk);) {
        if (status_in_group(sim->game, walk.status, group) && passing_stacks(sim, walk.fighter, walk.status)) {
            battle_emit(sim, EVENT_CURE, walk.fighter, walk.status);
            holding_lower(sim, walk.fighter, walk.status, holding_at(sim, walk.fighter, walk.status)->innate);
            any = true;
        }
    }
    return any;
}

void knock_down(Sim *sim, int32_t fighter) {
    for (StatusWalk walk = status_walk(sim->world, fighter); status_walk_next(sim->game, sim->world, &walk);) {
        if (game_status(sim->game, walk.status)->position == POSITION_AIR) {
            holding_lower(sim, walk.fighter, walk.status, 0);
        }
    }
}

void fighter_set_position(Sim *sim, int32_t fighter, Position position) {
    static const int32_t STATUSES[] = {NONE, STATUS_FLYING, STATUS_UNDERGROUND, STATUS_AWAY};
    int32_t id = id_at(sim->world, fighter);
    for (int32_t status = 0; status < (int32_t)sim->game->statuses.count; status++) {
        int32_t its = game_status(sim->game, status)->position;
        if (its != POSITION_GROUND && its != (int32_t)position) {
            fighter_remove(sim, fighter, status);
            fighter = fighter_follow(sim->world, fighter, id);
        }
    }
    if (fighter_at(sim, fighter)->position != (int32_t)position && position != POSITION_GROUND) {
        fighter_gain(sim, fighter, infliction_of(STATUSES[position], NONE));
    }
}

static bool names(const Game *game, Span groups, int32_t status) {
    EACH_RATING(group, game, groups) {
        if (status_in_group(game, status, group->key)) {
            return true;
        }
    }
    return false;
}

/* Returns the stacks that are left over. */
static int32_t cancel_opposites(Sim *sim, int32_t fighter, int32_t status, int32_t stacks) {
    const Game *game = sim->game;
    for (StatusWalk walk = status_walk(sim->world, fighter); status_walk_next(game, sim->world, &walk);) {
        int32_t cancelled = clampi(passing_stacks(sim, walk.fighter, walk.status), 0, stacks);
        if (cancelled && walk.status != status &&
            (names(game, game_status(game, status)->opposes, walk.status) ||
             names(game, game_status(game, walk.status)->opposes, status))) {
            stacks -= cancelled;
            holding_lower(sim, walk.fighter, walk.status,
                          fighter_has(game, sim->world, walk.fighter, walk.status) - cancelled);
        }
    }
    return stacks;
}

/* Of either, 0 is for ever. */
static int32_t turns_again(Again again, int32_t left, int32_t given) {
    if (again == AGAIN_REPLACE || !given) {
        return given;
    }
    return !left ? 0 : again == AGAIN_ADD ? left + given : clampi(left, given, INT32_MAX);
}

void fighter_gain(Sim *sim, int32_t fighter, Infliction infliction) {
    int32_t status = infliction.status;
    const StatusDef *def = game_status(sim->game, status);
    int32_t id = id_at(sim->world, fighter);
    int32_t source = id_at(sim->world, infliction.source);
    int32_t stacks = cancel_opposites(sim, fighter, status, clampi(infliction.stacks, 0, STAT_MAX));
    if (stacks && (def->stops_acting || def->ends == ENDS_RECOVERY)) {
        knock_down(sim, fighter_follow(sim->world, fighter, id));
    }
    fighter = fighter_by_id(sim->world, id);
    if (!stacks || fighter == NONE) {
        return;
    }
    Holding *holding = holding_at(sim, fighter, status);
    bool gained = !holding->stacks;
    int32_t turns = clampi(infliction.turns ? infliction.turns : def->turns, 0, STATUS_TURNS_MAX);
    if (passing_stacks(sim, fighter, status) && !(holding->marks & HOLDING_LEAVING)) {
        turns = turns_again((Again)def->again, holding->turns, turns);
    }
    int32_t most = def->max_stacks ? def->max_stacks : clampi(holding->stacks, 1, STAT_MAX);
    holding->stacks = (int16_t)clampi(holding->stacks + stacks, 1, most);
    holding->turns = (uint8_t)(holding->stacks > holding->innate ? clampi(turns, 0, STATUS_TURNS_MAX) : 0);
    holding->source = source;
    holding->marks = HOLDING_FRESH;
    if (gained) {
        holding_switch(sim, fighter, status, true);
    }
    fighter_refresh(sim, fighter);
    if (gained) {
        raise_about(sim, HOOK_GAINED, fighter, status);
    }
}

static bool is_shown(const Game *game, int32_t status) {
    return game_status(game, status)->icon || *status_announcement(game, status);
}

static bool takes_hold(Sim *sim, int32_t fighter, Infliction infliction) {
    const Fighter *target = fighter_at(sim, fighter);
    const StatusDef *def = game_status(sim->game, infliction.status);
    if (!target->present || (target->hp == 0 && !target->falling && !def->lasts_when_fallen) || infliction.stacks < 1) {
        return false;
    }
    int32_t resistance = fighter_resistance(asker_in(sim), fighter, infliction.status);
    if (resistance >= 100 && is_shown(sim->game, infliction.status)) {
        battle_emit(sim, EVENT_UNAFFECTED, fighter, infliction.status);
    }
    if (resistance >= 100 || infliction.sure) {
        return resistance < 100;
    }
    if (def->stops_acting && target->lost_turn) {
        return false;
    }
    return random_int(&sim->world->random, 1, 100) * 100 <= clampi(infliction.chance, 0, 100) * (100 - resistance);
}

bool fighter_inflict(Sim *sim, int32_t fighter, Infliction infliction) {
    const StatusDef *def = game_status(sim->game, infliction.status);
    if (!takes_hold(sim, fighter, infliction)) {
        return false;
    }
    int32_t id = id_at(sim->world, fighter);
    StatusCall call = status_call(HOOK_INFLICT_TURNS, infliction.source);
    call.about = infliction.status;
    call.other = fighter;
    call.value = infliction.turns ? infliction.turns : def->turns;
    bool timed = call.value != 0;
    if (timed) {
        statuses_raise(sim, &call);
    }
    call.hook = HOOK_INFLICT;
    call.fighter = fighter;
    call.other = infliction.source;
    if (!timed || call.value > 0) {
        statuses_raise(sim, &call);
    }
    if (call.refused || (timed && call.value <= 0) || fighter_by_id(sim->world, id) == NONE) {
        return false;
    }
    infliction.turns = call.value;
    infliction.source = call.other;
    Holding *holding = holding_at(sim, call.fighter, infliction.status);
    holding->resistance = (int16_t)clampi(holding->resistance + def->resistance_gain, -STAT_MAX, STAT_MAX);
    if (is_shown(sim->game, infliction.status)) {
        battle_emit(sim, EVENT_AILMENT, call.fighter, infliction.status);
    }
    fighter_gain(sim, call.fighter, infliction);
    return true;
}

void fighter_set_stacks(Sim *sim, int32_t fighter, int32_t status, int32_t stacks) {
    int32_t most = game_status(sim->game, status)->max_stacks;
    if (stacks <= 0) {
        fighter_remove(sim, fighter, status);
    } else if (fighter_has(sim->game, sim->world, fighter, status)) {
        Holding *holding = holding_at(sim, fighter, status);
        holding->stacks = (int16_t)clampi(stacks, 1, most ? most : STAT_MAX);
        holding->innate = (int16_t)clampi(holding->innate, 0, holding->stacks);
        fighter_refresh(sim, fighter);
    }
}

void fighter_set_turns(Sim *sim, int32_t fighter, int32_t status, int32_t turns) {
    if (fighter_has(sim->game, sim->world, fighter, status)) {
        Holding *holding = holding_at(sim, fighter, status);
        holding->turns = (uint8_t)clampi(turns, 0, STATUS_TURNS_MAX);
        /* An innate status that is given a time is no longer innate. */
        holding->innate = (int16_t)(holding->turns && holding->stacks <= holding->innate ? 0 : holding->innate);
    }
}
