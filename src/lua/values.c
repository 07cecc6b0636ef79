#include "lua/values.h"

#include "document/text.h"

#include <string.h>

static void push_literal(lua_State *lua, const char *text) {
    double number = 0;
    if (!*text) {
        lua_pushnil(lua);
    } else if (*text == '"') {
        lua_pushstring(lua, text + 1);
    } else if (!text_number(text, &number)) {
        lua_pushboolean(lua, *text == 't');
    } else if (!strpbrk(text, ".eE") && fabs(number) < 0x1p53) {
        lua_pushinteger(lua, (lua_Integer)number);
    } else {
        lua_pushnumber(lua, number);
    }
}

void push_word(lua_State *lua, const Game *game, const Field *field, uint32_t word) {
    float real = 0;
    memcpy(&real, &word, sizeof real);
    /* The game's state lies in counters, which a file or an edited save may have set to anything. */
    switch (field->type) {
    case FIELD_BOOL:
        lua_pushboolean(lua, word != 0);
        break;
    case FIELD_FLOAT:
        lua_pushnumber(lua, __builtin_isfinite(real) ? real : 0);
        break;
    case FIELD_CHOICE:
        lua_pushstring(lua, field->choices[word < g_strv_length((char **)field->choices) ? word : 0]);
        break;
    case FIELD_TEXT:
        if (field->literal) {
            push_literal(lua, game_text(game, word));
        } else {
            lua_pushstring(lua, game_text(game, word));
        }
        break;
    default:
        lua_pushinteger(lua, (int32_t)word);
    }
}

static uint32_t check_number(lua_State *lua, int index, const Field *field) {
    bool whole = field->type == FIELD_INT;
    bool ranged = field->min != 0 || field->max != 0;
    double min = ranged ? (double)field->min : whole ? INT32_MIN : -COORDINATE_MAX;
    double max = ranged ? (double)field->max : whole ? INT32_MAX : COORDINATE_MAX;
    if (lua_type(lua, index) != LUA_TNUMBER) {
        refuse_call(lua, "'%s' must be a number, not a %s", field->name, luaL_typename(lua, index));
    }
    double number = lua_tonumber(lua, index);
    if (!__builtin_isfinite(number)) {
        refuse_call(lua, "'%s' must be a finite number, not %s; look for a division by zero", field->name,
                    __builtin_isnan(number) ? "NaN" : "infinity");
    }
    /* A limit such as 0.1 is itself rounded to a float. Adding zero turns -0 into 0. */
    float real = (float)CLAMP(number, -G_MAXFLOAT, G_MAXFLOAT) + 0.0F;
    if ((whole ? number : real) < min || (whole ? number : real) > max) {
        char least[G_ASCII_DTOSTR_BUF_SIZE];
        char most[G_ASCII_DTOSTR_BUF_SIZE];
        const char *format = whole ? "%.0f" : "%g";
        refuse_call(lua, "'%s' must be from %s to %s, not %s", field->name,
                    g_ascii_formatd(least, sizeof least, format, min), g_ascii_formatd(most, sizeof most, format, max),
                    luaL_tolstring(lua, index, NULL));
    }
    if (whole && number != floor(number)) {
        refuse_call(lua, "'%s' must be a whole number, not %s; round it with math.floor, or divide with //",
                    field->name, luaL_tolstring(lua, index, NULL));
    }
    uint32_t word = 0;
    memcpy(&word, &real, sizeof word);
    return whole ? (uint32_t)(int32_t)number : word;
}

static uint32_t check_choice(lua_State *lua, int index, const Field *field) {
    if (lua_type(lua, index) != LUA_TSTRING) {
        refuse_call(lua, "'%s' must be text such as '%s', not a %s", field->name, *field->choices,
                    luaL_typename(lua, index));
    }
    const char *text = lua_tostring(lua, index);
    int choice = name_index(field->choices, text);
    if (choice < 0) {
        GPtrArray *known = g_ptr_array_new();
        for (const char *const *name = field->choices; *name; name++) {
            g_ptr_array_add(known, (void *)*name);
        }
        refuse_unknown(lua, field->name, text, known);
    }
    return (uint32_t)choice;
}

uint32_t check_word(lua_State *lua, int index, const Field *field) {
    if (field->type != FIELD_BOOL) {
        return field->type == FIELD_CHOICE ? check_choice(lua, index, field) : check_number(lua, index, field);
    }
    if (!lua_isboolean(lua, index)) {
        refuse_call(lua, "'%s' must be true or false, not a %s", field->name, luaL_typename(lua, index));
    }
    return (uint32_t)lua_toboolean(lua, index);
}

float check_real(lua_State *lua, int index, const char *name) {
    uint32_t word = check_word(lua, index, &(Field){.name = name, .type = FIELD_FLOAT});
    float real = 0;
    memcpy(&real, &word, sizeof real);
    return real;
}

int32_t check_color(lua_State *lua, int index, const char *name) {
    enum { WHITE = 0xFFFFFF, DIGITS = 6 };
    size_t length = 0;
    const char *text = lua_type(lua, index) == LUA_TSTRING ? lua_tolstring(lua, index, &length) : "";
    if (length == 1 + DIGITS && *text == '#' && strspn(text + 1, G_CSET_DIGITS "abcdefABCDEF") == DIGITS) {
        return (int32_t)g_ascii_strtoull(text + 1, NULL, 16);
    }
    int whole = 0;
    lua_Integer number = lua_type(lua, index) == LUA_TNUMBER ? lua_tointegerx(lua, index, &whole) : 0;
    if (!whole || number < 0 || number > WHITE) {
        refuse_call(lua, "'%s' must be a colour, such as \"#80c0ff\" or 0x80c0ff", name);
    }
    return (int32_t)number;
}
