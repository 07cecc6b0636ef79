/* The built-in object types. */
#ifndef SIM_OBJECTS_TYPES_H
#define SIM_OBJECTS_TYPES_H

#include "sim/objects/object.h"

#define OBJECT_TYPES(TYPE) \
    TYPE(FLOE) \
    TYPE(MIND) \
    TYPE(PUSH_ROCK) \
    TYPE(PLATE) \
    TYPE(GATE) \
    TYPE(NPC) \
    TYPE(ICE_ZONE) \
    TYPE(ROCK_LIMIT) \
    TYPE(ROCK_ZONE) \
    TYPE(GOAL) \
    TYPE(DOOR) \
    TYPE(TRIGGER) \
    TYPE(SAVE_POINT) \
    TYPE(KEEP_DIG) \
    TYPE(PUSHER) \
    TYPE(CONVEYOR) \
    TYPE(RESPAWN) \
    TYPE(SPIKES) \
    TYPE(ENEMY) \
    TYPE(ITEM) \
    TYPE(BERRY) \
    TYPE(CAMERA_ZONE) \
    TYPE(INTERIOR) \
    TYPE(SWITCH) \
    TYPE(GRASS) \
    TYPE(BREAKABLE_ROCK) \
    TYPE(DIG_WALL) \
    TYPE(DIG_SPOT) \
    TYPE(CRANK) \
    TYPE(ICE_SWITCH) \
    TYPE(LOGIC) \
    TYPE(PLATFORM) \
    TYPE(SPRING) \
    TYPE(WIND) \
    TYPE(DROPLET) \
    TYPE(GEYSER) \
    TYPE(COIL) \
    TYPE(WATER)

#define DECLARE_OBJECT_TYPE(type) extern const ObjectType type;
OBJECT_TYPES(DECLARE_OBJECT_TYPE)

#endif
