#include "stored/recordings/start_lines.h"

#include "document/text.h"
#include "sim/game.h"

#include <string.h>

const char *const START_KEYS[] = {"room",   "entrance", "at",   "abilities", "party",   "level",
                                  "battle", "set",      "give", "wear",      "without", NULL};

static void name_clear(void *element) {
    StartName *name = element;
    g_free(name->name);
    g_free(name->file);
    g_free(name->wearer);
}

void start_add_name(Start *start, StartName name) {
    if (!start->names) {
        start->names = g_array_new(false, false, sizeof(StartName));
        g_array_set_clear_func(start->names, name_clear);
    }
    name.name = g_strdup(name.name);
    name.file = g_strdup(name.file);
    name.wearer = g_strdup(name.wearer);
    g_array_append_val(start->names, name);
}

/* Returns whether there were any. */
static bool drop_names(Start *start, StartKey key) {
    guint before = start->names ? start->names->len : 0;
    for (guint i = before; i-- > 0;) {
        if (g_array_index(start->names, StartName, i).key == key) {
            g_array_remove_index(start->names, i);
        }
    }
    return before && start->names->len < before;
}

void start_name_abilities(Start *start, const Game *game) {
    for (int32_t i = (int32_t)BUILT_IN_ABILITY_COUNT; ability_type(game, i); i++) {
        StartName name = {START_ABILITIES, (char *)ability_type(game, i)->name, 1, start->file, start->line, NULL};
        if (start->abilities & ABILITY_BIT(i)) {
            start_add_name(start, name);
        }
        name.key = START_WITHOUT;
        if (start->without & ABILITY_BIT(i)) {
            start_add_name(start, name);
        }
        start->abilities &= ~ABILITY_BIT(i);
        start->without &= ~ABILITY_BIT(i);
    }
}

Start start_copy(const Start *start) {
    Start copy = *start;
    copy.room = g_strdup(start->room);
    copy.save = g_strdup(start->save);
    copy.file = g_strdup(start->file);
    copy.names = NULL;
    for (guint i = 0; start->names && i < start->names->len; i++) {
        start_add_name(&copy, g_array_index(start->names, StartName, i));
    }
    return copy;
}

void start_clear(Start *start) {
    g_free(start->room);
    g_free(start->save);
    g_free(start->file);
    g_clear_pointer(&start->names, g_array_unref);
    *start = (Start){0};
}

const StartName *start_name(const Start *start, StartKey key) {
    for (guint i = 0; start->names && i < start->names->len; i++) {
        if (g_array_index(start->names, StartName, i).key == key) {
            return &g_array_index(start->names, StartName, i);
        }
    }
    return NULL;
}

bool start_is_custom(const Start *start) {
    bool custom = start->room || start->has_at || start->has_abilities;
    for (StartKey key = 0; key < START_KEY_COUNT; key++) {
        custom |= !start_key_suits_save(key) && start_name(start, key);
    }
    return custom;
}

/* Reading. */

typedef struct Value {
    Start *start;
    StartKey key;
    const char *rest;
    const char *file;
    unsigned line;
    Problems *problems;
} Value;

static void refuse(const Value *value, const char *cause) {
    problem(value->problems, value->file, value->line, "%s%s %s", value->line ? "@" : "--", START_KEYS[value->key],
            cause);
}

/* The length of the quoted name that the text begins with, or 0. */
static size_t quoted_length(const char *text) {
    if (*text != '"') {
        return 0;
    }
    size_t length = 1;
    while (text[length] && text[length] != '"') {
        length += text[length] == '\\' && text[length + 1] ? 2 : 1;
    }
    return text[length] ? length + 1 : 0;
}

size_t start_value_length(const char *value) {
    const char *at = value;
    while (*at && *at != '#') {
        size_t quoted = at == value || strchr(" \t,=", at[-1]) ? quoted_length(at) : 0;
        at += MAX(quoted, 1);
    }
    return (size_t)(at - value);
}

