/* Between Lua's values and the words of a Field. */
#ifndef LUA_VALUES_H
#define LUA_VALUES_H

#include "lua/machine.h"

void push_word(lua_State *lua, const Game *game, const Field *field, uint32_t word);

/* The value at `index`. It raises an error for one that the field cannot hold. */
uint32_t check_word(lua_State *lua, int index, const Field *field);

float check_real(lua_State *lua, int index, const char *name);

/* A trefoil.Color. */
int32_t check_color(lua_State *lua, int index, const char *name);

#endif
