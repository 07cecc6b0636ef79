/* Where a creature refuses to walk, and how it falls or floats. */
#include "sim/bodies.h"
#include "sim/creatures/creature.h"
#include "sim/objects/nearby.h"

#define FEELER 0.05F     /* the radius of what it feels for ground with */
#define WATER_REACH 4.0F /* how far above or below a swimmer its water may be */
#define DRAUGHT 0.2F     /* the part of a swimmer's height that is under water */

/* The enemy that it has walked into, or NONE. Two that overlapped would leave no room for either's block. */
static int32_t crowded_one(Sim *sim, Obj obj, Vec3 from) {
    IdList near;
    sim_objects_near(sim, obj_box(obj), &near);
    for (uint32_t i = 0; i < near.count; i++) {
        Obj other = object_get(sim, near.ids[i]);
        Vec3 there = other.is->body.pos;
        if (other.index != obj.index && other.type == &ENEMY &&
            vdistance(obj.is->body.pos, there) < vdistance(from, there)) {
            return other.index;
        }
    }
    return NONE;
}

/* Where a swimmer at `pos` floats. False if there is no water there. */
static bool float_height(Sim *sim, Obj obj, Vec3 pos, float *height) {
    IdList near;
    sim_objects_near(sim, (Box){vraise(pos, -WATER_REACH), vraise(pos, WATER_REACH)}, &near);
    for (uint32_t i = 0; i < near.count; i++) {
        Obj water = object_get(sim, near.ids[i]);
        if (water.type->traits & TRAIT_WATER) {
            *height = obj_box(water).max.y - DRAUGHT * obj.def->size.y;
            return true;
        }
    }
    return false;
}

static bool swims(Obj obj) {
    return ((const Creature *)obj.props)->swims;
}

/* A box stands until the last of it is over an edge, so its middle has to have ground under it too. */
bool creature_has_ground(Sim *sim, Obj obj, Vec3 pos) {
    float depth = sim->tuning->step_height + vlength(vflat(obj.def->size)) / 2;
    if (swims(obj)) {
        return float_height(sim, obj, pos, &depth);
    }
    Hit hit;
    return solid_ahead(sim, capsule_form(FEELER, 2 * FEELER), vraise(pos, FEELER), vec3(0, -depth, 0), obj.index,
                       &hit) &&
           !trait_within(sim, TRAIT_HAZARD, box_at(pos, obj.def->size));
}

static Move drift(Sim *sim, Obj obj) {
    float height = 0;
    if (swims(obj) && float_height(sim, obj, obj.is->body.pos, &height)) {
        return (Move){.hover = true, .no_step = true, .climb = height - obj.is->body.pos.y};
    }
    return falling(sim);
}

Walked creature_walk(Sim *sim, Obj obj, Vec3 way, float speed) {
    Body before = obj.is->body;
    const Body *body = &obj.is->body;
    Mind *mind = mind_of(sim, obj);
    Move move = drift(sim, obj);
    move.walk = vscale(vunit(vflat(way), vec3(0, 0, 0)), speed * TICK_SECONDS);
    object_move(sim, obj, &move);
    bool is_enemy = obj.type == &ENEMY;
    int32_t met = is_enemy ? crowded_one(sim, obj, before.pos) : NONE;
    /* A hop may cross a gap. */
    bool hopping = mind && !before.grounded && !swims(obj);
    bool safe =
        met == NONE && (hopping || ((body->grounded || swims(obj)) && creature_has_ground(sim, obj, body->pos))) &&
        (!is_enemy || interior_at(sim->game, sim->world, body->pos) == interior_at(sim->game, sim->world, before.pos));
    if (!safe) {
        object_drive(sim, obj, before.pos);
        obj.is->body = before;
    } else if (mind) {
        mind->stepped = true;
        creature_face(sim, obj, way);
    }
    return (Walked){safe, met};
}

/* It never walks into danger, but it can be pushed there, or lose its ground. */
void creature_fall(Sim *sim, Obj obj) {
    const Mind *mind = mind_of(sim, obj);
    if (!mind || !mind->stepped) {
        Move move = drift(sim, obj);
        object_move(sim, obj, &move);
    }
    Vec3 pos = obj.is->body.pos;
    if (pos.y < sim->room->fall_limit ||
        (!swims(obj) && !vzero(vflat(vsub(pos, obj.def->at))) && trait_within(sim, TRAIT_HAZARD, obj_box(obj)))) {
        object_teleport(sim, obj, obj.def->at);
    }
}
