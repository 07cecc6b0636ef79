/* What a search takes for granted. Each is noted only once the search meets something that it could hide. */
#ifndef SOLVE_ASSUMPTIONS_H
#define SOLVE_ASSUMPTIONS_H

#include <stdint.h>

typedef enum Assumption {
    ASSUME_SCRIPTS,
    ASSUME_SCRIPTS_REST,
    ASSUME_BATTLES,
    ASSUME_BATTLE_STEPS,
    ASSUME_SCORES,
    ASSUME_SAMPLES,
    ASSUME_FORKS,
    ASSUME_IDLE_OUTCOMES,
    ASSUME_ENDLESS_EVENT,
    ASSUME_WAY_DOWN,
    ASSUME_SHORT_HOLDS,
    ASSUME_REACH,
    ASSUME_LURES,
    ASSUME_TIMING,
    ASSUME_FIRST_CHANCE,
    ASSUME_RESPAWN_FOLLOWS,
    ASSUME_FLOES,
    ASSUME_FLOES_CLEAR,
    ASSUME_PLENTY,
    ASSUME_REPEATS,
    ASSUME_ARITHMETIC,
    ASSUME_PASSING,
    ASSUME_WALKERS,
    ASSUMPTION_COUNT,
} Assumption;

/* A bit for each Assumption. */
typedef uint32_t Assumptions;

/* What may be missed because of an assumption. Missing a route can also invent a soft lock. */
enum { HIDES_ROUTE = 1, HIDES_LOCK = 2 };

/* It follows "It assumes that". */
const char *assumption_in_words(Assumption assumption);

/* Those that can hide any of `hidden`. */
Assumptions assumptions_hiding(unsigned hidden);

/* Those that make an answer unknown. The others are limits of precision, like the grid, and are only named. */
Assumptions assumptions_in_doubt(Assumptions noted);

#endif
