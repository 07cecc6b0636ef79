#include "sim/commands/press_key_timer.h"

#include "base/random.h"
#include "sim/sim.h"

enum { LINGER = 30 };

static const Field PARAMS[] = {
    {PROP(PressKeyTimer, timer, INT), .initial = "60", .min = 1, .max = 36000, .unit = "ticks",
     .doc = "How long it lasts."},
    {PROP(PressKeyTimer, key, CHOICE), .choices = KEY_NAMES, .initial = "jump", .doc = "The input to press."},
    {PROP(PressKeyTimer, window, INT), .initial = "30", .min = 1, .max = 36000, .unit = "ticks",
     .doc = "The time at its end in which a press succeeds."},
    {PROP(PressKeyTimer, random, BOOL),
     .doc = "The input is drawn from `jump`, `ability` and `switch`, instead of being `key`."},
};

static const Field STATE_FIELDS[] = {
    {STATE(PressKeyTimerState, ticks, INT, INCIDENTAL)},
    {STATE(PressKeyTimerState, key, INT, INCIDENTAL)},
};

static void start(Sim *sim, const void *params, void *memory) {
    const PressKeyTimer *press = params;
    PressKeyTimerState *state = memory;
    state->key = press->random ? random_int(&sim->world->random, TF_JUMP, TF_SWITCH) : press->key;
}

static void update(Sim *sim, const void *params, void *memory) {
    const PressKeyTimer *press = params;
    PressKeyTimerState *state = memory;
    Command *command = &sim->world->command;
    int32_t now = state->ticks = command->tick;
    Window window = command_window(command, press_key_timer_opens(press), press->timer);
    if (now + command->assists.lag == window.first) {
        emit(sim, EVENT_READY);
    }
    if (claim(sim, (TfKey)state->key)) {
        bool good = command_try(command, window, now) && !sim->pressed;
        command_finish(sim, good ? OUTCOME_SUCCESS : OUTCOME_FAIL, LINGER);
    } else if (sim->pressed || now >= window.last) {
        command_finish(sim, OUTCOME_FAIL, window.last - now);
    }
}

const CommandType PRESS_KEY_TIMER = {
    .name = "press_key_timer",
    .doc = "Press an input, and no other, once a ring has closed on it.",
    .params = {RECORD(PressKeyTimer, PARAMS)},
    .state = {RECORD(PressKeyTimerState, STATE_FIELDS)},
    .start = start,
    .update = update,
};
