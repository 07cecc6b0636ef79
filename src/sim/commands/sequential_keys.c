#include "sim/commands/sequential_keys.h"

#include "base/random.h"
#include "sim/sim.h"

enum { LEAD_IN = 1, LINGER = 30 };

static const Field PARAMS[] = {
    {PROP(SequentialKeys, timer, INT), .initial = "300", .min = 1, .max = 36000, .unit = "ticks",
     .doc = "The time for the whole sequence."},
    {PROP(SequentialKeys, count, INT), .initial = "6", .min = 1, .max = SEQUENCE_MAX,
     .doc = "How many inputs there are."},
    {PROP(SequentialKeys, hidden, BOOL), .doc = "Each input is shown only when its turn comes."},
    {PROP(SequentialKeys, endless, BOOL), .doc = "It starts again instead of failing."},
};

static const Field STATE_FIELDS[] = {
    {STATE(SequentialKeysState, keys, INT, INCIDENTAL)},
    {STATE(SequentialKeysState, done, INT, INCIDENTAL)},
    {STATE(SequentialKeysState, ticks, INT, INCIDENTAL)},
    {STATE(SequentialKeysState, rest, INT, INCIDENTAL)},
};
const Record SEQUENTIAL_KEYS_STATE_RECORD = {RECORD(SequentialKeysState, STATE_FIELDS)};

static void start(Sim *sim, const void *params, void *memory) {
    const SequentialKeys *sequence = params;
    SequentialKeysState *state = memory;
    for (int32_t i = 0; i < sequence->count; i++) {
        state->keys[i] = random_int(&sim->world->random, TF_UP, TF_SWITCH);
    }
}

static void perfect(Sim *sim, const void *params, void *memory) {
    (void)sim;
    ((SequentialKeysState *)memory)->done = ((const SequentialKeys *)params)->count;
}

static void slip(Sim *sim, const SequentialKeys *sequence, SequentialKeysState *state, int32_t linger) {
    if (sequence->endless) {
        state->rest = linger + LEAD_IN;
        emit(sim, EVENT_SLIP);
    } else {
        command_finish(sim, OUTCOME_FAIL, linger);
    }
}

static void update(Sim *sim, const void *params, void *memory) {
    const SequentialKeys *sequence = params;
    SequentialKeysState *state = memory;
    if (state->rest > 0) {
        if (--state->rest == 0) {
            state->done = state->ticks = 0;
        }
        return;
    }
    if (sim->world->command.tick <= LEAD_IN) {
        return;
    }
    state->ticks++;
    if (pressed(sim, (TfKey)state->keys[state->done])) {
        if (++state->done == sequence->count) {
            command_finish(sim, OUTCOME_SUCCESS, LINGER);
            return;
        }
        emit(sim, EVENT_BEEP);
    } else if (sim->pressed) {
        slip(sim, sequence, state, LINGER);
        return;
    }
    if (state->ticks >= command_deadline(&sim->world->command, sequence->timer)) {
        slip(sim, sequence, state, 0);
    }
}

static int32_t score(const Command *command, const void *params, const void *state) {
    (void)command;
    return score_count(((const SequentialKeysState *)state)->done, ((const SequentialKeys *)params)->count);
}

const CommandType SEQUENTIAL_KEYS = {
    .name = "sequential_keys",
    .doc = "Press a random row of inputs in order, before the time is up.",
    .scoring = "The share of the inputs that were pressed before it ended, rounded up.",
    .params = {RECORD(SequentialKeys, PARAMS)},
    .state = {RECORD(SequentialKeysState, STATE_FIELDS)},
    .start = start,
    .perfect = perfect,
    .update = update,
    .score = score,
    .partial = true,
};
