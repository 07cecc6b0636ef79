#include "sim/abilities/table.h"
#include "sim/player/states.h"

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

void uproot_update(Sim *sim) {
    if (sim->world->player.uproot_ticks > 0) {
        sim->world->player.uproot_ticks--;
        uproot(sim);
    }
}

static void come_up(Sim *sim) {
    cancel_action(sim);
    emit(sim, EVENT_SURFACE);
    sim->world->player.uproot_ticks = sim->tuning->uproot_ticks;
    uproot(sim);
}

static void sink(Sim *sim) {
    if (obstacle(sim)) {
        cancel_action(sim);
    } else if (sim->world->player.age >= sim->tuning->burrow_ticks) {
        player_enter(sim, STATE_DIG);
    }
}

const StateType BURROW_STATE = {.kinds = IS_SINKING, .stands = true, .obstacle = obstacle, .decide = sink};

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

const StateType DIG_STATE = {.kinds = IS_DIGGING, .release = release, .decide = decide, .steer = steer};

static Reach reach(const Tuning *tuning) {
    return (Reach){.speed = tuning->walk_speed * tuning->dig_pace};
}

const AbilityType DIG_ABILITY = {
    .name = "dig",
    .title = "Dig",
    .how = "Hold to travel under the ground.",
    .gesture = GESTURE_HOLD,
    .tags = TAG_UPROOT,
    .kinds = IS_DIGGING,
    .reach = reach,
};
