#include "lua/declare.h"

#include "lua/handles.h"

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
    return g_str_equal(entry->type, "string")    ? LUA_TSTRING
           : g_str_equal(entry->type, "boolean") ? LUA_TBOOLEAN
                                                 : LUA_TTABLE;
}

static Node copy_descriptor(const TableCopier *copier, ApiIndex owner, int *hooks) {
    lua_State *lua = copier->lua;
    int count = sandbox_keys(lua, 1);
    Node *items = document_nodes(copier->document, (size_t)MIN(count, API_COUNT) * 2 + 1);
    Node map = {.kind = NODE_MAP, .line = copier->line, .count = (uint32_t)count, .items = items};
    for (int i = 1; i <= count; i++) {
        lua_settop(lua, 2);
        if (lua_rawgeti(lua, 2, i) != LUA_TSTRING) {
            refuse_call(lua, "every value of this table needs a key, as in name = \"wish\"");
        }
        Node key = copy_value(copier, 0);
        int32_t entry = api_find(owner, key.text);
        if (entry == NONE) {
            refuse_unknown(lua, "key", key.text, names_of_class(owner));
        }
        int wanted = lua_type_of(&SCRIPT_API[entry]);
        if (lua_rawget(lua, 1) != wanted) {
            refuse_call(lua, "'%s' must be a %s, not a %s", key.text, lua_typename(lua, wanted),
                        luaL_typename(lua, -1));
        }
        if (wanted == LUA_TFUNCTION) {
            hooks[entry] = luaL_ref(lua, LUA_REGISTRYINDEX);
            lua_pushboolean(lua, true);
        }
        *items++ = key;
        *items++ = copy_value(copier, 0);
    }
    for (int32_t i = (int32_t)owner + 1; i < API_COUNT && SCRIPT_API[i].kind != API_CLASS; i++) {
        if (SCRIPT_API[i].traits & API_REQUIRED && !node_get(&map, SCRIPT_API[i].name)) {
            refuse_call(lua, "this table needs '%s'", SCRIPT_API[i].name);
        }
    }
    return map;
}

int declare(lua_State *lua, ApiIndex function) {
    static const ApiIndex DESCRIPTORS[] = {[ENTRY_STEP] = ENTRY_STEP_CLASS,
                                           [ENTRY_FUNC] = ENTRY_FUNC_CLASS,
                                           [ENTRY_OBJECT] = ENTRY_TYPE_CLASS,
                                           [ENTRY_COMMAND] = ENTRY_PROMPT_CLASS};
    Machine *machine = machine_of(lua);
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    if (machine->hooks->len == DECLARATIONS_MAX) {
        refuse_call(lua, "a game's scripts can declare %d things", DECLARATIONS_MAX);
    }
    const char *file = NULL;
    int line = 0;
    sandbox_where(lua, &file, &line);
    Declaration declaration = {.function = function};
    while (declaration.source + 1 < machine->file_count && strcmp(machine->files[declaration.source].path, file) != 0) {
        declaration.source++;
    }
    TableCopier copier = {lua, machine->loading->document, (uint32_t)line};
    int hooks[API_COUNT] = {0};
    bool is_type = function < COUNT(DESCRIPTORS);
    declaration.value = is_type ? copy_descriptor(&copier, DESCRIPTORS[function], hooks) : copy_value(&copier, 0);
    g_array_append_val(machine->loading->declarations, declaration);
    g_array_append_vals(machine->hooks, hooks, 1);
    if (!is_type) {
        push_handle(lua, function == ENTRY_STATE ? (Handle){HANDLE_STATE, 0}
                                                 : (Handle){HANDLE_STEPS, (int32_t)machine->lists++});
    }
    return !is_type;
}
