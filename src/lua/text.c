#include "lua/text.h"

#include "lua/handles.h"
#include "lua/replay.h"
#include "lua/signature.h"
#include "sim/script/steps.h"
#include "strings/line.h"

/* Handles below GAME_LINES count the calls of trefoil.line, since no Line has an index yet when those are made. */
enum { GAME_LINES = 1 << 16, TEXT_PARTS = 64, TEXT_BYTES = 4096, PART_WORK = 20 };

int32_t line_of_handle(const Game *game, int32_t handle) {
    return handle >= GAME_LINES ? handle - GAME_LINES
                                : GAME_ARRAY(game, DeclaredText, game->scripts.texts)[handle].line;
}

int32_t handle_of_line(int32_t line) {
    return line == NONE ? NONE : line + GAME_LINES;
}

static bool is_line(lua_State *lua, int index) {
    return handle_at(lua, index).kind == api_signature(ENTRY_LINE_CLASS)->handle;
}

static void check_part(lua_State *lua, int index, const char *name, int *parts) {
    size_t length = 0;
    sandbox_charge(lua, PART_WORK);
    luaL_checkstack(lua, 2, NULL);
    if (++*parts > TEXT_PARTS) {
        refuse_call(lua, "'%s' can be made of at most %d lines and values", name, TEXT_PARTS);
    }
    if (lua_type(lua, index) == LUA_TSTRING) {
        const char *text = lua_tolstring(lua, index, &length);
        if (length > TEXT_BYTES || !g_utf8_validate_len(text, length, NULL)) {
            refuse_call(lua, "'%s' must be UTF-8 of at most %d bytes", name, TEXT_BYTES);
        }
    } else if (lua_istable(lua, index)) {
        lua_Unsigned count = lua_rawlen(lua, index);
        lua_rawgeti(lua, index, 1);
        if (!is_line(lua, -1) || count > LINE_VALUES + 1) {
            refuse_call(lua, "as a list, '%s' is a line from trefoil.line and then up to %d values", name, LINE_VALUES);
        }
        lua_pop(lua, 1);
        for (int i = 2; i <= (int)count; i++) {
            lua_rawgeti(lua, index, i);
            check_part(lua, lua_gettop(lua), name, parts);
            lua_pop(lua, 1);
        }
    } else if (lua_type(lua, index) != LUA_TNUMBER && !is_line(lua, index)) {
        refuse_call(lua, "'%s' must be a line from trefoil.line, a number or text, not a %s", name,
                    luaL_typename(lua, index));
    }
}

void check_text(lua_State *lua, int index, const char *name) {
    check_part(lua, lua_absindex(lua, index), name, &(int){0});
}

char *format_text(lua_State *lua, int index, const Game *game, const World *world) {
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    if (lua_type(lua, index) == LUA_TSTRING) {
        return g_strdup(lua_tostring(lua, index));
    }
    if (lua_type(lua, index) == LUA_TNUMBER) {
        return g_strdup(g_ascii_formatd(number, sizeof number, "%.14g", lua_tonumber(lua, index)));
    }
    if (!lua_istable(lua, index)) {
        return line_text(game, world, line_of_handle(game, handle_at(lua, index).index));
    }
    index = lua_absindex(lua, index);
    g_autoptr(GPtrArray) values = g_ptr_array_new_with_free_func(g_free);
    for (int i = 2; i <= (int)lua_rawlen(lua, index); i++) {
        lua_rawgeti(lua, index, i);
        g_ptr_array_add(values, format_text(lua, -1, game, world));
        lua_pop(lua, 1);
    }
    lua_rawgeti(lua, index, 1);
    int32_t line = line_of_handle(game, handle_at(lua, -1).index);
    lua_pop(lua, 1);
    return line_with_values(game, world, line, values);
}

static void check_argument(lua_State *lua, int index, const Game *game, const char *name, ApiValue *value) {
    Machine *machine = machine_of(lua);
    check_text(lua, index, name);
    char **kept = &machine->texts[machine->next_text++ % COUNT(machine->texts)];
    g_free(*kept);
    value->text = *kept = format_text(lua, index, game, machine->call->world);
}

/* Writes a checked value in the form that journal.h describes, and returns how many words that took. */
static int32_t write_said(lua_State *lua, int index, Call *call) {
    int count = lua_istable(lua, index) ? (int)lua_rawlen(lua, index) : 1;
    lua_istable(lua, index) ? (void)lua_rawgeti(lua, index, 1) : lua_pushvalue(lua, index);
    int whole = 0;
    lua_Integer number = lua_type(lua, -1) == LUA_TNUMBER ? lua_tointegerx(lua, -1, &whole) : 0;
    if (!is_line(lua, -1) && (!whole || index == 1 || number != (int32_t)number)) {
        refuse_call(lua, "trefoil.say takes a line from trefoil.line, whose values are lines and whole numbers");
    }
    answer(call, (uint32_t)(whole ? NONE : line_of_handle(call->game, handle_at(lua, -1).index)));
    answer(call, (uint32_t)(whole ? number : count - 1));
    lua_pop(lua, 1);
    int32_t words = 2;
    for (int i = 2; i <= count; i++) {
        lua_rawgeti(lua, index, i);
        words += write_said(lua, lua_gettop(lua), call);
        lua_pop(lua, 1);
    }
    return words;
}

static int say(lua_State *lua, Call *call) {
    if (!call->game->scripts.say) {
        refuse_call(lua, "write it as trefoil.say, so that the game knows that it is used");
    }
    lua_settop(lua, 1);
    check_text(lua, 1, "text");
    answer(call, (uint32_t)write_said(lua, 1, call));
    if (begin_wait(lua, call, 0)) {
        if (!script_fork(call->sim, call->game->scripts.say - 1, call->replay->thread)) {
            sandbox_fail(lua, "there are " QUOTED(SCRIPT_THREADS) " lists of steps under way already");
        }
        sandbox_unwind(lua);
    }
    return 0;
}

const Binding TEXT_BINDINGS[] = {
    {ENTRY_LINE_CLASS, .type = &(const ValueType){.what = "line", .is_handle = true}},
    {ENTRY_TEXT, .type = &(const ValueType){.what = "text", .check = check_argument}},
    {ENTRY_SAY, .raw = say},
    {0},
};
