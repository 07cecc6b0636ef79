/* The members of the party in a room. */
#ifndef STAGE_PARTY_H
#define STAGE_PARTY_H

#include "stage/actor.h"
#include "stage/context.h"

/* A member of the party. */
typedef struct Figure {
    Actor actor;
    Vec3 offset_before, offset; /* from its body */
    Eased size;                 /* 0 underground and aboard */
    Eased pop;                  /* from 1 to 0 as it springs from the ground */
    Eased aloft;                /* from 0 on the ground to 1 in the air */
    Eased unseen;               /* from 0 to 1 as it fades from sight */
    Eased stature;              /* how much taller than usual it is drawn, as a part of that */
    bool gathered;
} Figure;

typedef struct Figures {
    Figure members[PARTY_MAX];
    uint32_t spin_ticks; /* since a switch began; 0 outside one */
} Figures;

void party_tick(Stage *stage, const World *world);
/* Where a member's feet are drawn; the leader's place is 0. */
Vec3 party_position(const Stage *stage, int32_t place);
void party_draw(Stage *stage);

#endif
