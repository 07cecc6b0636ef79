/* Triangles grouped by texture, so that each texture costs one draw call. */
#ifndef GFX_MESH_H
#define GFX_MESH_H

#include "gfx/draw.h"

typedef struct Mesh Mesh;

Mesh *mesh_new(void);
void mesh_free(Mesh *mesh);
void mesh_clear(Mesh *mesh);

/* A convex polygon. Its front is the side from which its corners run anticlockwise. */
void mesh_add(Mesh *mesh, Texture texture, const Vertex *corners, int count);

/* Sends to the driver only what has changed since the last call. */
void mesh_draw(Gfx *gfx, Mesh *mesh);

#endif
