#include "lua/screens/collection.h"

#include "lua/battle/common.h"
#include "lua/handles.h"
#include "lua/memo.h"
#include "lua/replay.h"
#include "lua/rows.h"
#include "lua/signature.h"
#include "lua/values.h"
#include "sim/script_reads.h"

#include <string.h>

enum { LIST_MAX = 1000, COLLECTIONS_MAX = 256, ACCESS_WORK = 20 };

/* FNV-1a, and never 0, which is nil. Saves hold these, so it must not change. */
static int32_t name_hash(const char *name) {
    uint32_t hash = 2166136261U;
    for (; *name; name++) {
        hash = (hash ^ (uint8_t)*name) * 16777619U;
    }
    return (int32_t)(hash % INT32_MAX) + 1;
}

/* Declaring them. */

static NameSet read_name_set(RowMaker *maker, const Node *node, const char *key) {
    static const char *const KINDS[] = {"item", "enemy", NULL};
    if (node->kind == NODE_SCALAR) {
        return (NameSet){.type = read_choice(&maker->reader, node, key, KINDS) ? ENTRY_ENEMY_NAME : ENTRY_ITEM_NAME};
    }
    const char **names = registry_allocate(&maker->builder, (node->count + 1) * sizeof *names);
    if (node->kind != NODE_LIST || node->count > LIST_MAX) {
        reader_problem(&maker->reader, node, "'%s' is a list of at most %d names", key, LIST_MAX);
        return (NameSet){.own = names};
    }
    for (uint32_t i = 0; i < node->count; i++) {
        names[i] = keep_text(maker, &node->items[i]);
    }
    return (NameSet){.own = names};
}

/* What is left without `keys` and `list` describes one value, as it would a field. */
static void read_values(RowMaker *maker, const Node *key, const Node *map, CollectionType *collection) {
    Node *items = registry_allocate(&maker->builder, ((size_t)map->count + 1) * 2 * sizeof *items);
    Node pair[] = {*key, {.kind = NODE_MAP, .line = map->line, .items = items}};
    for (uint32_t i = 0; i < map->count; i++) {
        if (!g_str_equal(node_key(map, i)->text, "keys") && !g_str_equal(node_key(map, i)->text, "list")) {
            *items++ = *node_key(map, i);
            *items++ = *node_value(map, i);
            pair[1].count++;
        }
    }
    const Node *choices = node_get(map, "choices");
    if (!node_get(map, "initial")) {
        items[0] = (Node){.line = map->line, .text = "initial"};
        items[1] = choices && choices->kind == NODE_LIST && choices->count ? choices->items[0]
                                                                           : (Node){.line = map->line, .text = "0"};
        pair[1].count++;
    }
    g_auto(FieldList) list = field_list_new();
    read_own_fields(maker, &(Node){.kind = NODE_MAP, .count = 1, .items = pair}, true, &list);
    if (!list.fields->len) {
        return;
    }
    const TfField *field = struct_of(&list).fields;
    uint32_t initial = g_array_index(list.initial, uint32_t, 0);
    if (field->type == TF_FLOAT) {
        reader_problem(&maker->reader, key, "'%s' can hold whole numbers, true and false, or names", key->text);
    }
    collection->value.type = field->type == TF_BOOL ? FIELD_BOOL : FIELD_INT;
    collection->value.min = field->min;
    collection->value.max = field->max;
    collection->names.own = field->choices;
    const char *choice = field->choices ? name_among(field->choices, (int32_t)initial) : NULL;
    collection->initial = choice ? name_hash(choice) : (int32_t)initial;
}

static const CollectionType *find_collection(const ScriptRows *rows, const char *name, int32_t *index) {
    *index = 0;
    const CollectionType *collection = rows->collections;
    for (; collection && strcmp(collection->value.name, name) != 0; collection = collection->next) {
        ++*index;
    }
    return collection;
}

