#ifndef SIM_COMMANDS_AIM_H
#define SIM_COMMANDS_AIM_H

#include "sim/commands/command.h"

typedef struct AimCommand {
    int32_t sweep, width, timer, from, to;
    Bool demo;
} AimCommand;

/* A place is the number of ticks that the sight takes to get there, from 0 to `sweep`. */
typedef struct AimState {
    int32_t step; /* ticks since the sight set off; at the end, as the player saw it */
    int32_t count;
    int32_t targets[SWEEP_MARKS_MAX]; /* the places of the marks, or of the one target that stands in for them */
} AimState;

int32_t aim_place(const AimCommand *aim, int32_t step);

/* The target that a press at a place hits, or NONE. Where several overlap, it is the nearest. */
int32_t aim_target_at(const Command *command, const AimCommand *aim, const AimState *state, int32_t place);

#endif
