/* Carries a World over to an edited version of its game, by names. docs/live-reload.md says what is kept. */
#ifndef SESSION_CARRY_H
#define SESSION_CARRY_H

#include "document/problems.h"
#include "sim/world.h"

/* A World of `game`, with no event or battle under way. NULL after a problem. Free with g_free. The fields of
 * scripts' state that start afresh, because their values no longer fit, are listed in `misfits`, which may be NULL. */
World *world_carry(const Game *old_game, const World *old, const Game *game, GString *misfits, Problems *problems);

#endif
