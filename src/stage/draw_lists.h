/* What the parts of the stage have gathered for one frame, kept apart by the pass that paints it. */
#ifndef STAGE_DRAW_LISTS_H
#define STAGE_DRAW_LISTS_H

#include "gfx/mesh.h"

typedef struct DrawLists {
    GArray *cutouts; /* Cutout */
    GArray *shadows; /* Decal */
    GArray *tops;    /* Facet: the tops of objects, on which shadows fall */
    GArray *strokes; /* Stroke */
    GArray *mirrors; /* Mirror */
    Mesh *blocks, *pierced, *shallows, *films, *shade;
    Mesh *sky; /* the backdrop fills and clears it */
} DrawLists;

DrawLists *draw_lists_new(void);
void draw_lists_free(DrawLists *lists);

void draw_lists_clear(DrawLists *lists);

#endif
