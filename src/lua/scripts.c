/* From declarations to rows. */
#include "lua/scripts.h"

#include "document/folder.h"
#include "document/reader.h"
#include "document/spell.h"
#include "extend/registry.h"
#include "lua/calls.h"
#include "lua/handles.h"
#include "lua/rows.h"
#include "lua/screens/collection.h"
#include "lua/screens/view.h"
#include "lua/signature.h"

#include <string.h>

enum { WHOLE_RANGE = 1 << 24 }; /* of a whole number that has only one limit */

typedef struct OwnedRows {
    ScriptRows script;
    Extensions *registry;
    GStringChunk *strings;
} OwnedRows;

bool script_is_kit(const char *name) {
    return g_str_has_prefix(name, KIT_FOLDER "/");
}

char *script_module(const char *name) {
    g_autofree char *stem = file_stem(name);
    return g_strconcat(script_is_kit(name) ? KIT_MODULE : "", stem, NULL);
}

FieldList field_list_new(void) {
    return (FieldList){.fields = g_array_new(true, true, sizeof(TfField)),
                       .initial = g_array_new(false, false, sizeof(uint32_t))};
}

void field_list_clear(FieldList *list) {
    g_array_unref(list->fields);
    g_array_unref(list->initial);
}

void append_field(FieldList *list, TfField field, uint32_t initial) {
    field.offset = list->initial->len * sizeof initial;
    field.size = sizeof initial;
    g_array_append_val(list->fields, field);
    g_array_append_val(list->initial, initial);
}

TfStruct struct_of(const FieldList *list) {
    return (TfStruct){list->initial->len * sizeof(uint32_t), (const TfField *)(const void *)list->fields->data};
}

const void *keep_initial(RowMaker *maker, const FieldList *list) {
    size_t size = struct_of(list).size;
    return size ? memcpy(registry_allocate(&maker->builder, size), list->initial->data, size) : NULL;
}

const char *keep_text(RowMaker *maker, const Node *node) {
    const char *text = node ? read_scalar(&maker->reader, node, "it", "text") : NULL;
    return text ? g_string_chunk_insert_const(maker->strings, text) : NULL;
}

static const char *const *keep_choices(RowMaker *maker, const Node *node) {
    Node list = node_as_list(node);
    const char **choices = registry_allocate(&maker->builder, (list.count + 1) * sizeof *choices);
    for (uint32_t i = 0; i < list.count; i++) {
        choices[i] = keep_text(maker, &list.items[i]);
    }
    return list.count ? choices : NULL;
}

static void read_range(RowMaker *maker, const Node *map, TfField *field) {
    if (!node_get(map, "min") && !node_get(map, "max")) {
        return;
    }
    field->max = field->type == TF_INT ? WHOLE_RANGE : COORDINATE_MAX;
    field->min = -field->max;
    Field limit = {.type = FIELD_FLOAT, .min = field->min, .max = field->max};
    for (int end = 0; end < 2; end++) {
        limit.name = end ? "max" : "min";
        if (node_get(map, limit.name)) {
            read_value(&maker->reader, &limit, node_get(map, limit.name), end ? &field->max : &field->min);
        }
    }
}

/* The keys of a field that is written as a table. */
static void read_details(RowMaker *maker, const Node *map, TfField *field) {
    static const char *const MARKS[] = {
        [TF_PUZZLE] = "puzzle", [TF_TIMER] = "timer", [TF_INCIDENTAL] = "incidental", NULL};
    g_autoptr(GPtrArray) keys = names_of_class(ENTRY_FIELD_CLASS);
    g_ptr_array_add(keys, NULL);
    for (uint32_t i = 0; i < map->count; i++) {
        read_choice(&maker->reader, node_key(map, i), "key", (const char *const *)keys->pdata);
    }
    if (node_get(map, "keys") || node_get(map, "list")) {
        reader_problem(&maker->reader, map, "only a field of trefoil.state can have 'keys' or be a 'list'");
    }
    const Node *mark = node_get(map, "mark");
    int32_t index = mark ? read_choice(&maker->reader, mark, "mark", MARKS) : NONE;
    field->mark = index == NONE ? TF_PUZZLE : (TfMark)index;
    field->doc = node_get(map, "doc") ? keep_text(maker, node_get(map, "doc")) : "";
    field->choices = keep_choices(maker, node_get(map, "choices"));
    field->type = field->choices ? TF_CHOICE : field->type;
    read_range(maker, map, field);
}

