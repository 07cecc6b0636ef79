#ifndef SIM_VIEWS_H
#define SIM_VIEWS_H

#include "sim/world.h"

/* The room's view, as the camera zones and interiors around the leader change it. */
View view_here(const Game *game, const World *world);

#endif
