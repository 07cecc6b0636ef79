#ifndef SESSION_TIMERS_H
#define SESSION_TIMERS_H

#include "sim/world.h"

/* Each TIMER field that is not zero, as "player.jump_cooldown 12": the World's, then those of the room's objects. Free
 * with g_strfreev. */
char **timers_running(const Game *game, const World *world);

#endif
