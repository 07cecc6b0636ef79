/* The ropes and beams that scripts draw. */
#ifndef STAGE_OBJECTS_ROPES_H
#define STAGE_OBJECTS_ROPES_H

#include "stage/context.h"

void ropes_draw(Stage *stage);

#endif
