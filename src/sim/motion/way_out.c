#include "sim/motion/way_out.h"

#define DETOUR 6.0F    /* in lengths of the body: how far it goes so as not to pass through a solid */
#define SQUEEZE 0.015F /* how far it may be left inside solids that wedge it */

enum { PUSHES_OUT = 8, STRAIGHT_WAYS = 5 };

/* Up and the four sides, then down and the diagonals. */
static const Vec3 WAYS[] = {{{0, 1, 0}},  {{0, 0, -1}},  {{-1, 0, 0}}, {{1, 0, 0}},  {{0, 0, 1}},
                            {{0, -1, 0}}, {{-1, 0, -1}}, {{1, 0, -1}}, {{-1, 0, 1}}, {{1, 0, 1}},
                            {{0, 1, -1}}, {{-1, 1, 0}},  {{1, 1, 0}},  {{0, 1, 1}}};

/* Whether the body's core meets a solid on the way. A capsule's sweep ignores what its axis starts in, so that is left
 * freely. Of a box, the very middle must be in it: a roof that cuts the core is still a roof. */
static bool crosses(Scene *scene, Vec3 from, Vec3 to) {
    Vec3 size = scene->is.form.size;
    float radius = 0.25F * minf(size.y, minf(size.x, size.z));
    Vec3 delta = vsub(to, from);
    Hit hit;
    return scene_sweep(scene, capsule_form(radius, 0.5F * size.y), vraise(from, 0.25F * size.y), delta, &hit) ||
           (scene_sweep(scene, capsule_form(radius, 2 * radius), vraise(from, 0.5F * size.y - radius), delta, &hit) &&
            vzero(hit.face));
}

static bool is_buried(Scene *scene, Vec3 pos) {
    float radius = 4 * slop_at(pos);
    return scene_touches(scene, capsule_form(radius, 2 * radius), vraise(pos, 0.5F * scene->is.form.size.y - radius));
}

/* Straight up out of floors, so that a body put on a slope stays where it was put. Never down through one. */
static bool push_out(Scene *scene, Vec3 *pos) {
    Vec3 start = *pos;
    for (int i = 0; i < PUSHES_OUT; i++) {
        Hit hit;
        if (!scene_overlap(scene, scene->is.form, *pos, 1.5F * slop_at(*pos), &hit)) {
            return i == 0 || (pos->y >= start.y - 0.5F * scene->is.form.size.y && !crosses(scene, start, *pos));
        }
        Contact out = hit.contact;
        *pos = out.normal.y >= scene->is.floor_cosine ? vraise(*pos, out.depth / out.normal.y)
                                                      : vmad(*pos, out.normal, out.depth);
    }
    return false;
}

/* The nearest clear place: along the straight ways whatever lies between, or `by_detour`, along any that is open. */
static bool clear_place(Scene *scene, Vec3 pos, bool by_detour, Vec3 *place) {
    uint32_t open = (1U << (by_detour ? COUNT(WAYS) : STRAIGHT_WAYS)) - 1;
    float farthest = by_detour ? DETOUR * vlength(scene->is.form.size) : 4 * COORDINATE_MAX;
    float distance = 0;
    while (open && distance < farthest) {
        distance = distance * 1.25F + 0.25F;
        for (uint32_t left = open; left; left &= left - 1) {
            uint32_t way = (uint32_t)__builtin_ctz(left);
            Vec3 there = vmad(pos, WAYS[way], distance);
            Hit hit;
            if (by_detour && crosses(scene, pos, there)) {
                open &= ~(1U << way);
            } else if (!scene_overlap(scene, scene->is.form, there, slop_at(there), &hit)) {
                *place = there;
                return true;
            }
        }
    }
    return false;
}

Vec3 way_out(Scene *scene, Vec3 pos) {
    Vec3 place = pos;
    if (push_out(scene, &place)) {
        return place;
    }
    /* Solids only push it into each other. */
    place = pos;
    bool found = clear_place(scene, pos, false, &place);
    /* One that is barely caught is better left there than sent through a gap that it does not fit. */
    Form slim = {vsub(scene->is.form.size, vec3(2 * SQUEEZE, 2 * SQUEEZE, 2 * SQUEEZE)), scene->is.form.round};
    Hit hit;
    if (!scene_overlap(scene, scene->is.form, pos, SQUEEZE, &hit)) {
        return scene_sweep(scene, slim, vraise(pos, SQUEEZE), vsub(place, pos), &hit) ? pos : place;
    }
    if (found && !crosses(scene, pos, place)) {
        return place;
    }
    return clear_place(scene, pos, true, &place) || is_buried(scene, pos) ? place : pos;
}
