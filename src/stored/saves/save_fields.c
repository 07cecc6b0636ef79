#include "stored/saves/save_fields.h"

#include "document/folder.h"
#include "document/text.h"

#include <string.h>

static uint32_t scope_count(Scope scope, FieldType kind) {
    switch (kind) {
    case FIELD_ROOM:
        return scope.game->rooms.count;
    case FIELD_OBJECT:
        return game_room(scope.game, scope.room)->objects.count;
    case FIELD_MEMBER:
        return scope.game->members.count;
    case FIELD_ITEM:
        return scope.game->items.count;
    default:
        return scope.game->variables.count;
    }
}

const char *scope_name(Scope scope, FieldType kind, int32_t index) {
    const Game *game = scope.game;
    switch (kind) {
    case FIELD_ROOM:
        return game_text(game, game_room(game, index)->name);
    case FIELD_OBJECT:
        return game_text(game, room_object(game, game_room(game, scope.room), index)->name);
    case FIELD_MEMBER:
        return game_text(game, game_member(game, index)->name);
    case FIELD_ENEMY:
        return game_text(game, game_enemy(game, index)->name);
    case FIELD_ITEM:
        return game_text(game, game_item(game, index)->name);
    default:
        return game_text(game, GAME_ARRAY(game, Variable, game->variables)[index].name);
    }
}

static bool is_named(FieldType type) {
    return type == FIELD_ROOM || type == FIELD_OBJECT || type == FIELD_MEMBER || type == FIELD_ITEM ||
           type == FIELD_VARIABLE;
}

bool scope_has(Scope scope, FieldType kind, int32_t index) {
    return is_named(kind) && (uint32_t)index < scope_count(scope, kind);
}

/* Lines, steps and the like have no name that outlasts an edit, so they keep the value that they start with. */
static bool is_saved(const Field *field, bool undecided) {
    return (field->keep == KEEP_SAVED || (undecided && field->keep == KEEP_UNDECIDED)) && !field->list &&
           (field->type <= FIELD_SET || field->type == FIELD_RECORD || is_named(field->type));
}

/* Writing. */

void append_quoted(GString *out, const char *text) {
    g_string_append_c(out, '"');
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar letter = g_utf8_get_char(text);
        if (letter == '"' || letter == '\\') {
            g_string_append_printf(out, "\\%c", (char)letter);
        } else if (letter == ' ' || (g_unichar_isgraph(letter) && !g_unichar_isspace(letter))) {
            g_string_append_unichar(out, letter);
        } else {
            g_string_append_printf(out, "\\U%08X", letter);
        }
    }
    g_string_append_c(out, '"');
}

void append_vector(GString *out, Vec3 vector) {
    for (int axis = 0; axis < 3; axis++) {
        g_string_append(out, axis ? ", " : "[");
        append_float(out, vector.axis[axis] + 0.0F);
    }
    g_string_append_c(out, ']');
}

void append_set(GString *out, const char *const *choices, uint32_t bits) {
    const char *gap = "";
    g_string_append_c(out, '[');
    for (unsigned i = 0; choices[i]; i++) {
        if (bits & 1U << i) {
            g_string_append(out, gap);
            append_quoted(out, choices[i]);
            gap = ", ";
        }
    }
    g_string_append_c(out, ']');
}

static void append_value(GString *out, Scope scope, const Field *field, const void *value, bool undecided) {
    const int32_t *word = value;
    switch (field->type) {
    case FIELD_BOOL:
        g_string_append(out, *word ? "true" : "false");
        break;
    case FIELD_INT:
        g_string_append_printf(out, "%d", *word);
        break;
    case FIELD_FLOAT:
        append_float(out, *(const float *)value + 0.0F);
        break;
    case FIELD_VEC3:
    case FIELD_SIZE:
        append_vector(out, *(const Vec3 *)value);
        break;
    case FIELD_CHOICE:
        append_quoted(out, field->choices[*word]);
        break;
    case FIELD_SET:
        append_set(out, field->choices, (uint32_t)*word);
        break;
    case FIELD_RECORD:
        append_state(out, scope, field->record, value, undecided);
        break;
    default:
        if (scope_has(scope, field->type, *word)) {
            append_quoted(out, scope_name(scope, field->type, *word));
        } else {
            g_string_append(out, "null");
        }
    }
}

void append_state(GString *out, Scope scope, const Record *record, const void *value, bool undecided) {
    const char *gap = "";
    g_string_append_c(out, '{');
    EACH_FIELD (field, record) {
        if (!is_saved(field, undecided)) {
            continue;
        }
        uint32_t size = field_value_size(field);
        bool array = field->size > size;
        g_string_append_printf(out, "%s%s: %s", gap, field->name, array ? "[" : "");
        for (uint32_t at = 0; at < field->size; at += size) {
            g_string_append(out, at ? ", " : "");
            append_value(out, scope, field, (const char *)value + field->offset + at, undecided);
        }
        g_string_append(out, array ? "]" : "");
        gap = ", ";
    }
    g_string_append_c(out, '}');
}

/* Reading. */

/* A flag's name has each byte of a file's letters beyond ASCII as `_c3`. Appends the letter at `at`, and passes it. */
static const char *unescape_letter(GString *out, const char *at) {
    char bytes[4];
    for (size_t count = 0; count < sizeof bytes; count++) {
        const char *escape = at + 3 * count;
        if (escape[0] != '_' || g_ascii_xdigit_value(escape[1]) < 8 || !g_ascii_isxdigit(escape[2])) {
            break;
        }
        bytes[count] = (char)(g_ascii_xdigit_value(escape[1]) * 16 + g_ascii_xdigit_value(escape[2]));
        if (g_utf8_validate_len(bytes, count + 1, NULL)) {
            g_string_append_len(out, bytes, (gssize)count + 1);
            return escape + 3;
        }
    }
    g_string_append_c(out, *at);
    return at + 1;
}

