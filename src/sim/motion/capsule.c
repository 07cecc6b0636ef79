/* An upright capsule is the points within its radius of a vertical segment, its axis. */
#include "sim/motion/shape.h"

enum { NEWTON_STEPS = 12 };

/* A capsule's axis at the origin, and a shape relative to it. */
typedef struct Pair {
    float radius, low, high;
    const Shape *shape;
    Box box;
    Vec3 corner[3];
} Pair;

typedef struct Gap {
    float length;
    Vec3 normal; /* from the shape to the axis; zero if they meet */
    Vec3 point;  /* on the shape */
} Gap;

static Pair pair_of(Form form, Vec3 pos, const Shape *shape) {
    Pair pair;
    pair.radius = pair.low = form.size.x * 0.5F;
    pair.high = form.size.y - pair.radius;
    pair.shape = shape;
    if (shape_is_box(shape)) {
        pair.box = (Box){vsub(shape->bounds.min, pos), vsub(shape->bounds.max, pos)};
    } else {
        for (int i = 0; i < 3; i++) {
            pair.corner[i] = vsub(shape->corner[i], pos);
        }
    }
    return pair;
}

static Vec3 axis_point(const Pair *pair, Vec3 at, float y) {
    return vec3(at.x, clampf(y, at.y + pair->low, at.y + pair->high), at.z);
}

static Gap gap_from(const Pair *pair, Vec3 at, Vec3 point) {
    Vec3 apart = vsub(axis_point(pair, at, point.y), point);
    return (Gap){vlength(apart), vunit(apart, vec3(0, 0, 0)), point};
}

static Vec3 nearest_on_edge(const Pair *pair, Vec3 at, Vec3 start, Vec3 edge) {
    Vec3 level = vflat(edge);
    float level_square = vdot(level, level);
    float part = level_square > 1e-20F ? clampf(vdot(vsub(at, start), level) / level_square, 0, 1) : 0;
    float y = start.y + edge.y * part;
    Vec3 on_axis = axis_point(pair, at, y);
    if (on_axis.y != y) {
        part = clampf(vdot(vsub(on_axis, start), edge) / maxf(vdot(edge, edge), 1e-20F), 0, 1);
    }
    return vmad(start, edge, part);
}

static bool over_triangle(const Pair *pair, Vec3 point) {
    float side[3];
    for (int i = 0; i < 3; i++) {
        Vec3 edge = vsub(pair->corner[(i + 1) % 3], pair->corner[i]);
        side[i] = vdot(vcross(edge, vsub(point, pair->corner[i])), pair->shape->normal);
    }
    return minf(side[0], minf(side[1], side[2])) >= 0 || maxf(side[0], maxf(side[1], side[2])) <= 0;
}

/* The point of the axis nearest to the triangle's plane, and its signed distance from it. */
static float plane_distance(const Pair *pair, Vec3 at, Vec3 *point) {
    Vec3 normal = pair->shape->normal;
    float base = vdot(vsub(at, pair->corner[0]), normal);
    float low = base + normal.y * pair->low;
    float high = base + normal.y * pair->high;
    if ((low < 0) != (high < 0)) {
        *point = vraise(at, pair->low + (pair->high - pair->low) * (low / (low - high)));
        return 0;
    }
    bool lower = fabsf(low) <= fabsf(high);
    *point = vraise(at, lower ? pair->low : pair->high);
    return lower ? low : high;
}

static Gap triangle_gap(const Pair *pair, Vec3 at) {
    Vec3 normal = pair->shape->normal;
    Vec3 point;
    float distance = plane_distance(pair, at, &point);
    if (over_triangle(pair, point)) {
        float side = (float)((distance > 0) - (distance < 0));
        return (Gap){fabsf(distance), vscale(normal, side), vmad(point, normal, -distance)};
    }
    float least = INFINITY;
    for (int i = 0; i < 3; i++) {
        Vec3 on_edge = nearest_on_edge(pair, at, pair->corner[i], vsub(pair->corner[(i + 1) % 3], pair->corner[i]));
        Vec3 apart = vsub(axis_point(pair, at, on_edge.y), on_edge);
        float square = vdot(apart, apart);
        if (square < least) {
            least = square;
            point = on_edge;
        }
    }
    return gap_from(pair, at, point);
}

static Gap gap_at(const Pair *pair, Vec3 at) {
    if (shape_is_box(pair->shape)) {
        return gap_from(pair, at, vmin(vmax(vraise(at, pair->low), pair->box.min), pair->box.max));
    }
    return triangle_gap(pair, at);
}

static bool clears_plane(const Pair *pair, Vec3 delta, float clearance) {
    Vec3 unused;
    float start = plane_distance(pair, vec3(0, 0, 0), &unused);
    float end = start + vdot(delta, pair->shape->normal);
    return minf(start, end) > clearance || maxf(start, end) < -clearance;
}

/* Moves `time` on until the gap has closed to `level`. The gap is convex in time, so Newton's steps never overshoot. */
static bool close_to(const Pair *pair, const Cast *cast, float level, float *time, Gap *gap) {
    for (int i = 0; i < NEWTON_STEPS && gap->length - level > cast->slop * 0.0625F; i++) {
        float closing = -vdot(gap->normal, cast->delta);
        float left = gap->length - level;
        if (left >= closing * (1 - *time)) {
            return false;
        }
        *time += left / closing;
        *gap = gap_at(pair, vscale(cast->delta, *time));
    }
    return true;
}

bool capsule_sweep(const Cast *cast, const Shape *shape, Contact *contact) {
    Pair pair = pair_of(cast->form, cast->from, shape);
    float sunk = pair.radius - cast->slop;
    contact->depth = 0;
    if (!shape_is_box(shape) && clears_plane(&pair, cast->delta, sunk)) {
        return false;
    }
    Gap gap = gap_at(&pair, vec3(0, 0, 0));
    contact->depth = pair.radius - gap.length;
    float time = 0;
    if (!close_to(&pair, cast, pair.radius, &time, &gap)) {
        return false;
    }
    *contact = (Contact){time, contact->depth, gap.normal, gap.point};
    return close_to(&pair, cast, sunk, &time, &gap) && goes_deeper(cast, contact->normal);
}

Contact capsule_overlap(Form form, Vec3 pos, const Shape *shape) {
    Pair pair = pair_of(form, pos, shape);
    Gap gap = gap_at(&pair, vec3(0, 0, 0));
    /* With the axis inside, or too close to give a direction, the way out of the box around the capsule will do. */
    return gap.length < 0.25F * pair.radius ? box_overlap(form, pos, shape)
                                            : (Contact){0, pair.radius - gap.length, gap.normal, gap.point};
}

bool form_enters(Form form, Vec3 pos, Box box) {
    Shape shape = {.bounds = box};
    return box_overlaps(box_at(pos, form.size), box) && form_overlap(form, pos, &shape).depth > 2 * slop_at(pos);
}
