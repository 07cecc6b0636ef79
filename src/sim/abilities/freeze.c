#include "sim/abilities/table.h"
#include "sim/player/states.h"

static const Vec3 FROST_SIZE = {{1, 1, 2}};

static void begin(Sim *sim) {
    Strike volume = strike_ahead(sim, TAG_FREEZE, sim->tuning->freeze_ahead - FROST_SIZE.z * 0.5F, FROST_SIZE);
    sim->world->player.frost = (Frost){sim->tuning->freeze_ticks, volume.middle, volume.along, volume.action};
}

static void decide(Sim *sim) {
    bool icicle = leader_can(sim->game, sim->world, ABILITY_ICICLE);
    if (sim->world->player.age >= (icicle ? sim->tuning->icicle_window : sim->tuning->freeze_recovery)) {
        tap_finish(sim);
    } else if (icicle && claim(sim, TF_ABILITY)) {
        player_enter(sim, STATE_ICICLE);
    }
}

const StateType FREEZE_STATE = {.kinds = IS_ACTION, .stands = true, .begin = begin, .decide = decide};

void frost_update(Sim *sim) {
    Frost *frost = &sim->world->player.frost;
    if (frost->ticks == 0) {
        return;
    }
    objects_strike(sim, &(Strike){TAG_FREEZE, frost->strike, frost->middle, frost->along, FROST_SIZE});
    if (frost->ticks-- <= 1) {
        *frost = (Frost){0};
    }
}

static Reach reach(const Tuning *tuning) {
    return (Reach){.length = tuning->freeze_ahead + FROST_SIZE.z / 2, .radius = FROST_SIZE.x / 2};
}

const AbilityType FREEZE_ABILITY = {
    .name = "freeze",
    .title = "Freeze",
    .how = "Tap to turn things to ice.",
    .gesture = GESTURE_TAP,
    .tags = TAG_FREEZE,
    .kinds = IS_ACTION,
    .reach = reach,
};
