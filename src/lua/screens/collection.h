/* How scripts declare and use the tables and lists of their state. */
#ifndef LUA_SCREENS_COLLECTION_H
#define LUA_SCREENS_COLLECTION_H

#include "lua/request.h"
#include "lua/screens/collection_type.h"

/* Adds those of a mapping of the game's state, and returns a mapping of the other fields. */
Node read_collections(RowMaker *maker, const Node *map);

/* Pushes the collection of that name, if there is one. */
bool push_collection(lua_State *lua, const Game *game, const char *name);

/* For the metatable of handles. */
bool is_collection(lua_State *lua, int index);
int collection_get(lua_State *lua);
int collection_put(lua_State *lua);
int collection_length(lua_State *lua);
int collection_pairs(lua_State *lua);

#endif
