#ifndef SIM_OBJECTS_PUSH_ROCK_H
#define SIM_OBJECTS_PUSH_ROCK_H

#include "sim/objects/types.h"

typedef enum RockMode { ROCK_PLAIN, ROCK_ICE_X, ROCK_ICE_Z, ROCK_ICE, ROCK_PLAIN_X, ROCK_PLAIN_Z } RockMode;

typedef struct PushRock {
    int32_t mode;
    float launch, push;
    Bool keep_height, tumble, full_arc, stop_at_edges, stop_at_steps, hops_off_ice;
} PushRock;

typedef struct PushRockState {
    Vec3 direction; /* level, and zero when it has no horizontal speed */
    Bool sliding;
    int32_t flight; /* ticks since it was launched; 0 when it was not */
    int32_t melt;   /* ticks off ice since it was last struck */
} PushRockState;

static inline bool push_rock_is_cube(const PushRock *rock) {
    return rock->mode == ROCK_ICE || rock->mode == ROCK_ICE_X || rock->mode == ROCK_ICE_Z;
}

/* Brings in a part at rest at `pos`, or up to its own width farther from the leader. Returns false, and changes
 * nothing, if there is no room for it. */
bool push_rock_bring(Sim *sim, Obj obj, Vec3 pos);

/* A part stays gone, and its owner is woken. Any other is back where it began. */
void push_rock_shatter(Sim *sim, Obj obj);

/* Whether the rock shows its arrow, and which way a slash from where the leader stands would send it. */
bool push_rock_arrow(const Game *game, const World *world, const ObjectDef *def, Vec3 *direction);

bool push_rock_shaking(const Game *game, const World *world, const ObjectDef *def);

#endif
