/* Lines along which ground or water meets a wall. Lips, shade and foam are strips beside them. */
#ifndef STAGE_TERRAIN_RIMS_H
#define STAGE_TERRAIN_RIMS_H

#include "stage/terrain/ground.h"

/* A face that cannot be stood on. Its corners run anticlockwise, and an upright one's start at its top left. */
typedef struct Wall {
    Vec3 corners[4];
    int count; /* 4 for an upright side, and 3 for a mesh's triangle */
    Vec3 outward;
} Wall;

/* The solid is on its left. */
typedef struct Rim {
    Vec3 ends[2];
    Vec3 wall[2]; /* from each end along the wall, as far as that goes */
    Vec3 normal;  /* of the ground */
    uint32_t solid;
    Vec3 mitres[2]; /* level, and one unit outward of each end; set by rims_join, as is the next */
    float run;      /* how far it starts along the line that it is a part of */
} Rim;

Vec3 rim_outward(const Rim *rim);

/* Between two parts of its length. */
Rim rim_part(Rim rim, float from, float to);

/* Appends the stretches of it that have no ground at `beside` from them. */
void rims_add_open(GArray *rims, const Ground *ground, Rim rim, Vec3 beside);

/* Where a wall passes through a plane that is not upright. False if it does not. */
bool wall_slice(const Wall *wall, Vec3 point, Vec3 normal, Rim *rim);

/* Makes one line of those that follow on from each other, so that their strips have no gaps. */
void rims_join(GArray *rims);

/* A strip from the rim to `reach` from each of its ends. It has its `color` and `v` at the rim, and the far ones on
 * its other side. */
typedef struct Strip {
    Vec3 reach[2];
    Color color, far_color;
    float v, far_v;
    float length, slide; /* of its texture, and how far that has moved along */
} Strip;

Scrap rim_strip(const Rim *rim, Strip strip);

/* The reach of a strip that lies on the rim's ground: outward, or inward for a negative width. */
Strip strip_lying(const Rim *rim, float width);

#endif