/* Its unit names its type. */
static void read_reference(RowMaker *maker, const Node *key, const Node *map, FieldList *list) {
    static const char *const KINDS[] = {"fighter", "item", "enemy", "status", NULL};
    static const ApiIndex TYPES[] = {ENTRY_FIGHTER_CLASS, ENTRY_ITEM_NAME, ENTRY_ENEMY_NAME, ENTRY_STATUS_NAME};
    int32_t kind = read_choice(&maker->reader, node_get(map, "kind"), "kind", KINDS);
    if (!list->refers) {
        reader_problem(&maker->reader, key, "field '%s' has a 'kind', which only a fighter's or a status's state can",
                       key->text);
    } else if (map->count > 1U + (node_get(map, "doc") != NULL)) {
        reader_problem(&maker->reader, key, "field '%s' has a 'kind', so it starts as nil and takes only a 'doc'",
                       key->text);
    } else if (kind != NONE) {
        TfField field = {.name = keep_text(maker, key), .doc = "", .unit = SCRIPT_API[TYPES[kind]].name};
        field.type = TYPES[kind] == ENTRY_ITEM_NAME ? TF_ITEM : TF_INT;
        append_field(list, field, (uint32_t)NONE);
    }
}

static void read_own_field(RowMaker *maker, const Node *key, const Node *value, bool is_state, FieldList *list) {
    static const FieldType TYPES[] = {
        [TF_INT] = FIELD_INT, [TF_BOOL] = FIELD_BOOL, [TF_FLOAT] = FIELD_FLOAT, [TF_CHOICE] = FIELD_CHOICE};
    if (node_get(value, "kind")) {
        read_reference(maker, key, value, list);
        return;
    }
    const Node *initial = value->kind == NODE_MAP ? node_get(value, "initial") : value;
    if (!initial || initial->kind != NODE_SCALAR) {
        reader_problem(&maker->reader, key,
                       "field '%s' is a number, true, false or text, or a table with such an 'initial'", key->text);
        return;
    }
    TfField field = {.name = keep_text(maker, key), .doc = ""};
    field.type = initial->quoted                   ? TF_TEXT
                 : g_ascii_isalpha(*initial->text) ? TF_BOOL
                 : strpbrk(initial->text, ".e")    ? TF_FLOAT
                                                   : TF_INT;
    if (value != initial) {
        read_details(maker, value, &field);
    }
    uint32_t word = 0;
    if (!is_state) {
        g_autoptr(GString) text = g_string_new(NULL);
        spell_value(text, initial, SYNTAX_JSON);
        field.initial = g_string_chunk_insert_const(maker->strings, text->str);
    } else if (field.type == TF_TEXT) {
        reader_problem(&maker->reader, key,
                       "field '%s' is text in state, so it needs its choices, as in "
                       "{initial = \"shut\", choices = {\"shut\", \"open\"}}",
                       key->text);
        return;
    } else {
        Field as = {.name = field.name,
                    .type = TYPES[field.type],
                    .min = field.min,
                    .max = field.max,
                    .choices = field.choices};
        if (field.type == TF_INT && as.min == 0 && as.max == 0) {
            as.min = -(as.max = (float)INT32_MAX);
        }
        read_value(&maker->reader, &as, initial, &word);
    }
    append_field(list, field, word);
}

void read_own_fields(RowMaker *maker, const Node *map, bool is_state, FieldList *list) {
    if (map && map->kind != NODE_MAP && map->count) {
        reader_problem(&maker->reader, map, "each field needs a name and an initial value, as in {count = 0}");
        return;
    }
    for (uint32_t i = 0; map && i < map->count; i++) {
        read_own_field(maker, node_key(map, i), node_value(map, i), is_state, list);
    }
}

