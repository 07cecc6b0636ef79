/* What the leader's abilities put in the room, and the trails that they leave. */
#ifndef STAGE_ABILITIES_H
#define STAGE_ABILITIES_H

#include "stage/context.h"

typedef struct AbilityEffects {
    Eased shield, mound, boat, dive; /* from 0 to 1 */
} AbilityEffects;

void abilities_tick(Stage *stage, const World *world);
void abilities_draw(Stage *stage);

/* Where an effect that is in the room, and has a position, is drawn in this frame. */
Vec3 effect_position(const Stage *stage, const AbilityType *type);

#endif
