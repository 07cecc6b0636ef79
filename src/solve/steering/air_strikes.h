/* Taps in mid-air, at what is too high or too low to strike from the ground: in a jump, or in a fall from an edge.
 * An ordinary tap needs the ground, but a hold that is locked does the tap instead, wherever the leader is. */
#ifndef SOLVE_STEERING_AIR_STRIKES_H
#define SOLVE_STEERING_AIR_STRIKES_H

#include "solve/worker.h"

/* `edges` has a bit for each direction in which the leader would walk off one. */
void try_air_strikes(Worker *worker, const World *world, int32_t from, uint32_t edges);

/* Plays a MOVE_AIR_TAP at the object that is its `subject`. It steps off an edge, or with no direction jumps, and taps
 * `amount` ticks later. */
void pilot_air_tap(Pilot *pilot, PlayerMove move);

#endif
