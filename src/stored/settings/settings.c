#include "stored/settings/settings.h"

#include "os/user_file.h"
#include "sim/input/input.h"
#include "stored/saves/save_fields.h"
#include "stored/settings/bindings_text.h"

#include <string.h>

static const char *const TEXT_SPEED_NAMES[] = {"normal", "fast", "instant", "slow", NULL};
static const char *const SHAKE_NAMES[] = {"full", "less", "off", NULL};

static const Field FIELDS[] = {
    {PROP(Settings, play, INLINE), .record = &SETTINGS_RECORD},
    {PROP(Settings, music, INT), .initial = "100", .max = VOLUME_MAX, .unit = "percent",
     .doc = "How loud the music is."},
    {PROP(Settings, sound, INT), .initial = "100", .max = VOLUME_MAX, .unit = "percent",
     .doc = "How loud the sounds are."},
    {PROP(Settings, full_screen, BOOL), .doc = "The game fills the screen. F11 switches this too."},
    {PROP(Settings, shake, CHOICE), .choices = SHAKE_NAMES, .initial = "full",
     .doc = "How much the screen shakes, and how strongly things flash."},
    {PROP(Settings, text_speed, CHOICE), .choices = TEXT_SPEED_NAMES, .initial = "normal",
     .doc = "How fast the letters of dialogue appear."},
    {PROP(Settings, text_skip, BOOL), .initial = "true", .doc = "Holding the ability input skips through dialogue."},
    {PROP(Settings, language, OTHER), .initial = "null", .doc = "The translation to show, in games that have it."},
    {PROP(Settings, pads, BOOL), .initial = "true",
     .doc = "Pads are read. While they are not, holding Start for two seconds turns them back on."},
    {KEY("keys", Settings, bindings.codes[TF_KEYBOARD], OTHER),
     .doc = "The key of each input, by its position on a US keyboard."},
    {KEY("buttons", Settings, bindings.codes[TF_PAD], OTHER), .doc = "The pad's button for each input."},
};
_Static_assert(offsetof(Settings, play) == 0, "so that the offsets of its fields hold in Settings");
static const Record STORED_RECORD = {RECORD(Settings, FIELDS)};

static const Field FORMAT = {.name = "format", .type = FIELD_INT, .size = 4, .initial = "1", .min = 1, .max = 1e6F};

typedef enum FileState { FILE_FINE, FILE_DAMAGED, FILE_NEWER } FileState;

typedef struct Stored {
    char *path;
    FileState state;
    bool repaired; /* its bindings */
    Document *document;
    const Node *map;     /* NULL if there is none to go by */
    GPtrArray *fields;   /* every setting */
    GPtrArray *names;    /* of those, ending with NULL */
    GHashTable *changed; /* the fields whose lines are to be written from `values` */
    const Field *unset;  /* one whose line is to go, or NULL */
    Settings values;
} Stored;

static void stored_clear(Stored *stored) {
    g_free(stored->path);
    document_free(stored->document);
    g_ptr_array_unref(stored->fields);
    g_ptr_array_unref(stored->names);
    g_hash_table_unref(stored->changed);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Stored, stored_clear)

static GPtrArray *list_fields(void) {
    GPtrArray *fields = g_ptr_array_new();
    EACH_FIELD (field, &SETTINGS_RECORD) {
        g_ptr_array_add(fields, (void *)field);
    }
    for (const Field *field = FIELDS + 1; field < FIELDS + COUNT(FIELDS); field++) {
        g_ptr_array_add(fields, (void *)field);
    }
    return fields;
}

const Field *settings_field(const char *name) {
    g_autoptr(GPtrArray) fields = list_fields();
    guint i = 0;
    while (strcmp(((const Field *)fields->pdata[i])->name, name) != 0) {
        i++;
    }
    return fields->pdata[i];
}

/* The device whose bindings the field holds, or NONE. */
static int device_of(const Field *field) {
    return strcmp(field->name, "keys") == 0 ? TF_KEYBOARD : strcmp(field->name, "buttons") == 0 ? TF_PAD : NONE;
}

