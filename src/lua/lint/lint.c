/* The scripts are loaded once more, with a `trefoil` of plain tables that only notes what they declare. */
#include "lua/lint/lint.h"

#include "lua/lint/scan.h"
#include "lua/sandbox/sandbox.h"
#include "lua/signature.h"

#include <string.h>

static const ClosedTable GLOBALS = {.what = "global"}, LIBRARY = {.what = "field"},
                         FLAGS = {.what = "flag", .writable = true, .of_game = true},
                         GAME_STATE = {.what = "field", .writable = true, .of_game = true},
                         OWN_STATE = {.what = "field", .writable = true}, LIST = {.writable = true};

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

/* Pushes the table that stands for the values of a type, or `true` if there is none. */
static void push_stand_in(lua_State *lua, const Parameter *parameter) {
    const ScanScope *scope = sandbox_context(lua);
    int32_t type = parameter->type == ENTRY_HIT_RESULT ? ENTRY_HIT_CLASS : parameter->type;
    const void *table = type < 0 ? NULL : (parameter->list ? scope->lists : scope->classes)[type];
    table ? (void)lua_rawgetp(lua, LUA_REGISTRYINDEX, table) : lua_pushboolean(lua, true);
}

static void add_entries(lua_State *lua, ApiIndex owner) {
    EACH_API_ENTRY(i, owner) {
        if (SCRIPT_API[i].kind == API_PROPERTY) {
            push_stand_in(lua, api_signature((ApiIndex)i)->results);
        } else {
            lua_pushlightuserdata(lua, (void *)&SCRIPT_API[i]);
        }
        lua_setfield(lua, -2, SCRIPT_API[i].name);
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

static const void *stand_in_for(lua_State *lua, const Parameter *parameter) {
    push_stand_in(lua, parameter);
    const void *table = lua_topointer(lua, -1);
    lua_pop(lua, 1);
    return table;
}

/* `self` has the fields that the descriptor, which is the first argument, declares. */
static const void *stand_in_for_self(lua_State *lua, ApiIndex type) {
    lua_newtable(lua);
    add_entries(lua, type);
    lua_getfield(lua, 1, "state");
    add_keys(lua);
    lua_getfield(lua, 1, "props");
    add_keys(lua);
    const void *table = close_table(lua, &OWN_STATE);
    lua_pop(lua, 1);
    return table;
}

/* Of the table on top of the stack. A further set of hooks gets a fighter after `self`. */
static void add_hooks(lua_State *lua, ApiIndex descriptor, bool further) {
    const ScanScope *scope = sandbox_context(lua);
    int table = lua_gettop(lua);
    EACH_API_ENTRY(i, descriptor) {
        const Signature *signature = api_signature((ApiIndex)i);
        lua_getfield(lua, table, SCRIPT_API[i].name);
        if (lua_istable(lua, -1) && !further && g_str_equal(SCRIPT_API[i].type, API_HOOKS)) {
            add_hooks(lua, descriptor, true);
        } else if (lua_isfunction(lua, -1) && !lua_iscfunction(lua, -1)) {
            ScannedHook hook = {.function = lua_topointer(lua, -1), .place = SCRIPT_API[i].traits & API_IN_PLAY};
            lua_rawsetp(lua, LUA_REGISTRYINDEX, hook.function);
            hook.arguments[1] = further ? scope->classes[ENTRY_FIGHTER_CLASS] : NULL;
            for (uint32_t p = 0; p < signature->parameter_count; p++) {
                const Parameter *parameter = &signature->parameters[p];
                hook.arguments[p + (further && p)] = g_str_equal(parameter->name, "self")
                                                         ? stand_in_for_self(lua, (ApiIndex)parameter->type)
                                                         : stand_in_for(lua, parameter);
            }
            g_array_append_val(scope->hooks, hook);
        }
        lua_settop(lua, table);
    }
}

static int declare(lua_State *lua) {
    lua_settop(lua, 1);
    add_hooks(lua, (ApiIndex)lua_tointeger(lua, lua_upvalueindex(1)), false);
    return 0;
}

static int declare_state(lua_State *lua) {
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_pushvalue(lua, 1);
    add_keys(lua);
    return 1;
}

static int prepare(lua_State *lua) {
    lua_newuserdatauv(lua, 0, 0);
    return 1;
}

static void set_function(lua_State *lua, ApiIndex entry, lua_CFunction function, int upvalues) {
    lua_pushcclosure(lua, function, upvalues);
    lua_setfield(lua, -2, SCRIPT_API[entry].name);
}

/* Those whose fields are the same for every value. Any may have a property of any other, so they are filled last. */
static void open_classes(lua_State *lua, ScanScope *scope) {
    for (int i = 0; i < API_COUNT; i++) {
        const ValueType *type = value_type(i);
        if (type && type->is_handle && !type->keys && (!type->fields || i == ENTRY_FIGHTER_CLASS)) {
            lua_createtable(lua, 1, 0);
            scope->lists[i] = close_table(lua, &LIST);
            lua_newtable(lua);
            scope->classes[i] = close_table(lua, &OWN_STATE);
            lua_rawseti(lua, -2, 1);
            lua_pop(lua, 1);
        }
    }
    for (int i = 0; i < API_COUNT; i++) {
        if (scope->classes[i]) {
            lua_rawgetp(lua, LUA_REGISTRYINDEX, scope->classes[i]);
            add_entries(lua, (ApiIndex)i);
            lua_pop(lua, 1);
        }
    }
    for (int i = 0; i < API_COUNT; i++) {
        const Signature *signature = api_signature((ApiIndex)i);
        scope->results[i] = signature->result_count ? stand_in_for(lua, signature->results) : NULL;
    }
}

static char *judge_argument(const ScanScope *scope, ApiIndex entry, int index, const char *text) {
    const Signature *signature = api_signature(entry);
    const ValueType *type =
        index < (int)signature->parameter_count ? value_type(signature->parameters[index].type) : NULL;
    if (!type || !type->name_of || signature->parameters[index].type == ENTRY_LITERAL) {
        return NULL;
    }
    g_autoptr(GPtrArray) known = g_ptr_array_new_null_terminated(1, NULL, true);
    const char *name = NULL;
    for (int32_t i = 0; (name = type->name_of(scope->game, i)); i++) {
        if (strcmp(name, text) == 0) {
            return NULL;
        }
        g_ptr_array_add(known, (void *)name);
    }
    g_autofree char *advice = suggestion(text, (const char *const *)known->pdata);
    return g_strdup_printf("unknown %s '%s'%s", type->what, text, advice);
}

static void open_trefoil(lua_State *lua, const Game *game, ScanScope *scope) {
    open_classes(lua, scope);
    lua_newtable(lua);
    add_entries(lua, ENTRY_TREFOIL);
    scope->trefoil = close_table(lua, &LIBRARY);
    EACH_API_ENTRY(i, ENTRY_TREFOIL) {
        if (SCRIPT_API[i].traits & API_AT_LOAD) {
            ApiIndex descriptor = descriptor_of((ApiIndex)i);
            lua_pushinteger(lua, descriptor);
            set_function(lua, (ApiIndex)i, descriptor == ENTRY_TREFOIL ? prepare : declare, 1);
        }
    }
    lua_rawgetp(lua, LUA_REGISTRYINDEX, scope->classes[ENTRY_FIGHTER_CLASS]);
    set_function(lua, ENTRY_FIGHTER_STATE, declare_state, 1);
    lua_newtable(lua);
    close_table(lua, &GAME_STATE);
    set_function(lua, ENTRY_STATE, declare_state, 1);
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
    for (size_t i = 0; i < COUNT(scope->loopers); i++) {
        lua_getglobal(lua, i ? "pairs" : "ipairs");
        scope->loopers[i] = lua_topointer(lua, -1);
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
        files[i] =
            (SandboxFile){folder_path(folder, name), script_module(name), text, strlen(text), script_is_kit(name)};
        g_ptr_array_add(names, (void *)files[i].path);
        g_ptr_array_add(names, (void *)files[i].module);
    }
    g_autoptr(GArray) hooks = g_array_new(false, false, sizeof(ScannedHook));
    g_autoptr(GHashTable) closed = g_hash_table_new(NULL, NULL);
    ScanScope scope = {.hooks = hooks, .closed = closed, .game = game, .judge_argument = judge_argument};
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
