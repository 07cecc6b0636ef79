#include "sim/objects/door.h"

#include "sim/objects/types.h"

#define CLEARANCE 0.5F /* between a door and a leader who arrives by it */

typedef struct Door {
    Destination to;
    Vec3 arrival;
    Bool has_arrival;
    Bool jump;
    float radius;
} Door;

static const Field PROPS[] = {
    {KEY("to", Door, to.room, ROOM), .required = true, .doc = "The room that it leads to."},
    {KEY("entrance", Door, to.entrance, ENTRANCE), .doc = "The object there to arrive at. By default, the spawn."},
    {PROP(Door, arrival, VEC3), GIVEN(Door, has_arrival),
     .doc = "Where a party that comes in by this door stands. By default just clear of it, on the spawn's side."},
    {PROP(Door, jump, BOOL), .doc = "It takes a press of `jump`, as talking does, and not a touch."},
    {PROP(Door, radius, FLOAT), .initial = "2", .min = 0.01F, .max = 1000, .unit = "units",
     .doc = "How near the leader must be for that press."},
};

Vec3 door_arrival(const Game *game, const Room *room, const ObjectDef *def) {
    const Door *door = GAME_AT(game, Door, def->props);
    if (door->has_arrival) {
        return door->arrival;
    }
    Vec3 apart = vsub(room->spawn, def->at);
    Vec3 gap = vmad(vabs(apart), def->size, -0.5F);
    /* A doorway is passed through its thin side, however far along the wall the spawn is. */
    int thin = def->size.x < def->size.z ? 0 : 2;
    int axis = def->size.x != def->size.z && gap.axis[thin] > 0 ? thin : gap.x > gap.z ? 0 : 2;
    float reach = def->size.axis[axis] / 2 + game->tuning.member_radius + CLEARANCE;
    Vec3 point = def->at;
    point.axis[axis] += apart.axis[axis] > 0 ? reach : -reach;
    return point;
}

int32_t doorway_room(const Game *game, const ObjectDef *def) {
    const Door *door = GAME_AT(game, Door, def->props);
    return def_type(game, def) == &DOOR && door->jump ? door->to.room : NONE;
}

static void go_through(Sim *sim, Obj obj) {
    const Door *door = obj.props;
    travel_start(sim, door->to.room, destination_point(sim->game, door->to), NONE);
    object_emit(sim, obj, EVENT_DOOR);
}

static void touch(Sim *sim, Obj obj, bool entered) {
    if (entered && !((const Door *)obj.props)->jump) {
        go_through(sim, obj);
    }
}

static float talk_radius(const void *props) {
    const Door *door = props;
    return door->jump ? door->radius : -1;
}

const ObjectType DOOR = {
    .name = "door",
    .doc = "Takes the party to another room. A leader who arrives inside it has to step out before it works.",
    .size = {{2, 3, 2}},
    .props = {RECORD(Door, PROPS)},
    .touch = touch,
    .talk_radius = talk_radius,
    .interact = go_through,
};
