/* What any object can have done to it. */
#include "sim/objects/object.h"

#include "base/bits.h"
#include "sim/bodies.h"
#include "sim/objects/index.h"

#include <string.h>

static const Field FIELDS[] = {
    {NESTED(Object, body, BODY_RECORD), SAVED},      {STATE(Object, present, BOOL, PUZZLE), SAVED},
    {STATE(Object, gone, BOOL, PUZZLE), SAVED},      {STATE(Object, solid, BOOL, PUZZLE), SAVED},
    {STATE(Object, active, BOOL, PUZZLE), SAVED},    {STATE(Object, greeted, BOOL, INCIDENTAL), DROPPED},
    {STATE(Object, pending, BOOL, PUZZLE), SAVED},   {STATE(Object, strike, INT, INCIDENTAL), DROPPED},
    {STATE(Object, slot, INT, INCIDENTAL), DERIVED}, {STATE(Object, seen, BOOL, INCIDENTAL), DERIVED},
    {STATE(Object, trapped, BOOL, PUZZLE), DERIVED}, {STATE(Object, owed, BOOL, PUZZLE), SAVED},
};
const Record OBJECT_RECORD = {RECORD(Object, FIELDS)};

Obj object_get(Sim *sim, int32_t index) {
    const ObjectDef *def = room_object(sim->game, sim->room, index);
    Object *is = WORLD_AT(sim->world, Object, def->state);
    return (Obj){index, def, def_type(sim->game, def), GAME_AT(sim->game, char, def->props), is, is + 1};
}

void object_init_state(const ObjectType *type, void *state) {
    if (type->initial) {
        memcpy(state, type->initial, type->state.size);
    }
}

void object_wake(Sim *sim, int32_t index) {
    bit_set(WORLD_AT(sim->world, uint32_t, sim->game->layout.awake), index);
}

void object_stir(Sim *sim, int32_t index) {
    bit_set(WORLD_AT(sim->world, uint32_t, sim->game->layout.stirred), index);
}

bool object_touched(const Sim *sim, int32_t index) {
    return bit_get(WORLD_READ(sim->world, uint32_t, sim->game->layout.touched), index);
}

void object_emit(Sim *sim, Obj obj, EventKind kind) {
    emit_event(sim, (Event){.kind = kind, .object = obj.index, .at = obj.is->body.pos});
}

bool object_set_active(Sim *sim, Obj obj, bool active) {
    if (obj.is->active == active) {
        return false;
    }
    obj.is->active = active;
    obj.is->owed = false;
    sim->world->logic_changed = true;
    if (active && obj.def->on_active != NONE && !obj.is->pending && !sim->quiet) {
        obj.is->pending = true;
        sim->world->pending++;
    }
    return true;
}

bool object_set_solid(Sim *sim, Obj obj, bool solid) {
    if (obj.is->solid == solid) {
        return true;
    }
    if (solid && obj.is->present && body_within(sim, obj_box(obj), obj.index)) {
        return false;
    }
    obj.is->solid = solid;
    bodies_disturb(sim, obj_box(obj));
    return true;
}

bool object_refresh(Sim *sim, Obj obj) {
    bool wanted = !obj.is->gone && sim_evaluate(sim, obj.def->when);
    if (obj.is->present == wanted) {
        return true;
    }
    object_wake(sim, obj.index);
    if (wanted && obj.is->solid && body_within(sim, obj_box(obj), obj.index)) {
        return false;
    }
    obj.is->present = wanted;
    sim->world->logic_changed = true;
    bodies_disturb(sim, obj_box(obj));
    if (wanted && obj.type->traits & TRAIT_LOOSE) {
        object_settle(sim, obj);
    }
    return true;
}

void object_set_gone(Sim *sim, Obj obj, bool gone) {
    obj.is->gone = gone;
    object_refresh(sim, obj);
}

void object_teleport(Sim *sim, Obj obj, Vec3 pos) {
    Box from = obj_box(obj);
    obj.is->body = body_at(pos);
    index_moved(sim, obj);
    bodies_disturb(sim, from);
    bodies_disturb(sim, obj_box(obj));
}

/* Separating axes: the strike's own two. The box's three have been tried through the strike's bounds. */
static bool strike_meets(const Strike *strike, Box box) {
    Vec3 apart = vsub(box_middle(box), strike->middle);
    Vec3 half = vscale(vsub(box.max, box.min), 0.5F);
    Vec3 across = vright(strike->along);
    return fabsf(vdot(apart, strike->along)) < strike->size.z * 0.5F + vdot(half, vabs(strike->along)) &&
           fabsf(vdot(apart, across)) < strike->size.x * 0.5F + vdot(half, vabs(across));
}

/* Whether a solid lies between a point and the nearest part of an object's box, taken a little way inside. */
static bool is_sheltered(Sim *sim, Obj obj, Vec3 origin, int32_t striker) {
    Box box = obj_box(obj);
    Vec3 nearest;
    for (int axis = 0; axis < 3; axis++) {
        float margin = (box.max.axis[axis] - box.min.axis[axis]) / 8;
        nearest.axis[axis] = clampf(origin.axis[axis], box.min.axis[axis] + margin, box.max.axis[axis] - margin);
    }
    Vec3 way = vsub(nearest, origin);
    Hit hit;
    return !vzero(way) && ray_cast(sim, origin, way, striker, 0, &hit) && hit.obstacle != obj.index;
}

bool objects_strike(Sim *sim, const Strike *strike) {
    return objects_strike_from(sim, strike, NULL);
}

bool objects_strike_from(Sim *sim, const Strike *strike, const Vec3 *origin) {
    Vec3 span = vmad(vscale(vabs(strike->along), strike->size.z), vabs(vright(strike->along)), strike->size.x);
    Vec3 half = vscale(vraise(span, strike->size.y), 0.5F);
    IdList near;
    Box bounds = {vsub(strike->middle, half), vadd(strike->middle, half)};
    sim->events->struck = box_union(sim->events->struck, bounds);
    sim_objects_near(sim, bounds, &near);
    /* Shelter is settled first, so that it does not depend on the order in which things break. */
    uint32_t exposed = 0;
    for (uint32_t i = 0; i < near.count; i++) {
        if (!origin ||
            !is_sheltered(sim, object_get(sim, near.ids[i]), *origin, strike->by ? strike->by->index : NONE)) {
            near.ids[exposed++] = near.ids[i];
        }
    }
    near.count = exposed;
    bool reacted = false;
    for (uint32_t i = 0; i < near.count; i++) {
        Obj obj = object_get(sim, near.ids[i]);
        bool spared = obj.is->strike == strike->action || (strike->by && strike->by->index == obj.index);
        if (strike->tags & object_tags(sim->game, obj.def) && obj.is->present && !obj.is->trapped && !spared &&
            strike_meets(strike, obj_box(obj)) && obj.type->strike(sim, obj, strike)) {
            obj.is->strike = strike->action < 0 ? obj.is->strike : strike->action;
            reacted = true;
        }
    }
    return reacted;
}
