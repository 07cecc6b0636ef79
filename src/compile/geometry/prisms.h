/* Outlines and ramps: solids with a level base and upright sides, which become meshes. */
#ifndef COMPILE_GEOMETRY_PRISMS_H
#define COMPILE_GEOMETRY_PRISMS_H

#include "document/reader.h"
#include "sim/game.h"

extern const Record PRISM_RECORD;

/* Each sets the solid's vertices and triangles, unless it finds a mistake. */
void read_outline(Reader *reader, const Node *map, Solid *solid);
void read_ramp(Reader *reader, const Node *map, Solid *solid);

/* A list of two numbers. Returns whether it had no mistakes. */
bool read_pair(Reader *reader, const Node *node, const char *key, const char *expected, float *first, float *second);

#endif
