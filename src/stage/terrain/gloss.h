/* What ice and water do with light: they mirror what stands by them, and they glint. */
#ifndef STAGE_TERRAIN_GLOSS_H
#define STAGE_TERRAIN_GLOSS_H

#include "stage/context.h"
#include "stage/terrain/ground.h"

/* Level ice or water, as far as it is within `bounds`. */
typedef struct Mirror {
    Facet facet;
    Box bounds;
} Mirror;

/* Unless it slopes. */
void mirror_add(Stage *stage, const Facet *facet, Box within);
/* Those of the terrain. */
void mirrors_gather(Stage *stage);
/* Batches a picture's image in each mirror. */
void reflect(Stage *stage, const Vertex corners[4]);
void glints_draw(Stage *stage);

#endif
