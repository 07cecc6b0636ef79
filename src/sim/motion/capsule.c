/* An upright capsule is the points within its radius of a vertical segment, its axis. */
#include "sim/motion/lanes.h"
#include "sim/motion/shape.h"

enum { NEWTON_STEPS = 12 };

/* A capsule's axis at the origin, and a shape relative to it. */
typedef struct CapsulePair {
    float radius, low, high;
    bool is_box;
    Box box;
    Vec3 normal, first;     /* a triangle's, and its first corner */
    Vec3Lanes corner, edge; /* a lane for each of a triangle's three, and the first again */
} CapsulePair;

typedef struct Gap {
    float length;
    Vec3 normal; /* from the shape to the axis; zero if they meet */
    Vec3 point;  /* on the shape */
} Gap;

static CapsulePair pair_of(Form form, Vec3 pos, const Shape *shape, bool is_box) {
    float radius = form.size.x * 0.5F;
    CapsulePair pair = {.radius = radius, .low = radius, .high = form.size.y - radius, .is_box = is_box};
    if (is_box) {
        pair.box = (Box){vsub(shape->bounds.min, pos), vsub(shape->bounds.max, pos)};
        return pair;
    }
    const Vec3 *at = shape->corner;
    Vec3Lanes corner = {{at[0].x, at[1].x, at[2].x, at[0].x},
                        {at[0].y, at[1].y, at[2].y, at[0].y},
                        {at[0].z, at[1].z, at[2].z, at[0].z}};
    corner = lanes_sub(corner, lanes_spread(pos));
    Vec3Lanes next = {__builtin_shufflevector(corner.x, corner.x, 1, 2, 0, 1),
                      __builtin_shufflevector(corner.y, corner.y, 1, 2, 0, 1),
                      __builtin_shufflevector(corner.z, corner.z, 1, 2, 0, 1)};
    pair.normal = shape->normal;
    pair.first = vsub(at[0], pos);
    pair.corner = corner;
    pair.edge = lanes_sub(next, corner);
    return pair;
}

static Vec3 axis_point(const CapsulePair *pair, Vec3 at, float y) {
    return vec3(at.x, clampf(y, at.y + pair->low, at.y + pair->high), at.z);
}

static Gap gap_from(const CapsulePair *pair, Vec3 at, Vec3 point) {
    Vec3 apart = vsub(axis_point(pair, at, point.y), point);
    return (Gap){vlength(apart), vunit(apart, vec3(0, 0, 0)), point};
}

/* The point of the triangle's outline that is nearest to the axis. */
static Vec3 nearest_on_edges(const CapsulePair *pair, Vec3 at) {
    Vec3Lanes start = pair->corner;
    Vec3Lanes edge = pair->edge;
    Lanes tiny = lanes_of(1e-20F);
    Lanes none = {0};
    float low = at.y + pair->low;
    float high = at.y + pair->high;

    /* The nearest as seen from above will do, if it is level with some part of the axis. */
    Vec3Lanes to_axis = lanes_sub(lanes_spread(at), start);
    Vec3Lanes level = {edge.x, none, edge.z};
    Lanes level_square = edge.x * edge.x + edge.z * edge.z;
    Lanes part = lanes_clamp(lanes_dot(to_axis, level) / lanes_max(level_square, tiny), 0, 1);
    part = lanes_pick(level_square > tiny, part, none);
    Lanes y = start.y + edge.y * part;
    Lanes on_axis = lanes_clamp(y, low, high);
    to_axis.y = on_axis - start.y;
    Lanes to_end = lanes_clamp(lanes_dot(to_axis, edge) / lanes_max(lanes_dot(edge, edge), tiny), 0, 1);
    part = lanes_pick(on_axis != y, to_end, part);

    Vec3Lanes point = {start.x + edge.x * part, start.y + edge.y * part, start.z + edge.z * part};
    Vec3Lanes apart = {at.x - point.x, lanes_clamp(point.y, low, high) - point.y, at.z - point.z};
    Lanes square = lanes_dot(apart, apart);
    int nearest = square[1] < square[0];
    return lanes_get(point, square[2] < minf(square[0], square[1]) ? 2 : nearest);
}

static bool over_triangle(const CapsulePair *pair, Vec3 point) {
    Vec3Lanes turn = lanes_cross(pair->edge, lanes_sub(lanes_spread(point), pair->corner));
    Lanes side = lanes_dot(turn, lanes_spread(pair->normal));
    return !mask_bits(side < 0) || !mask_bits(side > 0);
}

