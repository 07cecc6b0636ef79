/* Dust, sparks and ripples, thrown up by events or left as trails. */
#ifndef STAGE_PARTICLES_H
#define STAGE_PARTICLES_H

#include "stage/context.h"

typedef struct Particles Particles;

/* particles.c */
typedef enum Trail {
    TRAIL_STEP,
    TRAIL_DASH,
    TRAIL_SPARKS,
    TRAIL_SOIL,
    TRAIL_GLINT,
    TRAIL_WHIRL,
    TRAIL_FROST,
    TRAIL_FROTH,
    TRAIL_RIPPLE
} Trail;

/* Free with g_free. */
Particles *particles_new(void);
void particles_seed(Particles *particles, uint32_t seed);
void particles_clear(Particles *particles);
void particles_for_event(Stage *stage, const World *world, const Event *event);
void particles_trail(Stage *stage, Trail trail, Vec3 at);
void particles_draw(Stage *stage);

#endif
