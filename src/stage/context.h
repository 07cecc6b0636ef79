/* What every part of the stage reads: the game, the clock, the camera and the moment being drawn. The state of each
 * part is declared by that part, so a file reaches it only by including the part's header. */
#ifndef STAGE_CONTEXT_H
#define STAGE_CONTEXT_H

#include "stage/camera.h"
#include "stage/stage.h"

#define GLIDE_MAX 3.5F /* the farthest move in one tick that is drawn as motion */
#define SHAKE 0.16F    /* of the camera, at a blow */

/* A number that moves each tick and is drawn between its last two values. */
typedef struct Eased {
    float before, now;
} Eased;

struct Stage {
    Gfx *gfx;
    const Game *game;

    /* Moved by ticks. */
    uint32_t visits;
    int32_t room;
    uint32_t ticks;
    Shot shot_before, shot;
    Shot move_from;   /* of a timed move of the camera */
    int32_t move_age; /* at which that move was last seen, or NONE */
    Eased shake;      /* of the camera, in units */
    float calm;       /* see stage_set_calm */
    bool party_hidden;

    /* The frame being drawn. */
    const World *previous, *world;
    float blend;
    Camera camera;

    struct Figures *party;
    struct AbilityEffects *abilities;
    struct StagedObjects *objects;
    struct Bubbles *bubbles;
    struct Particles *particles;
    struct Arena *arena;
    struct Terrain *terrain;
    struct DrawLists *lists;
};

static inline void ease_to(Eased *eased, float goal, float step) {
    eased->before = eased->now;
    eased->now += clampf(goal - eased->now, -step, step);
}

static inline float eased(const Stage *stage, Eased value) {
    return lerp(value.before, value.now, stage->blend);
}

/* The moment being drawn, in ticks since `since`. */
static inline float stage_age(const Stage *stage, uint32_t since) {
    return (float)(stage->ticks - since) + stage->blend;
}

/* Goes from 0 to 1 every `period` ticks. */
float stage_cycle(const Stage *stage, uint32_t period);

/* Swings from -1 to 1 and back every `period` ticks. */
float stage_wave(const Stage *stage, uint32_t period, float phase);

/* How far a `shake` step has the camera from its place. */
Vec3 stage_quake(const Stage *stage, Vec3 right);

/* Where a body is at the moment being drawn. One that was put somewhere else does not glide there. */
Vec3 stage_position(const Stage *stage, Vec3 before, Vec3 now);

#endif