/* The point of the axis nearest to the triangle's plane, and its signed distance from it. */
static float plane_distance(const CapsulePair *pair, Vec3 at, Vec3 *point) {
    Vec3 normal = pair->normal;
    float base = vdot(vsub(at, pair->first), normal);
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

static Gap triangle_gap(const CapsulePair *pair, Vec3 at) {
    Vec3 normal = pair->normal;
    Vec3 point;
    float distance = plane_distance(pair, at, &point);
    if (over_triangle(pair, point)) {
        float side = distance > 0 ? 1.0F : distance < 0 ? -1.0F : 0.0F;
        return (Gap){fabsf(distance), vscale(normal, side), vmad(point, normal, -distance)};
    }
    return gap_from(pair, at, nearest_on_edges(pair, at));
}

static Gap gap_at(const CapsulePair *pair, Vec3 at) {
    if (pair->is_box) {
        return gap_from(pair, at, vmin(vmax(vraise(at, pair->low), pair->box.min), pair->box.max));
    }
    return triangle_gap(pair, at);
}

static bool clears_plane(const CapsulePair *pair, Vec3 delta, float clearance) {
    Vec3 unused;
    float start = plane_distance(pair, vec3(0, 0, 0), &unused);
    float end = start + vdot(delta, pair->normal);
    return minf(start, end) > clearance || maxf(start, end) < -clearance;
}

/* Moves `time` on until the gap has closed to `level`, if that is no later than `latest`. The gap is convex in time, so
 * Newton's steps never overshoot. */
static bool close_to(const CapsulePair *pair, const Cast *cast, float level, float latest, float *time, Gap *gap) {
    for (int i = 0; i < NEWTON_STEPS && gap->length - level > cast->slop * 0.0625F; i++) {
        float closing = -vdot(gap->normal, cast->delta);
        float left = gap->length - level;
        if (left >= closing * (1 - *time)) {
            return false;
        }
        *time += left / closing;
        if (*time > latest) {
            return false;
        }
        *gap = gap_at(pair, vscale(cast->delta, *time));
    }
    return true;
}

/* Whether a capsule that touches a shape is headed so squarely and so far into it that it is sure to use up its slop.
 */
static bool plunges(const CapsulePair *pair, const Cast *cast, const Contact *touch) {
    float closing = -vdot(touch->normal, cast->delta);
    float plenty = 32 * cast->slop;
    return closing * (1 - touch->time) > plenty && pair->radius > plenty &&
           2 * closing * closing > vdot(cast->delta, cast->delta);
}

static bool sweep(const Cast *cast, const Shape *shape, bool is_box, float latest, Contact *contact) {
    CapsulePair pair = pair_of(cast->form, cast->from, shape, is_box);
    float sunk = pair.radius - cast->slop;
    contact->depth = 0;
    if (!is_box && clears_plane(&pair, cast->delta, sunk)) {
        return false;
    }
    Gap gap = gap_at(&pair, vec3(0, 0, 0));
    contact->depth = pair.radius - gap.length;
    float time = 0;
    if (!close_to(&pair, cast, pair.radius, latest, &time, &gap)) {
        return false;
    }
    *contact = (Contact){time, contact->depth, gap.normal, gap.point};
    return plunges(&pair, cast, contact) ||
           (close_to(&pair, cast, sunk, INFINITY, &time, &gap) && goes_deeper(cast, contact->normal));
}

/* Compiled once for boxes and once for triangles, each with its work in registers. */
__attribute__((flatten)) bool capsule_sweep(const Cast *cast, const Shape *shape, float latest, Contact *contact) {
    return shape_is_box(shape) ? sweep(cast, shape, true, latest, contact) : sweep(cast, shape, false, latest, contact);
}

Contact capsule_overlap(Form form, Vec3 pos, const Shape *shape) {
    CapsulePair pair = pair_of(form, pos, shape, shape_is_box(shape));
    Gap gap = gap_at(&pair, vec3(0, 0, 0));
    /* With the axis inside, or too close to give a direction, the way out of the box around the capsule will do. */
    return gap.length < 0.25F * pair.radius ? box_overlap(form, pos, shape)
                                            : (Contact){0, pair.radius - gap.length, gap.normal, gap.point};
}

bool form_enters(Form form, Vec3 pos, Box box) {
    Shape shape = {.bounds = box};
    return box_overlaps(box_at(pos, form.size), box) && form_overlap(form, pos, &shape).depth > 2 * slop_at(pos);
}
