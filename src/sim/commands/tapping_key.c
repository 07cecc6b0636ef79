#include "sim/commands/tapping_key.h"

#include "sim/sim.h"

static const char *const KEYS[] = {"left_right", "jump", "ability", "switch", "hud", NULL};

static const Field PARAMS[] = {
    {PROP(TappingKey, key, CHOICE), .choices = KEYS, .initial = "jump",
     .doc = "The button to mash, or left and right in turn. With `left_right` the bar does not drain."},
    {PROP(TappingKey, mash, INLINE), .record = &MASH_RECORD},
};

static const Field STATE_FIELDS[] = {
    {NESTED(TappingKeyState, mash, MASH_STATE_RECORD)},
    {STATE(TappingKeyState, forgiven, BOOL, INCIDENTAL)},
};

static void start(Sim *sim, const void *params, void *memory) {
    const TappingKey *tapping = params;
    TappingKeyState *state = memory;
    mash_start(sim, &tapping->mash, &state->mash,
               tapping->key == TAPPING_LEFT_RIGHT ? TF_LEFT : (TfKey)(TF_JUMP + tapping->key - 1));
}

static void perfect(Sim *sim, const void *params, void *memory) {
    (void)sim;
    mash_perfect(&((const TappingKey *)params)->mash, &((TappingKeyState *)memory)->mash);
}

static MashInput alternate(const Sim *sim, TappingKeyState *state) {
    TfKey other = state->mash.key == TF_LEFT ? TF_RIGHT : TF_LEFT;
    MashInput effort = {.held = held(sim, TF_LEFT) || held(sim, TF_RIGHT)};
    if (pressed(sim, (TfKey)state->mash.key)) {
        effort.pressed = true;
        state->mash.key = other;
        state->forgiven = false;
    } else if (pressed(sim, other) && !state->forgiven) {
        effort.pressed = true;
        state->forgiven = true;
    }
    return effort;
}

static void update(Sim *sim, const void *params, void *memory) {
    const TappingKey *tapping = params;
    TappingKeyState *state = memory;
    TfKey key = (TfKey)state->mash.key;
    MashInput effort = tapping->key == TAPPING_LEFT_RIGHT
                           ? alternate(sim, state)
                           : (MashInput){.pressed = pressed(sim, key), .held = held(sim, key), .drains = true};
    mash_update(sim, &tapping->mash, &state->mash, effort);
}

static int32_t score(const Command *command, const void *params, const void *state) {
    return mash_score(command, &((const TappingKey *)params)->mash, &((const TappingKeyState *)state)->mash);
}

const CommandType TAPPING_KEY = {
    .name = "tapping_key",
    .doc = "Mash a button, or left and right in turn, to fill a bar before the time is up.",
    .scoring = MASH_SCORE,
    .params = {RECORD(TappingKey, PARAMS)},
    .state = {RECORD(TappingKeyState, STATE_FIELDS)},
    .start = start,
    .perfect = perfect,
    .update = update,
    .score = score,
    .partial = true,
};
