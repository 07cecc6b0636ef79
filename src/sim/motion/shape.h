/* One upright capsule or box against one box or triangle. The work is done relative to the body, so that its accuracy
 * does not depend on where in the room the body is. */
#ifndef SIM_MOTION_SHAPE_H
#define SIM_MOTION_SHAPE_H

#include "base/base.h"
#include "base/vec.h"

/* A box, which is its bounds, or a triangle that is solid from both sides. */
typedef struct Shape {
    Box bounds;
    Vec3 corner[3];
    Vec3 normal; /* zero for a box */
    int32_t surface;
} Shape;

/* A body's outline. A round one is a capsule as wide as size.x. */
typedef struct Form {
    Vec3 size;
    bool round;
} Form;

static inline Form capsule_form(float radius, float height) {
    return (Form){vec3(2 * radius, height, 2 * radius), true};
}

static inline Form box_form(Vec3 size) {
    return (Form){size, false};
}

/* A body about to move. It may sink `slop` into a shape without hitting it, which is why seams never catch. */
typedef struct Cast {
    Form form;
    Vec3 from, delta;
    float slop;
} Cast;

typedef struct Contact {
    float time;  /* of a sweep: the part of its delta after which the two touch */
    float depth; /* how far the body starts inside the shape */
    Vec3 normal; /* out of the shape */
    Vec3 point;  /* relative to where the body started; for a box, the middle of its base */
} Contact;

/* Whether the body hits the shape on its way. `depth` is set either way, to 0 or less if it starts clear. A capsule
 * saves itself the work of a hit that comes after `latest`. */
bool capsule_sweep(const Cast *cast, const Shape *shape, float latest, Contact *contact);
bool box_sweep(const Cast *cast, const Shape *shape, Contact *contact);

static inline bool form_sweep(const Cast *cast, const Shape *shape, Contact *contact) {
    return cast->form.round ? capsule_sweep(cast, shape, 1, contact) : box_sweep(cast, shape, contact);
}

/* For a body that has used up its slop: whether it goes deeper, by more than rounding in a move along the surface. */
static inline bool goes_deeper(const Cast *cast, Vec3 normal) {
    return vdot(normal, cast->delta) < -1e-4F * vlength(cast->delta);
}

/* The shortest way out of the shape. A depth of 0 or less means that the body is not in it. */
Contact capsule_overlap(Form form, Vec3 pos, const Shape *shape);
Contact box_overlap(Form form, Vec3 pos, const Shape *shape);

static inline Contact form_overlap(Form form, Vec3 pos, const Shape *shape) {
    return form.round ? capsule_overlap(form, pos, shape) : box_overlap(form, pos, shape);
}

/* Whether the body is at least partly inside the box. Merely touching it does not count. */
bool form_enters(Form form, Vec3 pos, Box box);

static inline bool shape_is_box(const Shape *shape) {
    return shape->normal.y == 0 && shape->normal.x == 0 && shape->normal.z == 0; /* y soonest tells a floor */
}

/* How far a body at `pos` may sink in: a thousandth, or more where floats are coarser than that. */
static inline float slop_at(Vec3 pos) {
    Vec3 far = vabs(pos);
    return maxf(0.001F, maxf(far.x, maxf(far.y, far.z)) * 2.4e-7F);
}

#endif
