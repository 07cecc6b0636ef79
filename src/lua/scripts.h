/* What the loader needs of a game's scripts. */
#ifndef LUA_SCRIPTS_H
#define LUA_SCRIPTS_H

#include "base/field.h"
#include "document/yaml.h"
#include "lua/api.h"
#include "lua/literals.h"
#include "sim/game_state.h"

#define KIT_FOLDER "scripts/kit"
#define KIT_MODULE "kit."

enum { SCRIPT_FILES_MAX = 1000 };

typedef struct ScriptSource {
    char *name; /* within the game */
    char *path; /* as messages show it */
    char *text;
    bool stock; /* a file of the kit that the game has no copy of */
} ScriptSource;

bool script_is_kit(const char *name);

/* What `require` calls the script of this name. Free with g_free. */
char *script_module(const char *name);

/* One call of trefoil.step or the like. A hook's value is `true`. */
typedef struct Declaration {
    ApiIndex function;
    uint32_t source;
    Node value;
    Node data; /* of a status or a move: a mapping of its name and the keys that files have too */
} Declaration;

typedef struct LoadedScripts {
    uint32_t key[4];
    GArray *declarations; /* Declaration */
    GArray *literals;     /* ScriptLiteral, sorted by text */
    Document *document;   /* that owns their nodes */
    const Extensions *rows;
} LoadedScripts;

/* Runs the files, and makes rows of what they declare, to follow those of `before`. `object_keys` are those that any
 * object has in a room's file. False after a problem. Clear it either way. */
bool scripts_load(LoadedScripts *scripts, const ScriptSource *sources, uint32_t count, const Extensions *before,
                  const Record *object_keys, Problems *problems);
void scripts_clear(LoadedScripts *scripts);

#endif
