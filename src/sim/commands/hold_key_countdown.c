#include "sim/commands/hold_key_countdown.h"

#include "sim/sim.h"

enum { LEAD_IN = 9, SUCCESS_LINGER = 18 };

static const Field PARAMS[] = {
    {PROP(HoldKeyCountdown, timer, INT), .initial = "20", .min = 1, .max = 36000, .unit = "ticks",
     .doc = "The time between timepoints, and the time to let go in after the last."},
    {PROP(HoldKeyCountdown, points, INT), .initial = "4", .min = 2, .max = 100,
     .doc = "How many timepoints there are."},
    {PROP(HoldKeyCountdown, key, CHOICE), .choices = KEY_NAMES, .initial = "down", .doc = "The input to hold."},
    {PROP(HoldKeyCountdown, demo, BOOL), .doc = "The count waits for the right input, so it cannot fail."},
};

static const Field STATE_FIELDS[] = {
    {STATE(HoldKeyCountdownState, passed, INT, INCIDENTAL)},
    {STATE(HoldKeyCountdownState, ticks, INT, INCIDENTAL)},
};

static void update(Sim *sim, const void *params, void *memory) {
    const HoldKeyCountdown *countdown = params;
    HoldKeyCountdownState *state = memory;
    if (sim->world->command.tick <= LEAD_IN) {
        return;
    }
    bool down = held(sim, (TfKey)countdown->key);
    bool letting_go = state->passed == countdown->points;
    state->ticks += state->ticks < countdown->timer;
    if (letting_go && !down) {
        command_finish(sim, OUTCOME_SUCCESS, SUCCESS_LINGER);
    } else if (state->ticks < countdown->timer) {
        return;
    } else if (!letting_go && (down || state->passed == 0)) {
        *state = (HoldKeyCountdownState){.passed = state->passed + 1};
        emit(sim, state->passed == countdown->points ? EVENT_READY : EVENT_BEEP);
    } else if (!countdown->demo && !sim->world->command.demo) {
        command_finish(sim, OUTCOME_FAIL, 0);
    }
}

const CommandType HOLD_KEY_COUNTDOWN = {
    .name = "hold_key_countdown",
    .doc = "Hold an input from the second timepoint on, and let go after the last.",
    .params = {RECORD(HoldKeyCountdown, PARAMS)},
    .state = {RECORD(HoldKeyCountdownState, STATE_FIELDS)},
    .update = update,
};
