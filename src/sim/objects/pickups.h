#ifndef SIM_OBJECTS_PICKUPS_H
#define SIM_OBJECTS_PICKUPS_H

#include "sim/objects/types.h"

typedef struct Pickup {
    int32_t item; /* only an `item` has one */
    int32_t count;
} Pickup;

/* Its body stays in its place while it is carried, so a boomerang that never comes home loses nothing. */
typedef struct PickupState {
    int32_t carrier; /* the Boomerang.strike of the toss that carries it, or 0 */
    Bool returned;   /* it has been put back, and waits for the leader to step off it */
} PickupState;

#endif
