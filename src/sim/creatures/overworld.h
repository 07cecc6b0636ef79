/* The hooks through which a game's scripts change the rules of the field, as a badge does. */
#ifndef SIM_CREATURES_OVERWORLD_H
#define SIM_CREATURES_OVERWORLD_H

#include "sim/game_state.h"
#include "sim/sim.h"

/* The value of the first two is a percentage, of the third a Meeting, and of the last a Step or NONE. */
typedef enum OverworldHook { OVERWORLD_PACE, OVERWORLD_SIGHT, OVERWORLD_MEET, OVERWORLD_ENTER } OverworldHook;

/* What comes of an enemy and the leader touching. */
typedef enum Meeting { MEETING_PLAIN, MEETING_FIRST_STRIKE, MEETING_AMBUSH, MEETING_WIN, MEETING_PASS } Meeting;

/* One set of hooks. They are linked in the order in which they were declared. */
typedef struct Overworld {
    struct Overworld *next;
    int32_t (*ask)(const struct Overworld *rules, Sim *sim, OverworldHook hook, int32_t object, int32_t value);
    uint32_t hooks; /* a bit for each that it has */
    uint32_t row;
} Overworld;

/* Passes the value through each set that has the hook. */
int32_t overworld_ask(Sim *sim, OverworldHook hook, int32_t object, int32_t value);

/* Queues the room's `on_enter`, and beside it, the steps that each `enter` hook returns. */
void overworld_enter(Sim *sim);

/* Tells the solver that what happens depends on something that it does not plan for. */
static inline void sim_is_unforeseen(Sim *sim) {
    if (sim->events) {
        sim->events->unforeseen = true;
    }
}

#endif
