/* A move is a level pass and a vertical pass, so walking never makes a body creep down a slope or climb a wall. */
#include "sim/motion/body.h"

#include "sim/motion/way_out.h"

enum { SLIDES = 6 };

static const Vec3 UP = {{0, 1, 0}};

static const Field FIELDS[] = {
    {STATE(Body, pos, VEC3, PUZZLE), SAVED},
    {STATE(Body, rise, FLOAT, TIMER), SAVED},
    {STATE(Body, grounded, BOOL, INCIDENTAL), DERIVED},
    {STATE(Body, ground, OBJECT, INCIDENTAL), DERIVED},
    {STATE(Body, surface, INT, INCIDENTAL), DERIVED},
    {STATE(Body, slope, VEC3, INCIDENTAL), DERIVED},
    {STATE(Body, footing, FLOAT, INCIDENTAL), DERIVED},
    {STATE(Body, restless, BOOL, INCIDENTAL), DERIVED},
};
const Record BODY_RECORD = {RECORD(Body, FIELDS)};

Body body_at(Vec3 pos) {
    return (Body){.pos = pos, .ground = NONE, .slope = UP, .restless = true};
}

void body_launch(Body *body, float speed) {
    *body = (Body){.pos = body->pos, .rise = speed, .ground = NONE, .slope = UP, .restless = body->restless};
}

/* Moves as far as it can. Against a face that is square to an axis it ends exactly flush. */
static bool advance(Scene *scene, Vec3 *pos, Vec3 delta, Hit *hit) {
    if (!scene_sweep(scene, scene->is.form, *pos, delta, hit)) {
        *pos = vadd(*pos, delta);
        return false;
    }
    *pos = vmad(*pos, delta, hit->contact.time);
    Box own = box_at(vec3(0, 0, 0), scene->is.form.size);
    for (int axis = 0; axis < 3; axis++) {
        float side = hit->contact.normal.axis[axis];
        if (fabsf(side) == 1) {
            float flush = side > 0 ? hit->bounds.max.axis[axis] - own.min.axis[axis]
                                   : hit->bounds.min.axis[axis] - own.max.axis[axis];
            pos->axis[axis] = fabsf(flush - pos->axis[axis]) <= 4 * slop_at(*pos) ? flush : pos->axis[axis];
        }
    }
    return true;
}

static bool is_floor(const Scene *scene, Vec3 normal) {
    return normal.y >= scene->is.floor_cosine;
}

static Vec3 along(Vec3 delta, Vec3 normal) {
    return vmad(delta, normal, -vdot(delta, normal));
}

/* How far the plane through the origin with this normal is above it, at a level offset. */
static float plane_height(Vec3 normal, Vec3 offset) {
    return -(offset.x * normal.x + offset.z * normal.z) / normal.y;
}

typedef struct SlideResult {
    Vec3 pos;
    Moved moved;
    bool low_wall; /* something that blocked it may be low enough to step onto */
} SlideResult;

/* The level pass: it follows floors up and down at its full level speed, and slides along walls. */
static SlideResult slide(Scene *scene, Vec3 from, Vec3 wish, Vec3 floor, bool no_slide) {
    SlideResult slid = {.pos = from};
    Vec3 level = wish;
    Vec3 last_wall = {0};
    float left = 1;
    for (int i = 0; i < SLIDES && !vzero(level); i++) {
        Hit hit;
        if (!advance(scene, &slid.pos, vscale(vraise(level, plane_height(floor, level)), left), &hit)) {
            break;
        }
        left *= 1 - hit.contact.time;
        Vec3 normal = hit.contact.normal;
        if (is_floor(scene, normal)) {
            floor = normal;
            continue;
        }
        /* The wall as it is felt by a body that keeps to the floor. */
        Vec3 wall = vunit(vflat(vmad(normal, floor, -normal.y / floor.y)), vscale(vunit(level, level), -1));
        if (!slid.moved.blocked || vdot(wall, wish) < vdot(slid.moved.wall, wish)) {
            slid.moved = (Moved){.blocked = true, .wall = wall};
        }
        Form form = scene->is.form;
        slid.low_wall |= !form.round || normal.y != 0 || scene->is.step_height >= form.size.x * 0.5F;
        level = along(wish, wall);
        bool cornered = vdot(wall, last_wall) < 0.999F && vdot(level, last_wall) < -1e-7F;
        if (no_slide || cornered) {
            break;
        }
        last_wall = wall;
    }
    return slid;
}