/* Moves past a name, up to one of `stops`. */
static char *take_name(Value *value, const char *stops) {
    const char *at = value->rest + strspn(value->rest, " \t");
    size_t quoted = quoted_length(at);
    size_t length = quoted + strcspn(at + quoted, stops);
    value->rest = at + length;
    g_autofree char *name = g_strchomp(g_strndup(at, length));
    if (!quoted || name[quoted]) {
        return g_steal_pointer(&name);
    }
    name[quoted - 1] = '\0';
    g_autofree char *plain = g_strcompress(name + 1);
    return g_utf8_make_valid(plain, -1);
}

static bool take(Value *value, char mark) {
    bool there = *value->rest == mark;
    value->rest += there;
    return there;
}

static void read_room(Value *value) {
    Start *start = value->start;
    g_free(start->room);
    g_free(start->file);
    start->room = take_name(value, "");
    start->file = g_strdup(value->file);
    start->line = value->line;
    if (!*start->room) {
        refuse(value, "needs the name of a room");
    }
    if (!value->line) {
        /* They were places in another room. */
        drop_names(start, START_ENTRANCE);
        start->has_at = false;
    }
}

static void read_at(Value *value) {
    bool fine = value->start->has_at = true;
    for (int axis = 0; fine && axis < 3; axis++) {
        g_autofree char *text = take_name(value, ",");
        double number = 0;
        fine = text_number(text, &number) && fabs(number) <= COORDINATE_MAX && take(value, ',') == (axis < 2);
        value->start->at.axis[axis] = fine ? (float)number : 0;
    }
    if (!fine) {
        refuse(value, "must be like 4,0,-2.5: three numbers, none beyond 100000");
    }
}

static uint32_t read_abilities(Value *value) {
    uint32_t abilities = 0;
    do {
        g_autofree char *typed = take_name(value, ", \t");
        g_autofree char *name = g_ascii_strdown(typed, -1);
        int ability = name_index(ABILITY_NAMES, name);
        if (ability >= 0) {
            abilities |= ABILITY_BIT(ability);
        } else if (*name && strcmp(name, "none") != 0) {
            start_add_name(value->start, (StartName){value->key, name, 1, (char *)value->file, value->line, NULL});
        }
    } while (take(value, ',') || *value->rest);
    return abilities;
}

static bool read_number(Value *value, int32_t *number) {
    g_autofree char *text = take_name(value, ",");
    bool set = value->key == START_SET;
    gint64 whole = g_ascii_strcasecmp(text, "true") == 0;
    bool fine = (set && (whole || g_ascii_strcasecmp(text, "false") == 0)) ||
                g_ascii_string_to_signed(text, 10, set ? INT32_MIN : 0, INT32_MAX, &whole, NULL);
    *number = (int32_t)whole;
    return fine;
}

static void read_names(Value *value) {
    StartKey key = value->key;
    bool single = key == START_ENTRANCE || key == START_LEVEL;
    const char *stops = key == START_SET || key == START_GIVE || key == START_WEAR ? ",=" : ",";
    do {
        g_autofree char *name = take_name(value, single ? "" : stops);
        int32_t number = 1;
        if (!*name) {
            refuse(value, key == START_LEVEL ? "needs a number" : "needs a name");
            return;
        }
        g_autofree char *wearer = key == START_WEAR && take(value, '=') ? take_name(value, ",") : NULL;
        if (take(value, '=') && !read_number(value, &number)) {
            refuse(value, value->key == START_SET ? "must be like NAME=3: a whole number, true or false"
                                                  : "must be like ITEM=3: a whole number from 0");
            return;
        }
        start_add_name(value->start, (StartName){value->key, name, number, (char *)value->file, value->line, wearer});
    } while (take(value, ','));
}

void start_read(Start *start, StartKey key, const char *value, const char *file, unsigned line, Problems *problems) {
    Value reading = {start, key, value, file, line, problems};
    bool again = false;
    if (!value[strspn(value, " \t")] && (key == START_ABILITIES || key == START_WITHOUT)) {
        refuse(&reading, "needs abilities, or 'none'");
    } else if (key == START_WITHOUT) {
        start->without |= read_abilities(&reading);
    } else if (start->save && !start_key_suits_save(key)) {
        refuse(&reading, "cannot go with a save, which is a whole start");
    } else if (key == START_ROOM) {
        again = start->room != NULL;
        read_room(&reading);
    } else if (key == START_ABILITIES) {
        again = start->has_abilities;
        start->has_abilities = true;
        drop_names(start, key);
        start->abilities = read_abilities(&reading);
    } else if (key == START_AT || key == START_ENTRANCE) {
        if ((drop_names(start, START_ENTRANCE) || start->has_at) && line) {
            refuse(&reading, "is a second place to start at; give one @entrance or one @at");
        }
        start->has_at = false;
        (key == START_AT ? read_at : read_names)(&reading);
    } else {
        again = key < START_SET && drop_names(start, key);
        read_names(&reading);
    }
    if (again && line) {
        refuse(&reading, "comes once, before the first tick");
    }
}

