/* Blocking: a button pressed shortly before a hit. It knows nothing of what hits, or how hard. */
#ifndef SIM_COMMANDS_BLOCK_H
#define SIM_COMMANDS_BLOCK_H

#include "base/field.h"

typedef enum Guard { GUARD_NONE, GUARD_BLOCK, GUARD_SUPER } Guard;

/* Starts zeroed. */
typedef struct Blocking {
    int32_t left;    /* ticks for which the last press still blocks, this one included */
    int32_t lockout; /* ticks until another press counts */
    int32_t linger;  /* ticks for which a super block covers further hits */
    Bool begun;      /* it has been updated */
    int32_t lag;     /* the display's, at that time: whoever hits does so this much later than its wind-up shows */
} Blocking;

extern const Record BLOCKING_RECORD;

/* Once in each tick in which a hit may be on its way, before that tick's hits. While a command runs, the
 * presses are that command's. */
void block_update(Sim *sim, Blocking *block);

/* After block_update, for the command that is itself a block. */
void block_take_presses(Sim *sim, Blocking *block);

/* How well a hit in this tick is blocked. */
Guard block_hit(Sim *sim, Blocking *block);

/* The same for one whose window is this many ticks instead of `block_ticks`. It comes after block_hit. */
Guard block_within(const Sim *sim, const Blocking *block, int32_t ticks);

#endif
