/* Carries a World over to an edited version of its game, by names. docs/live-reload.md says what is kept. */
#ifndef CONTENT_CARRY_H
#define CONTENT_CARRY_H

#include "content/problems.h"
#include "sim/world.h"

/* A World of `game`, with no event or battle under way. NULL after a problem. Free with g_free. */
World *world_carry(const Game *old_game, const World *old, const Game *game, Problems *problems);

#endif
