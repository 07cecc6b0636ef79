#include "lua/declare.h"

#include "document/reader.h"
#include "lua/handles.h"
#include "lua/signature.h"
#include "lua/text.h"

#include <string.h>

enum { DECLARATIONS_MAX = 10000, DEPTH_MAX = 40, NODE_WORK = 20 };

typedef struct TableCopier {
    lua_State *lua;
    Document *document;
    uint32_t line;
} TableCopier;

static Node copy_value(const TableCopier *copier, int depth);

static Node copy_scalar(const TableCopier *copier, const char *text, bool quoted) {
    return (Node){
        .quoted = quoted, .line = copier->line, .text = g_string_chunk_insert_const(copier->document->strings, text)};
}

/* A number that is not whole to Lua keeps a decimal point, since that gives a field its type. */
static Node copy_number(const TableCopier *copier) {
    char text[G_ASCII_DTOSTR_BUF_SIZE + 2];
    double number = lua_tonumber(copier->lua, -1);
    if (!__builtin_isfinite(number)) {
        refuse_call(copier->lua, "a number here must be finite");
    }
    if (lua_isinteger(copier->lua, -1)) {
        g_snprintf(text, sizeof text, "%" G_GINT64_FORMAT, (gint64)lua_tointeger(copier->lua, -1));
    } else if (!strpbrk(g_ascii_formatd(text, G_ASCII_DTOSTR_BUF_SIZE, "%.9g", number), ".e")) {
        g_strlcat(text, ".0", sizeof text);
    }
    return copy_scalar(copier, text, false);
}

static Node copy_table(const TableCopier *copier, int depth) {
    lua_State *lua = copier->lua;
    int table = lua_gettop(lua);
    if (depth == DEPTH_MAX) {
        refuse_call(lua, "tables here can be nested %d deep, and none can hold itself", DEPTH_MAX);
    }
    luaL_checkstack(lua, 8, NULL);
    int count = sandbox_keys(lua, table);
    sandbox_charge(lua, (int64_t)count * NODE_WORK);
    bool is_map = lua_rawgeti(lua, table + 1, 1) == LUA_TSTRING;
    Node *items = document_nodes(copier->document, (size_t)count * (is_map ? 2 : 1) + 1);
    Node node = {.kind = is_map ? NODE_MAP : NODE_LIST, .line = copier->line, .count = (uint32_t)count, .items = items};
    for (int i = 1; i <= count; i++) {
        lua_settop(lua, table + 1);
        int key = lua_rawgeti(lua, table + 1, i);
        if (is_map ? key != LUA_TSTRING : !lua_isinteger(lua, -1) || lua_tointeger(lua, -1) != i) {
            refuse_call(lua, "a table here is a list with no gaps, or has a name for every value");
        }
        if (is_map) {
            *items++ = copy_value(copier, depth + 1);
        }
        lua_rawget(lua, table);
        *items++ = copy_value(copier, depth + 1);
    }
    lua_settop(lua, table);
    return node;
}

/* Copies the value at the top of the stack. */
static Node copy_value(const TableCopier *copier, int depth) {
    lua_State *lua = copier->lua;
    size_t length = 0;
    const char *text = NULL;
    switch (lua_type(lua, -1)) {
    case LUA_TBOOLEAN:
        return copy_scalar(copier, lua_toboolean(lua, -1) ? "true" : "false", false);
    case LUA_TNUMBER:
        return copy_number(copier);
    case LUA_TSTRING:
        text = lua_tolstring(lua, -1, &length);
        sandbox_charge(lua, (int64_t)length);
        if (!g_utf8_validate_len(text, length, NULL)) {
            refuse_call(lua, "text here must be UTF-8, with no zero byte");
        }
        return copy_scalar(copier, text, true);
    case LUA_TTABLE:
        return copy_table(copier, depth);
    default:
        refuse_call(lua, "a value here is a number, true, false, text or a table, not a %s", luaL_typename(lua, -1));
    }
}

