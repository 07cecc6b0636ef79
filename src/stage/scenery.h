/* Looks that only decorate: those that a room places, and those that grow along its edges. */
#ifndef STAGE_SCENERY_H
#define STAGE_SCENERY_H

#include "stage/context.h"

void scenery_draw(Stage *stage);
void scatter_draw(Stage *stage);

#endif
