#ifndef SIM_COMMANDS_TAPPING_KEY_H
#define SIM_COMMANDS_TAPPING_KEY_H

#include "sim/commands/mash.h"

/* The choices after it are the inputs from TF_JUMP on. */
enum { TAPPING_LEFT_RIGHT };

typedef struct TappingKey {
    int32_t key;
    Mash mash;
} TappingKey;

typedef struct TappingKeyState {
    MashState mash;
    Bool forgiven; /* the wrong direction has counted since the last right one */
} TappingKeyState;

#endif
