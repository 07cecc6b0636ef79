#include "sim/player/states.h"

static void steer(Sim *sim) {
    walk_at(sim, sim->tuning->shield_pace);
}

const StateType SHIELD_STATE = {.kinds = IS_SHIELDED, .steer = steer};
