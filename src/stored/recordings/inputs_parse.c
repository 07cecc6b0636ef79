/* Reading an inputs file. */
#include "stored/recordings/inputs.h"

#include "document/reader.h"
#include "document/text.h"
#include "sim/game.h"
#include "sim/input/forced.h"
#include "stored/recordings/inputs_words.h"

#include <math.h>
#include <string.h>

typedef struct InputsParser {
    Reader reader;
    Inputs *inputs;
    TfSettings settings;
    Forced forced; /* for the next line of ticks */
    GString *save; /* its lines so far, or NULL */
    bool seeded, too_long, unfinished;
    char *rest; /* of the line */
    Node word;
} InputsParser;

/* Moves to the line's next word, which is empty at its end. */
static const char *next_word(InputsParser *parser) {
    char *start = parser->rest + strspn(parser->rest, " \t");
    char *end = start + strcspn(start, " \t");
    parser->rest = end + (*end != '\0');
    *end = '\0';
    return parser->word.text = start;
}

#define REFUSE(parser, ...) reader_problem(&(parser)->reader, &(parser)->word, __VA_ARGS__)

static void refuse_unknown(InputsParser *parser, const char *what, GStrvBuilder *names) {
    g_auto(GStrv) known = g_strv_builder_end(names);
    problem_unknown(parser->reader.problems, parser->reader.file, parser->word.line, what, parser->word.text,
                    (const char *const *)known);
}

static void add_prefixed(GStrvBuilder *names, const char *prefix, const char *name) {
    g_autofree char *joined = g_strconcat(prefix, name, NULL);
    g_strv_builder_add(names, joined);
}

