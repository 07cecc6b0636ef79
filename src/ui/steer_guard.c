#include "ui/steer_guard.h"

static bool has_cursor(const Game *game, const World *world) {
    Phase phase = (Phase)world->battle.phase;
    /* An action command may need its direction held through a pause. */
    bool pause_menu = world->paused && world->command.def.type == NONE;
    return pause_menu || menu_waiting(game, world) || (phase >= PHASE_MENU && phase <= PHASE_TARGET) ||
           phase == PHASE_DEFEAT;
}

void steer_guard_filter(SteerGuard *guard, const Game *game, const World *world, TfInput *input) {
    uint32_t tilted = 0;
    for (TfKey direction = TF_UP; direction <= TF_RIGHT; direction++) {
        tilted |= input_tilt(input, direction) > 0 ? TF_BIT(direction) : 0;
    }
    uint32_t held = (input->keyboard | input->pad | tilted) & DIRECTION_BITS;
    if (has_cursor(game, world)) {
        guard->early &= held;
        guard->taken = guard->early;
    } else {
        guard->early = held;
        /* To give it back any sooner would be a press, which an action command would judge. */
        guard->taken &= world_mode(world) == MODE_FIELD ? 0 : held;
    }
    input->keyboard &= ~guard->taken;
    input->pad &= ~guard->taken;
    if (tilted & guard->taken & (TF_BIT(TF_LEFT) | TF_BIT(TF_RIGHT))) {
        input->stick_x = 0;
    }
    if (tilted & guard->taken & (TF_BIT(TF_UP) | TF_BIT(TF_DOWN))) {
        input->stick_y = 0;
    }
}
