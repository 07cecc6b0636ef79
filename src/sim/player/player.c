/* The leader's part in each phase of a tick. */
#include "sim/bodies.h"
#include "sim/player/states.h"

const char *const STATE_NAMES[] = {"free", "slash", NULL};

static const StateType FREE_STATE = {0};
static const StateType *const STATES[STATE_COUNT] = {&FREE_STATE, &SLASH_STATE};

const StateType *leader_state(const World *world) {
    return STATES[world->player.state];
}

bool leader_is(const World *world, uint32_t kinds) {
    return leader_state(world)->kinds & kinds;
}

bool leader_can(const Game *game, const World *world, Ability ability) {
    return game_member(game, world->party.order[0])->abilities & world->party.abilities & ABILITY_BIT(ability);
}

void player_enter(Sim *sim, PlayerState state) {
    sim->world->player.state = (int32_t)state;
    sim->world->player.age = 0;
}

void player_decide(Sim *sim) {
    World *world = sim->world;
    if (leader_state(world)->decide) {
        leader_state(world)->decide(sim);
    }
    if (!leader_state(world)->stands) {
        player_walk(sim);
    }
    hud_watch_idle(sim);
    player_buttons(sim);
    if (leader_state(world)->stands || !in_field(sim)) {
        sim->move = falling(sim);
    }
    if (in_field(sim) && leader_state(world)->steer) {
        leader_state(world)->steer(sim);
    }
}

void player_move(Sim *sim) {
    Player *player = &sim->world->player;
    Vec3 from = player->body.pos;
    sim->moved = member_move(sim, &player->body, &sim->move);
    player->velocity = vscale(vsub(player->body.pos, from), TICKS_PER_SECOND);
    player->pose.walking = !vzero(sim->move.walk);
    if (sim->moved.landed) {
        emit(sim, EVENT_LAND);
    }
    if (player->body.pos.y < sim->room->fall_limit) {
        player_respawn(sim);
    }
}

void player_strike(Sim *sim) {
    if (leader_state(sim->world)->strike) {
        leader_state(sim->world)->strike(sim);
    }
}

void player_count_down(Sim *sim) {
    Player *player = &sim->world->player;
    player->age += player->state != STATE_FREE && player->age < INT32_MAX;
    player->air_ticks = player->body.grounded ? 0 : clampi((int64_t)player->air_ticks + 1, 0, INT32_MAX);
    count_down(&player->jump_cooldown);
    count_down(&player->switch_cooldown);
    count_down(&player->action_cooldown);
    if (!player->no_pause) {
        count_down(&player->pause_cooldown);
    }
    if (in_field(sim)) {
        count_down(&player->interact_cooldown);
    }
}

void party_place(Sim *sim, Vec3 pos) {
    Player *player = &sim->world->player;
    player->body = body_at(pos);
    player->velocity = vec3(0, 0, 0);
    member_settle(sim, &player->body);
    /* Put down in the air, it has no ledge to jump from late. */
    player->air_ticks = player->body.grounded ? 0 : sim->tuning->coyote_ticks;
    followers_regroup(sim, 0);
}

void player_respawn(Sim *sim) {
    cancel_action(sim);
    party_place(sim, sim->world->player.respawn);
    emit(sim, EVENT_RESPAWN);
}
