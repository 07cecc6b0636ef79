#include "sim/player/states.h"

/* Shown for being idle, it stays only this long once the player stirs. */
enum { IDLE_LINGER = 10 };

/* How long the berry counter stays after it has caught up, and the part of the way that it goes in a tick. */
enum { BERRY_LINGER = 120, BERRY_PARTS = 16 };

void hud_toggle(Sim *sim) {
    Hud *hud = &sim->world->hud;
    bool show = hud->ticks == 0;
    emit(sim, show ? EVENT_HUD_SHOW : EVENT_HUD_HIDE);
    hud->ticks = show ? sim->tuning->hud_ticks : 1;
    if (show || hud->berries == world_variable(sim->game, sim->world, VARIABLE_BERRIES)) {
        hud->berry_ticks = hud->ticks;
    }
}

void hud_watch_idle(Sim *sim) {
    World *world = sim->world;
    Hud *hud = &world->hud;
    bool idle =
        !world->input.held && !tf_held(world, TF_ANY_KEY) && !world->player.no_pause && !leader_is(world, IS_DASHING);
    hud->idle_ticks = idle ? clampi(hud->idle_ticks + 1, 0, sim->tuning->idle_ticks + 1) : 0;
    if (hud->idle_ticks > sim->tuning->idle_ticks) {
        hud->ticks = clampi(hud->ticks, IDLE_LINGER, INT32_MAX);
        hud->berry_ticks = clampi(hud->berry_ticks, IDLE_LINGER, INT32_MAX);
    }
}

void hud_count_down(Sim *sim) {
    Hud *hud = &sim->world->hud;
    count_down(&hud->ticks);
    count_down(&hud->berry_ticks);
    int64_t behind = (int64_t)world_variable(sim->game, sim->world, VARIABLE_BERRIES) - hud->berries;
    if (behind) {
        int64_t stride = behind / BERRY_PARTS;
        hud->berries += (int32_t)(stride ? stride : behind > 0 ? 1 : -1);
        hud->berry_ticks = clampi(hud->berry_ticks, BERRY_LINGER, INT32_MAX);
    }
}
