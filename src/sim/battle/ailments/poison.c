#include "sim/battle/flow.h"

static void take_a_tenth(Sim *sim, int32_t fighter, int32_t ailment) {
    (void)ailment;
    const Fighter *victim = &sim->world->battle.fighters[fighter];
    hurt_fighter(sim, fighter, clampi((victim->stats.hp + 9) / 10, 0, victim->hp - 1));
}

const char POISON_AILMENT_NAME[] = "poison";

const AilmentType POISON_AILMENT = {
    .name = POISON_AILMENT_NAME,
    .doc = "Each turn it takes a tenth of full health, rounded up, but never the last point.",
    .announcement = "Poisoned!",
    .icon = "ui/battle_poison",
    .look = {.tint = 0xE2C4FFFFU, .drift = {"ui/fx_poison", .ahead = -0.5F, .up = 1.2F}},
    .turn_ended = take_a_tenth,
};
