#include "sim/battle/flow.h"

static void heal_one(Sim *sim, int32_t fighter, int32_t ailment) {
    (void)ailment;
    heal_fighter(sim, fighter, 1);
}

const char SLEEP_AILMENT_NAME[] = "sleep";

const AilmentType SLEEP_AILMENT = {
    .name = SLEEP_AILMENT_NAME,
    .doc = "The fighter loses its turns, cannot block, and heals 1 each turn. A hit ends it.",
    .announcement = "Asleep!",
    .icon = "ui/battle_sleep",
    .look = {.clip = "sleep",
             .slowdown = 3,
             .squash = 0.05F,
             .breath = 0.03F,
             .drift = {"ui/fx_sleep", .ahead = 0.9F, .up = 1.3F}},
    .stops_acting = true,
    .hit_taken = ailment_end,
    .turn_ended = heal_one,
};
