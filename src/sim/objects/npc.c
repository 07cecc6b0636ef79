#include "sim/objects/npc.h"

#include "sim/creatures/creature.h"
#include "sim/creatures/overworld.h"
#include "sim/player/states.h"

const char *const SIDE_NAMES[] = {"right", "front", "left", "back", NULL};

#define SIGHT_SLACK 1.0F /* how far beyond its sight it follows a leader whom it has noticed */

enum { ALARM_TICKS = 45 };

typedef struct Npc {
    Creature creature; /* first, as in an enemy */
    float radius, sight;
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
    {PROP(Npc, sight, FLOAT), .initial = "5", .max = 1000, .unit = "units",
     .doc = "With `noticed` or `on_notice`, it notices a leader who is nearer than this, with no solid between them."},
    {PROP(Npc, creature, INLINE), .record = &CREATURE_RECORD},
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
    const Npc *npc = obj.props;
    object_set_solid(sim, obj, npc->solid);
    Vec3 side = yaw_direction(sim->room->view.yaw + 90 * (float)(npc->facing + 1));
    creature_start(sim, obj, npc->has_facing ? side : vsub(sim->room->spawn, obj.def->at), npc->sight);
}

static void watch(Sim *sim, Obj obj, Mind *mind) {
    const Npc *npc = obj.props;
    World *world = sim->world;
    float sight = creature_sight(sim, obj, npc->sight);
    Vec3 way = vsub(world->player.body.pos, obj.is->body.pos);
    if (mind->aware) {
        mind->aware = vlength(way) < maxf(sight, npc->creature.hearing) + SIGHT_SLACK && creature_can_reach(sim, obj) &&
                      creature_has_line(sim, obj);
        return;
    }
    bool alarms = npc->creature.on_notice != NONE;
    mind->aware = (alarms ? !world->script.running : npc->creature.noticed != 0) && creature_can_reach(sim, obj) &&
                  creature_spots(sim, obj, sight);
    if (mind->aware && alarms) {
        mind->alarm = ALARM_TICKS;
        object_emit(sim, obj, EVENT_NOTICE);
        creature_face(sim, obj, way);
        script_queue(&world->script, npc->creature.on_notice, obj.index, SCRIPT_EVENT);
    }
}

/* It thinks only while the player has the party, so it stops to talk, and steps can move it. */
static void think(Sim *sim, Obj obj, Mind *mind) {
    const Creature *creature = obj.props;
    Pose *pose = obj.state;
    sim_is_unforeseen(sim);
    pose->walking &= !mind->stepped;
    mind->stepped = false;
    mind->alarm -= mind->alarm > 0;
    if (in_field(sim)) {
        watch(sim, obj, mind);
        creature_behave(sim, obj, mind->aware && creature->noticed ? creature->noticed : creature->behaviour);
    }
    if (!pose->walking) {
        creature_fall(sim, obj);
    }
    pose->walking |= mind->stepped;
}

/* An event may be stopped in the middle of a walk. */
static bool update(Sim *sim, Obj obj) {
    Pose *pose = obj.state;
    pose->walking &= sim->world->script.running > 0;
    Mind *mind = obj.is->present ? mind_of(sim, obj) : NULL;
    if (mind) {
        think(sim, obj, mind);
    }
    return mind || pose->walking;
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
        creature_face(sim, obj, vsub(sim->world->player.body.pos, obj.is->body.pos));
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
