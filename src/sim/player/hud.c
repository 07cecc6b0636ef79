#include "sim/player/states.h"

/* Shown for being idle, it stays only this long once the player stirs. */
enum { IDLE_LINGER = 10 };

void hud_toggle(Sim *sim) {
    Hud *hud = &sim->world->hud;
    bool show = hud->ticks == 0;
    emit(sim, show ? EVENT_HUD_SHOW : EVENT_HUD_HIDE);
    hud->ticks = hud->berry_ticks = show ? sim->tuning->hud_ticks : 1;
}

void hud_watch_idle(Sim *sim) {
    World *world = sim->world;
    Hud *hud = &world->hud;
    bool idle =
        !world->input.held && !tf_held(world, TF_ANY_KEY) && !world->player.no_pause && !leader_is(world, IS_DASHING);
    hud->idle_ticks = idle ? clampi(hud->idle_ticks + 1, 0, sim->tuning->idle_ticks + 1) : 0;
    if (hud->idle_ticks > sim->tuning->idle_ticks) {
        hud->ticks = hud->berry_ticks = IDLE_LINGER;
    }
}

void hud_count_down(Sim *sim) {
    count_down(&sim->world->hud.ticks);
    count_down(&sim->world->hud.berry_ticks);
}
