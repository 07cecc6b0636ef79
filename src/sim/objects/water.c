#include "sim/objects/water.h"

#include "sim/objects/types.h"

#define FLOE_WIDTH 3.0F
#define FLOE_THICKNESS 0.5F
#define FREEBOARD 0.05F /* how far a floe's top is above the water */
enum { FLOES_MOST = 64 };

static const Field PROPS[] = {
    {PROP(Water, warm, BOOL),
     .doc = "It does not freeze, so an icicle makes no floe. It is drawn greener, and steams."},
    {PROP(Water, tiled, BOOL),
     .doc = "Floes form edge to edge, on a grid that starts at its lowest x and z. They are easier to line up, and "
            "the solver has far fewer places to try."},
};

/* An icicle that lands on a floe makes none, so floes' middles are at least half a floe apart. */
static Parts parts(const ObjectDef *def, const void *props) {
    float fit = (floorf(def->size.x * 2 / FLOE_WIDTH) + 1) * (floorf(def->size.z * 2 / FLOE_WIDTH) + 1);
    uint32_t count = ((const Water *)props)->warm ? 0 : (uint32_t)minf(fit, FLOES_MOST);
    return (Parts){&FLOE, count, vec3(FLOE_WIDTH, FLOE_THICKNESS, FLOE_WIDTH), NULL};
}

static void touch(Sim *sim, Obj obj, bool entered) {
    (void)obj;
    (void)entered;
    if (!leader_is(sim->world, IS_SUBMARINE)) {
        emit(sim, EVENT_SPLASH);
        player_respawn(sim);
    }
}

/* One that is not in use, or else the farthest from there. */
static Obj spare_floe(Sim *sim, Obj water, Vec3 pos) {
    Obj spare = object_get(sim, (int32_t)water.def->parts.offset);
    for (uint32_t i = 1; i < water.def->parts.count && !spare.is->gone; i++) {
        Obj floe = object_get(sim, (int32_t)(water.def->parts.offset + i));
        spare = floe.is->gone || vdistance(floe.is->body.pos, pos) > vdistance(spare.is->body.pos, pos) ? floe : spare;
    }
    return spare;
}

static Box floe_box(Vec3 surface) {
    return box_at(vraise(surface, FREEBOARD - FLOE_THICKNESS), vec3(FLOE_WIDTH, FLOE_THICKNESS, FLOE_WIDTH));
}

/* A rim that only meets the leader's toes, at the edge of a level bank, is a step like any other. */
static bool catches_leader(const Sim *sim, Box floe) {
    Vec3 feet = sim->world->player.body.pos;
    return form_enters(member_form(sim->game), feet, floe) &&
           (box_contains(floe, feet) || feet.y < floe.max.y - FREEBOARD - 2 * slop_at(feet));
}

/* The same place, moved along x or z until a floe there is clear of the leader. */
static Vec3 beside_leader(const Sim *sim, Vec3 surface) {
    Vec3 feet = sim->world->player.body.pos;
    Vec3 apart = vsub(surface, feet);
    int axis = fabsf(apart.x) >= fabsf(apart.z) ? 0 : 2;
    float gap = FLOE_WIDTH / 2 + sim->tuning->member_radius;
    surface.axis[axis] = feet.axis[axis] + (apart.axis[axis] < 0 ? -gap : gap);
    return surface;
}

/* Floes may overlap each other, and platforms, which pass through everything. */
static bool catches_object(Sim *sim, Box floe) {
    IdList near;
    sim_objects_near(sim, floe, &near);
    for (uint32_t i = 0; i < near.count; i++) {
        Obj obj = object_get(sim, near.ids[i]);
        if ((obj.is->solid || obj.type->traits & TRAIT_LOOSE) && obj.type != &FLOE && obj.type != &PLATFORM &&
            form_enters(box_form(obj.def->size), obj.is->body.pos, floe)) {
            return true;
        }
    }
    return false;
}

static bool strike(Sim *sim, Obj obj, const Strike *hit) {
    Box box = obj_box(obj);
    Vec3 surface = vec3(hit->middle.x, box.max.y, hit->middle.z);
    if (((const Water *)obj.props)->warm || !box_contains(box, surface) ||
        hit->middle.y - hit->size.y * 0.5F > surface.y - 0.005F) {
        return false;
    }
    for (int axis = 0; axis < 3 && ((const Water *)obj.props)->tiled; axis += 2) {
        float cell = floorf((surface.axis[axis] - box.min.axis[axis]) / FLOE_WIDTH);
        surface.axis[axis] = box.min.axis[axis] + (cell + 0.5F) * FLOE_WIDTH;
    }
    if (!((const Water *)obj.props)->tiled && catches_leader(sim, floe_box(surface))) {
        surface = beside_leader(sim, surface);
    }
    if (catches_leader(sim, floe_box(surface)) || catches_object(sim, floe_box(surface))) {
        return false;
    }
    Obj floe = spare_floe(sim, obj, surface);
    object_set_gone(sim, floe, true);
    object_teleport(sim, floe, vraise(surface, FREEBOARD - FLOE_THICKNESS));
    /* It forms at once, though its rim may touch the leader. Followers make way. */
    floe.is->solid = false;
    object_set_gone(sim, floe, false);
    floe.is->solid = true;
    object_emit(sim, floe, EVENT_FLOE);
    return true;
}

const ObjectType WATER = {
    .name = "water",
    .doc =
        "Sends the leader to the respawn point, unless it is in the submarine. An icicle makes a floe on it, 3 by 3, "
        "unless a rock or a closed gate is in the way. "
        "Beyond 64 floes on one water, the farthest is reused.",
    .size = {{8, 2, 8}},
    .traits = TRAIT_WATER | TRAIT_HAZARD,
    .tags = TAG_ICICLE,
    .props = {RECORD(Water, PROPS)},
    .parts = parts,
    .touch = touch,
    .strike = strike,
};

/* Its water may have shrunk, or changed its level. A tiled floe's middle can be past the edge. */
static bool resume(const Sim *sim, Obj obj, const void *was) {
    (void)was;
    const ObjectDef *water = room_object(sim->game, sim->room, obj.def->owner);
    Box box = box_at(water->at, water->size);
    Vec3 surface = vraise(obj.is->body.pos, FLOE_THICKNESS - FREEBOARD);
    return obj.is->gone ||
           (fabsf(surface.y - box.max.y) < FREEBOARD && box_contains(box_grow(box, FLOE_WIDTH / 2), surface));
}

const ObjectType FLOE = {
    .name = "floe",
    .doc = "Ice to stand on.",
    .traits = TRAIT_SOLID | TRAIT_MOVES,
    .part_only = true,
    .resume = resume,
};
