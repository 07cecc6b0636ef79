/* A room's solids and their trim, which are built once. */
#ifndef STAGE_TERRAIN_TERRAIN_H
#define STAGE_TERRAIN_TERRAIN_H

#include "gfx/mesh.h"
#include "media/theme.h"
#include "stage/context.h"
#include "stage/terrain/ground.h"

#define TILE_UNITS 4.0F /* the side of a repeating texture */

typedef struct Shore {
    Vec3 corner; /* of its water, when the rims were found */
    GArray *rims;
} Shore;

/* What is built once for a room. */
typedef struct Terrain {
    int32_t room;
    bool arena;         /* it is the set of a battle in that room */
    Text changed_theme; /* the World's, when it was built */
    Theme *theme;
    Ground *ground;
    Mesh *shapes; /* the solids with no textures, for their depth */
    Mesh *solids, *patches, *lips, *shade;
    GArray *scatter, *strokes; /* Cutout and Stroke */
    GArray *covers;            /* the solids that cover an object, and whether each was left out */
    GArray *walls;             /* Wall */
    GHashTable *shores;        /* Shore, by its water's ObjectDef */
    Box bounds;                /* that the camera keeps within */
    float level;               /* the height that the backdrop is placed for */
} Terrain;

void terrain_build(Stage *stage, int32_t index);
/* Whether it was built for another room, or a cover has opened or closed since. */
bool terrain_is_stale(const Stage *stage);
void terrain_clear(Terrain *terrain);
const Solid *solid_of(const Stage *stage, uint32_t index);
const char *texture_name(const Stage *stage, const Solid *solid, bool top);

#endif
