#include "sim/objects/ropes.h"

const Ropes *world_ropes(const Game *game, const World *world) {
    return game->layout.ropes ? WORLD_READ(world, Ropes, game->layout.ropes) : NULL;
}

static Ropes *ropes_of(Sim *sim) {
    return sim->game->layout.ropes ? WORLD_AT(sim->world, Ropes, sim->game->layout.ropes) : NULL;
}

void ropes_age(Sim *sim) {
    Ropes *ropes = ropes_of(sim);
    if (ropes) {
        ropes->stale = ropes->count > 0;
    }
}

void ropes_sweep(Sim *sim) {
    Ropes *ropes = ropes_of(sim);
    if (ropes && ropes->stale) {
        *ropes = (Ropes){0};
    }
}

void rope_add(Sim *sim, Rope rope) {
    ropes_sweep(sim);
    Ropes *ropes = ropes_of(sim);
    if (ropes && ropes->count < ROPES_MAX) {
        ropes->items[ropes->count++] = rope;
    }
}
