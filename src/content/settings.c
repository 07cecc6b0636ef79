#include "content/settings.h"

#include "content/save_fields.h"
#include "content/user_file.h"
#include "sim/input/input.h"

#include <string.h>

static const Field FIELDS[] = {
    {PROP(Settings, play, INLINE), .record = &SETTINGS_RECORD},
    {.name = "language",
     .type = FIELD_OTHER,
     .initial = "null",
     .doc = "The translation to show, such as fr, in games that have it."},
};
static const Record STORED_RECORD = {RECORD(Settings, FIELDS)};

static const Field FORMAT = {.name = "format", .type = FIELD_INT, .size = 4, .initial = "1", .min = 1, .max = 1e6F};

typedef enum FileState { FILE_FINE, FILE_DAMAGED, FILE_NEWER } FileState;

typedef struct Stored {
    char *path;
    FileState state;
    Document *document;
    const Node *map;   /* NULL if there is none to go by */
    GArray *fields;    /* Field: every setting, with its offset in Settings */
    GPtrArray *names;  /* of those, ending with NULL */
    GPtrArray *chosen; /* for each, its Node in the file if that is a good one, or NULL */
    Settings values;
} Stored;

static void stored_clear(Stored *stored) {
    g_free(stored->path);
    document_free(stored->document);
    g_array_unref(stored->fields);
    g_ptr_array_unref(stored->names);
    g_ptr_array_unref(stored->chosen);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Stored, stored_clear)

static const Field *field_at(const Stored *stored, guint index) {
    return &g_array_index(stored->fields, Field, index);
}

static void list_fields(Stored *stored, const Record *record, uint32_t base) {
    EACH_FIELD (field, record) {
        Field placed = *field;
        placed.offset += base;
        if (field->type == FIELD_INLINE) {
            list_fields(stored, field->record, placed.offset);
        } else {
            g_array_append_val(stored->fields, placed);
            g_ptr_array_add(stored->names, (void *)field->name);
        }
    }
}

/* The index of a setting, or NONE after a problem. */
static int find(const Stored *stored, const char *name, const char *file, unsigned line, Problems *problems) {
    const char *const *names = (const char *const *)stored->names->pdata;
    int index = name_index(names, name);
    if (index < 0) {
        problem_unknown(problems, file, line, "setting", name, names);
    }
    return index;
}

/* Reads one field of a mapping, or its default if the mapping has it wrong. */
static bool read_one(Reader *reader, const Node *map, const Field *field, void *values) {
    Record one = {.fields = field, .count = 1};
    bool fine = read_fields(reader, map, "the settings", &one, values);
    if (!fine) {
        read_fields(reader, NULL, "the settings", &one, values);
    }
    return fine;
}

static FileState open_file(Stored *stored, Reader *reader) {
    if (user_file_missing(stored->path)) {
        return FILE_FINE;
    }
    stored->document = document_load(stored->path, reader->problems);
    if (!stored->document) {
        return FILE_DAMAGED;
    }
    const Node *root = &stored->document->root;
    if (node_is_null(root)) {
        return FILE_FINE;
    }
    if (root->kind != NODE_MAP) {
        reader_problem(reader, root, "expected lines of the form 'name: value'");
        return FILE_DAMAGED;
    }
    int32_t format = 0;
    if (!read_one(reader, root, &FORMAT, &format)) {
        return FILE_DAMAGED;
    }
    stored->map = format == SETTINGS_FORMAT ? root : NULL;
    return stored->map ? FILE_FINE : FILE_NEWER;
}

static Stored stored_read(Problems *problems) {
    Stored stored = {.path = settings_path(),
                     .fields = g_array_new(false, false, sizeof(Field)),
                     .names = g_ptr_array_new_null_terminated(1, NULL, true),
                     .chosen = g_ptr_array_new()};
    list_fields(&stored, &STORED_RECORD, 0);
    g_auto(Reader) reader = reader_new(stored.path, problems);
    stored.state = open_file(&stored, &reader);
    if (stored.state != FILE_FINE) {
        problem(problems, stored.path, 0, "%s, so none of its settings are used",
                stored.state == FILE_NEWER ? "it is from a newer Trefoil" : "it is damaged");
    }
    for (guint i = 0; i < stored.fields->len; i++) {
        const Field *field = field_at(&stored, i);
        bool fine = read_one(&reader, stored.map, field, &stored.values);
        g_ptr_array_add(stored.chosen, fine ? (void *)node_given(stored.map, field->name) : NULL);
    }
    for (uint32_t i = 0; stored.map && i < stored.map->count; i++) {
        const Node *key = node_key(stored.map, i);
        if (strcmp(key->text, FORMAT.name) != 0) {
            find(&stored, key->text, stored.path, key->line, problems);
        }
    }
    return stored;
}

char *settings_path(void) {
    return g_build_filename(g_get_user_config_dir(), "trefoil", "settings.yaml", NULL);
}

Settings settings_load(Problems *problems) {
    g_auto(Stored) stored = stored_read(problems);
    return stored.values;
}

