/* A box meets a shape when its position is inside a slab on every one of their separating axes. */
#include "sim/motion/shape.h"

/* What the axes so far have shown. */
typedef struct Slabs {
    const Cast *cast;
    float enter, leave; /* the times between which the body is sunk in by more than its slop */
    Contact first;      /* at the face by which it enters */
    Contact way_out;    /* the shortest, from where it starts */
} Slabs;

/* The body overlaps along `axis` while its displacement is between `low` and `high`. False if it never sinks in. */
static bool add_slab(Slabs *slabs, Vec3 axis, float low, float high) {
    float depth = minf(high, -low);
    if (depth < slabs->way_out.depth) {
        slabs->way_out.depth = depth;
        slabs->way_out.normal = high <= -low ? axis : vscale(axis, -1);
    }
    float slop = slabs->cast->slop;
    float speed = vdot(slabs->cast->delta, axis);
    if (fabsf(speed) < 1e-12F) {
        return depth > slop;
    }
    float pace = fabsf(speed);
    float near = speed > 0 ? low : -high;
    float far = speed > 0 ? high : -low;
    float enter = (near + slop) / pace;
    slabs->first.time = maxf(slabs->first.time, near / pace);
    if (enter > slabs->enter) {
        slabs->enter = enter;
        slabs->first.normal = speed > 0 ? vscale(axis, -1) : axis;
    }
    slabs->leave = minf(slabs->leave, (far - slop) / pace);
    return slabs->enter < slabs->leave && slabs->leave > 0;
}

static bool add_triangle_slab(Slabs *slabs, const Vec3 *corner, Vec3 half, Vec3 axis) {
    float a = vdot(corner[0], axis);
    float b = vdot(corner[1], axis);
    float c = vdot(corner[2], axis);
    float reach = vdot(half, vabs(axis));
    return add_slab(slabs, axis, minf(a, minf(b, c)) - reach, maxf(a, maxf(b, c)) + reach);
}

static bool meets(const Cast *cast, const Shape *shape, Slabs *slabs) {
    /* y first, so that of equally short ways out, up is taken. */
    static const Vec3 AXES[] = {{{0, 1, 0}}, {{1, 0, 0}}, {{0, 0, 1}}};
    *slabs = (Slabs){.cast = cast, .enter = -INFINITY, .leave = 1, .way_out.depth = INFINITY};
    Vec3 half = vscale(cast->form.size, 0.5F);
    Vec3 low = vsub(vraise(vsub(shape->bounds.min, cast->from), -half.y), half);
    Vec3 high = vadd(vraise(vsub(shape->bounds.max, cast->from), -half.y), half);
    if (!add_slab(slabs, AXES[0], low.y, high.y) || !add_slab(slabs, AXES[1], low.x, high.x) ||
        !add_slab(slabs, AXES[2], low.z, high.z)) {
        return false;
    }
    if (shape_is_box(shape)) {
        return true;
    }
    Vec3 corner[3];
    for (int i = 0; i < 3; i++) {
        corner[i] = vraise(vsub(shape->corner[i], cast->from), -half.y);
    }
    if (!add_triangle_slab(slabs, corner, half, shape->normal)) {
        return false;
    }
    for (int i = 0; i < 9; i++) {
        Vec3 edge = vsub(corner[(i + 1) % 3], corner[i % 3]);
        Vec3 axis = vunit(vcross(edge, AXES[i / 3]), vec3(0, 0, 0));
        if (!vzero(axis) && !add_triangle_slab(slabs, corner, half, axis)) {
            return false;
        }
    }
    return true;
}

bool box_sweep(const Cast *cast, const Shape *shape, Contact *contact) {
    Slabs slabs;
    contact->depth = 0;
    if (!meets(cast, shape, &slabs)) {
        return false;
    }
    if (slabs.enter < 0) {
        *contact = slabs.way_out;
        return goes_deeper(cast, contact->normal);
    }
    *contact = slabs.first;
    contact->point = vscale(cast->delta, contact->time);
    return true;
}

Contact box_overlap(Form form, Vec3 pos, const Shape *shape) {
    Slabs slabs;
    meets(&(Cast){.form = form, .from = pos}, shape, &slabs);
    return slabs.way_out;
}
