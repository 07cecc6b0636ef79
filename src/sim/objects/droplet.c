/* Which drop is where follows from the tick and decides nothing, so a droplet has no state to search. */
#include "sim/objects/mechanisms.h"
#include "sim/objects/push_rock.h"

#define EARSHOT 10.0F

static const Field PROPS[] = {
    {PROP(Droplet, ticks, INT), .initial = "60", .min = 10, .max = 36000, .unit = "ticks",
     .doc = "From one drop to the next."},
    {PROP(Droplet, cube, SIZE), .initial = "[1.5, 1.5, 1.5]", .doc = "The size of its cube."},
};

static Parts parts(const ObjectDef *def, const void *props) {
    (void)def;
    return (Parts){&PUSH_ROCK, 1, ((const Droplet *)props)->cube, "{mode: ice, push: 8, hops_off_ice: true}"};
}

static bool strike(Sim *sim, Obj obj, const Strike *hit) {
    Obj cube = object_part(sim, obj);
    Event old = {.kind = EVENT_SHATTER, .object = cube.index, .at = cube.is->body.pos};
    bool had_one = cube.is->present;
    Vec3 pos = obj.is->body.pos;
    pos.y = maxf(pos.y, hit->middle.y - sim->tuning->reach_height);
    if (!push_rock_bring(sim, cube, pos)) {
        return false;
    }
    if (had_one) {
        emit_event(sim, old);
    }
    object_emit(sim, obj, EVENT_FROZEN);
    object_set_active(sim, obj, true);
    return true;
}

static bool update(Sim *sim, Obj obj) {
    object_set_active(sim, obj, object_part(sim, obj).is->present);
    if (obj.is->present && sim->world->tick % (uint32_t)((const Droplet *)obj.props)->ticks == 0 &&
        vdistance(obj.is->body.pos, sim->world->player.body.pos) < EARSHOT) {
        object_emit(sim, obj, EVENT_DRIP);
    }
    return obj.is->present;
}

const ObjectType DROPLET = {
    .name = "droplet",
    .doc = "Water drips down its box. A freeze or an icicle there makes a cube, and shatters the last one. The horn "
           "slides the cube on ice; off ice it hops, and in time melts.",
    .active = "it has a cube",
    .size = {{1, 5, 1}},
    .props = {RECORD(Droplet, PROPS)},
    .parts = parts,
    .update = update,
    .tags = TAG_FREEZE,
    .reactions = {{.name = "freeze"}, {.name = "push", .tags = TAG_HORN, .of_parts = true}},
    .strike = strike,
};
