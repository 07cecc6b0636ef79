#include "sim/commands/aim.h"

#include "base/random.h"
#include "sim/sim.h"

enum { LEAD_IN = 21, LINGER = 12 };

#define PART(member) PROP(AimCommand, member, INT), .max = SWEEP_END, .unit = "percent"

static const Field PARAMS[] = {
    {PROP(AimCommand, sweep, INT), .initial = "75", .min = 10, .max = 600, .unit = "ticks",
     .doc = "The time that the sight takes from one end to the other."},
    {PART(width), .min = 1, .initial = "16", .doc = "The length of each target."},
    {PROP(AimCommand, timer, INT), .max = 36000, .unit = "ticks",
     .doc = "The time to press in. With 0 there is no limit."},
    {PART(from), .initial = "25",
     .doc = "Unless a move gives the targets, there is one, whose middle is at least this far along."},
    {PART(to), .initial = "85", .doc = "And at most this far."},
    {PROP(AimCommand, demo, BOOL), .doc = "A miss only makes a sound and the sight goes on, so it cannot fail."},
};

static const Field STATE_FIELDS[] = {
    {STATE(AimState, step, INT, INCIDENTAL)},
    {STATE(AimState, count, INT, INCIDENTAL)},
    {STATE(AimState, targets, INT, INCIDENTAL)},
};

static const char *check(const void *value) {
    const AimCommand *aim = value;
    if (aim->from > aim->to) {
        return "'from' is more than 'to'";
    }
    return aim->timer && aim->timer <= aim->sweep ? "'timer' must be 0 or more than 'sweep'" : NULL;
}

/* `value` of `from` parts, as the nearest number of `to` parts. */
static int32_t rescale(int32_t value, int32_t from, int32_t to) {
    return (value * to + from / 2) / from;
}

static int32_t distance(int32_t a, int32_t b) {
    return a > b ? a - b : b - a;
}

int32_t aim_place(const AimCommand *aim, int32_t step) {
    return step < 0 ? 0 : aim->sweep - distance(step % (2 * aim->sweep), aim->sweep);
}

static Window target_window(const Command *command, const AimCommand *aim, int32_t middle) {
    int32_t half = aim->width * aim->sweep / (2 * SWEEP_END);
    return command_shown(command, middle - half, middle + half);
}

/* The target that a place is nearest to being inside, and then nearest to the middle of. The intended one wins a tie.
 */
static int32_t nearest_target(const Command *command, const AimCommand *aim, const AimState *state, int32_t place) {
    int32_t nearest = 0;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < state->count; i++) {
        Window window = target_window(command, aim, state->targets[i]);
        int32_t outside = distance(place, clampi(place, window.first, window.last));
        int32_t away = outside * (aim->sweep + 1) + distance(place, state->targets[i]);
        if (away < least || (away == least && i == command->marks.intended)) {
            least = away;
            nearest = i;
        }
    }
    return nearest;
}

int32_t aim_target_at(const Command *command, const AimCommand *aim, const AimState *state, int32_t place) {
    int32_t nearest = nearest_target(command, aim, state, place);
    Window window = target_window(command, aim, state->targets[nearest]);
    return place >= window.first && place <= window.last ? nearest : NONE;
}

static void start(Sim *sim, const void *params, void *memory) {
    const AimCommand *aim = params;
    AimState *state = memory;
    Command *command = &sim->world->command;
    const SweepMarks *marks = &command->marks;
    command->result.aim = 0;
    state->step = -LEAD_IN;
    state->count = marks->count ? marks->count : 1;
    for (int32_t i = 0; i < state->count; i++) {
        int32_t along = marks->count ? marks->places[i] : random_int(&sim->world->random, aim->from, aim->to);
        state->targets[i] = rescale(along, SWEEP_END, aim->sweep);
    }
}

static void fix_sight(Command *command, const AimCommand *aim, AimState *state, int32_t step, int32_t target) {
    state->step = step;
    command->result.aim = rescale(aim_place(aim, step), aim->sweep, SWEEP_END);
    command->result.mark = command->marks.count ? target : NONE;
}

static void perfect(Sim *sim, const void *params, void *memory) {
    AimState *state = memory;
    Command *command = &sim->world->command;
    fix_sight(command, params, state, state->targets[command->marks.intended], command->marks.intended);
}

/* On the way back the places run against time, so they are negated for "early" to mean early. */
static bool try_target(Command *command, const AimCommand *aim, int32_t middle, int32_t step) {
    Window window = target_window(command, aim, middle);
    int32_t place = aim_place(aim, step);
    return step % (2 * aim->sweep) <= aim->sweep ? command_try(command, window, place)
                                                 : command_try(command, (Window){-window.last, -window.first}, -place);
}

static void update(Sim *sim, const void *params, void *memory) {
    const AimCommand *aim = params;
    AimState *state = memory;
    Command *command = &sim->world->command;
    state->step = command->tick - LEAD_IN - 1;
    if (state->step >= 0 && state->step % aim->sweep == 0) {
        emit(sim, EVENT_BEEP);
    }
    int32_t seen = state->step - command->assists.lag;
    if (seen < 0) {
        return;
    }
    int32_t target = nearest_target(command, aim, state, aim_place(aim, seen));
    bool tried = pressed(sim, TF_JUMP);
    bool hit = tried && try_target(command, aim, state->targets[target], seen);
    bool out_of_time = aim->timer && state->step + 1 >= command_deadline(command, aim->timer);
    if (hit || (!command_demo(command, aim->demo) && (tried || out_of_time))) {
        fix_sight(command, aim, state, seen, hit ? target : NONE);
        command_finish(sim, hit ? OUTCOME_SUCCESS : OUTCOME_FAIL, LINGER);
    } else if (tried) {
        emit(sim, EVENT_SLIP);
    }
}

const CommandType AIM_COMMAND = {
    .name = "aim",
    .doc = "A sight sweeps back and forth. Press `jump` to fix it on a target.",
    .scoring = TIMING_SCORE,
    .params = {RECORD(AimCommand, PARAMS), .check = check},
    .state = {RECORD(AimState, STATE_FIELDS)},
    .start = start,
    .perfect = perfect,
    .update = update,
    .score = score_timing,
    .aims = true,
};
