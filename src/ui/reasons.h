#ifndef UI_REASONS_H
#define UI_REASONS_H

#include "sim/game.h"

/* A sentence for a reason that the simulation gives for refusing an input. One without a sentence is its own. */
const char *reason_text(const char *why);

/* The same, in a game's own words where it has some. */
const char *reason_in_game(const Game *game, const char *why);

#endif