static void read_collection(RowMaker *maker, const Node *key, const Node *map) {
    CollectionType *collection = registry_allocate(&maker->builder, sizeof *collection);
    *collection = (CollectionType){.next = maker->rows->collections, .value.name = keep_text(maker, key)};
    int32_t count = 0;
    if (find_collection(maker->rows, key->text, &count) || record_field(&maker->rows->state, key->text)) {
        reader_problem(&maker->reader, key, "the game's state already has '%s'", key->text);
    } else if (count == COLLECTIONS_MAX) {
        reader_problem(&maker->reader, key, "the game's state can have %d tables and lists", COLLECTIONS_MAX);
    } else if (node_get(map, "keys") && node_get(map, "list")) {
        reader_problem(&maker->reader, key, "'%s' has 'keys' or is a 'list', and not both", key->text);
    } else if (node_get(map, "keys")) {
        collection->keys = read_name_set(maker, node_get(map, "keys"), "keys");
    } else {
        read_value(&maker->reader, &(Field){.name = "list", .type = FIELD_INT, .min = 1, .max = LIST_MAX},
                   node_get(map, "list"), &collection->most);
    }
    if (node_get(map, "kind")) {
        collection->names = read_name_set(maker, node_get(map, "kind"), "kind");
    } else {
        read_values(maker, key, map, collection);
    }
    maker->rows->collections = count < COLLECTIONS_MAX ? collection : maker->rows->collections;
}

Node read_collections(RowMaker *maker, const Node *map) {
    if (map->kind != NODE_MAP) {
        return *map;
    }
    Node *items = registry_allocate(&maker->builder, ((size_t)map->count + 1) * 2 * sizeof *items);
    Node rest = {.kind = NODE_MAP, .line = map->line, .items = items};
    for (uint32_t i = 0; i < map->count; i++) {
        const Node *key = node_key(map, i);
        const Node *value = node_value(map, i);
        if (node_get(value, "keys") || node_get(value, "list") ||
            find_collection(maker->rows, key->text, &(int32_t){0})) {
            read_collection(maker, key, value);
        } else {
            *items++ = *key;
            *items++ = *value;
            rest.count++;
        }
    }
    return rest;
}

/* Using them. */

bool push_collection(lua_State *lua, const Game *game, const char *name) {
    int32_t index = 0;
    if (!find_collection((const ScriptRows *)game_script_rows(game), name, &index)) {
        return false;
    }
    push_typed(lua, game, ENTRY_COLLECTION_CLASS, index);
    return true;
}

bool is_collection(lua_State *lua, int index) {
    return handle_at(lua, index).kind == api_signature(ENTRY_COLLECTION_CLASS)->handle;
}

typedef struct CollectionUse {
    lua_State *lua;
    Call *call;
    const CollectionType *of;
} CollectionUse;

static CollectionUse begin_use(lua_State *lua) {
    CollectionUse use = {lua, machine_of(lua)->call, NULL};
    if (!is_collection(lua, 1)) {
        refuse_call(lua, "this takes a table or a list of the game's state");
    }
    memo_spoil(use.call);
    use.of = ((const ScriptRows *)game_script_rows(use.call->game))->collections;
    for (int32_t i = handle_at(lua, 1).index; i > 0; i--) {
        use.of = use.of->next;
    }
    return use;
}

/* NULL past the last. */
static const char *name_in(CollectionUse use, NameSet set, int32_t index) {
    return set.own ? set.own[index] : value_type((int32_t)set.type)->name_of(use.call->game, index);
}

static int32_t check_among(CollectionUse use, NameSet set, int index, const char *what) {
    if (set.own && !*set.own) {
        refuse_call(use.lua, "'%s' was declared with no names", use.of->value.name);
    }
    return set.own
               ? (int32_t)check_word(use.lua, index, &(Field){.name = what, .type = FIELD_CHOICE, .choices = set.own})
               : check_name(use.lua, index, use.call->game, value_type((int32_t)set.type), what);
}

static int32_t variable_of(CollectionUse use, const char *key) {
    sandbox_charge(use.lua, ACCESS_WORK);
    const char *name = lua_pushfstring(use.lua, "state.%s.%s", use.of->value.name, key);
    int32_t variable = find_flag(use.lua, use.call->game, name);
    lua_pop(use.lua, 1);
    return variable;
}

static int32_t variable_at(CollectionUse use, int32_t place) {
    char key[12];
    g_snprintf(key, sizeof key, "%d", place);
    return variable_of(use, key);
}

static int32_t word_now(CollectionUse use, int32_t variable) {
    return script_variable(use.call->game, use.call->world, variable);
}

static int32_t length_of(CollectionUse use) {
    return clampi((int32_t)answer(use.call, (uint32_t)word_now(use, variable_of(use, COLLECTION_LENGTH))), 0,
                  use.of->most);
}

static bool holds_names(const CollectionType *collection) {
    return collection->names.own || collection->names.type;
}

