/* Undoing an event that fleeing or giving up cuts short. If it has used up something that happens once, that is given
 * back, and so the event will run again. The flags, counters and items then go back to how they were at its start, or
 * its gifts and tolls would count twice. The copy of them lies at `layout.undo`, only in a game with enemies. */
#ifndef SIM_SCRIPT_ONCE_H
#define SIM_SCRIPT_ONCE_H

#include "base/field.h"
#include "sim/battle/growth.h"
#include "sim/game.h"

/* CAUSE_TOUCH is a touch that starts its event every time. */
typedef enum Cause { CAUSE_NONE, CAUSE_TOUCH, CAUSE_TOUCH_ONCE, CAUSE_ACTIVE } Cause;

/* All zero between events. It outlasts a warp that has steps after it. */
typedef struct OnceLog {
    int32_t cause;
    int32_t room, object; /* what started the event */
    uint32_t visit;
    Bool copied;   /* `layout.undo` has been filled */
    int32_t onces; /* how many Yarn `once`s and visits there are to give back */
} OnceLog;

extern const Record ONCE_LOG_RECORD;

/* Starts an event of an object of this room: its own steps, or its `on_active`. */
void once_start(Sim *sim, int32_t object, Cause cause, int32_t first);

/* Call the first before an event's steps run, and the second when it has ended. */
void once_begin(Sim *sim);
void once_finish(Sim *sim);

/* A step is about to set the variable. Setting a `once` that is already set says that it has run to its end. */
void once_spend(Sim *sim, int32_t variable, int32_t value);

/* A gain or loss that is not the event's doing, and outlasts its undoing. The item is NONE for berries. */
void once_keep(Sim *sim, int32_t item, int64_t count);

/* Likewise for stats that are raised. */
void once_keep_gains(Sim *sim, int32_t member, const Gains *gains);

/* Likewise all that the battle has changed, apart from its drops. Call it before the winnings are handed over. */
void once_keep_battle(Sim *sim);

void once_give_back(Sim *sim);

#endif
