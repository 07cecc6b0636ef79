/* Boxes with a picture on each face. */
#ifndef STAGE_BLOCK_H
#define STAGE_BLOCK_H

#include "gfx/mesh.h"
#include "stage/context.h"

enum { BOX_FACES = 6 };

/* A box with a picture on each face. */
typedef struct Block {
    Box box;
    const char *top, *side; /* textures */
    float tile;             /* about how wide each copy of the picture is; 0 for one to a face */
    Color color;            /* 0 for none */
    float roll;             /* degrees, tumbling towards `toward` */
    Vec3 toward;
    float yaw;    /* degrees clockwise from above; its shade stays square */
    bool pierced; /* its pictures have holes */
} Block;

/* A rectangle as seen from outside, from its top left. */
typedef struct Face {
    Vec3 origin, right, down;
} Face;

void box_faces(Box box, Face faces[BOX_FACES]);
Vec3 face_point(Face face, Point part);
Color lit(const Stage *stage, Color color, Vec3 normal);
void block_add(Stage *stage, Block block);
void box_shade(const Stage *stage, Box box, Mesh *mesh);

#endif
