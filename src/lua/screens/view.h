/* From the tables that scripts describe a screen with to the call's ScreenView. Words are put together only for a call
 * that is `viewing`; step needs to know only whether there are any. */
#ifndef LUA_SCREENS_VIEW_H
#define LUA_SCREENS_VIEW_H

#include "lua/request.h"
#include "sim/menus/screen.h"

/* Raises an error unless the value is a table with only keys of the class, and all that it requires. */
void check_keys_of(lua_State *lua, int table, ApiIndex owner);

/* Pushes the key's value and returns true, or pushes nothing if it is nil. */
bool push_key(lua_State *lua, int table, ApiIndex key);

int32_t read_whole(lua_State *lua, int table, ApiIndex key, int32_t otherwise);
bool read_truth(lua_State *lua, int table, ApiIndex key, bool otherwise);
void read_words(lua_State *lua, int table, ApiIndex key, char **words);

/* These add the list on top of the stack to the view, and pop it. Nil is an empty list. */
void read_rows(lua_State *lua, ScreenView *view);
void read_widgets(lua_State *lua, ScreenView *view);

const char *look_of_item(const Game *game, int32_t item);

/* hooks.c */
extern const ScreenCalls SCREEN_CALLS;
void make_hooked(RowMaker *maker, const Node *map, uint32_t row);

#endif
