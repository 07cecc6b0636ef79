#include "sim/commands/mash.h"

#include "sim/sim.h"

enum {
    PER_FILL = MASH_FULL / 80,
    PER_DRAIN = MASH_FULL / 200,
    LINGER = 21,
    HOLD_TICKS = 60,
    HOLD_TAP_EVERY = 6,
    UNTIMED_SEQUENCE_TICKS = 300,
};

static const Field PARAMS[] = {
    {PROP(Mash, timer, INT), .initial = "180", .max = 36000, .unit = "ticks",
     .doc = "The time to fill the bar in. With 0 there is no limit, and it cannot fail."},
    {PROP(Mash, fill, FLOAT), .initial = "8", .min = 0.1F, .max = 160,
     .doc = "A press adds this many 80ths of the bar."},
    {PROP(Mash, drain, FLOAT), .initial = "1", .max = 80,
     .doc = "Each tick takes this many 200ths of the bar: at least 1, but no more than half of `fill`."},
    {PROP(Mash, sequence, INT), .initial = "6", .min = 1, .max = SEQUENCE_MAX,
     .doc = "How many inputs there are for a player who has chosen sequences instead of mashing."},
};
const Record MASH_RECORD = {RECORD(Mash, PARAMS)};

static const Field STATE_FIELDS[] = {
    {STATE(MashState, bar, INT, INCIDENTAL)},
    {STATE(MashState, ticks, INT, INCIDENTAL)},
    {STATE(MashState, key, INT, INCIDENTAL)},
    {NESTED(MashState, sequence, SEQUENTIAL_KEYS_STATE_RECORD)},
};
const Record MASH_STATE_RECORD = {RECORD(MashState, STATE_FIELDS)};

SequentialKeys mash_sequence(const Mash *mash, bool hidden) {
    return (SequentialKeys){.timer = mash->timer ? mash->timer : UNTIMED_SEQUENCE_TICKS,
                            .count = mash->sequence,
                            .hidden = hidden,
                            .endless = mash->timer == 0};
}

void mash_start(Sim *sim, const Mash *mash, MashState *state, TfKey key) {
    state->key = key;
    if (mash_is_sequence(&sim->world->command)) {
        SequentialKeys sequence = mash_sequence(mash, false);
        SEQUENTIAL_KEYS.start(sim, &sequence, &state->sequence);
    }
}

void mash_perfect(const Mash *mash, MashState *state) {
    state->bar = MASH_FULL;
    state->sequence.done = mash->sequence;
}

int32_t mash_score(const Command *command, const Mash *mash, const MashState *state) {
    return mash_is_sequence(command) ? score_count(state->sequence.done, mash->sequence)
                                     : state->bar / (MASH_FULL / SCORE_MAX);
}

static int32_t rounded(float amount) {
    return (int32_t)(amount + 0.5F);
}

/* Holding takes at most half of the time, whatever the bar asks of a masher. */
static int32_t hold_gain(const Mash *mash) {
    int32_t ticks = mash->timer ? clampi(mash->timer / 2, 1, HOLD_TICKS) : HOLD_TICKS;
    return (MASH_FULL + ticks - 1) / ticks;
}

void mash_update(Sim *sim, const Mash *mash, MashState *state, MashInput effort) {
    const Command *command = &sim->world->command;
    if (mash_is_sequence(command)) {
        SequentialKeys sequence = mash_sequence(mash, false);
        SEQUENTIAL_KEYS.update(sim, &sequence, &state->sequence);
        return;
    }
    state->ticks = command->tick;
    bool holding = command->assists.mash == TF_MASH_HOLD && effort.held;
    int32_t change = effort.pressed ? rounded(mash->fill * PER_FILL) : 0;
    if (holding) {
        change = clampi(change, hold_gain(mash), INT32_MAX);
    } else if (effort.drains) {
        change -= rounded(minf(maxf(mash->drain, 1), mash->fill / 2) * PER_DRAIN);
    }
    state->bar = clampi((int64_t)state->bar + change, 0, MASH_FULL);
    if (effort.pressed || (holding && command->tick % HOLD_TAP_EVERY == 0)) {
        emit(sim, EVENT_TAP);
    }
    if (state->bar == MASH_FULL) {
        command_finish(sim, OUTCOME_SUCCESS, LINGER);
    } else if (mash->timer && command->tick >= command_deadline(command, mash->timer)) {
        command_finish(sim, OUTCOME_FAIL, LINGER);
    }
}
