/* Textures laid over parts of the ground. */
#ifndef STAGE_TERRAIN_PATCHES_H
#define STAGE_TERRAIN_PATCHES_H

#include "stage/context.h"

void patches_build(Stage *stage, Span patches);

#endif
