#ifndef SIM_OBJECTS_DOOR_H
#define SIM_OBJECTS_DOOR_H

#include "sim/objects/object.h"

/* Where a party that comes in by this door of the room stands. */
Vec3 door_arrival(const Game *game, const Room *room, const ObjectDef *def);

/* The room that an object leads to, if it is a door that takes a press. Otherwise NONE. */
int32_t doorway_room(const Game *game, const ObjectDef *def);

#endif
