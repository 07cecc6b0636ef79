/* Writing an inputs file. */
#include "stored/recordings/inputs.h"

#include "document/text.h"
#include "sim/game.h"
#include "sim/input/forced.h"
#include "stored/recordings/inputs_words.h"

#include <inttypes.h>
#include <string.h>

static void format_changes(GString *out, const TfSettings *before, const TfSettings *after) {
    EACH_FIELD (field, &SETTINGS_RECORD) {
        const void *value = (const char *)after + field->offset;
        if (memcmp(value, (const char *)before + field->offset, field->size) == 0) {
            continue;
        }
        g_string_append_printf(out, field->type == FIELD_BOOL ? "@quirk %s" : "@%s ", field->name);
        if (field->type == FIELD_BOOL) {
            g_string_append(out, *(const Bool *)value ? "" : " off");
        } else if (field->type == FIELD_CHOICE) {
            g_string_append(out, field->choices[*(const int32_t *)value]);
        } else if (field->type == FIELD_FLOAT) {
            append_float(out, *(const float *)value);
        } else {
            g_string_append_printf(out, "%d", *(const int32_t *)value);
        }
        g_string_append_c(out, '\n');
    }
}

static void format_keys(GString *out, const char *prefix, uint32_t keys) {
    for (int key = 0; key <= TF_UNBOUND; key++) {
        if (keys & TF_BIT(key)) {
            g_string_append_printf(out, " %s%s", prefix, input_key_name(key));
        }
    }
}

static void format_run(GString *out, const TfInput *input, uint32_t ticks) {
    Forced forced = forced_by(input);
    if (forced.kind >= FORCED_SPEND) {
        g_string_append_printf(out, "@outcome %s %u\n", FORCED_NAMES[forced.kind], forced.number);
    } else if (forced.kind) {
        g_string_append_printf(out, "@outcome %s\n", FORCED_NAMES[forced.kind]);
    }
    g_string_append_printf(out, "%u", ticks);
    format_keys(out, "", input->keyboard);
    format_keys(out, PAD_PREFIX, input->pad);
    if (input->stick_x != 0 || input->stick_y != 0) {
        g_string_append(out, " " STICK_PREFIX);
        append_float(out, input->stick_x);
        g_string_append_c(out, ',');
        append_float(out, input->stick_y);
    }
    g_string_append(out, input->suspend ? " suspend\n" : "\n");
}

void inputs_format_from(GString *out, const Inputs *inputs, uint32_t ticks) {
    /* From the end, since a recorder asks for the last second. `end` is that of the run before `index`. */
    guint index = inputs->runs->len;
    uint32_t end = inputs->ticks;
    while (end > ticks) {
        end -= g_array_index(inputs->runs, InputRun, --index).ticks;
    }
    TfSettings settings = {0};
    if (ticks) {
        settings = g_array_index(inputs->runs, InputRun, index - (end == ticks)).input.settings;
    }
    guint next = inputs_checks_until(inputs, ticks);
    for (; index < inputs->runs->len; index++) {
        const InputRun *run = &g_array_index(inputs->runs, InputRun, index);
        format_changes(out, &settings, &run->input.settings);
        settings = run->input.settings;
        for (end += run->ticks; ticks < end;) {
            const InputCheck *check =
                next < inputs->checks->len ? &g_array_index(inputs->checks, InputCheck, next) : NULL;
            uint32_t until = check ? MIN(check->tick, end) : end;
            format_run(out, &run->input, until - ticks);
            ticks = until;
            if (check && check->tick == ticks) {
                g_string_append_printf(out, "@check %016" PRIx64 "\n", check->digest);
                next++;
            }
        }
    }
}

char *inputs_format(const Inputs *inputs) {
    GString *out = g_string_new(NULL);
    if (inputs->digest) {
        g_string_append_printf(out, "@digest %u\n", inputs->digest);
    }
    g_string_append_printf(out, "@seed %u\n", inputs->seed);
    start_format(out, &inputs->start);
    inputs_format_from(out, inputs, 0);
    return g_string_free(out, false);
}
