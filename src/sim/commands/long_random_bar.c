#include "sim/commands/long_random_bar.h"

#include "base/random.h"
#include "sim/sim.h"

enum { LEAD_IN = 21, LINGER = 1, FEW_POINTS = 4 };

/* Lengths, in ten-thousandths of the least gap between two marks. */
enum { GAP = 10000, BAR = 85500, FIRST_AT_MOST = 20625, LAST_AT_MOST = 82500, NEAR = 4500 };

static const Field PARAMS[] = {
    {PROP(LongRandomBar, timer, INT), .initial = "100", .min = 30, .max = 3600, .unit = "ticks",
     .doc = "The time that the cursor takes to cross the bar."},
    {PROP(LongRandomBar, points, INT), .initial = "3", .min = 1, .max = LONG_BAR_POINTS_MAX,
     .doc = "How many marks there are."},
    {PROP(LongRandomBar, from, FLOAT), .initial = "1.25", .max = (float)FIRST_AT_MOST / GAP,
     .doc = "The first mark is at least this far along the bar, which is 8.55 long."},
    {PROP(LongRandomBar, need, INT), .initial = "1", .max = LONG_BAR_POINTS_MAX,
     .doc = "How many hits make a success."},
};

static const Field STATE_FIELDS[] = {
    {STATE(LongRandomBarState, step, INT, INCIDENTAL)},   {STATE(LongRandomBarState, next, INT, INCIDENTAL)},
    {STATE(LongRandomBarState, hits, INT, INCIDENTAL)},   {STATE(LongRandomBarState, hit, INT, INCIDENTAL)},
    {STATE(LongRandomBarState, places, INT, INCIDENTAL)},
};

static const char *check(const void *value) {
    const LongRandomBar *bar = value;
    return bar->need > bar->points ? "'need' is more than 'points'" : NULL;
}

static void start(Sim *sim, const void *params, void *memory) {
    const LongRandomBar *bar = params;
    LongRandomBarState *state = memory;
    int32_t least = (int32_t)(bar->from * GAP);
    for (int32_t i = 0; i < bar->points; i++) {
        int32_t most = i == 0                      ? FIRST_AT_MOST
                       : bar->points <= FEW_POINTS ? LAST_AT_MOST / (bar->points - i)
                                                   : LAST_AT_MOST * (i + 1) / bar->points;
        state->places[i] = random_int(&sim->world->random, least, clampi(most, least, BAR));
        least = state->places[i] + GAP;
    }
}

/* The first step in which the cursor is past a place. */
static int32_t step_past(const LongRandomBar *bar, int32_t place) {
    return place < 0 ? 0 : place * bar->timer / BAR + 1;
}

Window long_bar_window(const Command *command, const LongRandomBar *bar, int32_t place) {
    int32_t last = ((place + NEAR) * bar->timer - 1) / BAR;
    Window shown = command_shown(command, step_past(bar, place - NEAR), last);
    return (Window){clampi(shown.first, 0, bar->timer - 1), clampi(shown.last, 0, bar->timer - 1)};
}

/* A late press still belongs to a mark for a while, but never once it would hit the next. */
static bool is_left_behind(const Command *command, const LongRandomBar *bar, const LongRandomBarState *state,
                           int32_t seen) {
    const int32_t *place = &state->places[state->next];
    bool at_next = state->next + 1 < bar->points && seen >= long_bar_window(command, bar, place[1]).first;
    return seen > long_bar_window(command, bar, *place).last && (at_next || seen >= step_past(bar, *place + GAP));
}

static void settle(Sim *sim, const LongRandomBar *bar, LongRandomBarState *state, bool hit) {
    state->hits += hit;
    state->hit |= (uint32_t)hit << (uint32_t)state->next;
    state->next++;
    emit(sim, !hit ? EVENT_SLIP : state->next == bar->points ? EVENT_READY : EVENT_BEEP);
}

static void update(Sim *sim, const void *params, void *memory) {
    const LongRandomBar *bar = params;
    LongRandomBarState *state = memory;
    Command *command = &sim->world->command;
    state->step = command->tick - LEAD_IN - 1;
    int32_t seen = state->step - command->assists.lag;
    if (state->next < bar->points && is_left_behind(command, bar, state, seen)) {
        settle(sim, bar, state, false);
    }
    if (state->next < bar->points && seen >= 0 && pressed(sim, TF_JUMP)) {
        settle(sim, bar, state, command_try(command, long_bar_window(command, bar, state->places[state->next]), seen));
    }
    if (seen == bar->timer - 1) {
        state->next = bar->points;
        command_finish(sim, state->hits >= bar->need ? OUTCOME_SUCCESS : OUTCOME_FAIL, LINGER);
    }
}

static void perfect(Sim *sim, const void *params, void *memory) {
    (void)sim;
    const LongRandomBar *bar = params;
    LongRandomBarState *state = memory;
    state->step = bar->timer - 1;
    state->next = state->hits = bar->points;
    state->hit = TF_BIT(bar->points) - 1;
}

static int32_t score(const Command *command, const void *params, const void *state) {
    (void)command;
    return score_count(((const LongRandomBarState *)state)->hits, ((const LongRandomBar *)params)->points);
}

const CommandType LONG_RANDOM_BAR = {
    .name = "long_random_bar",
    .doc = "A cursor crosses a long bar once. Press `jump` as it passes each mark.",
    .scoring = "The share of the marks that were hit, rounded up.",
    .params = {RECORD(LongRandomBar, PARAMS), .check = check},
    .state = {RECORD(LongRandomBarState, STATE_FIELDS)},
    .start = start,
    .perfect = perfect,
    .update = update,
    .score = score,
    .partial = true,
};
