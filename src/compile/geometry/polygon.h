/* Polygons seen from above, as arrays of Vec3. Only + - * / and sqrtf, so every platform gets the same triangles. */
#ifndef COMPILE_GEOMETRY_POLYGON_H
#define COMPILE_GEOMETRY_POLYGON_H

#include "sim/game.h"

#include <glib.h>

enum { CURVE_SIDES_MAX = 5 };

/* Whether two sides meet anywhere but at a corner between them. Each is known by the index of its first point. */
bool polygon_crosses(const GArray *points, guint sides[2]);

/* A copy in which each corner is a curve that starts `reach` from it, or halfway along a shorter side. */
GArray *polygon_round(const GArray *points, float reach);

/* Makes the points run anticlockwise, and returns an array of Corners that cover it and run likewise. It must not cross
 * itself. */
GArray *polygon_triangulate(GArray *points);

#endif
