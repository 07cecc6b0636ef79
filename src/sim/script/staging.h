/* What steps lay over the picture: a veil, a picture, a flash, a shake and the camera's timed moves. It is in the World
 * so that any moment can be drawn from a snapshot, and no rule reads it. Only a game with such steps has room for it,
 * and entering a room clears it. */
#ifndef SIM_SCRIPT_STAGING_H
#define SIM_SCRIPT_STAGING_H

#include "sim/world.h"

/* A number on its way from one value to another. All zero is at rest at 0. */
typedef struct Tween {
    float from, to;
    int32_t age, ticks;
} Tween;

/* Its value `blend` of the way from the tick before to the last. */
static inline float tween_at(Tween tween, float blend) {
    float part = tween.age >= tween.ticks ? 1 : ((float)tween.age + blend) / (float)tween.ticks;
    return tween.from + (tween.to - tween.from) * part;
}

typedef struct Veil {
    Tween cover;
    uint32_t color;
    Bool iris;
    int32_t actor; /* on whom an iris closes */
} Veil;

typedef struct Poster {
    Text name;
    float size;
    Bool fill;
    Tween shown;
} Poster;

typedef struct CameraMove {
    Bool moving;
    int32_t age, ticks;
    Vec3 from; /* where the last shot was aimed, as if one stood there */
    View view;
} CameraMove;

typedef struct Staging {
    Bool of_battle; /* a battle's own steps put up the veil and the picture */
    Veil veil;
    Poster poster, old_poster;
    Tween flash, shake;
    uint32_t flash_color;
    CameraMove camera;
} Staging;

/* All zero in a game that has none. */
const Staging *world_staging(const Game *game, const World *world);

bool step_needs_staging(const Game *game, const Step *step);

/* The start of a tick, in a game that has one. It takes down what an event has left up. */
void staging_update(Sim *sim);

/* Call before the event's framing changes. */
void staging_move_camera(Sim *sim, int32_t ticks);

/* Where the camera is aimed, as if one stood there. */
Vec3 camera_aim(const Game *game, const World *world);

/* The name as a `theme` step of the game has it, or 0 if none does. */
Text find_step_theme(const Game *game, const char *name);

/* How particles move. A PARTICLES event has the picture as its `text`, and this in its `value`, above the colour. */
typedef enum SprayMotion { SPRAY_BURST, SPRAY_FOUNTAIN, SPRAY_RISE, SPRAY_FALL, SPRAY_RING } SprayMotion;
extern const char *const SPRAY_MOTIONS[];

enum { SPRAY_MAX = 100, SPRAY_USUAL = 12, SPRAY_SHIFT = 24 };

typedef struct Spray {
    int32_t motion, count;
    uint32_t color;
    float size, spread;
} Spray;

static inline Event spray_event(const char *picture, Spray spray, Vec3 at) {
    return (Event){.kind = EVENT_PARTICLES,
                   .object = NONE,
                   .fighter = NONE,
                   .value = (int32_t)((uint32_t)spray.motion << (uint32_t)SPRAY_SHIFT | spray.color),
                   .count = spray.count,
                   .text = picture,
                   .volume = spray.size,
                   .pitch = spray.spread,
                   .at = at};
}

static inline Spray event_spray(const Event *event) {
    uint32_t value = (uint32_t)event->value;
    return (Spray){(int32_t)(value >> (uint32_t)SPRAY_SHIFT), event->count, value & 0xFFFFFFU, event->volume,
                   event->pitch};
}

#endif
