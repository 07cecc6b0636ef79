/* Vectors and axis-aligned boxes. Only + - * / and sqrtf, which give the same bits on every platform. */
#ifndef BASE_VEC_H
#define BASE_VEC_H

#include <math.h>
#include <stdbool.h>

typedef union Vec3 {
    struct {
        float x, y, z;
    };
    float axis[3];
} Vec3;

typedef struct Box {
    Vec3 min, max;
} Box;

static inline float minf(float a, float b) {
    return a < b ? a : b;
}

static inline float maxf(float a, float b) {
    return a > b ? a : b;
}

static inline float clampf(float value, float low, float high) {
    return minf(maxf(value, low), high);
}

static inline Vec3 vec3(float x, float y, float z) {
    return (Vec3){{x, y, z}};
}

static inline Vec3 vadd(Vec3 a, Vec3 b) {
    return vec3(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline Vec3 vsub(Vec3 a, Vec3 b) {
    return vec3(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline Vec3 vscale(Vec3 v, float factor) {
    return vec3(v.x * factor, v.y * factor, v.z * factor);
}

/* a + b * factor */
static inline Vec3 vmad(Vec3 a, Vec3 b, float factor) {
    return vadd(a, vscale(b, factor));
}

static inline Vec3 vlerp(Vec3 from, Vec3 to, float part) {
    return vmad(from, vsub(to, from), part);
}

static inline Vec3 vmin(Vec3 a, Vec3 b) {
    return vec3(minf(a.x, b.x), minf(a.y, b.y), minf(a.z, b.z));
}

static inline Vec3 vmax(Vec3 a, Vec3 b) {
    return vec3(maxf(a.x, b.x), maxf(a.y, b.y), maxf(a.z, b.z));
}

static inline Vec3 vabs(Vec3 v) {
    return vec3(fabsf(v.x), fabsf(v.y), fabsf(v.z));
}

static inline Vec3 vflat(Vec3 v) {
    return vec3(v.x, 0, v.z);
}

static inline Vec3 vraise(Vec3 v, float height) {
    return vec3(v.x, v.y + height, v.z);
}

static inline float vdot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec3 vcross(Vec3 a, Vec3 b) {
    return vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline float vlength(Vec3 v) {
    return sqrtf(vdot(v, v));
}

static inline float vdistance(Vec3 a, Vec3 b) {
    return vlength(vsub(a, b));
}

static inline bool vzero(Vec3 v) {
    return v.x == 0 && v.y == 0 && v.z == 0;
}

/* Length 1, or `otherwise` for a vector too short to have a direction. Dividing keeps an axis exactly 1. */
static inline Vec3 vunit(Vec3 v, Vec3 otherwise) {
    float length = vlength(v);
    return length > 1e-12F ? vec3(v.x / length, v.y / length, v.z / length) : otherwise;
}

/* The box of that size whose base has its middle at `at`. */
static inline Box box_at(Vec3 at, Vec3 size) {
    Vec3 half = vscale(size, 0.5F);
    return (Box){vec3(at.x - half.x, at.y, at.z - half.z), vec3(at.x + half.x, at.y + size.y, at.z + half.z)};
}

/* It overlaps nothing, and its union with a box is that box. */
#define EMPTY_BOX ((Box){{{INFINITY, INFINITY, INFINITY}}, {{-INFINITY, -INFINITY, -INFINITY}}})

static inline Box box_grow(Box box, float margin) {
    Vec3 all = vec3(margin, margin, margin);
    return (Box){vsub(box.min, all), vadd(box.max, all)};
}

static inline Box box_shift(Box box, Vec3 by) {
    return (Box){vadd(box.min, by), vadd(box.max, by)};
}

static inline Box box_union(Box a, Box b) {
    return (Box){vmin(a.min, b.min), vmax(a.max, b.max)};
}

static inline Vec3 box_middle(Box box) {
    return vscale(vadd(box.min, box.max), 0.5F);
}

/* Touching counts. */
static inline bool box_overlaps(Box a, Box b) {
    return a.min.x <= b.max.x && a.max.x >= b.min.x && a.min.z <= b.max.z && a.max.z >= b.min.z && a.min.y <= b.max.y &&
           a.max.y >= b.min.y;
}

/* The distance between their nearest points. */
static inline float box_gap(Box a, Box b) {
    return vlength(vmax(vmax(vsub(a.min, b.max), vsub(b.min, a.max)), vec3(0, 0, 0)));
}

static inline bool box_contains(Box box, Vec3 point) {
    return box_overlaps(box, (Box){point, point});
}

/* The level unit vector `degrees` clockwise from +z, seen from above. Exact at multiples of 90. */
Vec3 yaw_direction(float degrees);

/* A quarter turn clockwise, seen from above. */
static inline Vec3 vright(Vec3 forward) {
    return vec3(forward.z, 0, -forward.x);
}

#endif
