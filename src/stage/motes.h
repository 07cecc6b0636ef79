/* The petals, snow and fireflies of a room's theme. */
#ifndef STAGE_MOTES_H
#define STAGE_MOTES_H

#include "stage/context.h"

void motes_draw(Stage *stage);

#endif
