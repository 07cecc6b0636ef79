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
    {STATE(HoldKeyCountdownState, waiting, BOOL, INCIDENTAL)},
    {STATE(HoldKeyCountdownState, down, BOOL, INCIDENTAL)},
};

static void perfect(Sim *sim, const void *params, void *memory) {
    (void)sim;
    ((HoldKeyCountdownState *)memory)->passed = ((const HoldKeyCountdown *)params)->points;
}

static void update(Sim *sim, const void *params, void *memory) {
    const HoldKeyCountdown *countdown = params;
    HoldKeyCountdownState *state = memory;
    Command *command = &sim->world->command;
    if (command->tick <= LEAD_IN) {
        return;
    }
    bool down = held(sim, (TfKey)countdown->key);
    bool let_go = state->down && !down;
    state->down = down;
    if (!state->waiting) {
        state->ticks++;
    }

    int32_t now = state->passed * countdown->timer + state->ticks;
    int32_t ready = countdown->points * countdown->timer;
    Window window = command_window(command, ready + 1, ready + countdown->timer);
    if (let_go && command_try(command, window, now)) {
        command_finish(sim, OUTCOME_SUCCESS, SUCCESS_LINGER);
        return;
    }
    /* Holding is no try, so forget any that was taken back. */
    if (down) {
        command->timed = command->miss = command->offset = 0;
    }

    int32_t seen = now - command->assists.lag;
    bool must_hold = seen % countdown->timer == 0 && seen > countdown->timer && seen <= ready;
    state->waiting = (must_hold && !down) || now >= window.last;
    if (state->waiting) {
        if (!command_demo(command, countdown->demo)) {
            command_finish(sim, OUTCOME_FAIL, 0);
        }
    } else if (state->ticks == countdown->timer && state->passed < countdown->points) {
        state->passed++;
        state->ticks = 0;
        emit(sim, state->passed == countdown->points ? EVENT_READY : EVENT_BEEP);
    }
}

const CommandType HOLD_KEY_COUNTDOWN = {
    .name = "hold_key_countdown",
    .doc = "Hold an input from the second timepoint on, and let go after the last.",
    .params = {RECORD(HoldKeyCountdown, PARAMS)},
    .state = {RECORD(HoldKeyCountdownState, STATE_FIELDS)},
    .perfect = perfect,
    .update = update,
};
