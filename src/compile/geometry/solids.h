/* A room's boxes and meshes, and the shapes that bodies collide with. */
#ifndef COMPILE_GEOMETRY_SOLIDS_H
#define COMPILE_GEOMETRY_SOLIDS_H

#include "document/reader.h"
#include "sim/game.h"

/* Sets the room's solids, shapes and shape_tree, and returns the height of the lowest solid or of the spawn. A mesh
 * without faces is left out, so the Node of each solid that is kept is added to `sources`. */
float read_solids(Reader *reader, const Node *node, Room *room, GArray *sources);

/* Zero for a triangle too thin to have one. */
Vec3 triangle_normal(const Vec3 corner[3]);

#endif