Settings settings_default(void) {
    g_auto(Problems) problems = {0};
    g_auto(Reader) reader = reader_new("trefoil", &problems);
    Settings settings = {0};
    read_fields(&reader, NULL, "the settings", &STORED_RECORD, &settings);
    settings.bindings = DEFAULT_BINDINGS;
    return settings;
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

static bool read_language(Reader *reader, const Node *node, Settings *values) {
    const char *name = read_scalar(reader, node, "language", "a name such as fr");
    if (name && strlen(name) >= LANGUAGE_SIZE) {
        reader_problem(reader, node, "a language's name has at most %d bytes", LANGUAGE_SIZE - 1);
        return false;
    }
    strncpy(values->language, name ? name : "", LANGUAGE_SIZE - 1);
    return name;
}

/* From a mapping that gives it. Bindings must be `whole` in the file, and need not be on the command line. */
static bool read_setting(Reader *reader, const Node *map, const Field *field, bool whole, Settings *values) {
    const Node *node = node_get(map, field->name);
    if (device_of(field) != NONE) {
        return bindings_read(reader, node, whole, (TfDevice)device_of(field), &values->bindings);
    }
    return field->type == FIELD_OTHER ? read_language(reader, node, values) : read_one(reader, map, field, values);
}

static FileState open_file(Stored *stored, Reader *reader) {
    if (os_is_missing(stored->path)) {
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
                     .fields = list_fields(),
                     .names = g_ptr_array_new_null_terminated(1, NULL, true),
                     .changed = g_hash_table_new(NULL, NULL),
                     .values = settings_default()};
    g_auto(Reader) reader = reader_new(stored.path, problems);
    stored.state = open_file(&stored, &reader);
    if (stored.state != FILE_FINE) {
        problem(problems, stored.path, 0, "%s, so none of its settings are used",
                stored.state == FILE_NEWER ? "it is from a newer Trefoil" : "it is damaged");
    }
    for (guint i = 0; i < stored.fields->len; i++) {
        const Field *field = stored.fields->pdata[i];
        g_ptr_array_add(stored.names, (void *)field->name);
        bool given = node_given(stored.map, field->name);
        if (given && !read_setting(&reader, stored.map, field, true, &stored.values) && device_of(field) != NONE) {
            stored.repaired = true;
            g_hash_table_add(stored.changed, (void *)field);
        }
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
    return g_build_filename(os_config_folder(), "trefoil", "settings.yaml", NULL);
}

Settings settings_load(Problems *problems) {
    g_auto(Stored) stored = stored_read(problems);
    return stored.values;
}

Settings settings_in_use(void) {
    g_auto(Problems) problems = {0};
    Settings settings = settings_load(&problems);
    problems_report(&problems);
    return settings;
}

/* Writing. */

static bool is_word_or_number(const char *text) {
    const char *start = text + (*text && strchr("-+.", *text));
    for (const char *at = start; *at; at = g_utf8_next_char(at)) {
        if (!g_unichar_isalnum(g_utf8_get_char(at)) && !strchr(at == start ? "_" : "_-+.", *at)) {
            return false;
        }
    }
    return *start != '\0';
}

static void append_node(GString *out, const Node *node) {
    if (node->kind == NODE_SCALAR) {
        if (!node->quoted && is_word_or_number(node->text)) {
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

static void append_value(GString *out, const Field *field, const Settings *values) {
    const int32_t *value = (const void *)((const char *)values + field->offset);
    if (device_of(field) != NONE) {
        g_autofree char *text = bindings_format(&values->bindings, (TfDevice)device_of(field));
        g_string_append(out, text);
    } else if (field->type == FIELD_OTHER) {
        append_node(out, &(Node){.text = values->language});
    } else if (field->type == FIELD_INT) {
        g_string_append_printf(out, "%d", *value);
    } else {
        g_string_append(out, field->choices ? field->choices[*value] : *value ? "true" : "false");
    }
}

/* All but the value, with `prefix` before the name. */
static void append_heading(GString *out, const Field *field, const char *prefix) {
    g_string_append_printf(out, "\n# %s\n", field->doc);
    if (field->type == FIELD_INT) {
        g_string_append_printf(out, "# Values: %d to %d %s\n", (int)field->min, (int)field->max, field->unit);
    } else if (field->choices || device_of(field) != NONE) {
        g_autofree char *names =
            field->choices ? g_strjoinv(", ", (char **)field->choices) : binding_names((TfDevice)device_of(field));
        g_string_append_printf(out, "# Values: %s\n", names);
    }
    g_string_append_printf(out, "%s%s: ", prefix, field->name);
}

char *settings_describe(Problems *problems) {
    g_auto(Stored) stored = stored_read(problems);
    GString *out = g_string_new("# Stored in ");
    append_printable(out, stored.path);
    g_string_append_c(out, '\n');
    for (guint i = 0; i < stored.fields->len; i++) {
        append_heading(out, stored.fields->pdata[i], "");
        append_value(out, stored.fields->pdata[i], &stored.values);
        g_string_append_c(out, '\n');
    }
    return g_string_free(out, false);
}

/* Settings that were never chosen are comments, so that they follow a later version's defaults. */
static GString *format_file(const Stored *stored) {
    Settings defaults = settings_default();
    GString *out = g_string_new(NULL);
    g_string_printf(out, "# Trefoil's settings. Storing one rewrites the comments.\nformat: %d\n", SETTINGS_FORMAT);
    for (guint i = 0; i < stored->fields->len; i++) {
        const Field *field = stored->fields->pdata[i];
        const Node *old = node_get(stored->map, field->name);
        bool changed = g_hash_table_contains(stored->changed, field);
        bool chosen = (old || changed) && field != stored->unset;
        append_heading(out, field, chosen ? "" : "# ");
        if (chosen && !changed) {
            append_node(out, old);
        } else {
            append_value(out, field, chosen ? &stored->values : &defaults);
        }
        g_string_append_c(out, '\n');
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

static FolderLock lock_folder(void) {
    g_autofree char *path = settings_path();
    return user_file_lock(path);
}

static bool write_file(const Stored *stored, Problems *problems) {
    if (stored->state == FILE_NEWER) {
        return false;
    }
    g_autoptr(GError) error = NULL;
    bool loses = stored->state == FILE_DAMAGED || stored->repaired;
    g_autofree char *aside = loses ? user_file_keep_aside(stored->path, &error) : NULL;
    if (aside) {
        problem(problems, stored->path, 0, "the %s file is kept as %s", stored->repaired ? "old" : "damaged", aside);
    }
    g_autoptr(GString) text = format_file(stored);
    if (error || !user_file_write(stored->path, text->str, text->len, &error)) {
        problem(problems, stored->path, 0, "not written: %s", error->message);
        return false;
    }
    return true;
}

bool settings_store(const char *name, const char *value, Problems *problems) {
    G_GNUC_UNUSED g_auto(FolderLock) lock = lock_folder();
    g_auto(Stored) stored = stored_read(problems);
    int index = find(&stored, name, "trefoil", 0, problems);
    g_autoptr(Document) given = index < 0 ? NULL : document_parse(name, value, strlen(value), problems);
    if (!given) {
        return false;
    }
    const Field *field = stored.fields->pdata[index];
    Node pair[] = {{.text = name}, given->root};
    pair[1].line = 0;
    g_auto(Reader) reader = reader_new("trefoil", problems);
    g_hash_table_add(stored.changed, (void *)field);
    bool unset = node_is_null(&given->root);
    stored.unset = unset ? field : NULL;
    Node map = {.kind = NODE_MAP, .count = 1, .items = pair};
    return (unset || read_setting(&reader, &map, field, false, &stored.values)) && write_file(&stored, problems);
}

bool settings_store_changes(const Settings *before, const Settings *after, Problems *problems) {
    G_GNUC_UNUSED g_auto(FolderLock) lock = lock_folder();
    g_auto(Stored) stored = stored_read(problems);
    for (guint i = 0; i < stored.fields->len; i++) {
        const Field *field = stored.fields->pdata[i];
        const char *value = (const char *)after + field->offset;
        if (memcmp((const char *)before + field->offset, value, field->size) == 0) {
            continue;
        }
        g_hash_table_add(stored.changed, (void *)field);
        int device = device_of(field);
        if (device == NONE) {
            memcpy((char *)&stored.values + field->offset, value, field->size);
        }
        for (TfKey key = TF_UP; device != NONE && key < TF_KEY_COUNT; key++) {
            if (before->bindings.codes[device][key] != after->bindings.codes[device][key]) {
                bindings_assign(&stored.values.bindings, (TfDevice)device, key, after->bindings.codes[device][key]);
            }
        }
    }
    return write_file(&stored, problems);
}

Settings settings_open(const char **news) {
    g_auto(Problems) problems = {0};
    g_auto(Stored) stored = stored_read(&problems);
    *news = problems.count ? "Some lines of the settings file were not understood" : NULL;
    if (stored.state == FILE_NEWER) {
        *news = "The settings file is from a newer version, and is not used";
    } else if (stored.state == FILE_DAMAGED || stored.repaired) {
        problems_clear(&problems); /* storing finds them again */
        problems = (Problems){0};
        bool mended = settings_store_changes(&stored.values, &stored.values, &problems);
        *news = stored.repaired ? "The controls in the settings file had mistakes, and were repaired"
                : mended        ? "The settings file was damaged: it is kept aside, and the defaults are used"
                                : "The settings file cannot be read, so the defaults are used";
    }
    problems_report(&problems);
    return stored.values;
}
