#include "sim/objects/npc.h"

#include "sim/objects/types.h"
#include "sim/player/states.h"

const char *const SIDE_NAMES[] = {"right", "front", "left", "back", NULL};

typedef struct Npc {
    float radius;
    int32_t say, title, facing;
    Bool has_facing, mute, inspect, solid;
} Npc;

static const Field PROPS[] = {
    {PROP(Npc, radius, FLOAT), .initial = "2", .min = 0.01F, .max = 1000, .unit = "units",
     .doc = "How near the leader must be to talk to it."},
    {PROP(Npc, say, THREAD), .doc = "Its lines, or any other steps."},
    {PROP(Npc, title, LINE), .doc = "The name shown with its lines. By default, its `name`."},
    {PROP(Npc, facing, CHOICE), SAVED, .choices = SIDE_NAMES, GIVEN(Npc, has_facing),
     .doc = "The side of the screen that it faces until it is talked to or turned. By default, the spawn's."},
    {PROP(Npc, mute, BOOL), .doc = "It cannot be talked to, so `jump` jumps. It still has its `help`."},
    {PROP(Npc, inspect, BOOL),
     .doc = "It is a thing, such as a sign: it shows a \"?\", does not turn, and nobody speaks its lines."},
    {PROP(Npc, solid, BOOL), .doc = "Its box is in the way."},
};

typedef struct NpcState {
    Pose pose;
} NpcState;

static const Field STATE_FIELDS[] = {{NESTED(NpcState, pose, POSE_RECORD), SAVED}};

static const Npc *npc_of(const Game *game, const ObjectDef *def) {
    return def_type(game, def) == &NPC ? GAME_AT(game, Npc, def->props) : NULL;
}

const Pose *npc_pose(const Game *game, const World *world, int32_t object) {
    const ObjectDef *def = object_def(game, world, object);
    return npc_of(game, def) ? object_read_state(world, def) : NULL;
}

int32_t npc_title(const Game *game, const ObjectDef *def) {
    return npc_of(game, def) ? npc_of(game, def)->title : NONE;
}

bool npc_is_thing(const Game *game, const ObjectDef *def) {
    return npc_of(game, def) && npc_of(game, def)->inspect;
}

static void face_as_written(const Sim *sim, Obj obj) {
    const Npc *npc = obj.props;
    *(Pose *)obj.state = (Pose){.left = npc->facing == SIDE_LEFT, .away = npc->facing == SIDE_BACK};
    if (!npc->has_facing && !npc->inspect) {
        Vec3 right = vright(yaw_direction(sim->room->view.yaw));
        ((Pose *)obj.state)->left = vdot(vsub(sim->room->spawn, obj.def->at), right) < 0;
    }
}

static void start(Sim *sim, Obj obj) {
    face_as_written(sim, obj);
    object_set_solid(sim, obj, ((const Npc *)obj.props)->solid);
}

/* An event may be stopped in the middle of a walk. */
static bool update(Sim *sim, Obj obj) {
    Pose *pose = obj.state;
    pose->walking &= sim->world->script.running > 0;
    return pose->walking;
}

static float talk_radius(const void *props) {
    return ((const Npc *)props)->radius;
}

static bool is_mute(const void *props) {
    return ((const Npc *)props)->mute;
}

static void interact(Sim *sim, Obj obj) {
    const Npc *npc = obj.props;
    if (!npc->inspect) {
        pose_face(sim->world, obj.state, vsub(sim->world->player.body.pos, obj.is->body.pos));
    }
    script_start(sim, npc->say, npc->inspect ? NONE : obj.index, SCRIPT_CHAT);
}

static bool resume(const Sim *sim, Obj obj, const void *was) {
    const Npc *npc = obj.props;
    if (npc->facing != ((const Npc *)was)->facing) {
        face_as_written(sim, obj);
    }
    obj.is->solid = npc->solid;
    return true;
}

const ObjectType NPC = {
    .name = "npc",
    .doc = "Someone to talk to, or something to inspect. Steps can move and turn it.",
    .size = {{1, 2, 1}},
    .traits = TRAIT_MOVES,
    .props = {RECORD(Npc, PROPS)},
    .state = {RECORD(NpcState, STATE_FIELDS)},
    .start = start,
    .update = update,
    .talk_radius = talk_radius,
    .interact = interact,
    .is_mute = is_mute,
    .resume = resume,
};
