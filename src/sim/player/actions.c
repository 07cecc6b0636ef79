/* How abilities begin and end. */
#include "sim/abilities/use.h"
#include "sim/player/states.h"

static const AbilityType *last_with(const Game *game, uint32_t abilities, Gesture gesture) {
    const AbilityType *found = NULL;
    EACH_ABILITY (ability, abilities) {
        found = ability_type(game, ability)->gesture == gesture ? ability_type(game, ability) : found;
    }
    return found;
}

/* The ability that this gesture uses, or NULL. A later one takes the place of an earlier, and a partner's counts if
 * the members ahead of it have none. */
static const AbilityType *leaders_ability(const Sim *sim, Gesture gesture) {
    const Party *party = &sim->world->party;
    uint32_t usable = leader_abilities(sim->game, sim->world);
    const AbilityType *found = NULL;
    for (int32_t place = 0; place < party->count && !found; place++) {
        found = last_with(sim->game, usable & game_member(sim->game, party->order[place])->abilities, gesture);
    }
    return found;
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

static const char *obstacle(Sim *sim, const AbilityType *type) {
    if (type->air_uses &&
        own_abilities(sim->game, sim->world)->air_uses[ability_index(sim->game, type)] >= type->air_uses) {
        return "air_uses";
    }
    if (type->refuse) {
        return type->refuse(type, sim);
    }
    if (leader_is(sim->world, IS_RESIZED) && !(type->states[0]->kinds & IS_OWN_ABILITY)) {
        return "resized";
    }
    return type->states[0]->obstacle ? type->states[0]->obstacle(sim) : NULL;
}

/* Returns why it could not, or NULL. */
static const char *begin(Sim *sim, const AbilityType *type) {
    Player *player = &sim->world->player;
    const char *why = obstacle(sim, type);
    if (why) {
        return why;
    }
    player->quick = type->quick;
    player->pose.away = false;
    next_strike(sim);
    ability_enter(sim, type, type->states[0]);
    if (!(type->states[0]->kinds & IS_OWN_ABILITY)) {
        emit(sim, type->cue);
    }
    return NULL;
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
    return begin(sim, tap);
}

const char *ability_hold(Sim *sim) {
    if (leader_is(sim->world, IS_SUBMARINE)) {
        return "submarine";
    }
    const AbilityType *hold = leaders_ability(sim, GESTURE_HOLD);
    return hold ? begin(sim, hold) : ability_tap(sim);
}

/* Those with a limit come first, or one without would never leave them a press. */
const char *ability_air_jump(Sim *sim) {
    const char *why = "no_footing";
    uint32_t abilities = leader_abilities(sim->game, sim->world);
    for (int limited = 1; limited >= 0; limited--) {
        EACH_ABILITY (ability, abilities) {
            const AbilityType *type = ability_type(sim->game, ability);
            if (why && type->gesture == GESTURE_AIR_JUMP && (type->air_uses > 0) == limited) {
                why = begin(sim, type);
            }
        }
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
    if (second->states[0]->kinds & IS_OWN_ABILITY) {
        const char *why = begin(sim, second);
        sim->events->refused[TF_ABILITY] = why;
        sim->world->player.ability_claimed = true;
        return !why;
    }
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
