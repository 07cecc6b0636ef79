/* From a script's trefoil.Text to the words that a player reads. An entry that has a parameter or a key of that type
 * gets those words as its `text`. They differ by language, so they may be drawn, but must never reach the World. */
#ifndef LUA_TEXT_H
#define LUA_TEXT_H

#include "lua/machine.h"

/* Raises an error unless the value at `index` is a trefoil.Text. `name` is what the message calls it. */
void check_text(lua_State *lua, int index, const char *name);

/* The words for a value that has been checked. It raises no error. Free with g_free. */
char *format_text(lua_State *lua, int index, const Game *game, const World *world);

/* The Game's Line that a trefoil.Line's handle stands for, and the handle for any Line, which may be NONE. */
int32_t line_of_handle(const Game *game, int32_t handle);
int32_t handle_of_line(int32_t line);

#endif