char *yarn_flag_key(const Game *game, const char *name) {
    g_auto(GStrv) parts = g_strsplit(name, ".", 4); /* once, rooms, hall, Intro.1 */
    if (game->lone || g_strv_length(parts) < 4) {
        return g_strdup(name);
    }
    g_autoptr(GString) file = g_string_new(parts[1]);
    g_string_append_c(file, '.');
    for (const char *at = parts[2]; *at;) {
        at = unescape_letter(file, at);
    }
    g_autofree char *folded = name_folded(file->str);
    return g_strjoin(".", parts[0], folded, parts[3], NULL);
}

/* Rooms are named by their files, so they are matched as files are. */
static char *index_key(Scope scope, FieldType kind, const char *name) {
    g_autofree char *folded = kind == FIELD_ROOM ? name_folded(name) : NULL;
    name = folded ? folded : name;
    return g_strdup_printf("%d %d %s", kind, kind == FIELD_OBJECT ? scope.room : 0, name);
}

static void add_names(GHashTable *indices, Scope scope, FieldType kind) {
    for (int32_t i = 0; i < (int32_t)scope_count(scope, kind); i++) {
        g_hash_table_insert(indices, index_key(scope, kind, scope_name(scope, kind, i)), g_memdup2(&i, sizeof i));
    }
}

static void add_yarn_flags(GHashTable *flags, const Game *game) {
    for (int32_t i = 0; i < (int32_t)game->variables.count; i++) {
        const Variable *def = &GAME_ARRAY(game, Variable, game->variables)[i];
        if (def->once || def->visits) {
            g_hash_table_insert(flags, yarn_flag_key(game, game_text(game, def->name)), g_memdup2(&i, sizeof i));
        }
    }
}

static const char *const *choices_of(Reader *reader, const Field *field) {
    (void)field;
    return ((SaveReader *)reader)->ability_names.items;
}

SaveReader save_reader_new(const Game *game, const char *name, Problems *problems) {
    static const FieldType KINDS[] = {FIELD_ROOM, FIELD_MEMBER, FIELD_ITEM, FIELD_VARIABLE};
    SaveReader save = {.reader = reader_new(name, problems),
                       .scope = {.game = game},
                       .indices = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                       .yarn_flags = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    save.ability_names = ability_names(game);
    save.reader.choices_of = choices_of;
    add_yarn_flags(save.yarn_flags, game);
    for (size_t i = 0; i < COUNT(KINDS); i++) {
        add_names(save.indices, save.scope, KINDS[i]);
    }
    for (int32_t room = 0; room < (int32_t)game->rooms.count; room++) {
        add_names(save.indices, (Scope){game, room}, FIELD_OBJECT);
    }
    return save;
}

void save_reader_clear(SaveReader *save) {
    reader_clear(&save->reader);
    g_clear_pointer(&save->indices, g_hash_table_unref);
    g_clear_pointer(&save->yarn_flags, g_hash_table_unref);
}

int32_t save_find(const SaveReader *save, FieldType kind, const char *name) {
    g_autofree char *key = index_key(save->scope, kind, name);
    const int32_t *index = g_hash_table_lookup(save->indices, key);
    if (!index && kind == FIELD_VARIABLE) {
        g_autofree char *flag = yarn_flag_key(save->scope.game, name);
        index = g_hash_table_lookup(save->yarn_flags, flag);
    }
    return index ? *index : NONE;
}

static void read_one(SaveReader *save, const Field *field, const Node *node, void *value, bool undecided) {
    if (field->type == FIELD_RECORD) {
        read_state(save, node, field->record, value, undecided);
    } else if (!is_named(field->type)) {
        Field ranged = *field;
        if (field->type == FIELD_INT && field->min == 0 && field->max == 0) {
            ranged.min = (float)INT32_MIN;
            ranged.max = (float)INT32_MAX;
        }
        Vec3 read = vec3(0, 0, 0); /* the largest of these types */
        if (read_value(&save->reader, &ranged, node, &read)) {
            memcpy(value, &read, field_value_size(field));
        }
    } else if (node_is_null(node)) {
        *(int32_t *)value = NONE;
    } else {
        const char *name = read_scalar(&save->reader, node, field->name, "a name");
        int32_t index = name ? save_find(save, field->type, name) : NONE;
        if (index != NONE) {
            *(int32_t *)value = index;
        }
        save->name_lost |= index == NONE;
    }
}

void read_state(SaveReader *save, const Node *map, const Record *record, void *value, bool undecided) {
    if (map && map->kind != NODE_MAP) {
        reader_expected(&save->reader, map, "state", "a mapping");
    }
    EACH_FIELD (field, record) {
        const Node *node = node_get(map, field->name);
        if (!node || !is_saved(field, undecided)) {
            continue;
        }
        uint32_t size = field_value_size(field);
        Node list = field->size > size ? node_as_list(node) : (Node){.count = 1, .items = node};
        for (uint32_t i = 0; i < MIN(list.count, field->size / size); i++) {
            read_one(save, field, &list.items[i], (char *)value + field->offset + (size_t)i * size, undecided);
        }
    }
}

bool read_edited_state(SaveReader *save, const Node *map, const Record *record, void *value) {
    g_auto(Problems) misfits = {0};
    Problems *problems = save->reader.problems;
    save->reader.problems = &misfits;
    read_state(save, map, record, value, true);
    save->reader.problems = problems;
    return misfits.count == 0;
}
