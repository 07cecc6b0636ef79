/* What party members and objects have in common: a clip, the paper flip, and squash. */
#ifndef STAGE_ACTOR_H
#define STAGE_ACTOR_H

#include "stage/context.h"
#include "stage/cutout.h"

/* What the eye alone sees of a party member or an object. */
typedef struct Actor {
    const char *clip;
    uint32_t clip_ticks;
    Eased turn;   /* degrees: 0 faces right, 180 left */
    Eased squash; /* positive is flattened */
    Eased active; /* from 0 to 1 */
    Eased roll;   /* degrees of a tumble towards `toward` */
    Vec3 toward;
    Vec3 pos; /* at the last tick */
    bool grounded;
} Actor;

void actor_play(Actor *actor, const char *clip);
void actor_turn(Actor *actor, bool left);
/* Squashes it on landing and stretches it on leaving the ground. */
void actor_move(Actor *actor, const Body *body);
Cutout actor_cutout(const Stage *stage, const Actor *actor, const char *look, Vec3 at);
bool actor_speaks(const World *world, int32_t actor);

#endif
