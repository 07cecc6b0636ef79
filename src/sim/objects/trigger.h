#ifndef SIM_OBJECTS_TRIGGER_H
#define SIM_OBJECTS_TRIGGER_H

#include "sim/objects/types.h"

typedef struct Trigger {
    int32_t steps;
    Bool once;
} Trigger;

#endif
