/* How rooms and solids look. The Game carries it for the front end; step never reads it. */
#ifndef SIM_DECOR_H
#define SIM_DECOR_H

#include "base/field.h"
#include "base/vec.h"

typedef struct Uv {
    float u, v;
} Uv;

typedef struct SolidDecor {
    Text top, side; /* names of textures; empty for the theme's */
    Text texture;   /* of every face, instead of those */
    Span uvs;       /* Uv, for each vertex or none */
    Span colors;    /* uint32_t, likewise */
    uint32_t color;
    Bool hidden;
    int32_t covers; /* an object, or NONE */
} SolidDecor;

typedef enum Stance { STANCE_STANDING, STANCE_FLAT, STANCE_HANGING } Stance;

typedef struct Scenery {
    Text look;
    Vec3 at;
    float scale;
    Bool flip;
    int32_t stance;
    int32_t covers;
} Scenery;

typedef struct Patch {
    Text texture;
    Vec3 from, to;
    float width;
} Patch;

typedef struct RoomDecor {
    Text theme, music;
    Span scenery; /* Scenery */
    Span patches; /* Patch */
    Vec3 camera_min, camera_max;
    Bool has_camera_min, has_camera_max;
} RoomDecor;

extern const Record SOLID_DECOR_RECORD;
extern const Record ROOM_DECOR_RECORD;

#endif
