/* Items and berries that lie about. */
#include "sim/objects/pickups.h"

#include "sim/abilities/toss.h"
#include "sim/menus/screen.h"

#define HOW_MANY PROP(Pickup, count, INT), .initial = "1", .min = 1, .max = 1000000, .doc = "How many it gives."

static const Field ITEM_PROPS[] = {
    {PROP(Pickup, item, ITEM), SAVED, .required = true, .doc = "Which of the game's items it is."},
    {HOW_MANY},
};
static const Field BERRY_PROPS[] = {{HOW_MANY}};
static const Field STATE_FIELDS[] = {{STATE(PickupState, carrier, INT, TIMER), DROPPED},
                                     {STATE(PickupState, returned, BOOL, INCIDENTAL), DROPPED}};

/* Returns its item, or NONE for berries. */
static int32_t hand_over(Sim *sim, Obj obj, int32_t sign) {
    const Pickup *pickup = obj.props;
    if (obj.type != &ITEM) {
        give_berries(sim, sign * pickup->count);
        return NONE;
    }
    give_item(sim, pickup->item, sign * pickup->count);
    return pickup->item;
}

static void take(Sim *sim, Obj obj) {
    const Pickup *pickup = obj.props;
    if (obj.type == &ITEM && !obj.is->active &&
        !may_gain(sim->game, sim->world, pickup->item, pickup->count, GAIN_PICKUP)) {
        return;
    }
    if (!object_set_active(sim, obj, true)) {
        return;
    }
    int32_t item = hand_over(sim, obj, 1);
    once_keep(sim, item, pickup->count);
    emit_event(sim, (Event){.kind = EVENT_GOT, .object = obj.index, .value = item, .at = sim->world->player.body.pos});
}

static void touch(Sim *sim, Obj obj, bool entered) {
    PickupState *state = obj.state;
    state->returned &= !entered;
    if (!state->returned && !leader_is(sim->world, IS_DIGGING)) {
        take(sim, obj);
    }
}

static bool strike(Sim *sim, Obj obj, const Strike *hit) {
    if (obj.is->active) {
        return false;
    }
    /* Only the boomerang carries it back. */
    const Boomerang *boomerang = boomerang_of(sim->game, sim->world);
    if (!boomerang || boomerang->strike != hit->action) {
        take(sim, obj);
        return true;
    }
    ((PickupState *)obj.state)->carrier = hit->action;
    object_wake(sim, obj.index);
    return true;
}

static bool update(Sim *sim, Obj obj) {
    PickupState *state = obj.state;
    const Player *player = &sim->world->player;
    if (state->carrier != 0 && state->carrier == player->caught && obj.is->present) {
        take(sim, obj);
    }
    const Boomerang *boomerang = boomerang_of(sim->game, sim->world);
    if (!boomerang || state->carrier != boomerang->strike) {
        state->carrier = 0;
    }
    return state->carrier != 0;
}

static void rearm(Sim *sim, Obj obj, Cause cause) {
    (void)cause;
    if (object_set_active(sim, obj, false)) {
        hand_over(sim, obj, -1);
        *(PickupState *)obj.state = (PickupState){.returned = true};
    }
}

/* What the party took is not what lies here now. */
static bool resume(const Sim *sim, Obj obj, const void *was) {
    (void)sim;
    return !obj.is->active || ((const Pickup *)was)->item == ((const Pickup *)obj.props)->item;
}

#define PICKUP \
    .active = "taken", .size = {{1, 1.2F, 1}}, .persistent = true, .state = {RECORD(PickupState, STATE_FIELDS)}, \
    .tags = TAG_BOOMERANG, .update = update, .touch = touch, .strike = strike, .rearm = rearm, .resume = resume

const ObjectType ITEM = {
    .name = "item",
    .doc = "An item to pick up, or to fetch with the boomerang. It stays taken, unless `persistent` is false.",
    .props = {RECORD(Pickup, ITEM_PROPS)},
    PICKUP,
};

const ObjectType BERRY = {
    .name = "berry",
    .doc = "Berries to pick up, or to fetch with the boomerang. They stay taken, unless `persistent` is false.",
    .props = {RECORD(Pickup, BERRY_PROPS)},
    PICKUP,
};
