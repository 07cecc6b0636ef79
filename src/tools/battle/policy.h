/* Trials of a battle. A policy chooses each member's action, buttons.c presses the buttons that make it, and
 * the real step does the rest. trials.c shares the trials among threads, and report.c sums them up. None of it knows
 * any enemy, skill or ailment. */
#ifndef TOOLS_BATTLE_POLICY_H
#define TOOLS_BATTLE_POLICY_H

#include "sim/world.h"

#include <glib.h>

/* What a member does with a turn. */
typedef struct Decision {
    Order order;
    int32_t row;    /* in the list of skills or items */
    int32_t target; /* a fighter, or NONE if it is aimed at a whole side */
} Decision;

/* One thread's memory for deciding. */
typedef struct Planner {
    const Game *game;
    GArray *options; /* Decision */
    World *future;
    Events *events;
} Planner;

Planner planner_new(const Game *game);
void planner_clear(Planner *planner);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Planner, planner_clear)

typedef enum Policy { POLICY_ATTACK, POLICY_RANDOM, POLICY_SENSIBLE } Policy;

extern const char *const POLICY_NAMES[];

/* For the member whose menu is open, after `given` orders in this turn. */
Decision policy_decide(Policy policy, Planner *planner, const World *world, int32_t given, uint32_t *random);

#endif
