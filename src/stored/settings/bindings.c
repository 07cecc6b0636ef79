#include "stored/settings/bindings_text.h"

#include "sim/input/input.h"

enum { CODE_C = 6, CODE_V = 25, CODE_X = 27, CODE_Z = 29 };

const Bindings DEFAULT_BINDINGS = {{
    {CODE_UP, CODE_DOWN, CODE_LEFT, CODE_RIGHT, CODE_C, CODE_X, CODE_Z, CODE_V, CODE_ESCAPE, CODE_RETURN},
    {PAD_UP, PAD_DOWN, PAD_LEFT, PAD_RIGHT, PAD_A, PAD_B, PAD_X, PAD_Y, PAD_START, PAD_BACK},
}};

/* As on a US keyboard. What has no name is the desktop's, or F11. */
/* clang-format off */
static const char *const NAMES[DEVICE_COUNT][CODE_COUNT] = {
    {[4] = "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r", "s", "t", "u", "v",
     "w", "x", "y", "z", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "return", "escape", "backspace", "tab",
     "space", "minus", "equals", "left_bracket", "right_bracket", "backslash", "hash", "semicolon", "apostrophe",
     "grave", "comma", "period", "slash", "caps_lock", "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10",
     [69] = "f12", [71] = "scroll_lock", "pause", "insert", "home", "page_up", "delete", "end", "page_down", "right",
     "left", "down", "up", "num_lock", "num_slash", "num_star", "num_minus", "num_plus", "num_enter", "num_1", "num_2",
     "num_3", "num_4", "num_5", "num_6", "num_7", "num_8", "num_9", "num_0", "num_period", "less", "menu",
     [135] = "ro", [137] = "yen", [224] = "left_ctrl", "left_shift", "left_alt", [228] = "right_ctrl", "right_shift",
     "right_alt"},
    {"a", "b", "x", "y", "back", [PAD_START] = "start", "left_stick", "right_stick", "left_shoulder", "right_shoulder",
     "up", "down", "left", "right", "misc", "paddle_1", "paddle_2", "paddle_3", "paddle_4", "touchpad", "left_trigger",
     "right_trigger"},
};
/* clang-format on */

static const char *const NOUNS[DEVICE_COUNT] = {"key", "button"};

const char *binding_obstacle(TfDevice device, int32_t code) {
    if (code >= 0 && code < CODE_COUNT && NAMES[device][code]) {
        return NULL;
    }
    if (device == TF_PAD) {
        return "That button is the system's.";
    }
    return code == CODE_F11 ? "F11 is kept for full screen." : "That key is the desktop's.";
}

TfKey bindings_find(const Bindings *bindings, TfDevice device, int32_t code) {
    TfKey key = TF_UP;
    while (key < TF_UNBOUND && bindings->codes[device][key] != code) {
        key++;
    }
    return key;
}

void bindings_assign(Bindings *bindings, TfDevice device, TfKey key, int32_t code) {
    TfKey other = bindings_find(bindings, device, code);
    if (other != TF_UNBOUND) {
        bindings->codes[device][other] = bindings->codes[device][key];
    }
    bindings->codes[device][key] = code;
}

/* NONE for an input that has none. Whoever has turned A and B round finds them so in menus too. */
static Bindings fixed_codes(const Bindings *bindings) {
    bool turned = bindings->codes[TF_PAD][TF_JUMP] == PAD_B || bindings->codes[TF_PAD][TF_ABILITY] == PAD_A;
    return (Bindings){{
        {CODE_UP, CODE_DOWN, CODE_LEFT, CODE_RIGHT, CODE_RETURN, NONE, NONE, NONE, CODE_ESCAPE, NONE},
        {PAD_UP, PAD_DOWN, PAD_LEFT, PAD_RIGHT, turned ? PAD_B : PAD_A, turned ? PAD_A : PAD_B, NONE, NONE, PAD_START,
         NONE},
    }};
}