static bool read_seed(InputsParser *parser) {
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

static bool read_digest(InputsParser *parser) {
    guint64 version = 0;
    if (parser->inputs->digest) {
        REFUSE(parser, "@digest comes once");
    } else if (!g_ascii_string_to_unsigned(next_word(parser), 10, 1, UINT32_MAX, &version, NULL)) {
        reader_expected(&parser->reader, &parser->word, "@digest", "a version, such as 1");
    }
    parser->inputs->digest = MAX((uint32_t)version, 1);
    return version != 0;
}

static bool read_check(InputsParser *parser) {
    Inputs *inputs = parser->inputs;
    const char *text = next_word(parser);
    guint64 digest = 0;
    if (!inputs->digest) {
        REFUSE(parser, "@check needs a line '@digest %d' before it", DIGEST_VERSION);
        inputs->digest = DIGEST_VERSION;
    } else if (inputs->digest <= DIGEST_VERSION &&
               (strlen(text) != 2 * sizeof digest ||
                !g_ascii_string_to_unsigned(text, 16, 0, UINT64_MAX, &digest, NULL))) {
        reader_expected(&parser->reader, &parser->word, "@check", "16 hexadecimal digits");
    } else if (!inputs->ticks || inputs_checks_until(inputs, inputs->ticks - 1) < inputs->checks->len) {
        REFUSE(parser, "@check comes after the ticks that it checks, and there are none since the last");
    } else {
        InputCheck check = {inputs->ticks, digest};
        g_array_append_val(inputs->checks, check);
        return true;
    }
    return false;
}

static bool read_outcome(InputsParser *parser) {
    if (parser->forced.kind) {
        REFUSE(parser, "a line of ticks has only one @outcome");
        return false;
    }
    const char *name = next_word(parser);
    int kind = FORCED_LOST;
    while (kind < FORCED_KINDS && strcmp(name, FORCED_NAMES[kind]) != 0) {
        kind++;
    }
    if (kind == FORCED_KINDS) {
        problem_unknown(parser->reader.problems, parser->reader.file, parser->word.line, "outcome", name,
                        FORCED_NAMES + FORCED_LOST);
        return false;
    }
    guint64 number = 0;
    bool scores = kind == FORCED_SUCCESS || kind == FORCED_FAIL;
    if (kind >= FORCED_SPEND &&
        !g_ascii_string_to_unsigned(next_word(parser), 10, 0, scores ? 100 : UINT32_MAX, &number, NULL)) {
        reader_expected(&parser->reader, &parser->word, name,
                        scores ? "a score from 0 to 100" : "a whole number from 0 to 4294967295");
        return false;
    }
    parser->forced = (Forced){(ForcedKind)kind, (uint32_t)number};
    return true;
}

/* What follows "@WORD", in any letter case, or NULL if the line is not that. */
static char *after_word(char *line, const char *word) {
    line += strspn(line, " \t");
    size_t length = strlen(word);
    bool is = *line == '@' && g_ascii_strncasecmp(line + 1, word, length) == 0 && strchr(" \t#", line[length + 1]);
    return is ? line + length + 1 : NULL;
}

/* Returns whether the line is part of the start. */
static bool read_start_line(InputsParser *parser, char *line) {
    for (int key = 0; key < START_KEY_COUNT; key++) {
        char *value = after_word(line, START_KEYS[key]);
        if (!value) {
            continue;
        }
        value[start_value_length(value)] = '\0';
        if (parser->inputs->ticks) {
            REFUSE(parser, "@%s comes%s before the first tick", START_KEYS[key], key < START_SET ? " once," : "");
        } else if (parser->save && !start_key_suits_save((StartKey)key)) {
            REFUSE(parser, "a run starts from @%s or from @save, not both", START_KEYS[key]);
        } else {
            start_read(&parser->inputs->start, (StartKey)key, value, parser->reader.file, parser->word.line,
                       parser->reader.problems);
        }
        return true;
    }
    return false;
}

/* Returns whether the line is one of a save. If so it is kept as it is, with its case, indentation and any #. */
static bool read_save_line(InputsParser *parser, char *line) {
    const char *text = after_word(line, "save");
    if (!text) {
        return false;
    }
    Start *start = &parser->inputs->start;
    if (!parser->save) {
        parser->save = g_string_new(NULL);
        if (start_is_custom(start)) {
            REFUSE(parser, "a run starts from %s or from @save, not both", start->room ? "@room" : "the lines above");
        } else {
            start->file = g_strdup(parser->reader.file);
            start->line = parser->word.line;
        }
    }
    if (parser->inputs->ticks) {
        REFUSE(parser, "@save comes before the first tick");
    }
    g_string_append_printf(parser->save, "%s\n", text + g_ascii_isspace(*text));
    return true;
}

/* A setting that is on or off is a quirk, "@quirk NAME [off]". Any other is "@NAME VALUE". */
static bool read_setting(InputsParser *parser) {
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
        g_strv_builder_add_many(names, "@seed", "@save", "@quirk", "@digest", "@check", "@outcome", NULL);
        for (int key = 0; key < START_KEY_COUNT; key++) {
            add_prefixed(names, "@", START_KEYS[key]);
        }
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

static void read_stick(InputsParser *parser, TfInput *input) {
    g_auto(GStrv) axes = g_strsplit(parser->word.text + strlen(STICK_PREFIX), ",", 2);
    if (g_strv_length(axes) != 2 || !read_tilt(axes[0], &input->stick_x) || !read_tilt(axes[1], &input->stick_y)) {
        REFUSE(parser, "'%s' must be like stick=0.5,-1: two numbers from -1 to 1, and no spaces", parser->word.text);
    }
}

static void read_key(InputsParser *parser, TfInput *input) {
    bool pad = g_str_has_prefix(parser->word.text, PAD_PREFIX);
    const char *name = parser->word.text + (pad ? strlen(PAD_PREFIX) : 0);
    for (int key = 0; key <= TF_UNBOUND; key++) {
        if (strcmp(name, input_key_name(key)) == 0) {
            *(pad ? &input->pad : &input->keyboard) |= TF_BIT(key);
            return;
        }
    }
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (int key = 0; key <= TF_UNBOUND && !problems_full(parser->reader.problems); key++) {
        g_strv_builder_add(names, input_key_name(key));
        add_prefixed(names, PAD_PREFIX, input_key_name(key));
    }
    g_strv_builder_add_many(names, "suspend", STICK_PREFIX "X,Y", NULL);
    refuse_unknown(parser, "input", names);
}

static void read_run(InputsParser *parser) {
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
    force(&input, parser->forced);
    parser->forced = (Forced){FORCED_NOTHING, 0};
    inputs_append(parser->inputs, &input, (uint32_t)ticks);
}

/* Returns whether it had no mistakes. */
static bool read_directive(InputsParser *parser) {
    const char *word = parser->word.text;
    if (strcmp(word, "@seed") == 0) {
        return read_seed(parser);
    }
    if (strcmp(word, "@digest") == 0) {
        return read_digest(parser);
    }
    if (strcmp(word, "@check") == 0) {
        return read_check(parser);
    }
    if (strcmp(word, "@outcome") == 0) {
        return read_outcome(parser);
    }
    if (strcmp(word, INPUTS_UNFINISHED) == 0) {
        return parser->unfinished = true;
    }
    return read_setting(parser);
}

static void read_line(InputsParser *parser, char *line) {
    /* Text copied from a web page has no-break spaces. Only a quoted name keeps them. */
    for (char *at = line; *at && *at != '"'; at++) {
        if (at[0] == '\xC2' && at[1] == '\xA0') {
            memset(at, ' ', 2);
        }
    }
    if (read_start_line(parser, line)) {
        return;
    }
    line[strcspn(line, "#")] = '\0';
    for (char *at = line; *at; at++) {
        *at = g_ascii_tolower(*at);
    }
    parser->rest = line;
    const char *first = next_word(parser);
    if (*first == '@') {
        bool fine = read_directive(parser);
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
    InputsParser parser = {.reader = reader_new(name, problems), .inputs = inputs, .word.quoted = true};
    for (char *line = text; line;) {
        char *end = strchr(line, '\n');
        if (end) {
            *end++ = '\0';
        } else if (parser.unfinished) {
            break;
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
