#ifndef SIM_OBJECTS_WATER_H
#define SIM_OBJECTS_WATER_H

#include "sim/objects/object.h"

typedef struct Water {
    Bool warm;
    Bool tiled;
} Water;

#endif
