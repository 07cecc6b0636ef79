#ifndef SIM_OBJECTS_LOGIC_H
#define SIM_OBJECTS_LOGIC_H

#include "sim/objects/object.h"

/* The `update` of a type that only senses, which must not go on saying what it last saw once it is gone. */
bool inactive_when_absent(Sim *sim, Obj obj);

#endif
