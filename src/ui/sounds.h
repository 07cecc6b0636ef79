/* Which sounds a frame plays. A sound's name stands for sounds/NAME.wav or .ogg. */
#ifndef UI_SOUNDS_H
#define UI_SOUNDS_H

#include "media/cue.h"
#include "sim/world.h"

enum { SOUNDS_MAX = 32 }; /* different ones in a frame */

/* Starts zeroed. */
typedef struct Sounds {
    Cue queue[SOUNDS_MAX];
    int count;
    int stride; /* ticks for which the leader has been walking */
    int64_t next_blip_us;
} Sounds;

/* `name` must last until it is taken. A name that is waiting already is not added again. */
void sounds_add(Sounds *sounds, const char *name);

/* Adds what the last tick calls for. */
void sounds_tick(Sounds *sounds, const Game *game, const World *world, const Events *events);

/* The next cue to play now. Its name is NULL if there is none. */
Cue sounds_take(Sounds *sounds, int64_t now_us);

#endif
