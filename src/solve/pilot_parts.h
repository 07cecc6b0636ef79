/* The steering that pilot.c provides for moves.c. */
#ifndef SOLVE_PILOT_PARTS_H
#define SOLVE_PILOT_PARTS_H

#include "solve/pilot.h"

typedef struct Stick {
    float x, y;
} Stick;

void pilot_tick(Pilot *pilot, uint32_t keys, Stick stick);

/* A full tilt that way. */
Stick stick_along(const World *world, Vec3 way);

/* Heads for a point until it is there or gets no nearer. With `keys` held, only for as long as it flies. */
void pilot_approach(Pilot *pilot, Vec3 point, uint32_t keys);

/* Heads for a point until it is on the ground. */
void pilot_land(Pilot *pilot, Vec3 point);

#endif