/* On an edge a capsule's contact leans, but the ground does not. */
static Vec3 ground_slope(const Scene *scene, const Hit *hit) {
    Vec3 face = hit->face.y < 0 ? vscale(hit->face, -1) : hit->face;
    if (!scene->is.form.round) {
        return hit->contact.normal;
    }
    return is_floor(scene, face) ? face : UP;
}

/* Whether a thin probe finds a floor from just above `top` to `depth` below it. */
static bool probe_floor(Scene *scene, Vec3 top, float depth, Hit *hit) {
    float slop = slop_at(top);
    bool buried = scene->buried;
    Form probe = capsule_form(4 * slop, 8 * slop);
    bool found = scene_sweep(scene, probe, vraise(top, 0.05F), vec3(0, -0.05F - depth - 2 * slop, 0), hit);
    scene->buried = buried;
    return found && is_floor(scene, hit->contact.normal);
}

/* A capsule half way over a step rests on its edge, which is steep to the touch. It holds if there is a floor on top,
 * and another no more than a step below. */
static bool is_step_edge(Scene *scene, Vec3 pos, const Contact *edge, Vec3 *top_slope) {
    if (!scene->is.form.round || edge->normal.y <= 0) {
        return false;
    }
    Vec3 out = vunit(vflat(edge->normal), UP);
    float slop = slop_at(pos);
    float step = scene->is.step_height;
    Hit hit;
    if (!probe_floor(scene, vmad(edge->point, out, 20 * slop), step, &hit) &&
        !probe_floor(scene, vec3(pos.x, edge->point.y, pos.z), step, &hit)) {
        return false;
    }
    /* The top begins at the edge, or behind a bevel. */
    float spare = hit.contact.point.y + step - edge->point.y;
    bool found = probe_floor(scene, vmad(edge->point, out, -20 * slop), 0.05F, &hit) ||
                 (probe_floor(scene, vraise(vmad(edge->point, out, -step), spare), spare, &hit) &&
                  hit.contact.point.y <= edge->point.y + spare + slop);
    *top_slope = found ? ground_slope(scene, &hit) : *top_slope;
    return found;
}

static void stand(Body *body, const Hit *hit, Vec3 slope) {
    Vec3 to_axis = vsub(body->pos, hit->contact.point);
    body->grounded = true;
    body->rise = 0;
    body->ground = hit->obstacle;
    body->surface = hit->surface;
    body->slope = slope;
    body->footing = plane_height(slope, to_axis) - to_axis.y;
}

/* The vertical pass downwards: it slides off what is steep. Returns whether it came to stand, at `hit`. */
static bool descend(Scene *scene, Body *body, float distance, Hit *hit) {
    Vec3 fall = vec3(0, -distance, 0);
    Vec3 delta = fall;
    Vec3 last = {0};
    for (int i = 0; i < SLIDES; i++) {
        if (!advance(scene, &body->pos, delta, hit)) {
            return false;
        }
        Vec3 normal = hit->contact.normal;
        Vec3 slope = ground_slope(scene, hit);
        if (is_floor(scene, normal) || is_step_edge(scene, body->pos, &hit->contact, &slope)) {
            stand(body, hit, slope);
            return true;
        }
        fall = vscale(fall, 1 - hit->contact.time);
        delta = along(fall, normal);
        if (vdot(delta, last) < -1e-7F && vdot(normal, last) < 0.999F) {
            Vec3 crease = vunit(vcross(normal, last), vec3(0, 0, 0));
            if (vzero(crease) || vlength(vflat(crease)) >= scene->is.floor_cosine) {
                break;
            }
            delta = vscale(crease, vdot(fall, crease));
        }
        last = normal;
    }
    /* Wedged between steep faces. It must be able to jump out. */
    stand(body, hit, UP);
    return true;
}

/* The vertical pass upwards. Returns whether a ceiling stopped it. */
static bool ascend(Scene *scene, Vec3 *pos, float distance) {
    Vec3 delta = vec3(0, distance, 0);
    for (int i = 0; i < 2; i++) {
        Hit hit;
        if (!advance(scene, pos, delta, &hit)) {
            return false;
        }
        if (is_floor(scene, vscale(hit.contact.normal, -1))) {
            break;
        }
        delta = along(vscale(delta, 1 - hit.contact.time), hit.contact.normal);
    }
    return true;
}

