/* What a recording checks: a hash of what can be observed of a World, by name. Unlike world_hash, it outlasts a new
 * field, and any edit to a game that does not change the run. */
#ifndef STORED_RECORDINGS_DIGEST_H
#define STORED_RECORDINGS_DIGEST_H

#include "sim/world.h"

enum { CHECK_TICKS = 60 }; /* between the checks of a recording */

/* Of the latest version, and of any from 1 to that. */
uint64_t world_digest(const Game *game, const World *world);
uint64_t world_digest_as(uint32_t version, const Game *game, const World *world);

/* Whether a field of a built-in type's state counts: it bears on play, and saves hold it, so its name is fixed. */
bool digest_covers(const Field *field);

#endif
