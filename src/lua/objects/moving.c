/* How an object's own hooks move it. */
#include "lua/handles.h"
#include "lua/objects/common.h"
#include "sim/bodies.h"
#include "sim/creatures/creature.h"

#define SPEED_MAX 1000.0F /* units a second */
#define ARRIVAL 0.05F     /* how near a point counts as there */
#define STALL 0.25F       /* a creature's step that gains less than this part of its length is blocked */

static bool may_move(ApiRequest *request) {
    const Obj *own = request->call->context ? request->call->context->obj : NULL;
    if (!own || own->index != request->self) {
        request->refusal = "only an object's own hooks can move it; set a flag that it watches";
    } else if (!(own->type->traits & TRAIT_MOVES)) {
        request->refusal = "only an object whose type has 'moves = true' can move";
    }
    call_is_unforeseen(request->call);
    return !request->refusal && own->is->present && !own->is->trapped;
}

void catch_fallen(Sim *sim, Obj obj) {
    if (obj.is->body.pos.y >= sim->room->fall_limit) {
        return;
    }
    if (object_is_pooled(obj)) {
        object_set_gone(sim, obj, true);
    } else {
        object_teleport(sim, obj, obj.def->at);
    }
}

/* Returns whether something was in its way. */
static bool step_freely(ApiRequest *request, Obj obj, Vec3 step, bool flies) {
    Sim *sim = request->sim;
    Move move = falling(sim);
    move.walk = vflat(step);
    move.hover = flies;
    move.climb = step.y;
    float height = obj.is->body.pos.y + step.y;
    Moved moved = object_move(sim, obj, &move);
    request->call->context->moved = true;
    if (mind_of(sim, obj)) {
        mind_of(sim, obj)->stepped = true;
    }
    face_along(sim, obj, step);
    Vec3 pos = obj.is->body.pos;
    return moved.blocked || (flies && fabsf(pos.y - height) > slop_at(pos));
}

static Vec3 way_to(Obj obj, Vec3 goal, bool flies) {
    Vec3 way = vsub(goal, obj.is->body.pos);
    return flies ? way : vflat(way);
}

static void travel(ApiRequest *request) {
    const ApiValue *given = request->arguments;
    bool flies = request->entry == ENTRY_OBJECT_FLY;
    Vec3 goal = flies ? point_given(request, 0) : vec3(given[0].real, 0, given[1].real);
    float speed = given[flies ? 3 : 2].real;
    if (speed < 0 || speed > SPEED_MAX) {
        request->refusal = "'speed' must be from 0 to 1,000 units a second";
        return;
    }
    if (!may_move(request)) {
        reply(request, false);
        reply(request, true);
        return;
    }
    Obj obj = self_of(request);
    Vec3 way = way_to(obj, goal, flies);
    float before = vlength(way);
    float stride = minf(speed * TICK_SECONDS, before);
    bool wary = !flies && in_behaviour_of(request->call, obj.index);
    bool blocked = false;
    if (!wary) {
        blocked = step_freely(request, obj, vscale(vunit(way, vec3(0, 0, 0)), stride), flies);
    } else if (before > ARRIVAL && speed > 0) {
        creature_face(request->sim, obj, way);
        creature_walk(request->sim, obj, way, stride / TICK_SECONDS);
    }
    float after = vlength(way_to(obj, goal, flies));
    reply(request, after <= ARRIVAL);
    reply(request, wary ? after > ARRIVAL && before - after <= STALL * stride : blocked);
    if (!wary) {
        catch_fallen(request->sim, obj);
    }
}

static void get_rise(ApiRequest *request) {
    call_is_unforeseen(request->call);
    reply_float(request, self_of(request).is->body.rise);
}

static void set_rise(ApiRequest *request) {
    if (may_move(request)) {
        body_launch(&self_of(request).is->body, clampf(request->arguments->real, -SPEED_MAX, SPEED_MAX));
    }
}

static void turn(ApiRequest *request) {
    if (may_move(request)) {
        Obj obj = self_of(request);
        set_facing(request->sim, obj, facing_of(request->sim, obj) + request->arguments->real);
        object_turn_riders(request->sim, obj, request->arguments->real);
    }
}

static void place(ApiRequest *request) {
    Obj obj = self_of(request);
    Vec3 to = point_given(request, 0);
    if (may_move(request) && !(obj.is->solid && body_within(request->sim, box_at(to, obj.def->size), obj.index))) {
        object_teleport(request->sim, obj, to);
        reply(request, true);
    }
}

const Binding MOVING_BINDINGS[] = {
    {ENTRY_OBJECT_RISE, .run = get_rise, .set = set_rise, .set_in = API_IN_OBJECT},
    {ENTRY_OBJECT_WALK, .run = travel},
    {ENTRY_OBJECT_FLY, .run = travel},
    {ENTRY_OBJECT_TURN, .run = turn},
    {ENTRY_OBJECT_PLACE, .run = place},
    {0},
};
