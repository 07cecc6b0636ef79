#include "sim/bodies.h"
#include "sim/objects/types.h"

typedef struct Pusher {
    float speed;
} Pusher;

static const Field PROPS[] = {
    {PROP(Pusher, speed, FLOAT), .initial = "3", .max = 200, .unit = "units/s", .doc = "How fast it pushes."}};

static void touch(Sim *sim, Obj obj, bool entered) {
    (void)entered;
    Player *player = &sim->world->player;
    if (!leader_is(sim->world, IS_FLYING)) {
        Vec3 away = vunit(vflat(vsub(player->body.pos, obj.is->body.pos)), vscale(player->heading, -1));
        player->body.rise = minf(player->body.rise, 0);
        member_shift(sim, &player->body, vscale(away, ((const Pusher *)obj.props)->speed * TICK_SECONDS));
    }
}

const ObjectType PUSHER = {
    .name = "pusher",
    .doc = "Pushes the leader away from its middle and stops its jumps, unless it flies.",
    .size = {{2, 2, 2}},
    .props = {RECORD(Pusher, PROPS)},
    .touch = touch,
};
