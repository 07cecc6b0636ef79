/* The visible surfaces that face upward, for laying shadows on and for finding their open edges. */
#ifndef STAGE_TERRAIN_GROUND_H
#define STAGE_TERRAIN_GROUND_H

#include "gfx/mesh.h"
#include "stage/terrain/scrap.h"

/* A triangle, or the top of a box. */
typedef struct Facet {
    Vec3 corners[4];
    int count;
    Vec3 normal;
    Box bounds;      /* with what it is filled by */
    bool filled;     /* it is the top of a box or a prism */
    bool only_drawn; /* nothing can land on it */
    bool glossy;
} Facet;

/* A picture that is dropped straight down on whatever ground is inside `region`. */
typedef struct Decal {
    Box region;
    Texture texture;
    Rect place; /* the part of the texture that spans the region's x and z */
    Color color;
    bool landing; /* it shows where something would land */
} Decal;

typedef struct Ground Ground;

Facet facet_of_box(Box box);
Box bounds_of(const Vec3 *points, int count);

/* How far a point is outside one of its sides, and outside any, as seen from above. Negative inside. */
float facet_beyond(const Facet *facet, int side, Vec3 point);
float facet_outside(const Facet *facet, Vec3 point);

/* Keeps the part of the scrap that is over or under it. */
void facet_cut(const Facet *facet, Scrap *scrap);

/* Takes an array of Facet. */
Ground *ground_new(GArray *facets);
void ground_free(Ground *ground);

/* The facets whose bounds touch the box. Good until the next call, which laying and draping make too. */
const GPtrArray *ground_near(const Ground *ground, Box box);

/* Whether the point is inside a box or a prism, or within `slack` of the height of a facet there. */
bool ground_at(const Ground *ground, Vec3 point, float slack);

/* Stops a shadow at the facet that it falls on, so that it is not seen on the floor beneath too. Its caster is half
 * the region's width below the region's top. */
void facet_catch(const Facet *facet, Decal *decal);
void ground_catch(const Ground *ground, Decal *decal);

void facet_lay(const Facet *facet, const Decal *decal, Mesh *mesh);
void ground_lay(const Ground *ground, const Decal *decal, Mesh *mesh);

/* Moves an untextured scrap a little up or down onto the ground, and leaves out what has none. */
void ground_drape(const Ground *ground, const Scrap *scrap, Mesh *mesh);

/* Lays the edge of a round, soft texture in a border `soft` wide around the region. The second fills the region too. */
void ground_lay_border(const Ground *ground, Decal decal, float soft, Mesh *mesh);
void ground_lay_soft(const Ground *ground, Decal decal, float soft, Mesh *mesh);

#endif
