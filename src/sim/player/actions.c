/* How abilities begin and end. */
#include "sim/player/states.h"

/* The leader's ability with this gesture, of which a member has at most one, or NULL. */
static const AbilityType *leaders_ability(const Sim *sim, Gesture gesture) {
    EACH_ABILITY (ability, leader_abilities(sim->game, sim->world)) {
        if (ability_type(sim->game, ability)->gesture == gesture) {
            return ability_type(sim->game, ability);
        }
    }
    return NULL;
}

static bool is_upgrade(const AbilityType *type, const AbilityType *base, Gesture gesture) {
    return type->prerequisite == base && type->gesture == gesture;
}

const AbilityType *leader_upgrade(const Sim *sim, const AbilityType *base, Gesture gesture) {
    uint32_t abilities = leader_abilities(sim->game, sim->world);
    EACH_ABILITY (ability, abilities) {
        if (is_upgrade(ability_type(sim->game, ability), base, gesture)) {
            return ability_type(sim->game, ability);
        }
    }
    return NULL;
}

uint32_t leader_tags(const Game *game, const World *world) {
    const AbilityType *base = ability_in_use(game, world);
    if (!base) {
        return 0;
    }
    uint32_t tags = base->tags;
    uint32_t abilities = leader_abilities(game, world);
    EACH_ABILITY (ability, abilities) {
        const AbilityType *type = ability_type(game, ability);
        tags |= is_upgrade(type, base, GESTURE_NONE) ? type->tags : 0;
    }
    return tags;
}

int32_t next_strike(Sim *sim) {
    Player *player = &sim->world->player;
    return player->strike = player->strike % INT32_MAX + 1;
}

static void begin(Sim *sim, const AbilityType *type) {
    Player *player = &sim->world->player;
    player->quick = type->quick;
    player->pose.away = false;
    next_strike(sim);
    ability_enter(sim, type, type->states[0]);
    emit(sim, type->cue);
}

const char *ability_tap(Sim *sim) {
    if (leader_is(sim->world, IS_SUBMARINE)) {
        return submarine_tap(sim);
    }
    const AbilityType *tap = leaders_ability(sim, GESTURE_TAP);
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
    const AbilityType *hold = leaders_ability(sim, GESTURE_HOLD);
    if (!hold) {
        return ability_tap(sim);
    }
    const StateType *type = hold->states[0];
    const char *why = type->obstacle ? type->obstacle(sim) : NULL;
    if (!why) {
        begin(sim, hold);
    }
    return why;
}

bool ability_second_press(Sim *sim) {
    const AbilityType *first = pressed(sim, TF_ABILITY) ? ability_in_use(sim->game, sim->world) : NULL;
    const AbilityType *second = first ? leader_upgrade(sim, first, GESTURE_SECOND_PRESS) : NULL;
    if (!second || sim->world->player.age >= ability_reach(second, sim->tuning).window) {
        return false;
    }
    claim(sim, TF_ABILITY);
    ability_enter(sim, second, second->states[0]);
    return true;
}

void ability_release(Sim *sim) {
    const StateType *type = leader_state(sim->game, sim->world);
    (type->release ? type->release : cancel_action)(sim);
}

void forget_tap(Sim *sim) {
    Player *player = &sim->world->player;
    player->ability_ticks = player->ability_ticks < sim->tuning->hold_ticks ? 0 : player->ability_ticks;
}

static void cool_down(Sim *sim) {
    Player *player = &sim->world->player;
    player->action_cooldown = player->quick ? sim->tuning->horn_cooldown : sim->tuning->action_cooldown;
}

void tap_finish(Sim *sim) {
    Player *player = &sim->world->player;
    player->heading = vscale(vright(yaw_direction(sim->world->view.yaw)), player->pose.left ? -1 : 1);
    player_enter(sim, STATE_FREE);
    cool_down(sim);
}

static void interrupt(Sim *sim, EffectEnding why) {
    Player *player = &sim->world->player;
    /* It may be inside something that only its state let it into. */
    player->body.restless |= leader_is(sim->world, IS_DIGGING | IS_LEAPING);
    player->fly_window = leader_is(sim->world, IS_FLYING) ? 0 : player->fly_window;
    effects_interrupt(sim, why);
    player->pause_cooldown = sim->tuning->pause_cooldown;
    player_enter(sim, leader_is(sim->world, IS_SUBMARINE) ? STATE_SUBMARINE : STATE_FREE);
    forget_tap(sim);
    cool_down(sim);
}

void cancel_action(Sim *sim) {
    interrupt(sim, ENDS_ON_CANCEL);
}

void player_spring(Sim *sim, float speed, int32_t jump_cooldown) {
    Player *player = &sim->world->player;
    interrupt(sim, ENDS_ON_SPRING);
    player->jump_cooldown = jump_cooldown;
    body_launch(&player->body, speed);
}

Strike strike_ahead(const Sim *sim, uint32_t tags, float near, Vec3 size) {
    const Player *player = &sim->world->player;
    Vec3 middle = vmad(vraise(player->body.pos, sim->tuning->reach_height), player->heading, near + size.z * 0.5F);
    return (Strike){tags, player->strike, middle, player->heading, size, NULL};
}
