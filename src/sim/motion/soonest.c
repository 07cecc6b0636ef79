/* Two shapes are no nearer than their shadows on any line are. A poor choice of line therefore costs only time. */
#include "sim/motion/soonest.h"

#include <stddef.h>

_Static_assert(offsetof(Shape, normal) == offsetof(Shape, corner) + 3 * sizeof(Vec3), "they are read as 12 floats");

/* Four floats from each triangle, from the `first` of its corners' and normal's on, turned to have a lane for each. */
static inline void transpose(const Shape *const triangles[LANES], size_t first, Lanes *columns) {
    Lanes rows[LANES];
    for (int i = 0; i < LANES; i++) {
        rows[i] = *(const Lanes *)((const char *)triangles[i] + offsetof(Shape, corner) + first * sizeof(float));
    }
    Lanes front[] = {__builtin_shufflevector(rows[0], rows[1], 0, 4, 1, 5),
                     __builtin_shufflevector(rows[2], rows[3], 0, 4, 1, 5)};
    Lanes back[] = {__builtin_shufflevector(rows[0], rows[1], 2, 6, 3, 7),
                    __builtin_shufflevector(rows[2], rows[3], 2, 6, 3, 7)};
    columns[first] = __builtin_shufflevector(front[0], front[1], 0, 1, 4, 5);
    columns[first + 1] = __builtin_shufflevector(front[0], front[1], 2, 3, 6, 7);
    columns[first + 2] = __builtin_shufflevector(back[0], back[1], 0, 1, 4, 5);
    columns[first + 3] = __builtin_shufflevector(back[0], back[1], 2, 3, 6, 7);
}

static inline Vec3Lanes lanes_mad(Vec3Lanes a, Vec3Lanes b, Lanes factor) {
    return (Vec3Lanes){a.x + b.x * factor, a.y + b.y * factor, a.z + b.z * factor};
}

static inline Lanes lanes_sqrt(Lanes v) {
    return (Lanes){sqrtf(v[0]), sqrtf(v[1]), sqrtf(v[2]), sqrtf(v[3])};
}

Lanes capsule_soonest(const Cast *cast, const Shape *const triangles[LANES]) {
    Lanes floats[12];
    transpose(triangles, 0, floats);
    transpose(triangles, 4, floats);
    transpose(triangles, 8, floats);
    Lanes none = {0};
    Lanes tiny = lanes_of(1e-12F);
    float radius = cast->form.size.x * 0.5F;
    /* The lower end of the axis is the origin. */
    Vec3Lanes corner[3];
    for (size_t i = 0; i < 3; i++) {
        corner[i] = (Vec3Lanes){floats[3 * i] - cast->from.x, floats[3 * i + 1] - cast->from.y - radius,
                                floats[3 * i + 2] - cast->from.z};
    }
    Vec3Lanes normal = {floats[9], floats[10], floats[11]};

    /* The line goes straight out from the plane, and out from each edge that the origin is beyond. */
    Lanes below = -lanes_dot(corner[0], normal);
    Vec3Lanes line = {normal.x * below, normal.y * below, normal.z * below};
    Lanes size_square = none;
    for (int i = 0; i < 3; i++) {
        Vec3Lanes inward = lanes_cross(normal, lanes_sub(corner[(i + 1) % 3], corner[i]));
        Lanes square = lanes_dot(inward, inward) + tiny;
        line = lanes_mad(line, inward, -lanes_max(lanes_dot(corner[i], inward), none) / square);
        size_square += square;
    }

    /* Distances from here on are multiplied by the line's length. */
    Lanes length = lanes_sqrt(lanes_dot(line, line)) + tiny;
    Lanes top =
        lanes_max(lanes_max(lanes_dot(corner[0], line), lanes_dot(corner[1], line)), lanes_dot(corner[2], line));
    Lanes bottom = lanes_min(line.y * (cast->form.size.y - 2 * radius), none);
    /* Twice the exact sweep's tolerance, and more than the rounding of either. */
    Lanes margin = 0.125F * cast->slop + 2e-6F * (lanes_sqrt(size_square) + cast->form.size.y + vlength(cast->delta));
    Lanes gap = bottom - top - (radius + margin) * length;
    Lanes closing = lanes_max(-lanes_dot(lanes_spread(cast->delta), line), none);
    return lanes_pick(gap + cast->slop * length > closing, lanes_of(INFINITY), gap / (closing + tiny));
}
