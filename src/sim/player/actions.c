/* How abilities begin and end. */
#include "sim/player/states.h"

static const struct {
    Ability ability;
    PlayerState state;
    EventKind cue;
} TAPS[] = {
    {ABILITY_SLASH, STATE_SLASH, EVENT_SLASH},
};

const char *ability_tap(Sim *sim) {
    Player *player = &sim->world->player;
    player->ability_ticks = 0;
    for (size_t i = 0; i < COUNT(TAPS); i++) {
        if (leader_can(sim->game, sim->world, TAPS[i].ability)) {
            player_enter(sim, TAPS[i].state);
            player->horn_last = TAPS[i].ability == ABILITY_SLASH;
            player->pose.away = false;
            player->strike = player->strike % INT32_MAX + 1;
            emit(sim, TAPS[i].cue);
            return NULL;
        }
    }
    return "locked";
}

const char *ability_hold(Sim *sim) {
    return ability_tap(sim);
}

static void cool_down(Sim *sim) {
    Player *player = &sim->world->player;
    player->action_cooldown = player->horn_last ? sim->tuning->horn_cooldown : sim->tuning->action_cooldown;
}

void tap_finish(Sim *sim) {
    Player *player = &sim->world->player;
    player->heading = vscale(vright(yaw_direction(sim->world->view.yaw)), player->pose.left ? -1 : 1);
    player_enter(sim, STATE_FREE);
    cool_down(sim);
}

void cancel_action(Sim *sim) {
    Player *player = &sim->world->player;
    player_enter(sim, STATE_FREE);
    player->ability_ticks = 0;
    player->pause_cooldown = sim->tuning->pause_cooldown;
    cool_down(sim);
}

Strike strike_ahead(const Sim *sim, uint32_t tags, float near, Vec3 size) {
    const Player *player = &sim->world->player;
    Vec3 middle = vmad(vraise(player->body.pos, sim->tuning->reach_height), player->heading, near + size.z * 0.5F);
    return (Strike){tags, player->strike, middle, player->heading, size};
}
