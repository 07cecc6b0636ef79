#include "sim/abilities/table.h"
#include "sim/player/states.h"

static bool is_pending(const World *world) {
    return world->player.state == STATE_TOSS || world->player.boomerang.phase == BOOMERANG_OUT;
}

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
    .is_pending = is_pending,
    .reach = reach,
};
