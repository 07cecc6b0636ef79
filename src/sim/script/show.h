/* What the steps under way ask the front end to show. */
#ifndef SIM_SCRIPT_SHOW_H
#define SIM_SCRIPT_SHOW_H

#include "base/base.h"

/* The clip that a `play` has an actor show, or NULL. */
const char *actor_clip(const Game *game, const World *world, int32_t actor);

typedef struct Emote {
    const char *bubble; /* NULL for none */
    int32_t actor;
    int32_t age, left; /* ticks */
} Emote;

/* The emote that one of the script's threads is showing. */
Emote thread_emote(const Game *game, const World *world, int32_t thread);

#endif
