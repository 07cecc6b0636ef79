/* The buttons in the field. Each has a list of obstacles, and the first that applies is both why nothing happens and
 * the reason that the player is given. */
#include "sim/objects/nearby.h"
#include "sim/player/states.h"

#include <string.h>

/* OBSTACLE(name, when it applies), in terms of `world` and `player`. */
#define OBSTACLES(OBSTACLE) \
    OBSTACLE(action, leader_is(world, IS_ACTION)) \
    OBSTACLE(dashing, leader_is(world, IS_DASHING)) \
    OBSTACLE(sinking, leader_is(world, IS_SINKING)) \
    OBSTACLE(digging, leader_is(world, IS_DIGGING)) \
    OBSTACLE(flying, leader_is(world, IS_FLYING)) \
    OBSTACLE(shield, leader_is(world, IS_SHIELDED)) \
    OBSTACLE(submarine, leader_is(world, IS_SUBMARINE)) \
    OBSTACLE(locked, !(world->party.abilities & abilities_with_gesture(sim->game, GESTURE_HELP))) \
    OBSTACLE(airborne, !player->body.grounded) \
    OBSTACLE(no_footing, \
             !player->body.grounded && (player->jump_cooldown > 0 || player->air_ticks >= sim->tuning->coyote_ticks)) \
    OBSTACLE(descending, player->velocity.y < -0.1F) \
    OBSTACLE(switching, player->switch_cooldown > 0) \
    OBSTACLE(action_cooldown, player->action_cooldown > 0) \
    OBSTACLE(jump_cooldown, player->jump_cooldown > 0) \
    OBSTACLE(pause_cooldown, player->pause_cooldown > 0) \
    OBSTACLE(ability_spent, player->ability_spent) \
    OBSTACLE(ability_claimed, player->ability_claimed) \
    OBSTACLE(no_pause, player->no_pause) \
    OBSTACLE(paused, world->paused) \
    OBSTACLE(event, world->script.in_control)

#define CONSTANT(name, ...) IF_##name,
/* IF_effect is the one whose name varies: see AbilityEffect.blocks. */
typedef enum Obstacle { END, IF_effect, OBSTACLES(CONSTANT) } Obstacle;

/* An action, a dash and sinking keep the leader from doing anything else. */
#define BUSY IF_action, IF_dashing, IF_sinking

/* clang-format off */
static const Obstacle HELP[] = {BUSY, IF_locked, IF_airborne, IF_switching, IF_action_cooldown, IF_jump_cooldown,
                                IF_descending, IF_digging, END};
static const Obstacle SWITCH[] = {BUSY, IF_airborne, IF_switching, IF_effect, IF_ability_spent, IF_digging,
                                  IF_flying, IF_submarine, END};
static const Obstacle PAUSE[] = {IF_dashing, IF_no_pause, IF_airborne, IF_ability_spent, IF_digging, IF_shield, IF_flying,
                                 IF_pause_cooldown, END};
static const Obstacle JUMP[] = {BUSY, IF_paused, IF_event, IF_no_footing, IF_digging, IF_ability_spent, IF_shield,
                                IF_flying, END};
static const Obstacle AIR_JUMP[] = {BUSY, IF_paused, IF_event, IF_digging, IF_shield, IF_flying, IF_submarine, END};
static const Obstacle INTERACT[] = {IF_airborne, IF_switching, END};
static const Obstacle ABILITY[] = {IF_paused, IF_event, IF_action, IF_effect, IF_action_cooldown, IF_switching,
                                   IF_ability_claimed, IF_dashing, END};
static const Obstacle HUD[] = {IF_dashing, IF_paused, IF_event, IF_no_pause, END};
/* clang-format on */

static const char *first_obstacle(const Sim *sim, const Obstacle *list) {
    const World *world = sim->world;
    const Player *player = &world->player;
    for (;; list++) {
        switch (*list) {
#define TEST(name, applies) \
    case IF_##name: \
        if (applies) { \
            return #name; \
        } \
        break;
            OBSTACLES(TEST)
        case IF_effect:
            if (blocking_effect(sim)) {
                return blocking_effect(sim);
            }
            break;
        case END:
            return NULL;
        }
    }
}

/* Whether the button was pressed and nothing stands in its way. `beaten_by` names a button that went before it. */
static bool accepts(Sim *sim, TfKey key, const char *beaten_by, const Obstacle *list) {
    if (!claim(sim, key)) {
        return false;
    }
    sim->events->refused[key] = beaten_by ? beaten_by : first_obstacle(sim, list);
    return !sim->events->refused[key];
}

