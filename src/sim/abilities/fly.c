#include "sim/abilities/table.h"
#include "sim/player/states.h"

static const char *obstacle(const Sim *sim) {
    const Player *player = &sim->world->player;
    if (sim->world->party.count < 2) {
        return "alone";
    }
    return player->ability_spent ? "ability_spent" : player->fly_window == 0 ? "airborne" : NULL;
}

static void begin(Sim *sim) {
    sim->world->player.course = sim->world->player.body.pos;
}

static void decide(Sim *sim) {
    if (sim->world->player.age >= sim->tuning->fly_ticks) {
        cancel_action(sim);
        sim->world->player.ability_spent = true;
    }
}

static void steer(Sim *sim) {
    const Player *player = &sim->world->player;
    walk_at(sim, sim->tuning->fly_pace);
    sim->move.hover = true;
    sim->move.climb = maxf(player->course.y + sim->tuning->fly_height - player->body.pos.y, 0) * sim->tuning->fly_rate;
}

static const StateType FLY_STATE = {.name = "fly",
                                    .clip = "fly",
                                    .kinds = IS_FLYING,
                                    .obstacle = obstacle,
                                    .begin = begin,
                                    .decide = decide,
                                    .steer = steer};

static Reach reach(const Tuning *tuning) {
    return (Reach){
        .speed = tuning->walk_speed * tuning->fly_pace, .ticks = tuning->fly_ticks, .window = tuning->fly_after_jump};
}

const AbilityType FLY_ABILITY = {
    .name = "fly",
    .title = "Flight",
    .how = "Hold to carry the party through the air.",
    .gesture = GESTURE_HOLD,
    .reach = reach,
    .cue = EVENT_FLY,
    .states = {&FLY_STATE},
};
