/* The leader's part in each phase of a tick. */
#include "sim/abilities/use.h"
#include "sim/bodies.h"
#include "sim/player/states.h"

static const StateType FREE_STATE = {.name = "free"};
static const StateType *const OWN_STATES[FIRST_ABILITY_STATE] = {&FREE_STATE, &SUBMARINE_STATE, &DIVE_STATE,
                                                                 &JUMP_TO_STATE};

const AbilityType *ability_in_use(const Game *game, const World *world) {
    int32_t number = world->player.state - FIRST_ABILITY_STATE;
    return number < 0 ? NULL : ability_type(game, number / ABILITY_STATES_MAX);
}

static inline const StateType *current_state(const Game *game, const World *world) {
    int32_t state = world->player.state;
    if (state < FIRST_ABILITY_STATE) {
        return OWN_STATES[state];
    }
    return ability_in_use(game, world)->states[(state - FIRST_ABILITY_STATE) % ABILITY_STATES_MAX];
}

const StateType *leader_state(const Game *game, const World *world) {
    return current_state(game, world);
}

bool leader_is(const World *world, uint32_t kinds) {
    return world->player.kinds & kinds;
}

uint32_t member_abilities(const Game *game, const World *world, int32_t member) {
    return game_member(game, member)->abilities & world->party.abilities & ~world->party.barred;
}

int32_t ability_user(const Game *game, const World *world, int32_t ability) {
    int32_t places = ability_type(game, ability)->partner ? world->party.count : 1;
    for (int32_t place = 0; place < places; place++) {
        if (member_abilities(game, world, world->party.order[place]) & ABILITY_BIT(ability)) {
            return place;
        }
    }
    return NONE;
}

uint32_t leader_abilities(const Game *game, const World *world) {
    uint32_t abilities = member_abilities(game, world, world->party.order[0]);
    for (int32_t place = 1; game->layout.use && place < world->party.count; place++) {
        uint32_t theirs = member_abilities(game, world, world->party.order[place]);
        EACH_ABILITY (ability, theirs) {
            abilities |= ability_type(game, ability)->partner ? ABILITY_BIT(ability) : 0;
        }
    }
    return abilities;
}

void ability_enter(Sim *sim, const AbilityType *type, const StateType *state) {
    int32_t which = 0;
    while (type->states[which] != state) {
        which++;
    }
    player_enter(sim, FIRST_ABILITY_STATE + ability_index(sim->game, type) * ABILITY_STATES_MAX + which);
}

static uint32_t kinds_of(const StateType *state, const AbilityType *ability) {
    if (!ability) {
        return state->kinds;
    }
    return (state->kinds ? state->kinds : IS_ACTION) | (ability->gesture == GESTURE_HOLD ? IS_HOLD : 0);
}

void player_enter(Sim *sim, int32_t state) {
    Player *player = &sim->world->player;
    bool gathered = party_gathered(sim->world);
    if (leader_is(sim->world, IS_OWN_ABILITY)) {
        use_wipe(sim);
    }
    player->state = state;
    const StateType *type = current_state(sim->game, sim->world);
    player->kinds = kinds_of(type, ability_in_use(sim->game, sim->world)) | (player->kinds & IS_RESIZED);
    player->age = 0;
    player->turned = false;
    player->course = player->target = vec3(0, 0, 0);
    if (type->begin) {
        type->begin(sim);
    }
    if (gathered && !party_gathered(sim->world)) {
        followers_regroup(sim, 0);
    }
}

void player_decide(Sim *sim) {
    World *world = sim->world;
    follow_view(sim);
    const StateType *state = current_state(sim->game, world);
    if (state->decide) {
        if (!ability_second_press(sim)) {
            state->decide(sim);
        }
        state = current_state(sim->game, world);
    }
    if (!state->stands) {
        player_walk(sim);
    }
    hud_watch_idle(sim);
    player_buttons(sim);
    if (current_state(sim->game, world)->stands || !in_field(sim)) {
        sim->move = falling(sim);
    }
}

void player_move(Sim *sim) {
    Player *player = &sim->world->player;
    if (leader_is(sim->world, IS_LEAPING)) {
        return;
    }
    const StateType *state = current_state(sim->game, sim->world);
    if (state->steer) {
        state->steer(sim);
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
    const StateType *state = current_state(sim->game, sim->world);
    if (state->strike) {
        state->strike(sim);
    }
    if (sim->world->player.effects) {
        effects_update(sim);
    }
}

void player_count_down(Sim *sim) {
    Player *player = &sim->world->player;
    if (player->state != STATE_FREE && player->age < INT32_MAX) {
        player->age++;
    }
    player->air_ticks = player->body.grounded ? 0 : clampi((int64_t)player->air_ticks + 1, 0, INT32_MAX);
    player->fly_window = player->body.grounded ? NONE : player->fly_window;
    if (sim->game->layout.use) {
        use_count_down(sim);
    }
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
    effects_interrupt(sim, ENDS_ON_PLACING);
    use_forget_size(sim);
    member_settle(sim, &player->body);
    /* Put down in the air, it has no ledge to jump from late. */
    player->air_ticks = player->body.grounded ? 0 : sim->tuning->coyote_ticks;
    followers_regroup(sim, 0);
}
