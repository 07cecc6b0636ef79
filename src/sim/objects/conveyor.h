#ifndef SIM_CONVEYOR_H
#define SIM_CONVEYOR_H

#include "sim/vec.h"

typedef struct Conveyor {
    Vec3 velocity;
} Conveyor;

#endif
