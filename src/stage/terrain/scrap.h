/* A convex polygon that is being cut to fit. */
#ifndef STAGE_TERRAIN_SCRAP_H
#define STAGE_TERRAIN_SCRAP_H

#include "gfx/draw.h"

enum { SCRAP_CORNERS_MAX = 16 };

typedef struct Scrap {
    Vertex corners[SCRAP_CORNERS_MAX];
    int count;
} Scrap;

/* Keeps the part on the side of a plane that its normal points to. */
void scrap_cut(Scrap *scrap, Vec3 point, Vec3 normal);

/* Keeps the part inside the box. */
void scrap_fit(Scrap *scrap, Box box);

Box scrap_bounds(const Scrap *scrap);

#endif