static void make_step(RowMaker *maker, const Node *map, uint32_t row) {
    g_auto(FieldList) args = field_list_new();
    const char *doc = keep_text(maker, node_get(map, "doc"));
    append_field(&args,
                 (TfField){.name = keep_text(maker, node_get(map, "name")), .type = TF_LITERAL, .doc = doc ? doc : ""},
                 0);
    read_own_fields(maker, node_get(map, "props"), false, &args);
    OwnStep *step = registry_add_step(&maker->builder, &(TfStepType){struct_of(&args), true, call_step});
    if (step) {
        /* It takes the party only if it comes to wait. */
        step->row = row;
        step->type.takes_control = false;
        step->type.is_talk = true;
    }
}

static void make_command(RowMaker *maker, const Node *map, uint32_t row) {
    g_auto(FieldList) props = field_list_new();
    g_auto(FieldList) state = field_list_new();
    read_own_fields(maker, node_get(map, "props"), false, &props);
    read_own_fields(maker, node_get(map, "state"), true, &state);
    TfCommandType own = {.name = keep_text(maker, node_get(map, "name")),
                         .doc = keep_text(maker, node_get(map, "doc")),
                         .advice = keep_text(maker, node_get(map, "advice")),
                         .params = struct_of(&props),
                         .state = struct_of(&state),
                         .update = call_command};
    OwnCommand *command = registry_add_command(&maker->builder, &own);
    if (command) {
        command->row = row;
        command->initial = keep_initial(maker, &state);
    }
}

static void make_function(RowMaker *maker, const Node *map, uint32_t row) {
    const char *doc = keep_text(maker, node_get(map, "doc"));
    registry_add_function(&maker->builder,
                          &(FunctionType){keep_text(maker, node_get(map, "name")), doc ? doc : "", row, call_function});
}

static int refuse_other_keys(lua_State *lua, Call *call) {
    (void)call;
    if (!lua_istable(lua, 1)) {
        refuse_call(lua, "this takes a table of options in braces, not a %s", luaL_typename(lua, 1));
    }
    luaL_checktype(lua, 2, LUA_TTABLE);
    lua_settop(lua, 2);
    int allowed = (int)lua_rawlen(lua, 2);
    for (int i = 1, count = sandbox_keys(lua, 1); i <= count; i++, lua_settop(lua, 3)) {
        if (lua_rawgeti(lua, 3, i) != LUA_TSTRING) {
            refuse_call(lua, "every value of this table needs a key, as in name = \"wish\"");
        }
        sandbox_charge(lua, allowed);
        GPtrArray *known = g_ptr_array_new();
        for (int k = 1; k <= allowed; k++, lua_pop(lua, 1)) {
            if (lua_rawgeti(lua, 2, k) == LUA_TSTRING) {
                g_ptr_array_add(known, (void *)lua_tostring(lua, -1));
            }
        }
        if (!g_ptr_array_find_with_equal_func(known, lua_tostring(lua, 4), g_str_equal, NULL)) {
            refuse_unknown(lua, "key", lua_tostring(lua, 4), known);
        }
        g_ptr_array_unref(known);
    }
    return 0;
}

/* The rest of this subject's are in bindings.c and handles.c. */
const Binding CORE_BINDINGS[] = {{ENTRY_STEP, .make = make_step},
                                 {ENTRY_COMMAND, .make = make_command},
                                 {ENTRY_FUNC, .make = make_function},
                                 {ENTRY_CHECK_KEYS, .raw = refuse_other_keys},
                                 {0}};

static void free_rows(OwnedRows *rows) {
    registry_free(rows->registry);
    g_string_chunk_free(rows->strings);
    g_free(rows);
}

