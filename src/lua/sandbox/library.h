/* The standard library as scripts have it: Lua's own, less what is left out, with some functions replaced. */
#ifndef LUA_SANDBOX_LIBRARY_H
#define LUA_SANDBOX_LIBRARY_H

#include "lua/sandbox/sandbox.h"

#include <glib.h>

void library_open(lua_State *lua);
/* If an error comes of using something that is left out, adds why it is. */
void library_explain(GString *message);

/* The parts, each of which changes the tables that Lua's own library made. */
void library_open_tables(lua_State *lua);
void library_open_math(lua_State *lua);

/* Sets functions in a global table. Each has the one that it replaces as its upvalue. */
void library_replace(lua_State *lua, const char *table, const luaL_Reg *functions);
/* Runs that one on the same arguments. */
int library_original(lua_State *lua);
/* Refuses to step an iterator whose state, the value at `index`, was made at load. */
void library_check_iterator(lua_State *lua, int index);

uint32_t sandbox_random(lua_State *lua, uint64_t count);
void sandbox_print(lua_State *lua, const char *text);

#endif
