/* What scripts declare while they load. */
#ifndef LUA_DECLARE_H
#define LUA_DECLARE_H

#include "lua/machine.h"

/* The binding of each function that is API_AT_LOAD. It checks its table, and keeps a copy as a Declaration. */
int declare(lua_State *lua, ApiIndex function);

#endif
