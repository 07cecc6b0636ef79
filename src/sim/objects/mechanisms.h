/* What the mechanisms show to each other, and to whatever draws them. */
#ifndef SIM_OBJECTS_MECHANISMS_H
#define SIM_OBJECTS_MECHANISMS_H

#include "sim/objects/types.h"

/* From 0 to 1: how far a crank is turned. For any other object, whether it is active. */
float object_progress(const Game *game, const World *world, const ObjectDef *def);

/* Whether it is about to crumble, or to thaw. */
bool platform_shaking(const Game *game, const World *world, const ObjectDef *def);
bool geyser_shaking(const Game *game, const World *world, const ObjectDef *def);

/* Whether the point is in the jet of a geyser that runs, and the middle of that jet's top. */
bool geyser_lifts(Sim *sim, Vec3 point, Vec3 *top);

typedef struct Wind {
    Vec3 direction;
    float strength;
    Expression blows;
} Wind;

typedef struct Droplet {
    int32_t ticks;
    Vec3 cube;
} Droplet;

typedef struct Coil {
    int32_t holds;
} Coil;

#endif
