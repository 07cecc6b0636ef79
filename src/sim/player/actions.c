/* How abilities begin and end. */
#include "sim/player/states.h"

typedef struct Action {
    Ability ability;
    PlayerState state;
    EventKind cue;
} Action;

static const Action TAPS[] = {
    {ABILITY_TOSS, STATE_TOSS, EVENT_TOSS},
    {ABILITY_SLASH, STATE_SLASH, EVENT_SLASH},
    {ABILITY_FREEZE, STATE_FREEZE, EVENT_FREEZE},
};

static const Action HOLDS[] = {
    {ABILITY_FLY, STATE_FLY, EVENT_FLY},
    {ABILITY_DIG, STATE_BURROW, EVENT_BURROW},
    {ABILITY_SHIELD, STATE_SHIELD, EVENT_SHIELD},
};

static const Action *leaders_action(const Sim *sim, const Action *actions, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (leader_can(sim->game, sim->world, actions[i].ability)) {
            return &actions[i];
        }
    }
    return NULL;
}

int32_t next_strike(Sim *sim) {
    Player *player = &sim->world->player;
    return player->strike = player->strike % INT32_MAX + 1;
}

static void begin(Sim *sim, const Action *action) {
    Player *player = &sim->world->player;
    player->horn_last = action->ability == ABILITY_SLASH;
    player->pose.away = false;
    next_strike(sim);
    player_enter(sim, action->state);
    emit(sim, action->cue);
}

const char *ability_tap(Sim *sim) {
    if (leader_is(sim->world, IS_SUBMARINE)) {
        return submarine_tap(sim);
    }
    const Action *tap = leaders_action(sim, TAPS, COUNT(TAPS));
    if (!tap) {
        return "locked";
    }
    sim->world->player.ability_ticks = 0;
    begin(sim, tap);
    return NULL;
}

const char *ability_hold(Sim *sim) {
    if (leader_is(sim->world, IS_SUBMARINE)) {
        return "submarine";
    }
    const Action *hold = leaders_action(sim, HOLDS, COUNT(HOLDS));
    if (!hold) {
        return ability_tap(sim);
    }
    const StateType *type = state_type(hold->state);
    const char *why = type->obstacle ? type->obstacle(sim) : NULL;
    if (!why) {
        begin(sim, hold);
    }
    return why;
}

void ability_release(Sim *sim) {
    const StateType *type = leader_state(sim->world);
    (type->release ? type->release : cancel_action)(sim);
}

void forget_tap(Sim *sim) {
    Player *player = &sim->world->player;
    player->ability_ticks = player->ability_ticks < sim->tuning->hold_ticks ? 0 : player->ability_ticks;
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
    /* It may be inside something that only its state let it into. */
    player->body.restless |= leader_is(sim->world, IS_DIGGING | IS_LEAPING);
    player->fly_window = leader_is(sim->world, IS_FLYING) ? 0 : player->fly_window;
    player->boomerang = (Boomerang){0};
    player->frost = (Frost){0};
    player->icicle = (Icicle){0};
    player->pause_cooldown = sim->tuning->pause_cooldown;
    player_enter(sim, leader_is(sim->world, IS_SUBMARINE) ? STATE_SUBMARINE : STATE_FREE);
    forget_tap(sim);
    cool_down(sim);
}

void player_spring(Sim *sim, float speed, int32_t jump_cooldown) {
    Player *player = &sim->world->player;
    Boomerang boomerang = player->boomerang;
    cancel_action(sim);
    player->boomerang = boomerang;
    player->jump_cooldown = jump_cooldown;
    body_launch(&player->body, speed);
}

Strike strike_ahead(const Sim *sim, uint32_t tags, float near, Vec3 size) {
    const Player *player = &sim->world->player;
    Vec3 middle = vmad(vraise(player->body.pos, sim->tuning->reach_height), player->heading, near + size.z * 0.5F);
    return (Strike){tags, player->strike, middle, player->heading, size};
}
