#ifndef SIM_OBJECTS_VIEWS_H
#define SIM_OBJECTS_VIEWS_H

#include "sim/world.h"

/* The room's view, as the camera zones and interiors around the leader change it. */
View view_here(const Game *game, const World *world);

/* Whether it is a camera zone that makes no difference to play: it does not turn the controls, and nothing asks about
 * it. */
bool zone_is_only_seen(const Game *game, const ObjectDef *def);

#endif
