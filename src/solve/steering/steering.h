/* Moves through the air that turn on the way: round a pillar, back under a ledge, or from spring to spring. There are
 * too many to try them all. So once a flood has run dry, each arc (arcs.h) is followed from its edge through the
 * room's open space (airspace.h), and only a course that ends somewhere new is played (course.h). The plan is hopeful,
 * and the play decides. */
#ifndef SOLVE_STEERING_STEERING_H
#define SOLVE_STEERING_STEERING_H

#include "solve/worker.h"

Steering *steering_new(const Rules *rules);
void steering_free(Steering *steering);

/* Begins on a flood. The courses of the last one are freed. */
void steering_start(Steering *steering);

/* Tries courses until one adds to the worker's nodes, and returns whether one did. */
bool steer_somewhere_new(Worker *worker);

/* Whether time ran out during this flood's steering. */
bool steering_was_cut_short(const Steering *steering);

#endif
