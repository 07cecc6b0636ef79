/* What a recording checks: a hash of what can be observed of a World, by name. Unlike world_hash, it outlasts a new
 * field, and any edit to a game that does not change the run. */
#ifndef STORED_RECORDINGS_DIGEST_H
#define STORED_RECORDINGS_DIGEST_H

#include "sim/world.h"

enum { CHECK_TICKS = 60 }; /* between the checks of a recording */

uint64_t world_digest(const Game *game, const World *world);

#endif
