#include "content/inputs.h"

#include "content/reader.h"
#include "content/text.h"
#include "sim/game.h"
#include "sim/input/input.h"
#include "sim/vec.h"

#include <string.h>

#define PAD_PREFIX "pad:"
#define STICK_PREFIX "stick="
#define SAVE_PREFIX "@save"
#define KEY_BITS (INPUT_BITS | TF_BIT(TF_UNBOUND))

Inputs *inputs_new(uint32_t seed) {
    Inputs *inputs = g_new(Inputs, 1);
    *inputs = (Inputs){.seed = seed, .runs = g_array_new(false, false, sizeof(InputRun))};
    return inputs;
}

Inputs *inputs_new_like(const Inputs *model) {
    Inputs *inputs = inputs_new(model->seed);
    const Start *start = &model->start;
    inputs->start =
        (Start){g_strdup(start->room), g_strdup(start->save), start->without, g_strdup(start->file), start->line};
    return inputs;
}

void inputs_free(Inputs *inputs) {
    if (inputs) {
        g_array_unref(inputs->runs);
        g_free(inputs->start.room);
        g_free(inputs->start.save);
        g_free(inputs->start.file);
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
    run.input.keyboard &= KEY_BITS;
    run.input.pad &= KEY_BITS;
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

void inputs_truncate(Inputs *inputs, uint32_t ticks) {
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

static const char *key_name(int key) {
    return key == TF_UNBOUND ? "unbound" : KEY_NAMES[key];
}

/* Reading. */

typedef struct Parser {
    Reader reader;
    Inputs *inputs;
    TfSettings settings;
    GString *save; /* its lines so far, or NULL */
    bool seeded, too_long;
    char *rest; /* of the line */
    Node word;
} Parser;

/* Moves to the line's next word, which is empty at its end. */
static const char *next_word(Parser *parser) {
    char *start = parser->rest + strspn(parser->rest, " \t");
    char *end = start + strcspn(start, " \t");
    parser->rest = end + (*end != '\0');
    *end = '\0';
    return parser->word.text = start;
}

#define REFUSE(parser, ...) reader_problem(&(parser)->reader, &(parser)->word, __VA_ARGS__)

static void refuse_unknown(Parser *parser, const char *what, GStrvBuilder *names) {
    g_auto(GStrv) known = g_strv_builder_end(names);
    problem_unknown(parser->reader.problems, parser->reader.file, parser->word.line, what, parser->word.text,
                    (const char *const *)known);
}

static void add_prefixed(GStrvBuilder *names, const char *prefix, const char *name) {
    g_autofree char *joined = g_strconcat(prefix, name, NULL);
    g_strv_builder_add(names, joined);
}

static bool read_seed(Parser *parser) {
    guint64 seed = 0;
    if (parser->seeded || parser->inputs->ticks) {
        REFUSE(parser, "@seed comes once, before the first tick");
        return false;
    }
    if (!g_ascii_string_to_unsigned(next_word(parser), 10, 0, UINT32_MAX, &seed, NULL)) {
        reader_expected(&parser->reader, &parser->word, "@seed", "a whole number from 0 to 4294967295");
        return false;
    }
    parser->seeded = true;
    parser->inputs->seed = (uint32_t)seed;
    return true;
}

/* The name is the rest of the line, because it may hold spaces. */
static void read_start_room(Parser *parser) {
    const char *name = g_strstrip(parser->rest);
    if (parser->inputs->start.room || parser->inputs->ticks) {
        REFUSE(parser, "@room comes once, before the first tick");
    } else if (parser->save) {
        REFUSE(parser, "a run starts from @room or from @save, not both");
    } else if (!*name) {
        REFUSE(parser, "@room needs the name of a room");
    } else {
        parser->inputs->start = (Start){.room = g_strdup(name),
                                        .without = parser->inputs->start.without,
                                        .file = g_strdup(parser->reader.file),
                                        .line = parser->word.line};
    }
}

/* Returns whether the line is one of a save. If so it is kept as it is, with its case, indentation and any #. */
static bool read_save_line(Parser *parser, const char *line) {
    line += strspn(line, " \t");
    size_t length = strlen(SAVE_PREFIX);
    if (g_ascii_strncasecmp(line, SAVE_PREFIX, length) != 0 || (line[length] && !g_ascii_isspace(line[length]))) {
        return false;
    }
    Start *start = &parser->inputs->start;
    if (!parser->save) {
        parser->save = g_string_new(NULL);
        if (start->room) {
            REFUSE(parser, "a run starts from @room or from @save, not both");
        } else {
            *start = (Start){.file = g_strdup(parser->reader.file), .line = parser->word.line};
        }
    }
    if (parser->inputs->ticks) {
        REFUSE(parser, "@save comes before the first tick");
    }
    g_string_append_printf(parser->save, "%s\n", line + length + (line[length] != '\0'));
    return true;
}

/* A setting that is on or off is a quirk, "@quirk NAME [off]". Any other is "@NAME VALUE". */
static bool read_setting(Parser *parser) {
    bool quirk = strcmp(parser->word.text, "@quirk") == 0;
    const char *name = quirk ? next_word(parser) : parser->word.text + 1;
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    EACH_FIELD (field, &SETTINGS_RECORD) {
        if ((field->type == FIELD_BOOL) != quirk) {
            continue;
        }
        if (strcmp(field->name, name) == 0) {
            if (!*next_word(parser) && quirk) {
                parser->word.text = "on";
            }
            return read_value(&parser->reader, field, &parser->word, (char *)&parser->settings + field->offset);
        }
        add_prefixed(names, quirk ? "" : "@", field->name);
    }
    if (!quirk) {
        g_strv_builder_add_many(names, "@seed", "@room", SAVE_PREFIX, "@quirk", NULL);
    }
    refuse_unknown(parser, quirk ? "quirk" : "setting", names);
    return false;
}

static bool read_tilt(const char *text, float *tilt) {
    double number = 0;
    if (!text_number(text, &number) || fabs(number) > 1) {
        return false;
    }
    *tilt = (float)number;
    return true;
}

static void read_stick(Parser *parser, TfInput *input) {
    g_auto(GStrv) axes = g_strsplit(parser->word.text + strlen(STICK_PREFIX), ",", 2);
    if (g_strv_length(axes) != 2 || !read_tilt(axes[0], &input->stick_x) || !read_tilt(axes[1], &input->stick_y)) {
        REFUSE(parser, "'%s' must be like stick=0.5,-1: two numbers from -1 to 1, and no spaces", parser->word.text);
    }
}

static void read_key(Parser *parser, TfInput *input) {
    bool pad = g_str_has_prefix(parser->word.text, PAD_PREFIX);
    const char *name = parser->word.text + (pad ? strlen(PAD_PREFIX) : 0);
    for (int key = 0; key <= TF_UNBOUND; key++) {
        if (strcmp(name, key_name(key)) == 0) {
            *(pad ? &input->pad : &input->keyboard) |= TF_BIT(key);
            return;
        }
    }
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (int key = 0; key <= TF_UNBOUND && !problems_full(parser->reader.problems); key++) {
        g_strv_builder_add(names, key_name(key));
        add_prefixed(names, PAD_PREFIX, key_name(key));
    }
    g_strv_builder_add_many(names, "suspend", STICK_PREFIX "X,Y", NULL);
    refuse_unknown(parser, "input", names);
}

static void read_run(Parser *parser) {
    const char *count = parser->word.text;
    if (count[strspn(count, "0123456789")]) {
        REFUSE(parser, "a line starts with a whole number of ticks, not '%s'", count);
        return;
    }
    guint64 ticks = g_ascii_strtoull(count, NULL, 10);
    if (ticks > INPUTS_MAX_TICKS - parser->inputs->ticks) {
        if (!parser->too_long) {
            REFUSE(parser, "the run is longer than %d ticks", INPUTS_MAX_TICKS);
        }
        parser->too_long = true;
        ticks = 0;
    }
    TfInput input = {.settings = parser->settings};
    bool tilted = false;
    for (const char *word; *(word = next_word(parser));) {
        if (strcmp(word, "suspend") == 0) {
            input.suspend = true;
        } else if (!g_str_has_prefix(word, STICK_PREFIX)) {
            read_key(parser, &input);
        } else if (tilted) {
            REFUSE(parser, "the stick is given twice");
        } else {
            read_stick(parser, &input);
            tilted = true;
        }
    }
    inputs_append(parser->inputs, &input, (uint32_t)ticks);
}

static void read_line(Parser *parser, char *line) {
    line[strcspn(line, "#")] = '\0';
    for (char *at = line; *at; at++) {
        /* Text copied from a web page has no-break spaces. */
        if (at[0] == '\xC2' && at[1] == '\xA0') {
            memset(at, ' ', 2);
        }
        *at = g_ascii_tolower(*at);
    }
    parser->rest = line;
    const char *first = next_word(parser);
    if (strcmp(first, "@without") == 0) {
        int32_t ability = (next_word(parser), read_choice(&parser->reader, &parser->word, "ability", ABILITY_NAMES));
        parser->inputs->start.without |= ability == NONE ? 0 : ABILITY_BIT(ability);
        return;
    }
    if (strcmp(first, "@room") == 0) {
        read_start_room(parser);
    } else if (*first == '@') {
        bool fine = strcmp(first, "@seed") == 0 ? read_seed(parser) : read_setting(parser);
        if (fine && *next_word(parser)) {
            REFUSE(parser, "a setting has a line to itself, but '%s' comes after it", parser->word.text);
        }
    } else if (*first) {
        read_run(parser);
    }
}

/* Takes the text, which may be NULL. */
static Inputs *parse_text(const char *name, char *decoded, Problems *problems) {
    g_autofree char *text = decoded;
    if (!text) {
        return NULL;
    }
    unsigned before = problems->count;
    g_autoptr(Inputs) inputs = inputs_new(0);
    Parser parser = {.reader = reader_new(name, problems), .inputs = inputs, .word.quoted = true};
    for (char *line = text; line;) {
        char *end = strchr(line, '\n');
        if (end) {
            *end++ = '\0';
        }
        parser.word.line++;
        if (!read_save_line(&parser, line)) {
            read_line(&parser, line);
        }
        line = end;
    }
    inputs->start.save = parser.save ? g_string_free(parser.save, false) : NULL;
    reader_clear(&parser.reader);
    return problems->count == before ? g_steal_pointer(&inputs) : NULL;
}

Inputs *inputs_load(const char *path, Problems *problems) {
    return parse_text(path, text_load(path, problems), problems);
}

Inputs *inputs_parse(const char *name, const char *text, size_t size, Problems *problems) {
    return parse_text(name, text_decode(name, text, size, problems), problems);
}

/* Writing. */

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
            g_string_append_printf(out, " %s%s", prefix, key_name(key));
        }
    }
}

char *inputs_format(const Inputs *inputs) {
    GString *out = g_string_new(NULL);
    g_string_append_printf(out, "@seed %u\n", inputs->seed);
    for (int ability = 0; ability < ABILITY_COUNT; ability++) {
        if (inputs->start.without & ABILITY_BIT(ability)) {
            g_string_append_printf(out, "@without %s\n", ABILITY_NAMES[ability]);
        }
    }
    if (inputs->start.room) {
        g_string_append_printf(out, "@room %s\n", inputs->start.room);
    }
    for (const char *line = inputs->start.save; line && *line;) {
        size_t length = strcspn(line, "\n");
        g_string_append_printf(out, SAVE_PREFIX " %.*s\n", (int)length, line);
        line += length + (line[length] != '\0');
    }
    TfSettings settings = {0};
    for (guint i = 0; i < inputs->runs->len; i++) {
        const InputRun *run = &g_array_index(inputs->runs, InputRun, i);
        const TfInput *input = &run->input;
        format_changes(out, &settings, &input->settings);
        settings = input->settings;
        g_string_append_printf(out, "%u", run->ticks);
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
    return g_string_free(out, false);
}
