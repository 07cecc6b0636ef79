/* Pen lines along the edges of solids. */
#ifndef STAGE_TERRAIN_INK_H
#define STAGE_TERRAIN_INK_H

#include "stage/context.h"

/* A pen line. If it has the normals of two `faces`, it shows only while just one is turned to the eye. */
typedef struct Stroke {
    Vec3 from, to, faces[2];
    Color color;
} Stroke;

/* To the terrain. A zero `face` has it always shown. */
void stroke_add(Stage *stage, Vec3 from, Vec3 to, Vec3 face, Vec3 other);
void ink_lay(Stage *stage);

#endif
