/* Flat pictures in the room, drawn from far to near. */
#ifndef STAGE_CUTOUT_H
#define STAGE_CUTOUT_H

#include "stage/context.h"

/* A flat picture in the room: a frame of `look` standing on `at`, or else `picture` with its middle there. */
typedef struct Cutout {
    const char *look, *clip, *picture;
    uint32_t ticks;
    Vec3 at;
    float scale; /* against the look's size; a picture's height in units */
    float turn;  /* degrees about the upright */
    float lean;  /* degrees clockwise */
    float squash;
    float fade;         /* from 0 for as it is drawn to 1 for clear */
    Vec3 along;         /* where a picture's right points; zero for the camera's right */
    Color color;        /* 0 for the room's light on a look, and for none on a picture */
    bool over;          /* nothing hides it */
    bool shows_through; /* where a solid hides it, its silhouette is drawn */
    float sway;         /* how far its top is blown to the right, as a part of its height */
    Stance stance;
    float depth;   /* set by cutout_add */
    float slide;   /* set by cutouts_sort: the part of the way to the eye that it is moved */
    bool has_core; /* likewise */
} Cutout;

void cutout_add(Stage *stage, Cutout cutout);
/* Once all are added. The three after it draw in a pass that has begun, and cutouts_draw begins its own. */
void cutouts_sort(Stage *stage);
void cutouts_draw_cores(Stage *stage);
void cutouts_reflect(Stage *stage);
void cutouts_draw_flat(Stage *stage);
void cutouts_draw(Stage *stage, const Lens *lens);
/* The width of a look's idle picture and its height above the pivot, without their clear margins. */
Point look_extent(const Stage *stage, const char *name);
/* Whether none of it is opaque, as with steam or light. */
bool look_is_sheer(const Stage *stage, const char *name);
bool look_has(const Stage *stage, const char *look, const char *clip);
/* The sway of a look that grows at `at`. */
float look_sway(const Stage *stage, const char *name, Vec3 at);

#endif
