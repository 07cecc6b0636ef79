/* The kit: Lua files that come with the engine, which a game's scripts take with `require "kit.NAME"`. */
#ifndef COMPILE_KIT_KIT_H
#define COMPILE_KIT_KIT_H

#include "document/folder.h"

/* The names of the engine's files, sorted. A packed game has none, since it carries those that it uses. */
GPtrArray *kit_names(void);

/* Where the engine's file of that name is. Free with g_free. */
char *kit_path(const char *name);

/* For Problems: which file of the kit adds a type, a step, a function or an ability of this name. */
char *kit_advice(const char *what, const char *name);

/* Appends a ScriptSource for each file of the kit that the others name, or that those name in turn. The game's own
 * scripts/kit/NAME.lua hides the engine's, and either goes by that name, so that copying one changes no line's id. */
void add_kit_sources(GArray *sources, Folder *folder, Problems *problems);

#endif
