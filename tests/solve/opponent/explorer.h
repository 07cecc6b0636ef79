/* Random play with real inputs: battles are fought, enemies roam and nothing is skipped. It shares no code with the
 * solver. It keeps the first World that it saw in each situation, and plays on from those that it has tried least. */
#ifndef SOLVE_OPPONENT_EXPLORER_H
#define SOLVE_OPPONENT_EXPLORER_H

#include "stored/recordings/inputs.h"

typedef struct Exploration {
    Inputs *to_goal;     /* or NULL */
    GPtrArray *suspects; /* Inputs: to unlike situations from which it saw no way to the goal */
} Exploration;

/* Plays for about so many ticks, from the end of `start`. With no `suspects` wanted, it stops at the goal. */
Exploration explore(const Game *game, const Inputs *start, uint32_t seed, uint32_t ticks, guint suspects);

void exploration_clear(Exploration *exploration);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Exploration, exploration_clear)

#endif
