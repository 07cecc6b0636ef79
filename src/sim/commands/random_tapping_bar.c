#include "sim/commands/random_tapping_bar.h"

#include "base/random.h"
#include "sim/sim.h"

enum { SHORTEST = 70, LONGEST_FIRST = 100, LONGEST = 150 };

static const Field PARAMS[] = {{PROP(RandomTappingBar, mash, INLINE), .record = &MASH_RECORD}};

static const Field STATE_FIELDS[] = {
    {NESTED(RandomTappingBarState, mash, MASH_STATE_RECORD)},
    {STATE(RandomTappingBarState, left, INT, INCIDENTAL)},
    {STATE(RandomTappingBarState, before, INT, INCIDENTAL)},
    {STATE(RandomTappingBarState, unseen, INT, INCIDENTAL)},
};

static TfKey random_button(Sim *sim) {
    return (TfKey)random_int(&sim->world->random, TF_JUMP, TF_SWITCH);
}

static void start(Sim *sim, const void *params, void *memory) {
    RandomTappingBarState *state = memory;
    mash_start(sim, &((const RandomTappingBar *)params)->mash, &state->mash, random_button(sim));
    state->left = random_int(&sim->world->random, SHORTEST, LONGEST_FIRST);
}

static void perfect(Sim *sim, const void *params, void *memory) {
    (void)sim;
    mash_perfect(&((const RandomTappingBar *)params)->mash, &((RandomTappingBarState *)memory)->mash);
}

static void update(Sim *sim, const void *params, void *memory) {
    RandomTappingBarState *state = memory;
    const Command *command = &sim->world->command;
    TfKey key = (TfKey)(state->unseen > 0 ? state->before : state->mash.key);
    count_down(&state->unseen);
    mash_update(sim, &((const RandomTappingBar *)params)->mash, &state->mash,
                (MashInput){.pressed = pressed(sim, key), .held = held(sim, key), .drains = true});
    if (command->outcome != OUTCOME_PENDING || mash_is_sequence(command) || --state->left > 0) {
        return;
    }
    state->before = state->mash.key;
    state->unseen = command->assists.lag;
    state->mash.key = random_button(sim);
    state->left = random_int(&sim->world->random, SHORTEST, LONGEST);
    if (state->mash.key != state->before) {
        emit(sim, EVENT_BEEP);
    }
}

static int32_t score(const Command *command, const void *params, const void *state) {
    return mash_score(command, &((const RandomTappingBar *)params)->mash,
                      &((const RandomTappingBarState *)state)->mash);
}

const CommandType RANDOM_TAPPING_BAR = {
    .name = "random_tapping_bar",
    .doc = "Mash a button that changes now and then, to fill a bar before the time is up.",
    .scoring = MASH_SCORE,
    .params = {RECORD(RandomTappingBar, PARAMS)},
    .state = {RECORD(RandomTappingBarState, STATE_FIELDS)},
    .start = start,
    .perfect = perfect,
    .update = update,
    .score = score,
    .partial = true,
};
