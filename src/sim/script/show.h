/* What the steps under way ask the front end to show. */
#ifndef SIM_SCRIPT_SHOW_H
#define SIM_SCRIPT_SHOW_H

#include "sim/game.h"

/* Who does a gesture for which a step names this actor, or NONE. It is never ACTOR_LEADER. */
int32_t gesture_actor(const World *world, int32_t named);

/* How far a `hop` has an actor off the ground, `blend` of the way from the tick before to the last. */
float actor_hop(const Game *game, const World *world, int32_t actor, float blend);

bool camera_step_is_timed(const Game *game, const Step *step);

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
