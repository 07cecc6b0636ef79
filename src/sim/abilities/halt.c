/* It keeps the boomerang at the far end of its flight, which toss.c does. */
#include "sim/abilities/table.h"

static Reach reach(const Tuning *tuning) {
    return (Reach){.length = tuning->toss_range, .radius = tuning->halt_reach};
}

const AbilityType HALT_ABILITY = {
    .name = "halt",
    .title = "Halt",
    .how = "Hold during a toss to keep it spinning.",
    .gesture = GESTURE_TAP_AND_HOLD,
    .prerequisite = &TOSS_ABILITY,
    .tags = TAG_BOOMERANG | TAG_HALT,
    .reach = reach,
};
