#include "tools/battle/buttons.h"

static uint32_t wanted_keys(const World *world, Decision decision) {
    const Battle *battle = &world->battle;
    if (world->script.dialogue.thread != NONE) {
        return TF_BIT(TF_JUMP);
    }
    switch (battle->phase) {
    case PHASE_MENU:
        return TF_BIT(battle->order == (int32_t)decision.order ? TF_JUMP : TF_DOWN);
    case PHASE_SKILLS:
    case PHASE_ITEMS:
    case PHASE_BENCH:
        return TF_BIT(battle->cursor == decision.row ? TF_JUMP : TF_DOWN);
    case PHASE_TARGET:
        return TF_BIT(decision.target == NONE || battle->target == decision.target ? TF_JUMP : TF_DOWN);
    default:
        return 0;
    }
}

TfInput buttons_for(const World *world, Decision decision) {
    /* A key has to come up between presses. */
    return (TfInput){.keyboard = world->input.held ? 0 : wanted_keys(world, decision),
                     .settings.commands = TF_COMMANDS_AUTO};
}
