#include "stored/recordings/inputs.h"

#include "base/vec.h"
#include "sim/input/forced.h"

#include <string.h>

Inputs *inputs_new(uint32_t seed) {
    Inputs *inputs = g_new(Inputs, 1);
    *inputs = (Inputs){.seed = seed,
                       .runs = g_array_new(false, false, sizeof(InputRun)),
                       .checks = g_array_new(false, false, sizeof(InputCheck))};
    return inputs;
}

Inputs *inputs_new_like(const Inputs *model) {
    Inputs *inputs = inputs_new(model->seed);
    inputs->start = start_copy(&model->start);
    return inputs;
}

void inputs_free(Inputs *inputs) {
    if (inputs) {
        g_array_unref(inputs->runs);
        g_array_unref(inputs->checks);
        start_clear(&inputs->start);
        g_free(inputs);
    }
}

/* The simulation reads a tilt beyond 1 as 1, and a NaN as 0. */
static float plain_tilt(float tilt) {
    return isnan(tilt) ? 0 : clampf(tilt, -1, 1) + 0.0F;
}

static bool same_input(const TfInput *a, const TfInput *b) {
    return a->keyboard == b->keyboard && a->pad == b->pad && a->stick_x == b->stick_x && a->stick_y == b->stick_y &&
           a->suspend == b->suspend && memcmp(&a->settings, &b->settings, sizeof a->settings) == 0;
}

void inputs_append(Inputs *inputs, const TfInput *input, uint32_t ticks) {
    /* Only what a file can say is kept, so that every recording reads back. */
    InputRun run = {ticks, *input};
    force(&run.input, forced_by(input));
    run.input.stick_x = plain_tilt(input->stick_x);
    run.input.stick_y = plain_tilt(input->stick_y);
    run.input.suspend = input->suspend != 0;
    inputs->ticks += ticks;
    InputRun *last = inputs->runs->len ? &g_array_index(inputs->runs, InputRun, inputs->runs->len - 1) : NULL;
    if (last && same_input(&last->input, &run.input)) {
        last->ticks += ticks;
    } else if (ticks) {
        g_array_append_val(inputs->runs, run);
    }
}

guint inputs_checks_until(const Inputs *inputs, uint32_t tick) {
    guint low = 0;
    for (guint high = inputs->checks->len; low < high;) {
        guint middle = (low + high) / 2;
        if (g_array_index(inputs->checks, InputCheck, middle).tick <= tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

void inputs_truncate(Inputs *inputs, uint32_t ticks) {
    g_array_set_size(inputs->checks, inputs_checks_until(inputs, ticks));
    while (inputs->ticks > ticks) {
        InputRun *last = &g_array_index(inputs->runs, InputRun, inputs->runs->len - 1);
        uint32_t cut = MIN(last->ticks, inputs->ticks - ticks);
        inputs->ticks -= cut;
        last->ticks -= cut;
        g_array_set_size(inputs->runs, inputs->runs->len - (last->ticks == 0));
    }
}

const TfInput *inputs_next(const Inputs *inputs, InputCursor *cursor) {
    for (; cursor->run < inputs->runs->len; *cursor = (InputCursor){cursor->run + 1, 0}) {
        const InputRun *run = &g_array_index(inputs->runs, InputRun, cursor->run);
        if (cursor->tick < run->ticks) {
            cursor->tick++;
            return &run->input;
        }
    }
    return NULL;
}
