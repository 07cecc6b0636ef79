/* The sky and the layers of a room's theme. */
#ifndef STAGE_BACKDROP_H
#define STAGE_BACKDROP_H

#include "stage/context.h"

void backdrop_draw(Stage *stage);

#endif
