#include "sim/battle/flow.h"

static int32_t one_more(const Sim *sim, int32_t fighter, int32_t damage) {
    (void)sim;
    (void)fighter;
    return damage + 1;
}

const char FREEZE_AILMENT_NAME[] = "freeze";

const AilmentType FREEZE_AILMENT = {
    .name = FREEZE_AILMENT_NAME,
    .doc = "The fighter loses its turns and cannot block. A hit deals 1 more, and ends it.",
    .announcement = "Frozen!",
    .icon = "ui/battle_freeze",
    .look = {.tint = 0xB8E0FFFFU, .clip = "hurt", .rigid = true, .cover = "ice_case"},
    .stops_acting = true,
    .change_damage_taken = one_more,
    .hit_taken = ailment_end,
};
