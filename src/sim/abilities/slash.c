#include "sim/abilities/table.h"
#include "sim/player/states.h"

/* The hop before a dash lasts until the leader lands, within these bounds. */
enum { HOP_LEAST = 6, HOP_MOST = 120 };

static void decide(Sim *sim) {
    Player *player = &sim->world->player;
    if (player->turned) {
        if (player->age >= HOP_MOST || (player->age >= HOP_LEAST && player->body.grounded)) {
            player_enter(sim, STATE_DASH);
        }
    } else if (player->age < sim->tuning->slash_windup) {
        if (leader_can(sim->game, sim->world, ABILITY_DASH) && claim(sim, TF_ABILITY)) {
            player->turned = true;
            player->age = 0;
            body_launch(&player->body, sim->tuning->hop_speed);
            emit(sim, EVENT_HOP);
        }
    } else if (player->age >= sim->tuning->slash_windup + sim->tuning->slash_ticks) {
        tap_finish(sim);
    }
}

static void strike(Sim *sim) {
    const Tuning *tuning = sim->tuning;
    const Player *player = &sim->world->player;
    if (!player->turned && player->age >= tuning->slash_windup) {
        Strike horn =
            strike_ahead(sim, TAG_HORN, 0, vec3(tuning->horn_width, tuning->horn_height, tuning->horn_length));
        objects_strike(sim, &horn);
    }
}

const StateType SLASH_STATE = {.kinds = IS_ACTION, .stands = true, .decide = decide, .strike = strike};

static Reach reach(const Tuning *tuning) {
    return (Reach){.length = tuning->horn_length, .radius = tuning->horn_width / 2};
}

const AbilityType SLASH_ABILITY = {
    .name = "slash",
    .title = "Slash",
    .how = "Tap to cut and push.",
    .gesture = GESTURE_TAP,
    .tags = TAG_HORN,
    .kinds = IS_ACTION,
    .preferred = true,
    .reach = reach,
};