static int lua_type_of(const ApiEntry *entry) {
    if (entry->kind == API_HOOK) {
        return LUA_TFUNCTION;
    }
    if (g_str_equal(entry->type, "integer") || g_str_equal(entry->type, "number")) {
        return LUA_TNUMBER;
    }
    return g_str_equal(entry->type, "string")    ? LUA_TSTRING
           : g_str_equal(entry->type, "boolean") ? LUA_TBOOLEAN
                                                 : LUA_TTABLE;
}

static void add_keys(GPtrArray *names, const Record *record) {
    EACH_FIELD (field, record) {
        if (field->type == FIELD_INLINE) {
            add_keys(names, field->record);
        } else {
            g_ptr_array_add(names, (void *)field->name);
        }
    }
}

typedef struct Descriptor {
    Declaration declaration;
    int hooks[API_COUNT];
} Descriptor;

static void add_descriptor(const TableCopier *copier, ApiIndex owner, Descriptor descriptor);

static void add_pair(Node *map, Node key, Node value) {
    Node *items = (Node *)map->items + (size_t)map->count++ * 2;
    items[0] = key;
    items[1] = value;
}

/* A text that has values cannot be copied, so it is kept as a hook that returns it. */
static int give_text(lua_State *lua) {
    lua_pushvalue(lua, lua_upvalueindex(1));
    return 1;
}

static void copy_own_key(const TableCopier *copier, int32_t entry, Node key, Descriptor *descriptor) {
    lua_State *lua = copier->lua;
    if (api_owner((ApiIndex)entry) == ENTRY_PAGE_CLASS && api_signature((ApiIndex)entry)->results->type == ENTRY_TEXT) {
        check_text(lua, -1, key.text);
        lua_pushcclosure(lua, give_text, 1);
        descriptor->hooks[entry] = luaL_ref(lua, LUA_REGISTRYINDEX);
        add_pair(&descriptor->declaration.value, key, copy_scalar(copier, "true", false));
        return;
    }
    int wanted = lua_type_of(&SCRIPT_API[entry]);
    if (lua_type(lua, -1) != wanted) {
        refuse_call(lua, "'%s' must be a %s, not a %s", key.text, lua_typename(lua, wanted), luaL_typename(lua, -1));
    }
    if (wanted == LUA_TFUNCTION) {
        descriptor->hooks[entry] = luaL_ref(lua, LUA_REGISTRYINDEX);
        lua_pushboolean(lua, true);
    } else if (g_str_equal(SCRIPT_API[entry].type, API_HOOKS)) {
        Descriptor inner = {.declaration = {.function = (ApiIndex)entry, .source = descriptor->declaration.source}};
        add_descriptor(copier, (ApiIndex)api_owner((ApiIndex)entry), inner);
        lua_pushinteger(lua, machine_of(lua)->hooks->len - 1);
    }
    add_pair(&descriptor->declaration.value, key, copy_value(copier, 0));
}

static _Noreturn void refuse_key(lua_State *lua, ApiIndex owner, const char *key, bool only_hooks) {
    const Record *data = api_signature(owner)->binding.data;
    if (!only_hooks && data && record_field(data, key)) {
        refuse_call(
            lua, "'%s' is no hook, so it cannot be a function; write it as in YAML, with an expression in quotes", key);
    }
    bool is_hook = only_hooks || (data && lua_isfunction(lua, -1));
    GPtrArray *known = g_ptr_array_new();
    EACH_API_ENTRY(i, owner) {
        if (!is_hook || SCRIPT_API[i].kind == API_HOOK) {
            g_ptr_array_add(known, (void *)SCRIPT_API[i].name);
        }
    }
    if (data && !is_hook) {
        add_keys(known, data);
    }
    refuse_unknown(lua, is_hook ? "hook" : "key", key, known);
}

