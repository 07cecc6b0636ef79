/* Decides what can affect reaching the target. The rest is left out of the search's states. */
#ifndef SOLVE_RELEVANCE_H
#define SOLVE_RELEVANCE_H

#include "solve/pilot.h"

bool item_matters(const Rules *rules, int32_t item);
bool variable_matters(const Rules *rules, int32_t variable);

/* Whether all that matters about an object is whether it is present. `berries` says whether berries matter. */
bool object_is_irrelevant(const Rules *rules, bool berries, int32_t room, int32_t object);

#endif
