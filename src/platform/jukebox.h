/* Plays one track at a time, round and round, and fades to whichever is asked for. */
#ifndef PLATFORM_JUKEBOX_H
#define PLATFORM_JUKEBOX_H

#include "media/assets.h"
#include "sim/music.h"

typedef struct Jukebox Jukebox;

/* The mixer must be open for as long as it lasts. */
Jukebox *jukebox_new(Assets *assets);
void jukebox_free(Jukebox *jukebox);

/* Goes towards `wanted`, as far as that many seconds allow. Returns the gain to play at, from 0 to 1. */
float jukebox_follow(Jukebox *jukebox, Music wanted, float seconds);

#endif
