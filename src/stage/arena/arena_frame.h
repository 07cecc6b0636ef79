/* One frame of a battle, as the files that draw it share it. */
#ifndef STAGE_ARENA_ARENA_FRAME_H
#define STAGE_ARENA_ARENA_FRAME_H

#include "stage/context.h"
#include "stage/cutout.h"

/* A fighter's place in the line. */
typedef struct FighterPlace {
    const char *look; /* NULL if nobody is there */
    float scale;
    Point extent;
    Vec3 home; /* on the ground */
    float altitude;
} FighterPlace;

/* The frame being drawn. */
typedef struct ArenaFrame {
    Stage *stage;
    const Battle *battle;
    float time; /* in the phase */
    FighterPlace spots[FIGHTERS];
} ArenaFrame;

/* From 0 to 1 as `part` does, starting and stopping gently. */
static inline float smooth(float part) {
    float t = clampf(part, 0, 1);
    return t * t * (3 - 2 * t);
}

/* From 0 up to 1 and back as `part` goes from 0 to 1. */
static inline float arch(float part) {
    return maxf(4 * part * (1 - part), 0);
}

/* Along x, towards the other side. */
static inline float facing(int32_t fighter) {
    return is_foe(fighter) ? -1 : 1;
}

/* arena.c */
/* Ticks since the event last happened to the fighter. */
float age_of(const ArenaFrame *frame, int32_t fighter, EventKind kind);

/* set.c */
void set_draw(Stage *stage);

/* strike.c */
/* Moves the actor through its skill, and draws its tell and its missiles. */
void strike_pose(const ArenaFrame *frame, Cutout *cutout);

/* fighter.c */
void fighter_draw(const ArenaFrame *frame, int32_t index);

/* marks.c */
/* What events and ailments throw up round a fighter who stands at `feet`. */
void marks_draw(const ArenaFrame *frame, int32_t index, Vec3 feet);

#endif
