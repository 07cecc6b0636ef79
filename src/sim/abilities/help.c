#include "sim/abilities/table.h"

const AbilityType HELP_ABILITY = {
    .name = "help",
    .title = "Hints",
    .how = "Press to ask about a place or a person.",
    .gesture = GESTURE_HELP,
};
