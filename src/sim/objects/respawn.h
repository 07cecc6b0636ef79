#ifndef SIM_OBJECTS_RESPAWN_H
#define SIM_OBJECTS_RESPAWN_H

#include "sim/objects/types.h"

typedef struct Respawn {
    Vec3 point;
    Bool has_point;
} Respawn;

#endif
