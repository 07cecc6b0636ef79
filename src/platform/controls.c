#include "platform/controls.h"

#include "sim/input/input.h"

#include <math.h>

/* Three presses. Mashing through a stall must not play on for long after it. */
enum { MOST_CHANGES = 6 };

void controls_button(Controls *controls, TfDevice device, TfKey key, bool down) {
    Button *button = &controls->buttons[device][key];
    if (!down && !button->down) {
        return; /* controls_suspend has released it already */
    }
    button->down += down ? 1 : -1;
    if (button->down == (down ? 1 : 0)) {
        button->changes += button->changes < MOST_CHANGES ? 1 : -1;
        controls->stale[device] &= down ? ~TF_BIT(key) : ~0U;
    }
}

void controls_tool(Controls *controls, Tool tool, bool down) {
    ToolKeys *keys = &controls->tools;
    keys->down[tool] += down ? 1 : -(keys->down[tool] > 0);
    if (down && keys->press_count < TOOL_PRESSES_MAX) {
        keys->presses[keys->press_count++] = tool;
    }
}

static void lean(Axis *axis, float value) {
    axis->now = roundf(value * 100) / 100; /* which keeps recordings short and readable */
    if (fabsf(axis->now) > fabsf(axis->peak)) {
        axis->peak = axis->now;
    }
}

void controls_stick(Controls *controls, float x, float y) {
    TfInput raw = {.stick_x = x, .stick_y = y};
    lean(&controls->x, input_tilt(&raw, TF_RIGHT) - input_tilt(&raw, TF_LEFT));
    lean(&controls->y, input_tilt(&raw, TF_UP) - input_tilt(&raw, TF_DOWN));
}

void controls_suspend(Controls *controls) {
    *controls = (Controls){.suspend = true,
                           .has_tools = controls->has_tools,
                           .listening = controls->listening,
                           .signals = controls->signals};
}

void controls_settle(Controls *controls) {
    for (int device = 0; device < DEVICE_COUNT; device++) {
        controls->given[device] = 0;
        for (TfKey key = TF_UP; key <= TF_UNBOUND; key++) {
            Button *button = &controls->buttons[device][key];
            button->changes = 0;
            controls->given[device] |= button->down ? TF_BIT(key) : 0;
        }
    }
    controls->x.peak = controls->y.peak = 0;
    controls->suspend = false;
}

void controls_rejoin(Controls *controls, const TfInput *last) {
    controls_settle(controls);
    controls->stale[TF_KEYBOARD] = controls->given[TF_KEYBOARD] & ~last->keyboard & ~DIRECTION_BITS;
    controls->stale[TF_PAD] = controls->given[TF_PAD] & ~last->pad & ~DIRECTION_BITS;
}

/* A flick that came and went between two ticks shows for one. */
static float take_axis(Axis *axis) {
    axis->given = axis->now == 0 && axis->given == 0 ? axis->peak : axis->now;
    axis->peak = 0;
    return axis->given;
}

static uint32_t take_buttons(Controls *controls, TfDevice device) {
    for (TfKey key = TF_UP; key <= TF_UNBOUND; key++) {
        Button *button = &controls->buttons[device][key];
        if (button->changes) {
            button->changes--;
            controls->given[device] ^= TF_BIT(key);
        }
    }
    return controls->given[device] & ~controls->stale[device];
}

TfInput controls_take(Controls *controls) {
    if (controls->suspend) {
        controls->suspend = false;
        return (TfInput){.suspend = 1};
    }
    return (TfInput){.keyboard = take_buttons(controls, TF_KEYBOARD),
                     .pad = take_buttons(controls, TF_PAD),
                     .stick_x = take_axis(&controls->x),
                     .stick_y = take_axis(&controls->y)};
}
