/* A Sandbox is one Lua state that holds code and nothing else. Its standard library is safe and gives the same bits on
 * every system. Loading runs each file once and then freezes every table and captured local that exists, so no call
 * can leave anything for the next, and any Sandbox with the same files serves any World. Work and memory are counted
 * in units that do not depend on the system or on the garbage collector. One thread uses a Sandbox at a time.
 *
 * The caller's C functions keep to three rules. They own nothing across a call of Lua's API, which may not return.
 * They do not call lua_pcall. What they do within a call does not depend on earlier calls, so a cache is filled before
 * loading ends: the registry and lua_rawset are not frozen, but new strings and keys are charged. Light userdata
 * that scripts see are numbers of 32 bits, and never addresses. */
#ifndef LUA_SANDBOX_SANDBOX_H
#define LUA_SANDBOX_SANDBOX_H

#include <lauxlib.h>
#include <lua.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SANDBOX_LOAD_WORK = 20 * 1000 * 1000 };

typedef struct Sandbox Sandbox;

typedef struct SandboxHost {
    void *context;
    /* A random number below `count`, which is at most 2^32. It may raise an error. Without it, and while loading,
     * math.random is refused. */
    uint32_t (*random)(lua_State *lua, void *context, uint64_t count);
    /* One line from print, without its newline. May be NULL. */
    void (*print)(lua_State *lua, void *context, const char *text);
} SandboxHost;

typedef struct SandboxFile {
    const char *path;   /* as messages show it, such as "scripts/wish.lua" */
    const char *module; /* as require takes it, such as "wish" */
    const char *text;
    size_t length;
    bool on_request; /* it runs only if another requires it */
} SandboxFile;

/* The strings are the Sandbox's, and last until its next call or load. */
typedef struct SandboxError {
    const char *file; /* a SandboxFile's path, or "" if no script was running */
    int line;
    const char *message;   /* without the file and line */
    const char *traceback; /* a line for each call, innermost first */
} SandboxError;

typedef enum SandboxResult { SANDBOX_DONE, SANDBOX_FAILED, SANDBOX_UNWOUND } SandboxResult;

Sandbox *sandbox_new(SandboxHost host);
void sandbox_free(Sandbox *sandbox);
lua_State *sandbox_lua(const Sandbox *sandbox);
/* The host's context, for its C functions. */
void *sandbox_context(lua_State *lua);

/* Runs each file once, in order unless `require` asks sooner, and freezes the state. Stops at the first error. */
bool sandbox_load(Sandbox *sandbox, const SandboxFile *files, int count, SandboxError *error);

/* As lua_pcall, but leaves nothing on the stack unless it is done. Takes what it used from `work`, about one for each
 * instruction, and fails with `work` at 0 if that is too little. A call may be made within another: it then spends the
 * outer call's work, and its failure or unwinding ends only itself. */
SandboxResult sandbox_call(Sandbox *sandbox, int arguments, int results, int64_t *work, SandboxError *error);

/* These are for C functions within a call. No pcall, handler or __close sees the call end. */
_Noreturn void sandbox_unwind(lua_State *lua);
_Noreturn void sandbox_fail(lua_State *lua, const char *message);
void sandbox_charge(lua_State *lua, int64_t work);

/* Pushes a list of a table's keys in the order of `pairs`, and returns how many there are. Use it for lua_next. */
int sandbox_keys(lua_State *lua, int table);
/* The innermost line of a script that is running. The file lasts as long as the Sandbox. */
void sandbox_where(lua_State *lua, const char **file, int *line);

#endif
