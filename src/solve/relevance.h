/* Works out, backwards from the target, what can affect reaching it. The rest is left out of the search's states.
 *
 * Whatever can bar a way, move the party or end the game matters, and so does whatever a script has been seen to read.
 * So does anything that changes something that matters, and any condition that decides whether it happens. */
#ifndef SOLVE_RELEVANCE_H
#define SOLVE_RELEVANCE_H

#include "solve/counters/scale.h"
#include "solve/pilot.h"

/* It goes by the rules' game, target and first room. Without `whole_game`, only the rooms next to those that are
 * searched count. It is out of date once scripts have read something more. */
Relevance *relevance_new(const Rules *rules, bool whole_game, const World *start);
void relevance_free(Relevance *relevance);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Relevance, relevance_free)

/* Equal for two that tell the same states apart. */
uint64_t relevance_hash(const Relevance *relevance);

/* These ask the rules' `relevance`. See probe.h for what a counter is. */

bool counter_matters(const Rules *rules, int32_t counter);
const Scale *counter_scale(const Rules *rules, int32_t counter);

static inline bool item_matters(const Rules *rules, int32_t item) {
    return counter_matters(rules, counter_of_item(rules->game, item));
}

static inline bool variable_matters(const Rules *rules, int32_t variable) {
    return counter_matters(rules, variable);
}

/* Whether anything that matters can come of running the steps from this one on. False for NONE. */
bool steps_matter(const Rules *rules, int32_t first);

typedef enum Bearing { BEARING_NONE, BEARING_PRESENCE, BEARING_STATE } Bearing;

/* How much of an object matters. */
Bearing object_bearing(const Rules *rules, int32_t room, int32_t object);

#endif
