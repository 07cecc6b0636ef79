/* The part of the probe that says what the party has, and what changes it. */
#ifndef SIM_TRANSFERS_H
#define SIM_TRANSFERS_H

#include "sim/world.h"

/* A counter is a Variable, how many there are of an Item, all the experience gained, or health. The last stands for
 * wounds, points and raised stats together, and has no one value. */
static inline int32_t counter_of_item(const Game *game, int32_t item) {
    return (int32_t)game->variables.count + item;
}

static inline int32_t counter_of_experience(const Game *game) {
    return counter_of_item(game, (int32_t)game->items.count);
}

static inline int32_t counter_of_health(const Game *game) {
    return counter_of_experience(game) + 1;
}

int64_t probe_counter(const Game *game, const World *world, int32_t counter);

/* All the experience that it takes to reach a level. */
int64_t probe_experience_for(const Game *game, int64_t level);

typedef enum TransferKind {
    TRANSFER_GIVE,
    TRANSFER_TAKE,  /* or all there is */
    TRANSFER_ADD,   /* the amount may be negative */
    TRANSFER_PRICE, /* it is taken, and nothing happens unless there is that much */
    TRANSFER_SET,
    TRANSFER_LIMIT, /* nothing happens once there is that much */
} TransferKind;

/* Something that is done with a counter. */
typedef struct Transfer {
    TransferKind kind;
    int32_t counter;
    Amount amount;
    int32_t buys, tally; /* for a price, the counters that paying it raises; otherwise NONE */
    int32_t gain;        /* by how much */
} Transfer;

typedef struct TransferSink {
    void (*take)(void *context, Transfer transfer);
    void *context;
} TransferSink;

/* What a step does besides its transfers, taking time, and running its own lists of steps. */
typedef enum StepRole {
    STEP_ROLE_NONE,
    STEP_ROLE_SKIPS,   /* it may skip the steps after it */
    STEP_ROLE_ACTS,    /* anything else, such as moving the party */
    STEP_ROLE_UNKNOWN, /* it is one of the game's own */
} StepRole;

StepRole probe_step_transfers(const Game *game, const Step *step, TransferSink sink);
void probe_object_transfers(const Game *game, const ObjectDef *def, TransferSink sink);

/* Those of battles, and of using items. */
void probe_game_transfers(const Game *game, TransferSink sink);

#endif
