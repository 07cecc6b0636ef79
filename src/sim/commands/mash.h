/* The bar that tapping_key and random_tapping_bar fill, and what the `mash` setting makes of it. */
#ifndef SIM_COMMANDS_MASH_H
#define SIM_COMMANDS_MASH_H

#include "sim/commands/sequential_keys.h"

/* The bar is a whole number, so that ten presses of a tenth fill it exactly. */
enum { MASH_FULL = 800000 };

typedef struct Mash {
    int32_t timer;
    float fill, drain;
    int32_t sequence;
} Mash;

typedef struct MashState {
    int32_t bar;
    int32_t ticks; /* the command's, which stop at the outcome */
    int32_t key;   /* the one to press next */
    SequentialKeysState sequence;
} MashState;

extern const Record MASH_RECORD, MASH_STATE_RECORD;

static inline bool mash_is_sequence(const Command *command) {
    return command->assists.mash == TF_MASH_SEQUENCE;
}

/* What stands in for the bar then. */
SequentialKeys mash_sequence(const Mash *mash, bool hidden);

void mash_start(Sim *sim, const Mash *mash, MashState *state, TfKey key);
void mash_perfect(const Mash *mash, MashState *state);

int32_t mash_score(const Command *command, const Mash *mash, const MashState *state);
#define MASH_SCORE \
    "How full the bar is at the end, rounded down. A sequence in its place scores as `sequential_keys` does."

typedef struct MashInput {
    bool pressed, held; /* an input that counts */
    bool drains;
} MashInput;

/* One tick of the bar, or of its sequence. */
void mash_update(Sim *sim, const Mash *mash, MashState *state, MashInput effort);

#endif
