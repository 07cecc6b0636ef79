/* The scripts are loaded once more, with a `trefoil` of plain tables that only notes what they declare. */
#include "lua/lint/lint.h"

#include "lua/api.h"
#include "lua/lint/scan.h"
#include "lua/sandbox/sandbox.h"

#include <string.h>

static const ClosedTable GLOBALS = {.what = "global"}, LIBRARY = {.what = "field"},
                         FLAGS = {.what = "flag", .writable = true, .of_game = true},
                         GAME_STATE = {.what = "field", .writable = true, .of_game = true},
                         OWN_STATE = {.what = "field", .writable = true};

/* Closes the table on top of the stack, and keeps it from being collected. */
static const void *close_table(lua_State *lua, const ClosedTable *closed) {
    const ScanScope *scope = sandbox_context(lua);
    const void *table = lua_topointer(lua, -1);
    lua_pushvalue(lua, -1);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, table);
    g_hash_table_insert(scope->closed, (void *)table, (void *)closed);
    return table;
}

static void add_name(lua_State *lua, const char *name) {
    lua_pushboolean(lua, true);
    lua_setfield(lua, -2, name);
}

static void add_entries(lua_State *lua, ApiIndex owner) {
    for (int i = (int)owner + 1; i < API_COUNT && SCRIPT_API[i].kind != API_CLASS; i++) {
        add_name(lua, SCRIPT_API[i].name);
    }
}

/* Adds the keys of the value on top of the stack, which it pops, to the table under it. */
static void add_keys(lua_State *lua) {
    int from = lua_gettop(lua);
    for (lua_pushnil(lua); lua_istable(lua, from) && lua_next(lua, from); lua_pop(lua, 1)) {
        lua_pushvalue(lua, -2);
        lua_pushboolean(lua, true);
        lua_rawset(lua, from - 1);
    }
    lua_settop(lua, from - 1);
}

static const struct {
    ApiIndex function, descriptor;
    int32_t self;
    uint32_t place;
} DECLARERS[] = {
    {ENTRY_STEP, ENTRY_STEP_CLASS, NONE, API_IN_STEP},
    {ENTRY_FUNC, ENTRY_FUNC_CLASS, NONE, API_IN_FUNC},
    {ENTRY_OBJECT, ENTRY_TYPE_CLASS, ENTRY_OBJECT_CLASS, API_IN_OBJECT},
    {ENTRY_COMMAND, ENTRY_PROMPT_CLASS, ENTRY_COMMAND_CLASS, API_IN_COMMAND},
};

static int declare(lua_State *lua) {
    const ScanScope *scope = sandbox_context(lua);
    size_t kind = (size_t)lua_tointeger(lua, lua_upvalueindex(1));
    ScannedHook hook = {.place = DECLARERS[kind].place};
    if (DECLARERS[kind].self != NONE) {
        lua_newtable(lua);
        add_entries(lua, (ApiIndex)DECLARERS[kind].self);
        lua_getfield(lua, 1, "state");
        add_keys(lua);
        lua_getfield(lua, 1, "props");
        add_keys(lua);
        hook.self = close_table(lua, &OWN_STATE);
    }
    for (int i = (int)DECLARERS[kind].descriptor + 1; i < API_COUNT && SCRIPT_API[i].kind != API_CLASS; i++) {
        lua_getfield(lua, 1, SCRIPT_API[i].name);
        if (lua_isfunction(lua, -1) && !lua_iscfunction(lua, -1)) {
            hook.function = lua_topointer(lua, -1);
            lua_rawsetp(lua, LUA_REGISTRYINDEX, hook.function);
            g_array_append_val(scope->hooks, hook);
        } else {
            lua_pop(lua, 1);
        }
    }
    return 0;
}

static int declare_state(lua_State *lua) {
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_pushvalue(lua, 1);
    add_keys(lua);
    return 1;
}

static int prepare_steps(lua_State *lua) {
    lua_newuserdatauv(lua, 0, 0);
    return 1;
}

static void set_function(lua_State *lua, ApiIndex entry, lua_CFunction function, int upvalues) {
    lua_pushcclosure(lua, function, upvalues);
    lua_setfield(lua, -2, SCRIPT_API[entry].name);
}

static void open_trefoil(lua_State *lua, const Game *game, ScanScope *scope) {
    lua_newtable(lua);
    add_entries(lua, ENTRY_TREFOIL);
    scope->trefoil = close_table(lua, &LIBRARY);
    for (size_t i = 0; i < COUNT(DECLARERS); i++) {
        lua_pushinteger(lua, (lua_Integer)i);
        set_function(lua, DECLARERS[i].function, declare, 1);
    }
    lua_newtable(lua);
    close_table(lua, &GAME_STATE);
    set_function(lua, ENTRY_STATE, declare_state, 1);
    set_function(lua, ENTRY_STEPS, prepare_steps, 0);
    lua_newtable(lua);
    for (uint32_t i = 0; i < game->scripts.flags.count; i++) {
        int32_t flag = GAME_ARRAY(game, int32_t, game->scripts.flags)[i];
        add_name(lua, game_text(game, GAME_ARRAY(game, Variable, game->variables)[flag].name));
    }
    close_table(lua, &FLAGS);
    lua_setfield(lua, -2, SCRIPT_API[ENTRY_FLAGS].name);
    lua_setglobal(lua, "trefoil");
}

static void close_library(lua_State *lua, ScanScope *scope) {
    static const char *const PARTS[] = {"math", "string", "utf8", "table"};
    static const char *const CHANGERS[COUNT(scope->changers)] = {"insert", "remove", "sort"};
    lua_pushglobaltable(lua);
    scope->globals = close_table(lua, &GLOBALS);
    for (size_t i = 0; i < COUNT(PARTS); i++) {
        lua_getglobal(lua, PARTS[i]);
        close_table(lua, &LIBRARY);
    }
    for (size_t i = 0; i < COUNT(CHANGERS); i++) {
        lua_getfield(lua, -1, CHANGERS[i]);
        scope->changers[i] = lua_topointer(lua, -1);
        lua_pop(lua, 1);
    }
    lua_settop(lua, 0);
}

void scripts_lint(const Game *game, Folder *folder, Problems *problems) {
    uint32_t count = game->scripts.files.count;
    if (!count) {
        return;
    }
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    SandboxFile *files = g_new(SandboxFile, count);
    for (uint32_t i = 0; i < count; i++) {
        const ScriptFile *file = &GAME_ARRAY(game, ScriptFile, game->scripts.files)[i];
        const char *name = game_text(game, file->name);
        const char *text = game_text(game, file->text);
        files[i] = (SandboxFile){folder_path(folder, name), file_stem(name), text, strlen(text)};
        g_ptr_array_add(names, (void *)files[i].path);
        g_ptr_array_add(names, (void *)files[i].module);
    }
    g_autoptr(GArray) hooks = g_array_new(false, false, sizeof(ScannedHook));
    g_autoptr(GHashTable) closed = g_hash_table_new(NULL, NULL);
    ScanScope scope = {.hooks = hooks, .closed = closed};
    Sandbox *sandbox = sandbox_new((SandboxHost){.context = &scope});
    close_library(sandbox_lua(sandbox), &scope);
    open_trefoil(sandbox_lua(sandbox), game, &scope);
    SandboxError error;
    if (sandbox_load(sandbox, files, (int)count, &error)) {
        scan_hooks(&scope, problems);
    }
    sandbox_free(sandbox);
    g_free(files);
}