/* Of the table on top of the stack. Where a hook and a key of the data share a name, a function is the hook. */
static void copy_descriptor(const TableCopier *copier, ApiIndex owner, Descriptor *descriptor) {
    lua_State *lua = copier->lua;
    Declaration *declaration = &descriptor->declaration;
    bool only_hooks = SCRIPT_API[declaration->function].kind == API_KEY;
    const Record *data = only_hooks ? NULL : api_signature(owner)->binding.data;
    int table = lua_gettop(lua);
    luaL_checkstack(lua, 8, NULL);
    int count = sandbox_keys(lua, table);
    Node *maps[] = {&declaration->value, &declaration->data};
    for (size_t i = 0; i < COUNT(maps); i++) {
        Node *items = document_nodes(copier->document, (size_t)MIN(count, API_COUNT) * 2 + 1);
        *maps[i] = (Node){.kind = NODE_MAP, .line = copier->line, .items = items};
    }
    for (int i = 1; i <= count; i++) {
        lua_settop(lua, table + 1);
        if (lua_rawgeti(lua, table + 1, i) != LUA_TSTRING) {
            refuse_call(lua, "every value of this table needs a key, as in name = \"wish\"");
        }
        Node key = copy_value(copier, 0);
        int32_t entry = api_find(owner, key.text);
        bool is_data = lua_rawget(lua, table) != LUA_TFUNCTION && data && record_field(data, key.text);
        bool is_hook = entry != NONE && SCRIPT_API[entry].kind == API_HOOK;
        if (is_data) {
            add_pair(&declaration->data, key, copy_value(copier, 0));
        } else if (entry == NONE || (only_hooks && !is_hook)) {
            refuse_key(lua, owner, key.text, only_hooks);
        }
        if (entry != NONE && !(is_data && is_hook)) {
            copy_own_key(copier, entry, key, descriptor);
        }
    }
    lua_settop(lua, table);
    EACH_API_ENTRY(i, owner) {
        if (SCRIPT_API[i].traits & API_REQUIRED && !only_hooks && !node_get(&declaration->value, SCRIPT_API[i].name)) {
            refuse_call(lua, "this table needs '%s'", SCRIPT_API[i].name);
        }
    }
}

/* Declares the value on top of the stack. `owner` is its class, or ENTRY_TREFOIL for a table that is only data. */
static void add_descriptor(const TableCopier *copier, ApiIndex owner, Descriptor descriptor) {
    Machine *machine = machine_of(copier->lua);
    if (machine->hooks->len >= DECLARATIONS_MAX) {
        refuse_call(copier->lua, "a game's scripts can declare %d things", DECLARATIONS_MAX);
    }
    if (owner == ENTRY_TREFOIL) {
        descriptor.declaration.value = copy_value(copier, 0);
    } else {
        copy_descriptor(copier, owner, &descriptor);
    }
    g_array_append_val(machine->loading->declarations, descriptor.declaration);
    g_array_append_vals(machine->hooks, descriptor.hooks, 1);
}

/* What a function of the kit declares for a game's script has that script's place, where any mistake in it is. */
static void find_declarer(lua_State *lua, const char **file, int *line) {
    sandbox_where(lua, file, line);
    lua_Debug frame;
    for (int level = 0; lua_getstack(lua, level, &frame); level++) {
        lua_getinfo(lua, "Sl", &frame);
        if (frame.currentline > 0 && (frame.linedefined == 0 || !script_is_kit(frame.source + 1))) {
            *file = frame.source + 1;
            *line = frame.currentline;
            return;
        }
    }
}

int declare(lua_State *lua, ApiIndex function) {
    Machine *machine = machine_of(lua);
    luaL_checktype(lua, 1, function == ENTRY_LINE ? LUA_TSTRING : LUA_TTABLE);
    lua_settop(lua, 1);
    const char *file = NULL;
    int line = 0;
    find_declarer(lua, &file, &line);
    Declaration declaration = {.function = function};
    while (declaration.source + 1 < machine->file_count && strcmp(machine->files[declaration.source].path, file) != 0) {
        declaration.source++;
    }
    const Signature *signature = api_signature(function);
    TableCopier copier = {lua, machine->loading->document, (uint32_t)line};
    add_descriptor(&copier, descriptor_of(function), (Descriptor){.declaration = declaration});
    if (function == ENTRY_STATE || function == ENTRY_STEPS) {
        push_handle(lua, function == ENTRY_STATE ? (Handle){HANDLE_STATE, 0}
                                                 : (Handle){HANDLE_STEPS, (int32_t)machine->lists++});
    } else if (signature->result_count) {
        push_typed(lua, NULL, (ApiIndex)signature->results->type, machine->prepared[function]++);
    }
    return (int)signature->result_count;
}
