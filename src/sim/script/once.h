/* What the running event has used up, so that it can be given back if fleeing or giving up cuts the event short. */
#ifndef SIM_SCRIPT_ONCE_H
#define SIM_SCRIPT_ONCE_H

#include "base/field.h"
#include "sim/game.h"

enum { ONCE_LOG_MAX = 32 }; /* beyond this many in one event, the earliest stay used */

typedef enum Cause { CAUSE_NONE, CAUSE_TOUCH, CAUSE_ACTIVE } Cause;

/* All zero between events. It outlasts a warp that has steps after it. */
typedef struct OnceLog {
    int32_t cause;
    int32_t room, object; /* what started the event */
    uint32_t visit;
    int32_t count;
    int32_t variables[ONCE_LOG_MAX]; /* the flags behind Yarn's `once` and `visited` */
    int32_t before[ONCE_LOG_MAX];
} OnceLog;

extern const Record ONCE_LOG_RECORD;

/* Starts an event of an object of this room: its own steps, or its `on_active`. */
void once_start(Sim *sim, int32_t object, Cause cause, int32_t first);

/* A step is about to set the variable. Setting a `once` that is already set keeps it used, come what may. */
void once_spend(Sim *sim, int32_t variable);

void once_give_back(Sim *sim);

#endif
