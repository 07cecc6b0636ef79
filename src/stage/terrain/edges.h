/* The trim where ground ends and where walls meet it. */
#ifndef STAGE_TERRAIN_EDGES_H
#define STAGE_TERRAIN_EDGES_H

#include "stage/context.h"

/* Along the open stretches of an array of Rim. */
void lips_build(Stage *stage, const GArray *edges);
void feet_build(Stage *stage);

#endif
