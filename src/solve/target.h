/* When a search's target has been reached. */
#ifndef SOLVE_TARGET_H
#define SOLVE_TARGET_H

#include "solve/solve.h"

/* After a tick, with its events. `room` is the first. */
bool target_reached(const Game *game, int32_t room, Target target, const World *world, const Events *events);

/* Plays the inputs from their start. Returns whether they reach the target and agree with any checks that they have. */
bool inputs_reach(const Game *game, const Inputs *inputs, Target target);

/* A copy of its inputs, without checks. */
Inputs *route_inputs(const Route *route);

/* The text of a recording, with checks. It is read back and played; the result is NULL unless that agrees with the
 * route, and reaches the target or not as `reaches` says. Free with g_free. */
char *route_recording(const Game *game, const Route *route, Target target, bool reaches);

#endif
