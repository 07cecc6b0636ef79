#include "sim/abilities/icicle.h"

#include "sim/bodies.h"
#include "sim/player/states.h"

static const Vec3 ICICLE_SIZE = {{1, 1.5F, 1}};

/* Only its tip meets solids, so that it drops past a bank into the water beside it. */
static const Form TIP = {{{0.02F, 0.02F, 0.02F}}, true};

static const Field FIELDS[] = {
    {STATE(Icicle, age, INT, TIMER)},
    {STATE(Icicle, tip, VEC3, INCIDENTAL)},
    {STATE(Icicle, fall, FLOAT, INCIDENTAL)},
    {STATE(Icicle, strike, INT, INCIDENTAL)},
};

static void begin(Sim *sim) {
    const Tuning *tuning = sim->tuning;
    Vec3 low = strike_ahead(sim, 0, tuning->freeze_ahead, vec3(0, 0, 0)).middle;
    Vec3 up = vec3(0, tuning->icicle_height - tuning->reach_height, 0);
    Hit hit;
    /* Under a ceiling it grows lower down, instead of on the roof. */
    float part = solid_ahead(sim, TIP, low, up, NONE, &hit) ? 0.5F * hit.contact.time : 1;
    Icicle *icicle = effect_begin(sim, &ICICLE_ABILITY);
    *icicle = (Icicle){.age = 1, .tip = vmad(low, up, part), .strike = next_strike(sim)};
    emit(sim, EVENT_ICICLE);
}

static void decide(Sim *sim) {
    if (sim->world->player.age >= sim->tuning->icicle_windup + sim->tuning->icicle_recovery) {
        tap_finish(sim);
    }
}

static const StateType ICICLE_STATE = {
    .name = "icicle", .clip = "icicle", .stands = true, .begin = begin, .decide = decide};

static EffectStatus update(Sim *sim, void *state) {
    const Tuning *tuning = sim->tuning;
    Icicle *icicle = state;
    if (icicle->age++ <= tuning->icicle_windup) {
        return EFFECT_GOES_ON;
    }
    icicle->fall = minf(icicle->fall + tuning->gravity * TICK_SECONDS, tuning->fall_speed);
    Vec3 from = icicle->tip;
    Vec3 delta = vec3(0, -icicle->fall * TICK_SECONDS, 0);
    Hit hit = {0};
    bool landed = solid_within(sim, TIP, from, NONE) || solid_ahead(sim, TIP, from, delta, NONE, &hit);
    Vec3 tip = icicle->tip = vmad(from, delta, landed ? hit.contact.time : 1);
    bool splashed = trait_within(sim, TRAIT_WATER, box_grow((Box){vraise(tip, 0.01F), from}, 0.002F));
    bool ends = landed || splashed || icicle->age > tuning->icicle_windup + tuning->icicle_ticks;

    Vec3 size = vraise(ICICLE_SIZE, from.y - tip.y);
    objects_strike(
        sim, &(Strike){TAG_FREEZE | TAG_ICICLE, icicle->strike, vraise(tip, size.y * 0.5F), vec3(0, 0, 1), size, NULL});
    if (ends) {
        emit_event(sim, (Event){.kind = splashed ? EVENT_SPLASH : EVENT_ICICLE_BREAK, .object = NONE, .at = tip});
    }
    return ends ? EFFECT_OVER : EFFECT_GOES_ON;
}

static Vec3 position(const void *state) {
    return ((const Icicle *)state)->tip;
}

static Reach reach(const Tuning *tuning) {
    return (Reach){.length = tuning->freeze_ahead, .radius = ICICLE_SIZE.x / 2, .window = tuning->icicle_window};
}

const AbilityType ICICLE_ABILITY = {
    .name = "icicle",
    .title = "Icicle",
    .how = "Tap twice to drop an icicle.",
    .look = "icicle",
    .gesture = GESTURE_SECOND_PRESS,
    .prerequisite = &FREEZE_ABILITY,
    .tags = TAG_FREEZE | TAG_ICICLE,
    .reach = reach,
    .states = {&ICICLE_STATE},
    .effect = {.name = "icicle",
               .state = {RECORD(Icicle, FIELDS)},
               .ends_on = ENDS_ON_CANCEL | ENDS_ON_SPRING,
               .update = update,
               .position = position},
};