/* Stands the body on ground within `distance` below, or leaves it where it is, in the air. */
static bool find_ground(Scene *scene, Body *body, float distance, Hit *hit) {
    Vec3 pos = body->pos;
    if (descend(scene, body, distance + 4 * slop_at(pos), hit)) {
        return true;
    }
    body->pos = pos;
    body_launch(body, body->rise);
    return false;
}

/* The same walk from a step higher. Returns whether that got farther than `plain` and ended on a real step. */
static bool step_up(Scene *scene, Body *body, const Move *move, SlideResult *plain) {
    Body raised = *body;
    Hit hit;
    float step = scene->is.step_height + slop_at(body->pos);
    advance(scene, &raised.pos, vec3(0, step, 0), &hit);
    SlideResult slid = slide(scene, raised.pos, move->walk, UP, move->no_slide);
    raised.pos = slid.pos;
    if (!find_ground(scene, &raised, slid.pos.y - body->pos.y + step, &hit)) {
        return false;
    }
    Vec3 offset = vsub(hit.contact.point, body->pos);
    float height = offset.y - maxf(body->footing + plane_height(body->slope, offset), 0);
    float gain = vdot(vsub(raised.pos, plain->pos), move->walk);
    if (height > step || gain <= 0.01F * vdot(move->walk, move->walk)) {
        return false;
    }
    *body = raised;
    *plain = slid;
    return true;
}

static Moved walk(Scene *scene, Body *body, const Move *move) {
    SlideResult slid = slide(scene, body->pos, move->walk, body->slope, move->no_slide);
    if (!slid.low_wall || move->no_step || !step_up(scene, body, move, &slid)) {
        /* Far enough to follow the steepest floor over a crest, and to go down a step. */
        float cosine = scene->is.floor_cosine;
        float drop = maxf(slid.pos.y - body->pos.y, 0) + vlength(move->walk) * sqrtf(1 - cosine * cosine) / cosine;
        Hit hit;
        body->pos = slid.pos;
        find_ground(scene, body, maxf(drop, scene->is.step_height), &hit);
    }
    return slid.moved;
}

/* Up before across and across before down, so that a body clears whatever its arc clears. */
static Moved fly(Scene *scene, Body *body, const Move *move, float climb) {
    if (climb > 0 && ascend(scene, &body->pos, climb)) {
        body->rise = minf(body->rise, 0);
    }
    SlideResult slid = slide(scene, body->pos, move->walk, UP, move->no_slide);
    body->pos = slid.pos;
    Hit hit;
    if (climb < 0) {
        /* A little farther, so that reaching the ground exactly is a landing. */
        float more = 2 * slop_at(body->pos);
        slid.moved.landed = descend(scene, body, more - climb, &hit);
        bool fell_freely = !slid.moved.landed && body->pos.x == slid.pos.x && body->pos.z == slid.pos.z;
        body->pos.y = fell_freely ? slid.pos.y + climb : body->pos.y;
    }
    return slid.moved;
}

Moved body_move(Scene *scene, Body *body, const Move *move) {
    bool was_grounded = body->grounded;
    if (body->restless) {
        body_settle(scene, body);
    }
    Moved moved = {0};
    if (move->hover) {
        body_launch(body, 0);
        moved = fly(scene, body, move, move->climb);
    } else if (!body->grounded) {
        float before = body->rise;
        body->rise = maxf(before - move->gravity * TICK_SECONDS, -move->fall_speed);
        moved = fly(scene, body, move, (before + body->rise) * 0.5F * TICK_SECONDS);
    } else if (!vzero(move->walk)) {
        moved = walk(scene, body, move);
    }
    moved.landed = body->grounded && !was_grounded;
    body->restless = scene->buried;
    return moved;
}

void body_settle(Scene *scene, Body *body) {
    body->pos = way_out(scene, body->pos);
    Hit hit;
    if (body->rise <= 0) {
        find_ground(scene, body, 0.02F, &hit);
    }
    body->restless = false;
    scene->buried = false;
}

void body_shift(Scene *scene, Body *body, Vec3 by) {
    Hit hit;
    if (by.y > 0) {
        advance(scene, &body->pos, vec3(0, by.y, 0), &hit);
    }
    body->pos = slide(scene, body->pos, vflat(by), body->slope, false).pos;
    if (by.y < 0) {
        advance(scene, &body->pos, vec3(0, by.y, 0), &hit);
    }
    body->restless = true;
}
