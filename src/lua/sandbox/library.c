#include "lua/sandbox/library.h"

#include "lua/sandbox/vm.h"

#include <lualib.h>

enum { KEY_BYTES = 48, ITERATOR_BYTES = 768, PRINT_WORK = 200, FORMAT_WORK = 32 };

void library_replace(lua_State *lua, const char *table, const luaL_Reg *functions) {
    lua_getglobal(lua, table);
    for (; functions->name; functions++) {
        lua_getfield(lua, -1, functions->name);
        lua_pushcclosure(lua, functions->func, 1);
        lua_setfield(lua, -2, functions->name);
    }
    lua_pop(lua, 1);
}

/* In the same frame, so that its errors have the script's line and name for it. None of them has upvalues. */
int library_original(lua_State *lua) {
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

void library_check_iterator(lua_State *lua, int index) {
    if (vm_frozen(lua, index)) {
        luaL_error(lua, "cannot step an iterator that was made at load, as the change would outlive this call");
    }
}

static int print(lua_State *lua) {
    int count = lua_gettop(lua);
    vm_charge(lua, PRINT_WORK);
    luaL_Buffer line;
    luaL_buffinit(lua, &line);
    for (int i = 1; i <= count; i++) {
        if (i > 1) {
            luaL_addchar(&line, '\t');
        }
        luaL_tolstring(lua, i, NULL);
        luaL_addvalue(&line);
    }
    luaL_pushresult(&line);
    sandbox_print(lua, lua_tostring(lua, -1));
    return 0;
}

static int raw_set(lua_State *lua) {
    vm_check_writable(lua, 1);
    vm_charge_memory(lua, KEY_BYTES);
    return library_original(lua);
}

static int set_metatable(lua_State *lua) {
    static const char *const REFUSED[] = {"__gc", "__mode"};
    vm_check_writable(lua, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(REFUSED) && lua_istable(lua, 2); i++) {
        lua_pushstring(lua, REFUSED[i]);
        if (lua_rawget(lua, 2) != LUA_TNIL) {
            luaL_error(lua, "%s is not allowed, as garbage is collected at times that differ between runs", REFUSED[i]);
        }
        lua_pop(lua, 1);
    }
    return library_original(lua);
}

static int64_t text_length(lua_State *lua, int argument) {
    return lua_type(lua, argument) == LUA_TSTRING ? (int64_t)lua_rawlen(lua, argument) : 0;
}

/* For a function that may read all of its first argument. */
static int scan(lua_State *lua) {
    vm_charge(lua, text_length(lua, 1) / VM_BYTES_PER_WORK);
    return library_original(lua);
}

/* The steps of a match are charged as they happen. This is for a plain search, and for the run that ends a match. */
static int search(lua_State *lua) {
    vm_charge(lua, (1 + text_length(lua, 1) / VM_BYTES_PER_WORK) * (1 + text_length(lua, 2) / 4));
    return library_original(lua);
}

/* Each match reads the whole replacement, even where its captures are empty. */
static int substitute(lua_State *lua) {
    vm_charge(lua, (1 + text_length(lua, 1)) * (text_length(lua, 3) / VM_BYTES_PER_WORK));
    return search(lua);
}

static int gmatch_step(lua_State *lua) {
    library_check_iterator(lua, lua_upvalueindex(1));
    lua_settop(lua, 0);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_call(lua, 0, LUA_MULTRET);
    return lua_gettop(lua);
}

static int gmatch(lua_State *lua) {
    vm_charge_memory(lua, ITERATOR_BYTES);
    search(lua);
    lua_pushcclosure(lua, gmatch_step, 1);
    return 1;
}

/* Lua's own would loop for ever on an empty string, and its limit depends on the size of a pointer. */
static int repeat(lua_State *lua) {
    size_t length, gap;
    luaL_checklstring(lua, 1, &length);
    lua_Integer times = luaL_checkinteger(lua, 2);
    luaL_optlstring(lua, 3, "", &gap);
    if (times > 0 && length + gap == 0) {
        lua_pushliteral(lua, "");
        return 1;
    }
    if (times > 0) {
        vm_charge_string(lua, times > INT32_MAX ? UINT64_MAX : (uint64_t)times * (length + gap) - gap);
    }
    return library_original(lua);
}

static int format(lua_State *lua) {
    for (int i = 1; i <= lua_gettop(lua); i++) {
        vm_charge(lua, FORMAT_WORK + text_length(lua, i) / VM_BYTES_PER_WORK);
    }
    return library_original(lua);
}

static int pack(lua_State *lua) {
    vm_charge_memory(lua, (int64_t)(lua_gettop(lua) + 2) * KEY_BYTES);
    return library_original(lua);
}

static const struct {
    const char *table, *names, *why;
} LEFT_OUT[] = {
    {LUA_GNAME, "debug dofile io load loadfile os package warn", "so that any game is safe to play"},
    {LUA_GNAME, "collectgarbage", "as its answers differ between runs"},
    {LUA_GNAME, "coroutine", "as a coroutine cannot be rewound; a step can wait without one"},
    {"string", "dump pack packsize unpack", "as its bytes differ between systems"},
    {"math", "randomseed", "as math.random draws from the game's own numbers"},
};

static void leave_out(lua_State *lua) {
    for (size_t i = 0; i < G_N_ELEMENTS(LEFT_OUT); i++) {
        g_auto(GStrv) names = g_strsplit(LEFT_OUT[i].names, " ", -1);
        lua_getglobal(lua, LEFT_OUT[i].table);
        for (char **name = names; *name; name++) {
            lua_pushnil(lua);
            lua_setfield(lua, -2, *name);
        }
        lua_pop(lua, 1);
    }
}

void library_explain(GString *message) {
    for (size_t i = 0; i < G_N_ELEMENTS(LEFT_OUT); i++) {
        g_auto(GStrv) names = g_strsplit(LEFT_OUT[i].names, " ", -1);
        const char *kind = g_str_equal(LEFT_OUT[i].table, LUA_GNAME) ? "global" : "field";
        for (char **name = names; *name; name++) {
            g_autofree char *ending = g_strdup_printf("a nil value (%s '%s')", kind, *name);
            if (g_str_has_suffix(message->str, ending)) {
                g_string_append_printf(message, "; scripts have no %s, %s", *name, LEFT_OUT[i].why);
            }
        }
    }
}

void library_open(lua_State *lua) {
    static const luaL_Reg PARTS[] = {
        {LUA_GNAME, luaopen_base}, {"table", luaopen_table}, {"string", luaopen_string},
        {"math", luaopen_math},    {"utf8", luaopen_utf8},   {0},
    };
    /* Not through luaL_requiref: messages would then name a function by searching tables, in no fixed order. */
    for (const luaL_Reg *part = PARTS; part->name; part++) {
        lua_pushcfunction(lua, part->func);
        lua_call(lua, 0, 1);
        lua_setglobal(lua, part->name);
    }
    leave_out(lua);

    static const luaL_Reg BASE[] = {
        {"print", print}, {"rawset", raw_set}, {"setmetatable", set_metatable}, {"tonumber", scan}, {0},
    };
    static const luaL_Reg STRING[] = {
        {"find", search},
        {"match", search},
        {"gmatch", gmatch},
        {"gsub", substitute},
        {"rep", repeat},
        {"format", format},
        {0},
    };
    library_replace(lua, LUA_GNAME, BASE);
    library_replace(lua, "string", STRING);
    library_replace(lua, "table", (const luaL_Reg[]){{"pack", pack}, {0}});
    library_replace(lua, "utf8", (const luaL_Reg[]){{"len", scan}, {"offset", scan}, {"codepoint", scan}, {0}});
    library_open_tables(lua);
    library_open_math(lua);

    /* The first long buffer makes a metatable, which no call should pay for. */
    luaL_Buffer buffer;
    luaL_buffinitsize(lua, &buffer, (size_t)2 * LUAL_BUFFERSIZE);
    luaL_pushresult(&buffer);
    lua_pop(lua, 1);
}
