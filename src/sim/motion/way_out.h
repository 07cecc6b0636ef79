/* Freeing a body that is inside a solid. */
#ifndef SIM_MOTION_WAY_OUT_H
#define SIM_MOTION_WAY_OUT_H

#include "sim/motion/scene.h"

/* A clear place near `pos` with no other solid between the two, or `pos` itself if it is clear or there is none. Only a
 * body that is buried and walled in comes out through other solids. */
Vec3 way_out(Scene *scene, Vec3 pos);

#endif
