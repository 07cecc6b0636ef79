#ifndef STAGE_TERRAIN_FACES_H
#define STAGE_TERRAIN_FACES_H

#include "stage/context.h"

/* What is gathered from a room's solids. Their trim needs all of the ground, so it comes afterwards. */
typedef struct SolidFaces {
    Stage *stage;
    GArray *facets;  /* Facet */
    GArray *edges;   /* Rim: of tops, whether or not they are open */
    GArray *creases; /* Stroke: between two walls, or two floors */
    const Solid *solid;
    uint32_t index;
} SolidFaces;

/* Adds its faces to the terrain's mesh and its walls, too. */
void survey_solid(SolidFaces *survey, uint32_t index);

/* A sharp crease has a pen line, and a soft one has it while it is the solid's outline. */
void creases_build(Stage *stage, const GArray *creases);

#endif
