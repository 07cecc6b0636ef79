/* What gives a table an order: pairs, next and table.sort. */
#include "lua/sandbox/library.h"
#include "lua/sandbox/vm.h"

#include <string.h>

enum { SLOT_BYTES = 16, LIST_BYTES = 128 };

/* Whether the value under the top of the stack goes before the one on top. */
typedef bool Before(lua_State *lua);

/* Numbers, then strings, then false and true, then light userdata by value, then the rest as they were made. */
static uint64_t key_rank(lua_State *lua, int key) {
    switch (lua_type(lua, key)) {
    case LUA_TNUMBER:
        return 0;
    case LUA_TSTRING:
        return 1;
    case LUA_TBOOLEAN:
        return lua_toboolean(lua, key) ? 3 : 2;
    case LUA_TLIGHTUSERDATA:
        return 4 + (uint64_t)GPOINTER_TO_UINT(lua_touserdata(lua, key));
    default:
        return vm_birth(lua, key) ? 4 + (uint64_t)UINT32_MAX + vm_birth(lua, key) : UINT64_MAX;
    }
}

static bool key_before(lua_State *lua, int a, int b) {
    uint64_t rank = key_rank(lua, a), other = key_rank(lua, b);
    if (rank != other || rank > 1) {
        return rank < other;
    }
    if (rank == 0) {
        return lua_compare(lua, a, b, LUA_OPLT);
    }
    size_t a_length, b_length;
    const char *a_text = lua_tolstring(lua, a, &a_length), *b_text = lua_tolstring(lua, b, &b_length);
    int order = memcmp(a_text, b_text, a_length < b_length ? a_length : b_length);
    return order ? order < 0 : a_length < b_length;
}

static bool top_key_before(lua_State *lua) {
    return key_before(lua, -2, -1);
}

/* The size of a walk over a table's keys. It is charged as a whole, since the order of the walk is not repeatable. */
typedef struct KeyCensus {
    int count;
    int64_t work;
} KeyCensus;

static KeyCensus count_keys(lua_State *lua, int table) {
    KeyCensus census = {0};
    bool ordered = true;
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1)) {
        uint64_t rank = key_rank(lua, -2);
        ordered &= rank != UINT64_MAX;
        census.count++;
        census.work += 2 + (rank == 1 ? (int64_t)lua_rawlen(lua, -2) / 64 : 0);
    }
    vm_charge(lua, census.work);
    if (!ordered) {
        luaL_error(lua, "a table with a built-in function as a key has no order to go through it in");
    }
    return census;
}

/* A stable merge sort of the plain list on top of the stack, which it replaces. */
static void sort_list(lua_State *lua, int count, Before *before) {
    int from = lua_gettop(lua), to = from + 1;
    lua_createtable(lua, count, 0);
    for (int width = 1; width < count; width *= 2) {
        for (int start = 1; start <= count; start += 2 * width) {
            int middle = start + width, end = middle + width <= count ? middle + width : count + 1;
            for (int left = start, right = middle, out = start; out < end; out++) {
                bool take_right = left == middle;
                if (!take_right && right < end) {
                    lua_rawgeti(lua, from, right);
                    lua_rawgeti(lua, from, left);
                    take_right = before(lua);
                    lua_settop(lua, to);
                }
                lua_rawgeti(lua, from, take_right ? right++ : left++);
                lua_rawseti(lua, to, out);
            }
        }
        lua_insert(lua, from);
    }
    lua_pop(lua, 1);
}

int sandbox_keys(lua_State *lua, int table) {
    table = lua_absindex(lua, table);
    luaL_checkstack(lua, 6, NULL);
    KeyCensus census = count_keys(lua, table);
    vm_charge_memory(lua, LIST_BYTES + (int64_t)census.count * 2 * SLOT_BYTES);
    for (int width = 1; width < census.count; width *= 2) {
        vm_charge(lua, census.work);
    }
    lua_createtable(lua, census.count, 0);
    lua_pushnil(lua);
    for (int i = 1; lua_next(lua, table); i++) {
        lua_pop(lua, 1);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, i);
    }
    sort_list(lua, census.count, top_key_before);
    return census.count;
}

static int next_key(lua_State *lua) {
    enum { TABLE = 1, LAST, BEST, KEY };
    luaL_checktype(lua, TABLE, LUA_TTABLE);
    lua_settop(lua, LAST);
    count_keys(lua, TABLE);
    lua_settop(lua, KEY);
    while (lua_next(lua, TABLE)) {
        lua_pop(lua, 1);
        if ((lua_isnil(lua, LAST) || key_before(lua, LAST, KEY)) &&
            (lua_isnil(lua, BEST) || key_before(lua, KEY, BEST))) {
            lua_copy(lua, KEY, BEST);
        }
    }
    if (lua_isnil(lua, BEST)) {
        return 1;
    }
    lua_pushvalue(lua, BEST);
    lua_rawget(lua, TABLE);
    return 2;
}

/* Its upvalues are the table, its keys and how many of those it has given. */
static int pairs_step(lua_State *lua) {
    library_check_iterator(lua, lua_upvalueindex(2));
    for (lua_Integer i = lua_tointeger(lua, lua_upvalueindex(3)) + 1;; i++) {
        vm_charge(lua, 1);
        if (lua_rawgeti(lua, lua_upvalueindex(2), i) == LUA_TNIL) {
            return 1;
        }
        lua_pushinteger(lua, i);
        lua_replace(lua, lua_upvalueindex(3));
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) {
            return 2;
        }
        lua_pop(lua, 2);
    }
}

static int pairs(lua_State *lua) {
    lua_settop(lua, 1);
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_insert(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_pushvalue(lua, 1);
    sandbox_keys(lua, 1);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, pairs_step, 3);
    lua_pushvalue(lua, 1);
    lua_pushnil(lua);
    return 3;
}

/* By table.sort's second argument, or else by <. */
static bool item_before(lua_State *lua) {
    vm_charge(lua, 4 + (lua_type(lua, -1) == LUA_TSTRING ? (int64_t)lua_rawlen(lua, -1) / VM_BYTES_PER_WORK : 0));
    if (lua_isnil(lua, 2)) {
        return lua_compare(lua, -2, -1, LUA_OPLT);
    }
    lua_pushvalue(lua, 2);
    lua_insert(lua, -3);
    lua_call(lua, 2, 1);
    return lua_toboolean(lua, -1);
}

static int table_sort(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    if (!lua_isnoneornil(lua, 2)) {
        luaL_checktype(lua, 2, LUA_TFUNCTION);
    }
    lua_settop(lua, 2);
    lua_Integer length = luaL_len(lua, 1);
    if (length < 2) {
        return 0;
    }
    luaL_argcheck(lua, length < INT32_MAX / 4, 1, "array too big");
    int count = (int)length;
    vm_charge_memory(lua, LIST_BYTES + length * 2 * SLOT_BYTES);
    lua_createtable(lua, count, 0);
    for (int i = 1; i <= count; i++) {
        lua_geti(lua, 1, i);
        lua_rawseti(lua, -2, i);
    }
    sort_list(lua, count, item_before);
    for (int i = 1; i <= count; i++) {
        lua_rawgeti(lua, -1, i);
        lua_seti(lua, 1, i);
    }
    return 0;
}

void library_open_tables(lua_State *lua) {
    library_replace(lua, LUA_GNAME, (const luaL_Reg[]){{"pairs", pairs}, {"next", next_key}, {0}});
    library_replace(lua, "table", (const luaL_Reg[]){{"sort", table_sort}, {0}});
}