char *settings_language(void) {
    g_auto(Problems) problems = {0};
    g_auto(Stored) stored = stored_read(&problems);
    const Node *node = node_given(stored.map, "language");
    return node && node->kind == NODE_SCALAR ? g_strdup(node->text) : NULL;
}

Settings settings_in_use(void) {
    g_auto(Problems) problems = {0};
    Settings settings = settings_load(&problems);
    problems_report(&problems);
    return settings;
}

/* Writing. */

static void append_node(GString *out, const Node *node) {
    if (node->kind == NODE_SCALAR) {
        if (!node->quoted && g_regex_match_simple("^[-+.]?\\w[-+.\\w]*\\z", node->text, 0, 0)) {
            g_string_append(out, node->text);
        } else if (node_is_null(node)) {
            g_string_append(out, "null");
        } else {
            append_quoted(out, node->text);
        }
        return;
    }
    bool map = node->kind == NODE_MAP;
    g_string_append_c(out, map ? '{' : '[');
    for (uint32_t i = 0; i < node->count * (map ? 2 : 1); i++) {
        g_string_append(out, !i ? "" : map && i % 2 ? ": " : ", ");
        append_node(out, &node->items[i]);
    }
    g_string_append_c(out, map ? '}' : ']');
}

/* Without a value, it writes the default, after `unset`. */
static void append_setting(GString *out, const Field *field, const Node *value, const char *unset) {
    g_string_append_printf(out, "\n# %s\n", field->doc);
    for (const char *const *choice = field->choices; choice && *choice; choice++) {
        g_string_append_printf(out, "%s%s%s", choice == field->choices ? "# Values: " : "", *choice,
                               choice[1] ? ", " : "\n");
    }
    if (field->type == FIELD_INT) {
        g_string_append_printf(out, "# Values: %d to %d %s\n", (int)field->min, (int)field->max,
                               field->unit ? field->unit : "");
    }
    g_string_append_printf(out, "%s%s: ", value ? "" : unset, field->name);
    if (value) {
        append_node(out, value);
    } else {
        g_string_append(out, field->initial ? field->initial : field->type == FIELD_BOOL ? "false" : "0");
    }
    g_string_append_c(out, '\n');
}

char *settings_describe(Problems *problems) {
    g_auto(Stored) stored = stored_read(problems);
    GString *out = g_string_new("# Stored in ");
    append_printable(out, stored.path);
    g_string_append_c(out, '\n');
    for (guint i = 0; i < stored.fields->len; i++) {
        append_setting(out, field_at(&stored, i), stored.chosen->pdata[i], "");
    }
    return g_string_free(out, false);
}

/* Settings that were never chosen are comments, so that they follow a later version's defaults. */
static GString *format_file(const Stored *stored, const Field *changed, const Node *value) {
    GString *out = g_string_new(NULL);
    g_string_printf(out, "# Trefoil's settings. Storing one rewrites the comments.\nformat: %d\n", SETTINGS_FORMAT);
    for (guint i = 0; i < stored->fields->len; i++) {
        const Field *field = field_at(stored, i);
        append_setting(out, field, field == changed ? value : node_get(stored->map, field->name), "# ");
    }
    for (uint32_t i = 0; stored->map && i < stored->map->count; i++) {
        const Node *key = node_key(stored->map, i);
        if (strcmp(key->text, FORMAT.name) != 0 && !record_field(&STORED_RECORD, key->text)) {
            g_string_append_c(out, '\n');
            append_node(out, key);
            g_string_append(out, ": ");
            append_node(out, node_value(stored->map, i));
            g_string_append_c(out, '\n');
        }
    }
    return out;
}

static bool write_file(const Stored *stored, const GString *text, Problems *problems, GError **error) {
    if (stored->state == FILE_DAMAGED) {
        g_autofree char *aside = user_file_keep_aside(stored->path, error);
        if (!aside) {
            return false;
        }
        problem(problems, stored->path, 0, "the damaged file is kept as %s", aside);
    }
    return user_file_write(stored->path, text->str, text->len, error);
}

bool settings_store(const char *name, const char *value, Problems *problems) {
    g_auto(Stored) stored = stored_read(problems);
    int index = find(&stored, name, "trefoil", 0, problems);
    g_autoptr(Document) given = index < 0 ? NULL : document_parse(name, value, strlen(value), problems);
    if (!given || stored.state == FILE_NEWER) {
        return false;
    }
    const Field *field = field_at(&stored, (guint)index);
    Node pair[] = {{.text = name}, given->root};
    pair[1].line = 0;
    g_auto(Reader) reader = reader_new("trefoil", problems);
    if (!read_one(&reader, &(Node){.kind = NODE_MAP, .count = 1, .items = pair}, field, &stored.values)) {
        return false;
    }
    g_autoptr(GString) text = format_file(&stored, field, node_is_null(&given->root) ? NULL : &given->root);
    g_autoptr(GError) error = NULL;
    if (!write_file(&stored, text, problems, &error)) {
        problem(problems, stored.path, 0, "not written: %s", error->message);
        return false;
    }
    return true;
}
