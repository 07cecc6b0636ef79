/* A creature's keys, its mind, and the running of its behaviours. */
#include "sim/creatures/creature.h"

#include "sim/objects/appearance.h"
#include "sim/objects/enemy.h"
#include "sim/objects/npc.h"
#include "sim/player/states.h"

static const Field PROPS[] = {
    {PROP(Creature, behaviour, OTHER),
     .doc = "What it does: the name of a script's [behaviour](creatures.md), or a mapping of its `type` and props."},
    {PROP(Creature, noticed, OTHER), .doc = "Likewise, what it does once it has noticed the leader."},
    {PROP(Creature, cone, FLOAT), .max = 360, .unit = "degrees",
     .doc = "It sees only this widely, the way that it faces, and what it sees is drawn on the ground."},
    {PROP(Creature, hearing, FLOAT), .max = 1000, .unit = "units",
     .doc = "Outside its `cone`, it still notices a leader who is nearer than this."},
    {PROP(Creature, on_notice, THREAD), .doc = "What happens when it notices the leader."},
    {PROP(Creature, swims, BOOL), .doc = "It floats on the `water` that it is placed in, and never leaves it."},
};

static const char *check(const void *props) {
    const Creature *creature = props;
    return creature->hearing > 0 && creature->cone == 0 ? "'hearing' needs a 'cone'" : NULL;
}

const Record CREATURE_RECORD = {RECORD(Creature, PROPS), .check = check};

static const Field STATE_FIELDS[] = {
    {STATE(Mind, heading, VEC3, INCIDENTAL), SAVED}, {STATE(Mind, sight, FLOAT, INCIDENTAL), SAVED},
    {STATE(Mind, alarm, INT, INCIDENTAL), SAVED},    {STATE(Mind, aware, BOOL, PUZZLE), SAVED},
    {STATE(Mind, stepped, BOOL, INCIDENTAL), SAVED}, {STATE(Mind, buried, BOOL, PUZZLE), SAVED},
    {STATE(Mind, attacking, BOOL, PUZZLE), SAVED},
};

const ObjectType MIND = {
    .name = "mind",
    .doc = "What an npc or an enemy with a behaviour or a cone of sight keeps.",
    .size = {{1, 1, 1}},
    .part_only = true,
    .state = {RECORD(Mind, STATE_FIELDS)},
};

const Creature *creature_of(const Game *game, const ObjectDef *def) {
    const ObjectType *type = def_type(game, def);
    return type == &NPC || type == &ENEMY ? GAME_AT(game, Creature, def->props) : NULL;
}

const Mind *mind_read(const Game *game, const World *world, const ObjectDef *def) {
    const Creature *creature = creature_of(game, def);
    return creature && creature->mind ? object_read_state(world, object_def(game, world, creature->mind)) : NULL;
}

Mind *mind_of(Sim *sim, Obj obj) {
    return (Mind *)mind_read(sim->game, sim->world, obj.def);
}

/* A behaviour's part is active while it runs. */
int32_t running_behaviour(const Game *game, const World *world, const ObjectDef *def) {
    const Creature *creature = creature_of(game, def);
    for (int i = 0; creature && i < 2; i++) {
        int32_t part = i ? creature->noticed : creature->behaviour;
        if (part && object_read(world, object_def(game, world, part))->active) {
            return part;
        }
    }
    return NONE;
}

void creature_start(Sim *sim, Obj obj, Vec3 heading, float sight) {
    Mind *mind = mind_of(sim, obj);
    if (mind) {
        creature_adopt(sim, obj, 0);
        *mind = (Mind){.heading = vunit(vflat(heading), vec3(1, 0, 0)), .sight = sight};
        creature_adopt(sim, obj, ((const Creature *)obj.props)->behaviour);
    }
}

void creature_adopt(Sim *sim, Obj obj, int32_t part) {
    Mind *mind = mind_of(sim, obj);
    int32_t running = mind ? running_behaviour(sim->game, sim->world, obj.def) : NONE;
    if (!mind || running == (part ? part : NONE)) {
        return;
    }
    mind->buried = mind->attacking = false;
    if (running != NONE) {
        object_get(sim, running).is->active = false;
        *appearance_of(sim->world, obj.def) = USUAL_APPEARANCE;
    }
    if (part) {
        Obj next = object_get(sim, part);
        next.is->active = true;
        next.type->behave(sim, obj, next, true);
    }
}

void creature_behave(Sim *sim, Obj obj, int32_t part) {
    creature_adopt(sim, obj, part);
    if (part && in_field(sim)) {
        Obj running = object_get(sim, part);
        running.type->behave(sim, obj, running, false);
    }
}

void creature_face(Sim *sim, Obj obj, Vec3 way) {
    Mind *mind = mind_of(sim, obj);
    if (mind) {
        mind->heading = vunit(vflat(way), mind->heading);
    }
    if (obj.type == &NPC) {
        pose_face(sim->world, obj.state, way);
    }
}
