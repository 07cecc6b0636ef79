#include "lua/sandbox/arithmetic.h"
#include "lua/sandbox/library.h"
#include "lua/sandbox/vm.h"

#include <math.h>

enum { SERIES_WORK = 16 };

static int give(lua_State *lua, double number) {
    vm_charge(lua, SERIES_WORK);
    lua_pushnumber(lua, number);
    return 1;
}

static double divide(double a, double b) {
    return b == 0 ? a * copysign(INFINITY, b) : a / b;
}

static int math_sin(lua_State *lua) {
    return give(lua, arithmetic_sin(luaL_checknumber(lua, 1)));
}

static int math_cos(lua_State *lua) {
    return give(lua, arithmetic_cos(luaL_checknumber(lua, 1)));
}

static int math_tan(lua_State *lua) {
    double x = luaL_checknumber(lua, 1);
    return give(lua, divide(arithmetic_sin(x), arithmetic_cos(x)));
}

static int math_asin(lua_State *lua) {
    double x = luaL_checknumber(lua, 1);
    return give(lua, arithmetic_atan2(x, sqrt((1 - x) * (1 + x))));
}

static int math_acos(lua_State *lua) {
    double x = luaL_checknumber(lua, 1);
    return give(lua, arithmetic_atan2(sqrt((1 - x) * (1 + x)), x));
}

static int math_atan(lua_State *lua) {
    double y = luaL_checknumber(lua, 1);
    return give(lua, arithmetic_atan2(y, luaL_optnumber(lua, 2, 1)));
}

static int math_exp(lua_State *lua) {
    return give(lua, arithmetic_exp(luaL_checknumber(lua, 1)));
}

static int math_log(lua_State *lua) {
    double x = luaL_checknumber(lua, 1);
    if (lua_isnoneornil(lua, 2)) {
        return give(lua, arithmetic_log(x));
    }
    double base = luaL_checknumber(lua, 2), power = divide(arithmetic_log(x), arithmetic_log(base));
    /* Scripts count digits with this, so the logarithm of 1000 must not fall just short of 3. */
    double whole = floor(power + 0.5);
    return give(lua, arithmetic_pow(base, whole) == x ? whole : power);
}

static int math_random(lua_State *lua) {
    int count = lua_gettop(lua);
    luaL_argcheck(lua, count <= 2, 3, "wrong number of arguments");
    if (count == 0) {
        lua_pushnumber(lua, sandbox_random(lua, 1ULL << 32U) / 0x1p32);
        return 1;
    }
    lua_Integer low = count == 2 ? luaL_checkinteger(lua, 1) : 1, high = luaL_checkinteger(lua, count);
    luaL_argcheck(lua, low <= high, count, "interval is empty");
    uint64_t span = (uint64_t)high - (uint64_t)low;
    luaL_argcheck(lua, span <= UINT32_MAX, count, "interval has more than 2^32 numbers");
    lua_pushinteger(lua, low + (lua_Integer)sandbox_random(lua, span + 1));
    return 1;
}

void library_open_math(lua_State *lua) {
    static const luaL_Reg MATH[] = {
        {"sin", math_sin},   {"cos", math_cos}, {"tan", math_tan}, {"asin", math_asin},     {"acos", math_acos},
        {"atan", math_atan}, {"exp", math_exp}, {"log", math_log}, {"random", math_random}, {0},
    };
    library_replace(lua, "math", MATH);
}
