/* The bindings of trefoil.overworld, and of what its hooks ask. */
#ifndef LUA_CREATURES_RULES_H
#define LUA_CREATURES_RULES_H

#include "lua/rows.h"

void make_overworld(RowMaker *maker, const Node *map, uint32_t row);
void count_worn(ApiRequest *request);
int find_all(lua_State *lua, Call *call);

#endif
