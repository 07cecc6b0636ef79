/* Ticks and draws each of the room's objects in its style. */
#ifndef STAGE_OBJECTS_OBJECTS_H
#define STAGE_OBJECTS_OBJECTS_H

#include "stage/actor.h"
#include "stage/context.h"

/* Both arrays are indexed as the room's objects are. */
typedef struct StagedObjects {
    Actor *actors;
    struct Style *styles;
} StagedObjects;

StagedObjects *objects_new(const Game *game);
void objects_free(StagedObjects *objects);

void objects_reset(Stage *stage, const World *world);
void objects_tick(Stage *stage, const World *world);
void objects_draw(Stage *stage);
/* The point just over an object's picture. */
Vec3 object_top(const Stage *stage, int32_t object);

#endif