static OwnedRows *make_rows(const LoadedScripts *scripts, const ScriptSource *sources, RegistryBuilder builder) {
    OwnedRows *rows = g_new0(OwnedRows, 1);
    RowMaker maker = {.builder = builder,
                      .reader = reader_new("", builder.problems),
                      .strings = g_string_chunk_new(256),
                      .declarations = scripts->declarations,
                      .rows = &rows->script,
                      .fighter_state = field_list_new()};
    g_auto(FieldList) state = field_list_new();
    bool state_fits = true;
    for (uint32_t row = 0; row < scripts->declarations->len; row++) {
        const Declaration *declaration = &g_array_index(scripts->declarations, Declaration, row);
        const Node *value = &declaration->value;
        maker.reader.file = maker.builder.file = sources[declaration->source].path;
        maker.builder.line = value->line;
        const Binding *binding = &api_signature(declaration->function)->binding;
        if (binding->make) {
            binding->make(&maker, value, row);
        } else if (declaration->function == ENTRY_STATE && state_fits && value->count) {
            unsigned before = builder.problems->count;
            Node fields = read_collections(&maker, value);
            read_own_fields(&maker, &fields, true, &state);
            rows->script.state = registry_add_state(&maker.builder, "the game's state", struct_of(&state));
            state_fits = builder.problems->count == before;
        }
    }
    rows->script.initial = keep_initial(&maker, &state);
    rows->registry = registry_rows(&maker.builder);
    rows->script.rows = *rows->registry;
    rows->script.report = machine_report_held;
    rows->script.screens = &SCREEN_CALLS;
    rows->strings = maker.strings;
    reader_clear(&maker.reader);
    field_list_clear(&maker.fighter_state);
    return rows;
}

/* A Game is a plain block that is copied and freed at will, so it cannot own its rows. They are kept for good instead,
 * once for each different set of declarations. Editing a hook's code or a line of text adds none. */
static const Extensions *intern_rows(const LoadedScripts *scripts, OwnedRows *rows) {
    static GMutex lock;
    static GHashTable *interned;
    g_autoptr(GString) key = g_string_new(NULL);
    for (uint32_t row = 0; row < scripts->declarations->len; row++) {
        const Declaration *declaration = &g_array_index(scripts->declarations, Declaration, row);
        if (declaration->function == ENTRY_STATE || SCRIPT_API[declaration->function].kind == API_KEY ||
            api_signature(declaration->function)->binding.make) {
            g_string_append_printf(key, "\n%u %d ", row, (int)declaration->function);
            spell_value(key, &declaration->value, SYNTAX_JSON);
        }
    }
    g_mutex_lock(&lock);
    interned = interned ? interned : g_hash_table_new(g_str_hash, g_str_equal);
    const OwnedRows *same = g_hash_table_lookup(interned, key->str);
    if (same) {
        free_rows(rows);
    } else {
        g_hash_table_insert(interned, g_strdup(key->str), rows);
        same = rows;
    }
    g_mutex_unlock(&lock);
    return &same->script.rows;
}

static void hash_sources(const ScriptSource *sources, uint32_t count, uint32_t key[4]) {
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    for (uint32_t i = 0; i < count; i++) {
        g_checksum_update(sum, (const guchar *)sources[i].name, (gssize)strlen(sources[i].name) + 1);
        g_checksum_update(sum, (const guchar *)sources[i].text, (gssize)strlen(sources[i].text) + 1);
    }
    guint8 digest[32];
    g_checksum_get_digest(sum, digest, &(gsize){sizeof digest});
    memcpy(key, digest, 4 * sizeof *key);
}

bool scripts_load(LoadedScripts *scripts, const ScriptSource *sources, uint32_t count, const Extensions *before,
                  const Record *object_keys, Problems *problems) {
    unsigned earlier = problems->count;
    hash_sources(sources, count, scripts->key);
    if (!machine_load(scripts, sources, count, problems)) {
        return false;
    }
    /* Its Fields do not outlast the reading, so no observer may hear of them. */
    struct ReadObserver *observer = g_steal_pointer(&problems->observer);
    OwnedRows *rows = make_rows(scripts, sources, registry_begin(before, object_keys, problems));
    problems->observer = observer;
    if (problems->count != earlier) {
        free_rows(rows);
        return false;
    }
    scripts->rows = intern_rows(scripts, rows);
    g_autofree const char **texts = g_new(const char *, count);
    for (uint32_t i = 0; i < count; i++) {
        texts[i] = sources[i].text;
    }
    scripts->literals = find_literals(texts, count, scripts->document->strings);
    return true;
}

void scripts_clear(LoadedScripts *scripts) {
    g_clear_pointer(&scripts->declarations, g_array_unref);
    g_clear_pointer(&scripts->literals, g_array_unref);
    g_clear_pointer(&scripts->document, document_free);
}
