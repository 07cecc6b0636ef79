#include "sim/abilities/table.h"
#include "sim/player/states.h"

static void decide(Sim *sim) {
    if (sim->world->player.age >= sim->tuning->slash_windup + sim->tuning->slash_ticks) {
        tap_finish(sim);
    }
}

static void strike(Sim *sim) {
    const Tuning *tuning = sim->tuning;
    const Player *player = &sim->world->player;
    if (player->age >= tuning->slash_windup) {
        Strike horn =
            strike_ahead(sim, TAG_HORN, 0, vec3(tuning->horn_width, tuning->horn_height, tuning->horn_length));
        objects_strike(sim, &horn);
    }
}

static const StateType SLASH_STATE = {
    .name = "slash", .clip = "slash", .stands = true, .decide = decide, .strike = strike};

static Reach reach(const Tuning *tuning) {
    return (Reach){.length = tuning->horn_length, .radius = tuning->horn_width / 2};
}

const AbilityType SLASH_ABILITY = {
    .name = "slash",
    .title = "Slash",
    .how = "Tap to cut and push.",
    .gesture = GESTURE_TAP,
    .tags = TAG_HORN,
    .preferred = true,
    .reach = reach,
    .quick = true,
    .cue = EVENT_SLASH,
    .states = {&SLASH_STATE},
};
