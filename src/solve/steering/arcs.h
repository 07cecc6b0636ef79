/* How high the leader is along each way of going through the air. No row says that, so each is played and watched, in
 * the open air beyond the room. */
#ifndef SOLVE_STEERING_ARCS_H
#define SOLVE_STEERING_ARCS_H

#include "solve/map.h"
#include "solve/steering/course.h"

enum { ARC_STEPS_IN_A_UNIT = 8 };

typedef struct ArcStep {
    float height;  /* above the start */
    float highest; /* of this step and all later ones */
} ArcStep;

/* By the distance that has been covered at a full tilt. To wait is to give up some of that distance. */
typedef struct Arc {
    int32_t count;
    ArcStep steps[];
} Arc;

typedef struct Arcs {
    const Rules *rules;
    const World *world;
    Vec3 open_air;
    uint64_t key; /* of all in `world` that an arc may depend on */
    Map index;
    GPtrArray *known; /* Arc */
    Map thrown;       /* from an object to the speed that it throws at, in thousandths */
} Arcs;

Arcs arcs_new(const Rules *rules);
void arcs_clear(Arcs *arcs);

/* The arc of a MOVE_STEER. With a `rise`, it begins in the air at that upward speed. */
const Arc *arc_of(Arcs *arcs, PlayerMove move, float rise);

/* Whether the first is anywhere higher than the second, or goes farther. */
bool arc_beats(const Arc *arc, const Arc *other);

/* The upward speed that an object gives a leader who falls on it, or 0. */
float throw_speed(Arcs *arcs, int32_t object);

#endif