static void give_help(Sim *sim) {
    int32_t npc = nearest_npc(sim->game, sim->world);
    int32_t steps = npc == NONE ? NONE : object_def(sim->game, sim->world, npc)->help;
    if (steps == NONE) {
        npc = NONE;
        steps = sim->room->help == NONE ? sim->game->no_help : sim->room->help;
    }
    followers_bring_up(sim);
    cancel_action(sim);
    sim->world->hud.berry_ticks = 0;
    emit_event(sim, (Event){.kind = EVENT_HELP, .object = npc, .at = sim->world->player.body.pos});
    const Party *party = &sim->world->party;
    int32_t speaker =
        party_place_of(party, sim->game->help_speaker) == NONE ? party->order[0] : sim->game->help_speaker;
    script_start(sim, steps, ACTOR_MEMBER - speaker, SCRIPT_CHAT);
}

static void switch_leader(Sim *sim) {
    Party *party = &sim->world->party;
    if (party->count < 2) {
        return;
    }
    int32_t leader = party->order[0];
    memmove(party->order, party->order + 1, (size_t)(party->count - 1) * sizeof *party->order);
    party->order[party->count - 1] = leader;
    sim->world->player.switch_cooldown = sim->tuning->switch_ticks;
    sim->world->logic_changed = true;
    emit(sim, EVENT_SWITCH);
}

void party_finish_switch(Sim *sim) {
    Party *party = &sim->world->party;
    if (sim->world->player.switch_cooldown == 0) {
        memcpy(party->shown, party->order, sizeof party->shown);
    }
}

static void pause_play(Sim *sim) {
    effects_interrupt(sim, ENDS_ON_PAUSE);
    world_pause(sim);
}

static void jump_or_interact(Sim *sim) {
    Player *player = &sim->world->player;
    int32_t npc = nearest_npc(sim->game, sim->world);
    if (npc != NONE && npc_answers(sim->game, sim->world, npc) && !first_obstacle(sim, INTERACT)) {
        cancel_action(sim);
        if (player->interact_cooldown > 0) {
            sim->events->refused[TF_JUMP] = "interact_cooldown";
            return;
        }
        Obj obj = object_get(sim, npc);
        pose_face(sim->world, &player->pose, vsub(obj.is->body.pos, player->body.pos));
        object_emit(sim, obj, EVENT_INTERACT);
        obj.type->interact(sim, obj);
    } else if (leader_is(sim->world, IS_SUBMARINE)) {
        sim->events->refused[TF_JUMP] = "submarine";
    } else {
        body_launch(&player->body, sim->tuning->jump_speed);
        player->jump_cooldown = sim->tuning->jump_cooldown;
        player->fly_window = sim->tuning->fly_after_jump;
        emit(sim, EVENT_JUMP);
    }
}

/* Unlike the others it is watched while it is held, and acts on its release or on the tick that makes it a hold. */
static void watch_ability(Sim *sim) {
    Player *player = &sim->world->player;
    bool down = held(sim, TF_ABILITY);
    bool holding = leader_is(sim->world, IS_HOLD);
    if (!down && !holding && !player->ability_ticks && !player->ability_claimed && !player->ability_spent) {
        return;
    }
    const char *why = first_obstacle(sim, ABILITY);
    int32_t hold = sim->tuning->hold_ticks;
    bool news = claim(sim, TF_ABILITY);
    if (holding) {
        player->ability_ticks = hold;
        if (!down && player->switch_cooldown == 0) {
            ability_release(sim);
        }
    } else if (!why && down) {
        news = player->ability_ticks == hold - 1;
        player->ability_ticks = clampi(player->ability_ticks + 1, 0, hold);
        why = player->ability_ticks == hold ? ability_hold(sim) : NULL;
    } else if (!why && player->ability_ticks > 0 && player->ability_ticks < hold) {
        news = true;
        why = player->body.grounded ? ability_tap(sim) : "airborne";
    }
    if (news) {
        sim->events->refused[TF_ABILITY] = why;
    }
    if (!down) {
        player->ability_ticks = 0;
        player->ability_claimed = player->ability_spent = false;
    }
}

void player_buttons(Sim *sim) {
    const char *first = NULL;
    if (accepts(sim, TF_HELP, NULL, HELP)) {
        first = "help_first";
        give_help(sim);
    }
    if (accepts(sim, TF_SWITCH, first, SWITCH)) {
        first = "switch_first";
        switch_leader(sim);
    }
    if (accepts(sim, TF_PAUSE, first, PAUSE)) {
        pause_play(sim);
    }
    if (accepts(sim, TF_JUMP, NULL, JUMP)) {
        jump_or_interact(sim);
    } else if (sim->events->refused[TF_JUMP] && sim->game->layout.use && !sim->world->player.body.grounded &&
               !first_obstacle(sim, AIR_JUMP)) {
        sim->events->refused[TF_JUMP] = ability_air_jump(sim);
    }
    watch_ability(sim);
    if (accepts(sim, TF_HUD, NULL, HUD)) {
        hud_toggle(sim);
    }
}