/* A name that the game no longer has is nil, or for a choice, the first. */
static void push_value(CollectionUse use, int32_t variable) {
    uint32_t word = answer(use.call, (uint32_t)word_now(use, variable));
    if (!holds_names(use.of)) {
        push_word(use.lua, use.call->game, &use.of->value, word);
        return;
    }
    const char *name = NULL;
    for (int32_t i = 0; (name = name_in(use, use.of->names, i)) && name_hash(name) != (int32_t)word; i++) {
        sandbox_charge(use.lua, 1);
    }
    lua_pushstring(use.lua, name || !use.of->names.own ? name : *use.of->names.own);
}

static int32_t check_value(CollectionUse use) {
    const char *name = use.of->value.name;
    if (!holds_names(use.of)) {
        return (int32_t)check_word(use.lua, 3, &use.of->value);
    }
    return name_hash(name_in(use, use.of->names, check_among(use, use.of->names, 3, name)));
}

static int32_t check_place(lua_State *lua) {
    return (int32_t)check_word(lua, 2, &(Field){.name = "a list's index", .type = FIELD_INT});
}

static int32_t check_key(CollectionUse use) {
    return variable_of(use, name_in(use, use.of->keys, check_among(use, use.of->keys, 2, "key")));
}

int collection_get(lua_State *lua) {
    CollectionUse use = begin_use(lua);
    if (!use.of->most) {
        push_value(use, check_key(use));
        return 1;
    }
    int32_t place = check_place(lua);
    place >= 1 && place <= length_of(use) ? push_value(use, variable_at(use, place)) : lua_pushnil(lua);
    return 1;
}

static void set_word(CollectionUse use, int32_t variable, int32_t word) {
    if (!replaying(use.call)) {
        set_variable(use.call->sim, variable, word);
    }
}

static void remove_at(CollectionUse use, int32_t place, int32_t length) {
    for (; place < length; place++) {
        set_word(use, variable_at(use, place), word_now(use, variable_at(use, place + 1)));
    }
    set_word(use, variable_at(use, length), use.of->initial);
    set_word(use, variable_of(use, COLLECTION_LENGTH), length - 1);
}

int collection_put(lua_State *lua) {
    CollectionUse use = begin_use(lua);
    if (!(use.call->where & API_IN_WRITER)) {
        refuse_call(lua, "'%s' can be changed %s", use.of->value.name, api_places(API_IN_WRITER));
    }
    if (!use.of->most) {
        int32_t variable = check_key(use);
        set_word(use, variable, lua_isnil(lua, 3) ? use.of->initial : check_value(use));
        return 0;
    }
    int32_t place = check_place(lua);
    int32_t length = length_of(use);
    if (lua_isnil(lua, 3)) {
        if (place >= 1 && place <= length) {
            remove_at(use, place, length);
        }
        return 0;
    }
    if (place < 1 || place > MIN(length + 1, use.of->most)) {
        refuse_call(lua, "'%s' has %d of its %d values, so it cannot take one at %d", use.of->value.name, length,
                    use.of->most, place);
    }
    set_word(use, variable_at(use, place), check_value(use));
    set_word(use, variable_of(use, COLLECTION_LENGTH), MAX(length, place));
    return 0;
}

int collection_length(lua_State *lua) {
    CollectionUse use = begin_use(lua);
    if (!use.of->most) {
        refuse_call(lua, "'%s' is a table and not a list, so it has no length", use.of->value.name);
    }
    lua_pushinteger(lua, length_of(use));
    return 1;
}

static int next_pair(lua_State *lua) {
    CollectionUse use = begin_use(lua);
    bool first = lua_isnoneornil(lua, 2);
    if (use.of->most) {
        int32_t place = first ? 0 : MAX(check_place(lua), 0);
        if (place >= length_of(use)) {
            return 0;
        }
        lua_pushinteger(lua, place + 1);
        push_value(use, variable_at(use, place + 1));
        return 2;
    }
    const char *key = name_in(use, use.of->keys, first ? 0 : check_among(use, use.of->keys, 2, "key") + 1);
    if (!key) {
        return 0;
    }
    lua_pushstring(lua, key);
    push_value(use, variable_of(use, key));
    return 2;
}

int collection_pairs(lua_State *lua) {
    lua_pushcfunction(lua, next_pair);
    lua_pushvalue(lua, 1);
    lua_pushnil(lua);
    return 3;
}
