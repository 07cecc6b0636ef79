/* One frame of a battle, as the files that draw it share it. */
#ifndef STAGE_ARENA_ARENA_FRAME_H
#define STAGE_ARENA_ARENA_FRAME_H

#include "stage/context.h"
#include "stage/cutout.h"
#include "stage/fight.h"

#define ALTITUDE 1.7F /* of one who flies */
#define ARENA_PITCH 13.0F
#define ESCAPE_TICKS 30.0F

enum { LONG_AGO = 1000 };

/* A fighter's place in the line. */
typedef struct FighterPlace {
    const char *look; /* NULL if nobody is there */
    float scale;
    Point extent;
    Vec3 home;   /* on the ground */
    float front; /* how far ahead of its feet it reaches, with its parts */
    float altitude;
    float sunk; /* from 0 to 1 */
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

/* cast.c */
/* Has each view follow its fighter to another index. */
void cast_follow(Stage *stage, const Battle *battle);
void cast_tick(Stage *stage, const World *world, bool at_once);
/* Finds the spots of one side. Returns how far it reaches from the middle. */
float cast_line_up(ArenaFrame *frame, int32_t first, int32_t end);

/* direction.c */
void direction_tick(Stage *stage, const Battle *battle, bool at_once);
/* Places the camera, given how far the sides reach. */
void direction_aim(const ArenaFrame *frame, float left, float right);

/* set.c */
void set_draw(Stage *stage);

/* strike.c */
/* Where a fighter's feet are, apart from a lunge or the height of a leap. */
Vec3 stand_of(const ArenaFrame *frame, int32_t index);
float leap_height(const ArenaFrame *frame, int32_t index);
/* Moves a fighter who is in the beat through it, and draws its tell. */
void beat_pose(const ArenaFrame *frame, int32_t index, Cutout *cutout);
void missiles_draw(const ArenaFrame *frame);

/* fighter.c */
/* The look of a status that the fighter has, or NULL while its `when` does not hold. */
const StatusLook *acting_look(const Stage *stage, int32_t index, int32_t status);
void fighter_draw(const ArenaFrame *frame, int32_t index);

/* marks.c */
/* What events and statuses throw up round a fighter who stands at `feet`. */
void marks_draw(const ArenaFrame *frame, int32_t index, Vec3 feet);
void effects_draw(const ArenaFrame *frame);

#endif
