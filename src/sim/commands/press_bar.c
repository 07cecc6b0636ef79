#include "sim/commands/press_bar.h"

#include "base/random.h"
#include "sim/sim.h"

enum { LEAD_IN = 21, LINGER = 1, PERCENT = 100, WHOLE_BAR = 100 * PERCENT };

#define PART(member) PROP(PressBar, member, INT), .max = 100, .unit = "percent"

static const Field PARAMS[] = {
    {PROP(PressBar, timer, INT), .initial = "70", .min = 4, .max = 36000, .unit = "ticks",
     .doc = "The time that the cursor's whole journey takes."},
    {PART(from), .initial = "25", .doc = "The target begins at least this far along the bar."},
    {PART(to), .initial = "70", .doc = "And at most this far."},
    {PART(width), .min = 1, .initial = "25", .doc = "The target's length."},
    /* Last, because multi_press_bar has all but this. */
    {PROP(PressBar, demo, BOOL), .doc = "A miss only makes a sound and the cursor goes on, so it cannot fail."},
};

static const Field STATE_FIELDS[] = {
    {STATE(PressBarState, step, INT, INCIDENTAL)},
    {STATE(PressBarState, reach, INT, INCIDENTAL)},
    {STATE(PressBarState, first, INT, INCIDENTAL)},
    {STATE(PressBarState, last, INT, INCIDENTAL)},
};

static const char *check(const void *value) {
    const PressBar *bar = value;
    return bar->from > bar->to ? "'from' is more than 'to'" : NULL;
}

static void place_target(Sim *sim, const PressBar *bar, PressBarState *state, int32_t passes) {
    int32_t begins = random_int(&sim->world->random, bar->from * PERCENT, bar->to * PERCENT);
    int32_t journey = passes * WHOLE_BAR;
    int32_t reach = (bar->timer - 1) / passes;
    /* However narrow the target or far along, the cursor is inside it for a tick. */
    int32_t first = clampi((begins * bar->timer + journey - 1) / journey, 0, reach);
    int32_t last = clampi((begins + bar->width * PERCENT) * bar->timer / journey, first, reach);
    Window shown = command_shown(&sim->world->command, first, last);
    *state = (PressBarState){-LEAD_IN, reach, clampi(shown.first, 0, reach), clampi(shown.last, 0, reach)};
}

static void start_returning(Sim *sim, const void *params, void *state) {
    place_target(sim, params, state, 2);
}

static void start_one_way(Sim *sim, const void *params, void *state) {
    place_target(sim, params, state, 1);
}

static void sweep(Sim *sim, const PressBar *bar, PressBarState *state, bool demo) {
    Command *command = &sim->world->command;
    int32_t step = command->tick - LEAD_IN - 1;
    int32_t seen = step - command->assists.lag;
    state->step = demo && step > 0 ? step % bar->timer : step;
    if (state->step == 0 || (state->step == state->reach && state->reach < bar->timer - 1)) {
        emit(sim, EVENT_BEEP);
    }
    if (seen < 0) {
        return;
    }
    seen %= bar->timer;
    int32_t there_and_back = 2 * state->reach;
    Window pass = seen <= state->reach ? (Window){state->first, state->last}
                                       : (Window){there_and_back - state->last, there_and_back - state->first};
    bool tried = pressed(sim, TF_JUMP);
    bool hit = tried && command_try(command, pass, seen);
    if (hit || (!demo && (tried || seen == bar->timer - 1))) {
        state->step = seen;
        command_finish(sim, hit ? OUTCOME_SUCCESS : OUTCOME_FAIL, LINGER);
    } else if (tried) {
        emit(sim, EVENT_SLIP);
    }
}

static void update_returning(Sim *sim, const void *params, void *state) {
    const PressBar *bar = params;
    sweep(sim, bar, state, command_demo(&sim->world->command, bar->demo));
}

static void update_one_way(Sim *sim, const void *params, void *state) {
    sweep(sim, params, state, false);
}

static void perfect(Sim *sim, const void *params, void *memory) {
    (void)sim;
    (void)params;
    PressBarState *state = memory;
    state->step = (state->first + state->last) / 2;
}

const CommandType RANDOM_PRESS_BAR = {
    .name = "random_press_bar",
    .doc = "A cursor crosses a bar and comes back. Press `jump` while it is inside the target.",
    .scoring = TIMING_SCORE,
    .params = {RECORD(PressBar, PARAMS), .check = check},
    .state = {RECORD(PressBarState, STATE_FIELDS)},
    .start = start_returning,
    .perfect = perfect,
    .update = update_returning,
    .score = score_timing,
};

const CommandType MULTI_PRESS_BAR = {
    .name = "multi_press_bar",
    .doc = "A cursor crosses a bar once. Press `jump` while it is inside the target.",
    .scoring = TIMING_SCORE,
    .params = {.fields = PARAMS, .count = COUNT(PARAMS) - 1, .size = sizeof(PressBar), .check = check},
    .state = {RECORD(PressBarState, STATE_FIELDS)},
    .start = start_one_way,
    .perfect = perfect,
    .update = update_one_way,
    .score = score_timing,
};
