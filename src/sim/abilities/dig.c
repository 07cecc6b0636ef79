#include "sim/abilities/table.h"
#include "sim/player/states.h"

/* For a while after coming up, the leader uncovers the dig spots that it touches. */
typedef struct Uproot {
    int32_t ticks; /* left */
} Uproot;

static const Field FIELDS[] = {{STATE(Uproot, ticks, INT, TIMER)}};

static const char *obstacle(const Sim *sim) {
    const Body *body = &sim->world->player.body;
    return !body->grounded ? "airborne" : body->surface == SURFACE_NO_DIG ? "no_dig" : NULL;
}

static bool inside(Sim *sim, uint32_t traits) {
    return trait_around(sim, traits, sim->world->player.body.pos) != NONE;
}

static void uproot(Sim *sim) {
    Strike strike = strike_ahead(sim, TAG_UPROOT, 0, vec3(0, 0, 0));
    strike.size = member_form(sim->game).size;
    strike.middle = vraise(sim->world->player.body.pos, strike.size.y * 0.5F);
    strike.along = vec3(0, 0, 1);
    objects_strike(sim, &strike);
}

static EffectStatus update(Sim *sim, void *state) {
    Uproot *left = state;
    left->ticks--;
    uproot(sim);
    return left->ticks > 0 ? EFFECT_GOES_ON : EFFECT_OVER;
}

static void come_up(Sim *sim) {
    cancel_action(sim);
    emit(sim, EVENT_SURFACE);
    if (sim->tuning->uproot_ticks > 0) {
        Uproot *left = effect_begin(sim, &DIG_ABILITY);
        left->ticks = sim->tuning->uproot_ticks;
    }
    uproot(sim);
}

static void decide(Sim *sim) {
    if (obstacle(sim) && !inside(sim, TRAIT_DIGGABLE)) {
        come_up(sim);
    }
}

static void release(Sim *sim) {
    if (!inside(sim, TRAIT_DIGGABLE | TRAIT_KEEP_DIG)) {
        come_up(sim);
    }
}

static void steer(Sim *sim) {
    walk_at(sim, sim->tuning->dig_pace);
}

static const StateType DIG_STATE = {
    .name = "dig", .clip = "dig", .kinds = IS_DIGGING, .release = release, .decide = decide, .steer = steer};

static void sink(Sim *sim) {
    if (obstacle(sim)) {
        cancel_action(sim);
    } else if (sim->world->player.age >= sim->tuning->burrow_ticks) {
        ability_enter(sim, &DIG_ABILITY, &DIG_STATE);
    }
}

static const StateType BURROW_STATE = {
    .name = "burrow", .clip = "burrow", .kinds = IS_SINKING, .stands = true, .obstacle = obstacle, .decide = sink};

static Reach reach(const Tuning *tuning) {
    return (Reach){.speed = tuning->walk_speed * tuning->dig_pace};
}

const AbilityType DIG_ABILITY = {
    .name = "dig",
    .title = "Dig",
    .how = "Hold to travel under the ground.",
    .look = "mound",
    .gesture = GESTURE_HOLD,
    .tags = TAG_UPROOT,
    .reach = reach,
    .cue = EVENT_BURROW,
    .states = {&BURROW_STATE, &DIG_STATE},
    .effect = {.name = "uproot", .state = {RECORD(Uproot, FIELDS)}, .ends_on = ENDS_ON_PLACING, .update = update},
};
