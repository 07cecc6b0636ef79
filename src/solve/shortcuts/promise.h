/* Which states are worth looking at first, and which World best stands for one. Neither changes what can be found. */
#ifndef SOLVE_SHORTCUTS_PROMISE_H
#define SOLVE_SHORTCUTS_PROMISE_H

#include "solve/search.h"

/* Sets a new state's `novel`, `achieved` and `distance`. */
void rate_novelty(Search *search, State *state);

/* Whether each loose object is exactly where the first on its square was. The cache has the moves round those. */
bool is_familiar(Search *search, const uint32_t *packed);

#endif
