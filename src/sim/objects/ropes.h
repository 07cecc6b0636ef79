/* The ropes and beams that scripts have drawn in the last tick. They decide nothing, and are in the World, at
 * `layout.ropes`, only so that a paused or rewound picture has them. */
#ifndef SIM_OBJECTS_ROPES_H
#define SIM_OBJECTS_ROPES_H

#include "sim/sim.h"

enum { ROPES_MAX = 16 };

typedef struct Rope {
    Vec3 from, to;
    int32_t holder; /* an actor, whose position `from` is relative to; or NONE */
    uint32_t color; /* 0xRRGGBB */
    float width;
    Bool beam;
    Text tip; /* a look, or 0 */
} Rope;

typedef struct Ropes {
    int32_t count;
    Bool stale; /* they are the last tick's */
    Rope items[ROPES_MAX];
} Ropes;

/* NULL in a game without any. */
const Ropes *world_ropes(const Game *game, const World *world);

/* It is left out if there is no room for it. */
void rope_add(Sim *sim, Rope rope);

/* As a tick begins, and as it ends unless it paused the game. Those that were not drawn between the two are gone. */
void ropes_age(Sim *sim);
void ropes_sweep(Sim *sim);

#endif
