/* The parts that moves are made of. */
#ifndef SOLVE_PILOT_PARTS_H
#define SOLVE_PILOT_PARTS_H

#include "solve/pilot.h"

typedef struct Stick {
    float x, y;
} Stick;

void pilot_tick(Pilot *pilot, uint32_t keys, Stick stick);

/* A full tilt that way. */
Stick stick_along(const World *world, Vec3 way);

/* The tilt that covers what is `left` of the way to a point. */
Stick stick_towards(const Pilot *pilot, Vec3 left, bool exactly);

/* Makes the gesture of the move's ability, facing that way. A flight takes off as the move's kind says. */
void pilot_begin_ability(Pilot *pilot, PlayerMove move, Vec3 way);

/* Ends a hold. */
void pilot_let_go(Pilot *pilot);

/* Heads for a point until it is there or gets no nearer. With `keys` held, only for as long as it flies. */
void pilot_approach(Pilot *pilot, Vec3 point, uint32_t keys);

/* Heads for a point until it is on the ground. */
void pilot_land(Pilot *pilot, Vec3 point);

#endif
