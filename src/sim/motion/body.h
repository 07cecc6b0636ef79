/* Bodies that walk, fall and slide: a kinematic character controller that knows no rule of the game. A Body is the
 * little that lasts from tick to tick, and lies in the World inside whatever owns it. To move one, its owner makes a
 * Scene (scene.h) of the solids near it and passes a Move; body_move sweeps the body through them, and says in a Moved
 * what it met. Neither the Scene nor the Move outlasts the tick. */
#ifndef SIM_MOTION_BODY_H
#define SIM_MOTION_BODY_H

#include "base/field.h"
#include "sim/motion/scene.h"

typedef struct Body {
    Vec3 pos;   /* the middle of its base */
    float rise; /* its upward speed */
    Bool grounded;
    int32_t ground;  /* the obstacle that it stands on, or NONE for the room and the air */
    int32_t surface; /* of the shape that it stands on */
    Vec3 slope;      /* the ground's normal */
    float footing;   /* the height of the ground's plane above `pos`, which steps are measured from */
    Bool restless;   /* it may be inside a solid or have lost its ground, so it cannot be left at rest */
} Body;

extern const Record BODY_RECORD;

/* What a body is asked to do in one tick. */
typedef struct Move {
    Vec3 walk;     /* level displacement */
    bool hover;    /* no gravity: it moves by `climb` instead */
    float climb;   /* upward displacement while it hovers */
    bool no_slide; /* a wall stops it instead of turning it */
    bool no_step;  /* the lowest step is a wall to it */
    float gravity, fall_speed;
} Move;

typedef struct Moved {
    bool landed;
    bool blocked;
    Vec3 wall; /* level normal of the most head-on wall that blocked it */
} Moved;

/* A body at `pos` that has yet to find its ground. */
Body body_at(Vec3 pos);

/* Leaves the ground at this upward speed. */
void body_launch(Body *body, float speed);

/* Whether this move would leave the body exactly as it is, so that no scene is needed. */
static inline bool body_rests(const Body *body, const Move *move) {
    return body->grounded && !body->restless && !move->hover && vzero(move->walk);
}

Moved body_move(Scene *scene, Body *body, const Move *move);

/* Frees a body that is inside a solid, and grounds one that stands on something. */
void body_settle(Scene *scene, Body *body);

/* Displaces a body as far as solids let it, whatever it is standing on. */
void body_shift(Scene *scene, Body *body, Vec3 by);

#endif
