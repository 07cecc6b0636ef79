#include "sim/input/input.h"

#include "sim/world.h"

#define PRESS_TILT 0.5F
enum { REPEAT_FIRST = 24, REPEAT_EVERY = 8 };

const char *const KEY_NAMES[] = {"up",     "down", "left",  "right", "jump", "ability",
                                 "switch", "hud",  "pause", "help",  NULL};
const char *const DEVICE_NAMES[] = {"keyboard", "pad", NULL};
static const char *const ANALOG_NAMES[] = {"full", "low", "off", NULL};

static const char *const AIM_NAMES[] = {"free", "eight", NULL};
static const char *const ENEMIES_NAMES[] = {"roam", "still", NULL};
static const char *const BATTLES_NAMES[] = {"fought", "won", NULL};
static const char *const MASH_NAMES[] = {"press", "sequence", "hold", NULL};
static const char *const WINDOWS_NAMES[] = {"normal", "wide", NULL};
static const char *const COMMANDS_NAMES[] = {"manual", "auto", NULL};

static const Field FIELDS[] = {
    {STATE(InputState, keyboard, INT, INCIDENTAL)},
    {STATE(InputState, pad, INT, INCIDENTAL)},
    {STATE(InputState, held, INT, INCIDENTAL)},
    {STATE(InputState, pressed, INT, INCIDENTAL)},
    {STATE(InputState, repeated, INT, INCIDENTAL)},
    {STATE(InputState, tilted, INT, INCIDENTAL)},
    {STATE(InputState, latched, INT, INCIDENTAL)},
    {STATE(InputState, nudged, BOOL, INCIDENTAL)},
    {STATE(InputState, fresh_key, BOOL, INCIDENTAL)},
    {STATE(InputState, device, CHOICE, INCIDENTAL), .choices = DEVICE_NAMES},
    {STATE(InputState, repeat_ticks, INT, INCIDENTAL)},
};
const Record INPUT_RECORD = {RECORD(InputState, FIELDS)};

static const Field SETTINGS_FIELDS[] = {
    {PROP(TfSettings, analog, CHOICE), .choices = ANALOG_NAMES, .initial = "full",
     .doc = "How a stick's tilt sets the walking speed: in proportion, in two steps, or not at all."},
    {PROP(TfSettings, axis_hold, BOOL), .doc = "A quirk: a flick across a pad's axis is not a press."},
    {PROP(TfSettings, aim, CHOICE), .choices = AIM_NAMES, .initial = "free",
     .doc = "The boomerang flies along the heading, or along the nearest of eight directions."},
    {PROP(TfSettings, battles, CHOICE), .choices = BATTLES_NAMES, .initial = "fought",
     .doc = "Battles are fought, or won as soon as they begin."},
    {PROP(TfSettings, mash, CHOICE), .choices = MASH_NAMES, .initial = "press",
     .doc = "A mashing command takes quick presses, a short sequence of inputs instead, or a held input."},
    {PROP(TfSettings, windows, CHOICE), .choices = WINDOWS_NAMES, .initial = "normal",
     .doc = "The time in which a timed press or a block counts is as written, or twice as long."},
    {PROP(TfSettings, commands, CHOICE), .choices = COMMANDS_NAMES, .initial = "manual",
     .doc = "Action commands and blocks are the player's to do, or succeed by themselves."},
    {PROP(TfSettings, lag, INT), .max = TF_LAG_MAX, .unit = "ticks",
     .doc = "How late the display is. Timed presses and blocks are judged that much later."},
    {PROP(TfSettings, enemies, CHOICE), .choices = ENEMIES_NAMES, .initial = "roam",
     .doc = "Enemies in a room wander and chase, or stand still."},
};
const Record SETTINGS_RECORD = {RECORD(TfSettings, SETTINGS_FIELDS)};

float input_tilt(const TfInput *input, TfKey direction) {
    float axis = direction == TF_UP || direction == TF_DOWN ? input->stick_y : input->stick_x;
    float towards = direction == TF_UP || direction == TF_RIGHT ? axis : -axis;
    return towards >= STICK_DEAD_ZONE ? minf(towards, 1) : 0; /* a NaN reads 0 */
}

