/* Which track a World calls for. Nothing in step depends on it. */
#ifndef SIM_MUSIC_H
#define SIM_MUSIC_H

#include "base/base.h"

#define NO_MUSIC "none" /* the name that files give to silence */

typedef struct Music {
    const char *name; /* NULL for silence */
    bool from_top;    /* it forgets where it left off */
    bool quiet;
} Music;

Music world_music(const Game *game, const World *world);

/* For the title screen, which has `world` behind it. */
Music title_music(const Game *game, const World *world);

/* The name as a `music` step of the game has it, or 0 if none does. */
Text find_step_music(const Game *game, const char *name);

#endif
