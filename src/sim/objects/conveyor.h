#ifndef SIM_OBJECTS_CONVEYOR_H
#define SIM_OBJECTS_CONVEYOR_H

#include "base/vec.h"

typedef struct Conveyor {
    Vec3 velocity;
} Conveyor;

#endif
