#include "sim/objects/conveyor.h"

#include "sim/bodies.h"
#include "sim/objects/types.h"

static const Field PROPS[] = {
    {PROP(Conveyor, velocity, VEC3), .initial = "[3, 0, 0]", .unit = "units/s", .doc = "How it carries."}};

static void touch(Sim *sim, Obj obj, bool entered) {
    (void)entered;
    World *world = sim->world;
    /* Where two belts meet, only one of them carries. */
    if (!leader_is(world, IS_DIGGING | IS_FLYING) &&
        trait_around(sim, TRAIT_CONVEYOR, world->player.body.pos) == obj.index) {
        member_shift(sim, &world->player.body, vscale(((const Conveyor *)obj.props)->velocity, TICK_SECONDS));
    }
}

const ObjectType CONVEYOR = {
    .name = "conveyor",
    .doc = "Carries the leader while it is inside, unless it digs or flies.",
    .size = {{6, 0.5F, 2}},
    .traits = TRAIT_CONVEYOR,
    .props = {RECORD(Conveyor, PROPS)},
    .touch = touch,
};
