#include "sim/commands/crosshairs.h"

#include "base/random.h"
#include "sim/sim.h"

enum { DEAF = 10, REST = 3, LINGER = 1, TIMER_MIN = 20, RING = 85 /* its radius, in hundredths */ };

static const Field PARAMS[] = {
    {PROP(Crosshairs, timer, INT), .initial = "60", .min = TIMER_MIN, .max = 3600, .unit = "ticks",
     .doc = "The time for which the first crosshair moves."},
    {PROP(Crosshairs, count, INT), .initial = "3", .min = 1, .max = 12, .doc = "How many there are, in a row."},
    {PROP(Crosshairs, distance, FLOAT), .initial = "4", .min = 2, .max = 10,
     .doc = "How far away each starts. The ring's radius is 0.85, so farther is harder."},
    {PROP(Crosshairs, speedup, INT), .max = 3600, .unit = "ticks", .doc = "Taken off `timer` after each hit."},
};

static const Field STATE_FIELDS[] = {
    {STATE(CrosshairsState, hits, INT, INCIDENTAL)},  {STATE(CrosshairsState, angle, INT, INCIDENTAL)},
    {STATE(CrosshairsState, step, INT, INCIDENTAL)},  {STATE(CrosshairsState, timer, INT, INCIDENTAL)},
    {STATE(CrosshairsState, first, INT, INCIDENTAL)}, {STATE(CrosshairsState, last, INT, INCIDENTAL)},
};

static const char *check(const void *value) {
    const Crosshairs *crosshairs = value;
    bool too_fast = crosshairs->timer - (crosshairs->count - 1) * crosshairs->speedup < TIMER_MIN;
    return too_fast ? "'speedup' leaves the last crosshair less than 20 ticks" : NULL;
}

static void launch(Sim *sim, const Crosshairs *crosshairs, CrosshairsState *state, int32_t step) {
    int32_t timer = crosshairs->timer - state->hits * crosshairs->speedup;
    int32_t distance = (int32_t)(crosshairs->distance * 100 + 0.5F);
    int32_t travel = distance * CROSSHAIR_TRAVEL;
    int32_t first = clampi(((distance - RING) * 100 * timer + travel - 1) / travel, DEAF, timer - 1);
    int32_t last = clampi((distance + RING) * 100 * timer / travel, first, timer - 1);
    Window shown = command_shown(&sim->world->command, first, last);
    *state = (CrosshairsState){.hits = state->hits,
                               .angle = random_int(&sim->world->random, 0, 359),
                               .step = step,
                               .timer = timer,
                               .first = clampi(shown.first, DEAF, first),
                               .last = shown.last};
}

static void start(Sim *sim, const void *params, void *state) {
    launch(sim, params, state, -1);
}

static void update(Sim *sim, const void *params, void *memory) {
    const Crosshairs *crosshairs = params;
    CrosshairsState *state = memory;
    Command *command = &sim->world->command;
    int32_t seen = ++state->step - command->assists.lag;
    bool tried = seen >= DEAF && pressed(sim, TF_JUMP);
    bool hit = tried && command_try(command, (Window){state->first, state->last}, seen);
    state->hits += hit;
    if (hit && state->hits < crosshairs->count) {
        emit(sim, EVENT_BEEP);
        launch(sim, crosshairs, state, -REST);
    } else if (tried || (seen >= state->timer - 1 && seen >= state->last)) {
        /* An earlier crosshair's try says nothing of one that was let by. */
        command->timed = tried;
        state->step = seen;
        command_finish(sim, hit ? OUTCOME_SUCCESS : OUTCOME_FAIL, hit ? REST + LINGER : LINGER);
    }
}

static void perfect(Sim *sim, const void *params, void *memory) {
    (void)sim;
    CrosshairsState *state = memory;
    state->hits = ((const Crosshairs *)params)->count;
    state->step = state->timer * 100 / CROSSHAIR_TRAVEL;
}

static int32_t score(const Command *command, const void *params, const void *state) {
    (void)command;
    return score_count(((const CrosshairsState *)state)->hits, ((const Crosshairs *)params)->count);
}

const CommandType CROSSHAIRS = {
    .name = "crosshairs",
    .doc = "Crosshairs close in on a ring, one after another. Press `jump` while each is inside it.",
    .scoring = "The share of the crosshairs that were hit, rounded up.",
    .params = {RECORD(Crosshairs, PARAMS), .check = check},
    .state = {RECORD(CrosshairsState, STATE_FIELDS)},
    .start = start,
    .perfect = perfect,
    .update = update,
    .score = score,
    .partial = true,
};
