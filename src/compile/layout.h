/* Decides where the parts of a World lie. */
#ifndef COMPILE_LAYOUT_H
#define COMPILE_LAYOUT_H

#include "sim/game.h"

/* Places variables, items and every object in the World. */
void lay_out_world(Game *game);

#endif
