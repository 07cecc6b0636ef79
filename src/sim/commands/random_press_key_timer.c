#include "sim/commands/random_press_key_timer.h"

#include "base/random.h"
#include "sim/sim.h"

enum { LEAD_IN = 9, LINGER = 1 };

static const char *const POOL_NAMES[] = {"buttons", "directions", "all", NULL};
static const struct { TfKey first, last; } POOLS[] = {{TF_JUMP, TF_SWITCH}, {TF_UP, TF_RIGHT}, {TF_UP, TF_SWITCH}};

static const Field PARAMS[] = {
    {PROP(RandomPressKeyTimer, timer, INT), .initial = "25", .min = 1, .max = 36000, .unit = "ticks",
     .doc = "The time between timepoints."},
    {PROP(RandomPressKeyTimer, points, INT), .initial = "4", .min = 2, .max = 100,
     .doc = "How many timepoints there are."},
    {PROP(RandomPressKeyTimer, keys, CHOICE), .choices = POOL_NAMES, .initial = "buttons",
     .doc = "What the input is drawn from. The buttons are `jump`, `ability` and `switch`."},
    {PROP(RandomPressKeyTimer, window, INT), .initial = "45", .min = 1, .max = 36000, .unit = "ticks",
     .doc = "The time to press it in."},
};

static const Field STATE_FIELDS[] = {
    {STATE(RandomPressKeyTimerState, key, INT, INCIDENTAL)},
    {STATE(RandomPressKeyTimerState, step, INT, INCIDENTAL)},
    {STATE(RandomPressKeyTimerState, window, INT, INCIDENTAL)},
};

static void start(Sim *sim, const void *params, void *memory) {
    const RandomPressKeyTimer *timer = params;
    RandomPressKeyTimerState *state = memory;
    state->key = random_int(&sim->world->random, POOLS[timer->keys].first, POOLS[timer->keys].last);
    /* Nobody can answer before the key shows, so a wider window grows at its end alone. */
    state->window = command_deadline(&sim->world->command, timer->window) - sim->world->command.assists.lag;
}

static void update(Sim *sim, const void *params, void *memory) {
    const RandomPressKeyTimer *timer = params;
    RandomPressKeyTimerState *state = memory;
    Command *command = &sim->world->command;
    int32_t reveal = timer->points * timer->timer;
    state->step = command->tick - LEAD_IN;
    if (state->step > 0 && state->step <= reveal && state->step % timer->timer == 0) {
        emit(sim, state->step == reveal ? EVENT_READY : EVENT_BEEP);
    }
    int32_t since = state->step - reveal - command->assists.lag;
    if (since < 1) {
        return;
    }
    uint32_t presses = sim->pressed & (TF_BIT(TF_KEY_COUNT) - 1);
    if (presses == TF_BIT(state->key)) {
        command_try(command, (Window){1, state->window}, since);
        command_finish(sim, OUTCOME_SUCCESS, LINGER);
    } else if (presses || since == state->window) {
        command_finish(sim, OUTCOME_FAIL, LINGER);
    }
}

static void perfect(Sim *sim, const void *params, void *memory) {
    (void)sim;
    const RandomPressKeyTimer *timer = params;
    RandomPressKeyTimerState *state = memory;
    state->step = timer->points * timer->timer + 1;
}

const CommandType RANDOM_PRESS_KEY_TIMER = {
    .name = "random_press_key_timer",
    .doc = "The last timepoint shows a hidden input. Press it, and nothing else.",
    .params = {RECORD(RandomPressKeyTimer, PARAMS)},
    .state = {RECORD(RandomPressKeyTimerState, STATE_FIELDS)},
    .start = start,
    .perfect = perfect,
    .update = update,
};
