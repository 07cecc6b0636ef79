#include "sim/abilities/freeze.h"

#include "sim/player/states.h"

static const Vec3 FROST_SIZE = {{1, 1, 2}};

static const Field FIELDS[] = {
    {STATE(Frost, ticks, INT, TIMER)},
    {STATE(Frost, middle, VEC3, INCIDENTAL)},
    {STATE(Frost, along, VEC3, INCIDENTAL)},
    {STATE(Frost, strike, INT, INCIDENTAL)},
};

static void begin(Sim *sim) {
    Strike volume = strike_ahead(sim, TAG_FREEZE, sim->tuning->freeze_ahead - FROST_SIZE.z * 0.5F, FROST_SIZE);
    Frost *frost = effect_begin(sim, &FREEZE_ABILITY);
    *frost = (Frost){sim->tuning->freeze_ticks, volume.middle, volume.along, volume.action};
}

/* The leader stands for as long as a second press would count. */
static void decide(Sim *sim) {
    const AbilityType *second = leader_upgrade(sim, &FREEZE_ABILITY, GESTURE_SECOND_PRESS);
    if (sim->world->player.age >= (second ? ability_reach(second, sim->tuning).window : sim->tuning->freeze_recovery)) {
        tap_finish(sim);
    }
}

static const StateType FREEZE_STATE = {
    .name = "freeze", .clip = "freeze", .stands = true, .begin = begin, .decide = decide};

static EffectStatus update(Sim *sim, void *state) {
    Frost *frost = state;
    objects_strike(sim, &(Strike){TAG_FREEZE, frost->strike, frost->middle, frost->along, FROST_SIZE, NULL});
    frost->ticks--;
    return frost->ticks > 0 ? EFFECT_GOES_ON : EFFECT_OVER;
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
    .reach = reach,
    .cue = EVENT_FREEZE,
    .states = {&FREEZE_STATE},
    .effect = {.name = "frost",
               .state = {RECORD(Frost, FIELDS)},
               .ends_on = ENDS_ON_CANCEL | ENDS_ON_SPRING,
               .update = update},
};
