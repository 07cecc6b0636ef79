/* A quick look at four triangles at once, which spares a capsule the exact sweep against most of them. */
#ifndef SIM_MOTION_SOONEST_H
#define SIM_MOTION_SOONEST_H

#include "sim/motion/lanes.h"
#include "sim/motion/shape.h"

/* For each triangle, a time before which capsule_sweep finds no hit. It is infinite only if there is no hit at all, and
 * is at most 0 if the capsule starts deeper in the triangle than its slop. */
Lanes capsule_soonest(const Cast *cast, const Shape *const triangles[LANES]);

#endif