Bindings bindings_in_menus(const Bindings *bindings) {
    Bindings fixed = fixed_codes(bindings);
    Bindings shown = *bindings;
    for (TfDevice device = TF_KEYBOARD; device <= TF_PAD; device++) {
        for (TfKey key = TF_UP; key < TF_KEY_COUNT; key++) {
            TfKey loser = bindings_find(&shown, device, fixed.codes[device][key]);
            if (loser != TF_UNBOUND && loser != TF_HUD && loser != TF_HELP) { /* menus have no use for those two */
                bindings_assign(&shown, device, key, fixed.codes[device][key]);
            }
        }
    }
    return shown;
}

TfKey bindings_find_in_menus(const Bindings *bindings, TfDevice device, int32_t code) {
    Bindings fixed = fixed_codes(bindings);
    Bindings shown = bindings_in_menus(bindings);
    TfKey key = bindings_find(&fixed, device, code);
    return key == TF_UNBOUND ? bindings_find(&shown, device, code) : key;
}

/* Free with g_free. */
static const char **name_list(TfDevice device) {
    const char **names = g_new0(const char *, CODE_COUNT + 1);
    for (int code = 0, count = 0; code < CODE_COUNT; code++) {
        names[count] = NAMES[device][code];
        count += names[count] != NULL;
    }
    return names;
}

static int32_t read_code(Reader *reader, const Node *node, TfDevice device, TfKey key) {
    const char *name = read_scalar(reader, node, KEY_NAMES[key], "a name");
    for (int32_t code = 0; name && code < CODE_COUNT; code++) {
        if (NAMES[device][code] && g_ascii_strcasecmp(NAMES[device][code], name) == 0) {
            return code;
        }
    }
    if (name && device == TF_KEYBOARD && g_ascii_strcasecmp(name, "f11") == 0) {
        reader_problem(reader, node, "%s", binding_obstacle(device, CODE_F11));
    } else if (name) {
        g_autofree const char **names = name_list(device);
        problem_unknown(reader->problems, reader->file, node->line, NOUNS[device], name, names);
    }
    return NONE;
}

bool bindings_read(Reader *reader, const Node *map, bool whole, TfDevice device, Bindings *bindings) {
    if (map->kind != NODE_MAP) {
        reader_problem(reader, map, "expected a mapping such as {jump: x}");
        return false;
    }
    unsigned before = reader->problems->count;
    uint32_t given = 0;
    for (uint32_t i = 0; i < map->count; i++) {
        int32_t key = read_choice(reader, node_key(map, i), "input", KEY_NAMES);
        int32_t code = key == NONE ? NONE : read_code(reader, node_value(map, i), device, key);
        TfKey other = bindings_find(bindings, device, code);
        if (given & TF_BIT(other)) {
            reader_problem(reader, node_key(map, i), "'%s' and '%s' have the same %s", KEY_NAMES[other], KEY_NAMES[key],
                           NOUNS[device]);
        } else if (code != NONE) {
            bindings_assign(bindings, device, key, code);
            given |= TF_BIT(key);
        }
    }
    for (TfKey key = TF_UP; whole && key < TF_KEY_COUNT; key++) {
        if (!(given & TF_BIT(key))) {
            reader_problem(reader, map, "'%s' has no %s of its own, so it gets '%s'", KEY_NAMES[key], NOUNS[device],
                           NAMES[device][bindings->codes[device][key]]);
        }
    }
    return reader->problems->count == before;
}

char *bindings_format(const Bindings *bindings, TfDevice device) {
    GString *out = g_string_new(NULL);
    for (TfKey key = TF_UP; key < TF_KEY_COUNT; key++) {
        g_string_append_printf(out, "%s%s: %s", key ? ", " : "{", KEY_NAMES[key],
                               NAMES[device][bindings->codes[device][key]]);
    }
    return g_string_free(g_string_append_c(out, '}'), false);
}

char *binding_names(TfDevice device) {
    g_autofree const char **names = name_list(device);
    return g_strjoinv(", ", (char **)names);
}
