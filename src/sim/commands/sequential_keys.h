#ifndef SIM_COMMANDS_SEQUENTIAL_KEYS_H
#define SIM_COMMANDS_SEQUENTIAL_KEYS_H

#include "sim/commands/command.h"

enum { SEQUENCE_MAX = 12 };

typedef struct SequentialKeys {
    int32_t timer, count;
    Bool hidden, endless;
} SequentialKeys;

typedef struct SequentialKeysState {
    int32_t keys[SEQUENCE_MAX];
    int32_t done;  /* how many of them have been pressed */
    int32_t ticks; /* of this attempt's time */
    int32_t rest;  /* ticks until an endless one starts again after a wrong input */
} SequentialKeysState;

extern const Record SEQUENTIAL_KEYS_STATE_RECORD;

#endif
