#include "solve/assumptions.h"

#include <stdbool.h>

typedef struct AssumptionRow {
    const char *words;
    unsigned hides;
    bool precision;
} AssumptionRow;

enum { HIDES_BOTH = HIDES_ROUTE | HIDES_LOCK };

static const AssumptionRow ROWS[ASSUMPTION_COUNT] = {
    [ASSUME_SCRIPTS] = {"what a script does by exact positions, or by chance outside an event, makes no difference",
                        .hides = HIDES_BOTH},
    [ASSUME_SCRIPTS_REST] = {"a script that never comes to rest does nothing new later", .hides = HIDES_BOTH},
    [ASSUME_BATTLES] = {"the party is strong enough to win each battle, and that no script sets a flag in one",
                        .hides = HIDES_BOTH, .precision = true},
    [ASSUME_BATTLE_STEPS] = {"the steps of the party's skills, and of items used in a battle, make no difference",
                             .hides = HIDES_BOTH},
    [ASSUME_SCORES] = {"a command can end with any score from 50 if passed, and any that it allows if failed",
                       .hides = HIDES_BOTH, .precision = true},
    [ASSUME_SAMPLES] = {"a wide random number does nothing between the values that were tried", .hides = HIDES_BOTH},
    [ASSUME_FORKS] = {"an event that can turn out in thousands of ways does nothing new in the rest",
                      .hides = HIDES_BOTH},
    [ASSUME_IDLE_OUTCOMES] =
        {"luck, battles and commands make no difference in an event that a timer or a moving thing starts",
         .hides = HIDES_BOTH},
    [ASSUME_ENDLESS_EVENT] = {"an event that has run for 20 minutes never ends", .hides = HIDES_ROUTE,
                              .precision = true},
    [ASSUME_WAY_DOWN] = {"the party gets out of a bounce or a fall from which it found no way down",
                         .hides = HIDES_LOCK},
    [ASSUME_SHORT_HOLDS] = {"an ability that is still held after 300 ticks does nothing later", .hides = HIDES_BOTH},
    [ASSUME_REACH] = {"a player cannot make a jump or a flight that it tried and missed", .hides = HIDES_BOTH,
                      .precision = true},
    [ASSUME_LURES] = {"an enemy is of use only at its home, or led straight onto a plate and frozen there",
                      .hides = HIDES_BOTH, .precision = true},
    [ASSUME_TIMING] = {"nothing has to be timed to within half a second", .hides = HIDES_BOTH, .precision = true},
    [ASSUME_FIRST_CHANCE] = {"while a timer runs, a move does no more harm later than at the first chance",
                             .hides = HIDES_LOCK, .precision = true},
    [ASSUME_PASSING] = {"a block that thaws, and led to nothing new on any square, does no harm later",
                        .hides = HIDES_LOCK, .precision = true},
    [ASSUME_RESPAWN_FOLLOWS] = {"the party never leaves a respawn zone before the respawn point has followed it there",
                                .hides = HIDES_ROUTE, .precision = true},
    [ASSUME_WALKERS] = {"those who walk about might as well stand where they begin", .hides = HIDES_BOTH},
    [ASSUME_FLOES] = {"older floes matter only as a way to the newest", .hides = HIDES_LOCK, .precision = true},
    [ASSUME_FLOES_CLEAR] = {"no set of floes is in the way of a submarine or a rock", .hides = HIDES_LOCK},
    [ASSUME_PLENTY] = {"once the party has enough of something to pay for everything, more makes no difference",
                       .hides = HIDES_BOTH, .precision = true},
    [ASSUME_REPEATS] = {"between the amounts that prices and conditions tell apart, it does not matter how often "
                        "something is repeated",
                        .hides = HIDES_BOTH, .precision = true},
    [ASSUME_ARITHMETIC] =
        {"the amounts that it skipped make no difference to a script, or to arithmetic that it cannot follow",
         .hides = HIDES_BOTH},
};

const char *assumption_in_words(Assumption assumption) {
    return ROWS[assumption].words;
}

Assumptions assumptions_hiding(unsigned hidden) {
    Assumptions hiding = 0;
    for (unsigned i = 0; i < ASSUMPTION_COUNT; i++) {
        hiding |= ROWS[i].hides & hidden ? 1U << i : 0;
    }
    return hiding;
}

Assumptions assumptions_in_doubt(Assumptions noted) {
    for (unsigned i = 0; i < ASSUMPTION_COUNT; i++) {
        noted &= ROWS[i].precision ? ~(1U << i) : ~0U;
    }
    return noted;
}
