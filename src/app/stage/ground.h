/* The visible surfaces that face upward, for laying shadows on and for finding their open edges. */
#ifndef APP_STAGE_GROUND_H
#define APP_STAGE_GROUND_H

#include "app/gfx/mesh.h"

/* A triangle, or the top of a box. */
typedef struct Facet {
    Vec3 corners[4];
    int count;
    Vec3 normal;
    Box bounds; /* of the whole box */
    uint32_t solid;
} Facet;

/* A picture that is dropped straight down on whatever ground is inside `region`. */
typedef struct Decal {
    Box region;
    GLuint texture;
    Rect place; /* the part of the texture that spans the region's x and z */
    Color color;
} Decal;

typedef struct Ground Ground;

Facet facet_of_box(Box box);

/* Takes an array of Facet. */
Ground *ground_new(GArray *facets);
void ground_free(Ground *ground);

/* Whether the point is inside a box, or within `slack` of the height of a facet there. */
bool ground_at(const Ground *ground, Vec3 point, float slack);

/* Stops a shadow at the box that it falls on, so that it is not seen on the floor beneath too. Its caster is half
 * the region's width below the region's top. */
void facet_catch(const Facet *facet, Decal *decal);
void ground_catch(const Ground *ground, Decal *decal);

void facet_lay(const Facet *facet, const Decal *decal, Mesh *mesh);
void ground_lay(const Ground *ground, const Decal *decal, Mesh *mesh);

/* Lays the middle of a round, soft texture over the region, and its edge in a border `soft` wide around it. */
void ground_lay_soft(const Ground *ground, Decal decal, float soft, Mesh *mesh);

#endif
