/* The picture of a battle. It stands in for the room between two wipes, on a set of its own about the origin. */
#ifndef STAGE_ARENA_ARENA_H
#define STAGE_ARENA_ARENA_H

#include "stage/context.h"

enum { ARENA_SOLID_COUNT = 3 };

/* What the arena keeps of a fighter to animate it. None of it is in the World. */
typedef struct FighterView {
    int32_t kind;                   /* kept while a foe vanishes */
    Eased room;                     /* from 0 to 1: how much of its place in the line it takes up */
    Eased place, flight;            /* its index; from 0 on the ground to 1 aloft */
    uint32_t happened[EVENT_KINDS]; /* the last tick of each, or 0 */
    Vec3 head, feet;                /* as last drawn */
} FighterView;

typedef struct Arena {
    FighterView fighters[FIGHTERS];
    bool retry;
} Arena;

extern const Solid ARENA_SOLIDS[ARENA_SOLID_COUNT];
void arena_reset(Stage *stage, const World *world);
void arena_tick(Stage *stage, const World *world, const Events *events);
/* Whether the frame being drawn is of a battle instead of the room. */
bool arena_shows(const Stage *stage);
/* Places the camera too. */
void arena_gather(Stage *stage);
void arena_wipe(Stage *stage);

#endif
