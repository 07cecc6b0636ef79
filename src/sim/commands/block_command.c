#include "sim/commands/block_command.h"

#include "base/random.h"
#include "sim/sim.h"

enum { GRACE = 15, LINGER = 18 };

static const Field PARAMS[] = {
    {PROP(BlockCommand, shortest, INT), .initial = "40", .min = 1, .max = 36000, .unit = "ticks",
     .doc = "The least that the wind-up lasts."},
    {PROP(BlockCommand, longest, INT), .initial = "100", .min = 1, .max = 36000, .unit = "ticks",
     .doc = "The most that it lasts."},
    {PROP(BlockCommand, tell, INT), .initial = "30", .min = 1, .max = 36000, .unit = "ticks",
     .doc = "The time from the tell, which ends the wind-up, to the hit."},
};

static const Field STATE_FIELDS[] = {
    {STATE(BlockCommandState, hit, INT, INCIDENTAL)},
    {STATE(BlockCommandState, ticks, INT, INCIDENTAL)},
    {STATE(BlockCommandState, guard, INT, INCIDENTAL)},
    {NESTED(BlockCommandState, block, BLOCKING_RECORD)},
};

static const char *check(const void *params) {
    const BlockCommand *attack = params;
    return attack->shortest > attack->longest ? "'shortest' must not be more than 'longest'" : NULL;
}

static void start(Sim *sim, const void *params, void *memory) {
    const BlockCommand *attack = params;
    BlockCommandState *state = memory;
    state->hit = random_int(&sim->world->random, attack->shortest, attack->longest) + attack->tell;
}

static void perfect(Sim *sim, const void *params, void *memory) {
    (void)sim;
    (void)params;
    BlockCommandState *state = memory;
    state->ticks = state->hit;
    state->guard = GUARD_BLOCK;
}

static void update(Sim *sim, const void *params, void *memory) {
    const BlockCommand *attack = params;
    BlockCommandState *state = memory;
    Command *command = &sim->world->command;
    int32_t now = ++state->ticks;
    int32_t judged = state->hit + command->assists.lag;
    if (now == state->hit - attack->tell) {
        emit(sim, EVENT_READY);
    }
    bool unlocked = state->block.lockout <= 1;
    block_update(sim, &state->block);
    block_take_presses(sim, &state->block);
    if (unlocked && state->block.lockout > 0) {
        command_try(command, (Window){judged - state->block.left + 1, judged}, now);
    }
    if (now == judged) {
        state->guard = (int32_t)block_hit(sim, &state->block);
    }
    /* With no press yet it waits a little, so that a late one can be told how late. */
    if (state->guard != GUARD_NONE) {
        emit(sim, state->guard == GUARD_SUPER ? EVENT_SUPER_BLOCK : EVENT_BLOCK);
        command_finish(sim, OUTCOME_SUCCESS, LINGER);
    } else if (now >= judged + (command->timed ? 0 : GRACE)) {
        command_finish(sim, OUTCOME_FAIL, LINGER);
    }
}

static int32_t score(const Command *command, const void *params, const void *state) {
    (void)command;
    (void)params;
    int32_t guard = ((const BlockCommandState *)state)->guard;
    return guard == GUARD_SUPER ? SCORE_MAX : guard == GUARD_BLOCK ? SCORE_MAX / 2 : 0;
}

const CommandType BLOCK_COMMAND = {
    .name = "block",
    .doc = "Press a button just before a blow lands. The window and the lock-out are those of a battle.",
    .scoring = "100 for a super block, 50 for a block, and otherwise 0.",
    .params = {RECORD(BlockCommand, PARAMS), .check = check},
    .state = {RECORD(BlockCommandState, STATE_FIELDS)},
    .start = start,
    .perfect = perfect,
    .update = update,
    .score = score,
};
