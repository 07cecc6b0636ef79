#include "sim/abilities/table.h"

const AbilityType HORN_DASH_ABILITY = {
    .name = "horn_dash",
    .title = "Horn dash",
    .how = "Tap twice to charge through boulders.",
    .gesture = GESTURE_NONE,
    .prerequisite = &DASH_ABILITY,
    .tags = TAG_HORN_DASH,
};