/* Each direction together with its opposite. */
static uint32_t whole_axes(uint32_t directions) {
    return directions | (directions & 5U) << 1U | (directions & 10U) >> 1U;
}

static void read_repeat(InputState *state) {
    uint32_t directions = state->held & DIRECTION_BITS;
    state->repeat_ticks = directions ? state->repeat_ticks + 1 : 0;
    state->repeated = 0;
    if (state->repeat_ticks == REPEAT_FIRST) {
        state->repeated = directions;
        state->repeat_ticks -= REPEAT_EVERY;
    }
}

void input_read(InputState *state, const TfInput *input) {
    uint32_t keyboard = input->keyboard & (INPUT_BITS | TF_BIT(TF_UNBOUND));
    uint32_t pad = input->pad & (INPUT_BITS | TF_BIT(TF_UNBOUND));
    uint32_t tilted = 0;
    uint32_t past_half = pad & DIRECTION_BITS;
    bool centred = input->stick_x == 0 && input->stick_y == 0;
    if (centred && !keyboard && !pad) { /* most ticks of a battle or a search */
        *state = (InputState){.device = state->device};
        return;
    }
    for (TfKey direction = TF_UP; direction <= TF_RIGHT && !centred; direction++) {
        float tilt = input_tilt(input, direction);
        tilted |= tilt > 0 ? TF_BIT(direction) : 0;
        past_half |= tilt > PRESS_TILT ? TF_BIT(direction) : 0;
    }

    uint32_t latched = input->settings.axis_hold ? whole_axes(state->latched) : state->latched;
    uint32_t keys_down = keyboard & ~state->keyboard;
    uint32_t buttons_down = pad & ~state->pad;
    uint32_t pad_pressed = (buttons_down & BUTTON_BITS) | (past_half & ~latched);
    if (buttons_down | pad_pressed | (tilted & ~state->tilted)) {
        state->device = TF_PAD;
    } else if (keys_down) {
        state->device = TF_KEYBOARD;
    }

    state->held = (keyboard | pad | tilted) & INPUT_BITS;
    state->pressed = (keys_down | pad_pressed) & INPUT_BITS;
    state->nudged = ((tilted | pad) & DIRECTION_BITS & ~latched) != 0;
    state->fresh_key = (keys_down | (buttons_down & ~DIRECTION_BITS)) != 0;
    state->keyboard = keyboard;
    state->pad = pad;
    state->tilted = tilted;
    state->latched = past_half;
    read_repeat(state);
}

static uint32_t key_bits(TfKey key) {
    switch (key) {
    case TF_ANY_INPUT:
        return INPUT_BITS;
    case TF_ANY_BUTTON:
        return BUTTON_BITS;
    case TF_ANY_DIRECTION:
        return DIRECTION_BITS;
    default:
        return key >= TF_UP && key < TF_KEY_COUNT ? TF_BIT(key) : 0;
    }
}

bool tf_held(const TfWorld *world, TfKey key) {
    const InputState *state = &world->input;
    /* A pad's directions are axes, not keys. */
    return key == TF_ANY_KEY ? state->keyboard | (state->pad & ~DIRECTION_BITS) : state->held & key_bits(key);
}

bool tf_pressed(const TfWorld *world, TfKey key) {
    const InputState *state = &world->input;
    if (key == TF_ANY_KEY) {
        return state->fresh_key;
    }
    return (state->pressed & key_bits(key)) || (key == TF_ANY_DIRECTION && state->nudged);
}

bool tf_repeated(const TfWorld *world, TfKey direction) {
    return world->input.repeated & key_bits(direction);
}

int tf_count_keys(const TfWorld *world, bool held) {
    return __builtin_popcount(held ? world->input.held : world->input.pressed);
}

bool tf_any_key_but(const TfWorld *world, TfKey key, bool held) {
    return (held ? world->input.held : world->input.pressed) & ~key_bits(key);
}

TfDevice tf_device(const TfWorld *world) {
    return (TfDevice)world->input.device;
}
