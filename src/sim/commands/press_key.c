#include "sim/commands/press_key.h"

#include "sim/sim.h"

enum { LOCKOUT = 20, LINGER = 60 };

static const Field PARAMS[] = {
    {PROP(PressKey, key, CHOICE), .choices = KEY_NAMES, .initial = "jump", .doc = "The input to press."},
    {PROP(PressKey, delay, INT), .initial = "45", .max = 36000, .unit = "ticks",
     .doc = "The time before the light comes on."},
    {PROP(PressKey, window, INT), .initial = "30", .min = 1, .max = 36000, .unit = "ticks",
     .doc = "How long it stays on."},
    {PROP(PressKey, hidden, BOOL), .doc = "No prompt is drawn, for a scene that gives its own cue."},
};

static const Field STATE_FIELDS[] = {
    {STATE(PressKeyState, lockout, INT, INCIDENTAL)},
    {STATE(PressKeyState, lit, BOOL, INCIDENTAL)},
};

static void update(Sim *sim, const void *params, void *memory) {
    const PressKey *press = params;
    PressKeyState *state = memory;
    Command *command = &sim->world->command;
    Window window = command_window(command, press->delay + 1, press->delay + press->window);
    int32_t as_judged = command->tick + command->assists.lag;
    bool lit = as_judged >= window.first && as_judged <= window.last;
    if (lit && !state->lit) {
        emit(sim, EVENT_READY);
    }
    state->lit = lit;
    count_down(&state->lockout);

    bool tried = claim(sim, (TfKey)press->key);
    if (tried && state->lockout > 0) {
        sim->events->refused[press->key] = "locked_out";
    } else if (tried && command_try(command, window, command->tick)) {
        command_finish(sim, OUTCOME_SUCCESS, LINGER);
        return;
    }
    if (command->tick >= window.last || (!tried && sim->pressed)) {
        command_finish(sim, OUTCOME_FAIL, LINGER);
    } else if (tried) {
        state->lockout = LOCKOUT;
        emit(sim, EVENT_SLIP);
    }
}

const CommandType PRESS_KEY = {
    .name = "press_key",
    .doc = "Press an input while a light is on. A press that comes too soon locks it out for a moment.",
    .params = {RECORD(PressKey, PARAMS)},
    .state = {RECORD(PressKeyState, STATE_FIELDS)},
    .update = update,
};
