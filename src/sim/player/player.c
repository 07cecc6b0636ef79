/* The leader's part in each phase of a tick. */
#include "sim/bodies.h"
#include "sim/player/states.h"

const char *const STATE_NAMES[] = {"free",   "toss", "slash",  "dash",      "freeze", "icicle",  "fly",
                                   "burrow", "dig",  "shield", "submarine", "dive",   "jump_to", NULL};

static const StateType FREE_STATE = {0};
static const StateType *const STATES[STATE_COUNT] = {
    &FREE_STATE,   &TOSS_STATE, &SLASH_STATE,  &DASH_STATE,      &FREEZE_STATE, &ICICLE_STATE, &FLY_STATE,
    &BURROW_STATE, &DIG_STATE,  &SHIELD_STATE, &SUBMARINE_STATE, &DIVE_STATE,   &JUMP_TO_STATE};

const StateType *state_type(PlayerState state) {
    return STATES[state];
}

const StateType *leader_state(const World *world) {
    return STATES[world->player.state];
}

bool leader_is(const World *world, uint32_t kinds) {
    return leader_state(world)->kinds & kinds;
}

uint32_t member_abilities(const Game *game, const World *world, int32_t member) {
    return game_member(game, member)->abilities & world->party.abilities & ~world->party.barred;
}

bool leader_can(const Game *game, const World *world, Ability ability) {
    return member_abilities(game, world, world->party.order[0]) & ABILITY_BIT(ability);
}

void player_enter(Sim *sim, PlayerState state) {
    Player *player = &sim->world->player;
    bool gathered = party_gathered(sim->world);
    player->state = (int32_t)state;
    player->age = player->turned = 0;
    player->course = player->target = vec3(0, 0, 0);
    if (STATES[state]->begin) {
        STATES[state]->begin(sim);
    }
    if (gathered && !party_gathered(sim->world)) {
        followers_regroup(sim, 0);
    }
}

void player_decide(Sim *sim) {
    World *world = sim->world;
    follow_view(sim);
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
}

void player_move(Sim *sim) {
    Player *player = &sim->world->player;
    if (leader_is(sim->world, IS_LEAPING)) {
        return;
    }
    if (leader_state(sim->world)->steer) {
        leader_state(sim->world)->steer(sim);
    }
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
    boomerang_update(sim);
    frost_update(sim);
    icicle_update(sim);
    uproot_update(sim);
}

void player_count_down(Sim *sim) {
    Player *player = &sim->world->player;
    player->age += player->state != STATE_FREE && player->age < INT32_MAX;
    player->air_ticks = player->body.grounded ? 0 : clampi((int64_t)player->air_ticks + 1, 0, INT32_MAX);
    player->fly_window = player->body.grounded ? NONE : player->fly_window;
    count_down(&player->fly_window);
    count_down(&player->jump_cooldown);
    count_down(&player->switch_cooldown);
    count_down(&player->action_cooldown);
    if (!player->no_pause) {
        count_down(&player->pause_cooldown);
    }
    if (in_field(sim)) {
        count_down(&player->interact_cooldown);
        count_down(&player->safe_ticks);
    } else {
        player->safe_ticks = sim->tuning->safe_ticks;
        player->walk_keys = 0;
    }
}

void party_place(Sim *sim, Vec3 pos) {
    Player *player = &sim->world->player;
    player->body = body_at(pos);
    player->velocity = vec3(0, 0, 0);
    player->fly_window = NONE;
    player->uproot_ticks = 0;
    member_settle(sim, &player->body);
    /* Put down in the air, it has no ledge to jump from late. */
    player->air_ticks = player->body.grounded ? 0 : sim->tuning->coyote_ticks;
    followers_regroup(sim, 0);
}
