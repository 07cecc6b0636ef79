#include "sim/bodies.h"
#include "sim/objects/mechanisms.h"

#define ON_GROUND 0.25F
#define IN_AIR 1.05F

static const Field PROPS[] = {
    {PROP(Wind, direction, VEC3), .initial = "[1, 0, 0]", .doc = "Which way it blows. Its length does not matter."},
    {PROP(Wind, strength, FLOAT), .initial = "6", .max = 200, .unit = "units/s",
     .doc = "It moves the leader at 0.25 of this on the ground, and at 1.05 of it in the air."},
    {KEY("while", Wind, blows, EXPRESSION), .initial = "true", .doc = "It blows only while this holds."},
};

static const char *check(const void *props) {
    return vzero(((const Wind *)props)->direction) ? "'direction' must not be [0, 0, 0]" : NULL;
}

static void sense(Sim *sim, Obj obj) {
    object_set_active(sim, obj, sim_evaluate(sim, ((const Wind *)obj.props)->blows));
}

static void touch(Sim *sim, Obj obj, bool entered) {
    (void)entered;
    const Wind *wind = obj.props;
    Body *body = &sim->world->player.body;
    Vec3 way = vunit(wind->direction, vec3(0, 0, 0));
    if (obj.is->active && !leader_is(sim->world, IS_SINKING | IS_DIGGING)) {
        Vec3 push = body->grounded ? vscale(vflat(way), ON_GROUND) : vscale(way, IN_AIR);
        member_shift(sim, body, vscale(push, wind->strength * TICK_SECONDS));
    }
}

const ObjectType WIND = {
    .name = "wind",
    .doc = "Blows the leader along, gently on the ground and hard in a jump or a flight. An updraught lifts a flight. "
           "The shield is no shelter, but digging is.",
    .active = "blowing",
    .size = {{8, 4, 4}},
    .props = {RECORD(Wind, PROPS), .check = check},
    .sense = sense,
    .touch = touch,
};
