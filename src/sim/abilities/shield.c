#include "sim/abilities/table.h"
#include "sim/player/states.h"

/* It lasts through a switch. If the input is still down then, the new leader's own hold takes its place at once. */
static void decide(Sim *sim) {
    if (sim->world->player.switch_cooldown == 0 && held(sim, TF_ABILITY) &&
        !(leader_abilities(sim->game, sim->world) & ABILITY_BIT(ability_index(sim->game, &SHIELD_ABILITY)))) {
        player_enter(sim, STATE_FREE);
    }
}

static void steer(Sim *sim) {
    walk_at(sim, sim->tuning->shield_pace);
}

static const StateType SHIELD_STATE = {
    .name = "shield", .clip = "shield", .kinds = IS_SHIELDED, .decide = decide, .steer = steer};

static Reach reach(const Tuning *tuning) {
    return (Reach){.speed = tuning->walk_speed * tuning->shield_pace};
}

const AbilityType SHIELD_ABILITY = {
    .name = "shield",
    .title = "Shield",
    .how = "Hold to keep the party from harm.",
    .look = "shield",
    .gesture = GESTURE_HOLD,
    .reach = reach,
    .cue = EVENT_SHIELD,
    .states = {&SHIELD_STATE},
};
