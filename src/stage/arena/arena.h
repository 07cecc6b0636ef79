/* The picture of a battle. It stands in for the room between two wipes, on a set of its own about the origin. */
#ifndef STAGE_ARENA_ARENA_H
#define STAGE_ARENA_ARENA_H

#include "stage/context.h"

enum { ARENA_SOLID_COUNT = 3, ARENA_EFFECTS = 16 }; /* a further effect takes the place of the oldest */

/* What the arena keeps of a fighter to animate it. None of it is in the World. */
typedef struct FighterView {
    int32_t id, kind, owner; /* these and `look` are kept while a foe vanishes */
    Text look;
    Eased room;                     /* from 0 to 1: how much of its place in the line it takes up */
    Eased place;                    /* its index */
    Eased flight, sunk, away;       /* from 0 to 1, for each Position but the ground */
    Eased size;                     /* as its statuses scale it */
    uint32_t happened[EVENT_KINDS]; /* the last tick of each, or 0 */
    uint32_t moved;                 /* likewise, for a foe that traded places */
    Vec3 left;                      /* the home that it had then */
    Vec3 home, head, feet;          /* as last drawn */
} FighterView;

/* A look that a move has thrown up. */
typedef struct ArenaEffect {
    char look[BEAT_NAME_SIZE];
    int32_t fighter; /* its id, or 0 for the middle of the arena */
    uint32_t since;
} ArenaEffect;

/* What a move has asked of the camera, and the way there. */
typedef struct Direction {
    int32_t focus;
    float zoom;
    uint32_t kept; /* a bit for each fighter that a timed press needs in the frame */
    Shot from, drawn;
    uint32_t since;
    float ticks; /* that the way takes */
    Eased quake;
} Direction;

typedef struct Arena {
    FighterView fighters[FIGHTERS];
    ArenaEffect effects[ARENA_EFFECTS];
    uint32_t effect_count; /* ever */
    Direction direction;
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
