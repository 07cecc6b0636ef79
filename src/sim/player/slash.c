#include "sim/player/states.h"

static void decide(Sim *sim) {
    if (sim->world->player.age >= sim->tuning->slash_windup + sim->tuning->slash_ticks) {
        tap_finish(sim);
    }
}

static void strike(Sim *sim) {
    const Tuning *tuning = sim->tuning;
    if (sim->world->player.age >= tuning->slash_windup) {
        Strike horn =
            strike_ahead(sim, TAG_HORN, 0, vec3(tuning->horn_width, tuning->horn_height, tuning->horn_length));
        objects_strike(sim, &horn);
    }
}

const StateType SLASH_STATE = {.kinds = IS_ACTION, .stands = true, .decide = decide, .strike = strike};