/* Writing. */

enum { NO_BREAK_SPACE = 0xA0 };

static bool needs_quotes(const char *name) {
    if (!g_utf8_validate(name, -1, NULL)) {
        return true;
    }
    for (const char *at = name; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        bool outer = at == name || !*g_utf8_next_char(at);
        if (letter < ' ' || letter == NO_BREAK_SPACE || strchr("\"#,=", *at) || (outer && g_unichar_isspace(letter))) {
            return true;
        }
    }
    return false;
}

static void format_name(GString *out, const char *name) {
    if (needs_quotes(name)) {
        g_string_append_c(out, '"');
        for (const char *at = name; *at; at++) {
            const char *escape = *at == '"' || *at == '\\' ? "\\" : "";
            if (g_ascii_iscntrl(*at)) {
                g_string_append_printf(out, "\\%03o", (unsigned)*at);
            } else {
                g_string_append_printf(out, "%s%c", escape, *at);
            }
        }
        g_string_append_c(out, '"');
    } else {
        g_string_append(out, name);
    }
}

static void format_abilities(GString *out, const GArray *names, StartKey key, uint32_t abilities) {
    g_string_append_printf(out, "@%s", START_KEYS[key]);
    const char *gap = " ";
    for (int ability = 0; ABILITY_NAMES[ability]; ability++) {
        if (abilities & ABILITY_BIT(ability)) {
            g_string_append_printf(out, "%s%s", gap, ABILITY_NAMES[ability]);
            gap = ", ";
        }
    }
    for (guint i = 0; names && i < names->len; i++) {
        if (g_array_index(names, StartName, i).key == key) {
            format_name(g_string_append(out, gap), g_array_index(names, StartName, i).name);
            gap = ", ";
        }
    }
    g_string_append(out, *gap == ',' ? "\n" : " none\n");
}

static void format_names(GString *out, const GArray *names) {
    for (guint i = 0; names && i < names->len; i++) {
        const StartName *name = &g_array_index(names, StartName, i);
        if (name->key == START_ABILITIES || name->key == START_WITHOUT) {
            continue;
        }
        if (i && (name->key == START_PARTY || name->key == START_BATTLE) && name[-1].key == name->key) {
            g_string_append(g_string_truncate(out, out->len - 1), ", ");
        } else {
            g_string_append_printf(out, "@%s ", START_KEYS[name->key]);
        }
        format_name(out, name->name);
        if (name->wearer) {
            format_name(g_string_append_c(out, '='), name->wearer);
        } else if (name->key == START_SET || name->number != 1) {
            g_string_append_printf(out, "=%d", name->number);
        }
        g_string_append_c(out, '\n');
    }
}

void start_format(GString *out, const Start *start) {
    if (start->room) {
        g_string_append(out, "@room ");
        format_name(out, start->room);
        g_string_append_c(out, '\n');
    }
    for (int axis = 0; start->has_at && axis < 3; axis++) {
        g_string_append(out, axis ? "" : "@at ");
        append_float(out, start->at.axis[axis]);
        g_string_append_c(out, axis < 2 ? ',' : '\n');
    }
    format_names(out, start->names);
    if (start->has_abilities) {
        format_abilities(out, start->names, START_ABILITIES, start->abilities);
    }
    if (start->without || start_name(start, START_WITHOUT)) {
        format_abilities(out, start->names, START_WITHOUT, start->without);
    }
    for (const char *line = start->save; line && *line;) {
        size_t length = strcspn(line, "\n");
        g_string_append_printf(out, "@save %.*s\n", (int)length, line);
        line += length + (line[length] != '\0');
    }
}
