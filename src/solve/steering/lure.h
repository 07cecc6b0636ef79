/* Enemies stand still in a search, except during one move: the leader shows itself to one, backs off, and makes a block
 * of it as it comes. That is tried only where a block would be of use. */
#ifndef SOLVE_STEERING_LURE_H
#define SOLVE_STEERING_LURE_H

#include "solve/worker.h"

/* Plays a MOVE_LURE. It is `lost` unless it leaves a block in the area between the two points of its course. */
void pilot_lure(Pilot *pilot, PlayerMove move, Vec3 from);

/* The height of the tallest block that the party could make of an enemy, or 0 if it can make none. */
float lurable_height(const Worker *worker, const World *world);

/* Tries to leave a block in a place. The courses of its moves are added to `courses`. */
void lure_to(Worker *worker, Box place, GPtrArray *courses);

#endif
