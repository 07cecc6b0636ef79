/* The World that an inputs file begins in. */
#ifndef STORED_RECORDINGS_START_H
#define STORED_RECORDINGS_START_H

#include "sim/world.h"
#include "stored/recordings/inputs.h"

/* Whether the game has everything that the inputs' start names. If not, it adds a problem. */
bool start_check(const Game *game, const Inputs *inputs, Problems *problems);

/* If it starts from a save, writes what that has lost by edits to the game to standard error. */
void start_report_losses(const Game *game, const Inputs *inputs);

/* The inputs must have passed start_check. Free with g_free. */
World *start_world(const Game *game, const Inputs *inputs);

/* The same, once all of its ticks have been played. */
World *end_world(const Game *game, const Inputs *inputs);

#endif
