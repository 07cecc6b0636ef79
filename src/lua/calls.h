/* The hooks of a script's rows, which call into Lua. */
#ifndef LUA_CALLS_H
#define LUA_CALLS_H

#include "lua/machine.h"

Call call_in(TfContext *context, uint32_t where, ApiIndex hook);

/* Begins or goes on with a hook that may wait, on its context's thread. Returns whether it has ended. */
bool call_routine(Call call, HookCall hook);

/* A HookCall's `take`, which sets `result` if the hook returned false. */
void take_false(lua_State *lua, Call *call);

void call_start(TfContext *context, const void *props, void *state);
bool call_update(TfContext *context, const void *props, void *state);
void call_touch(TfContext *context, const void *props, void *state, bool entered);
bool call_strike(TfContext *context, const void *props, void *state, uint32_t tags);
void call_interact(TfContext *context, const void *props, void *state);
void wake_watcher(Sim *sim, Obj obj);

bool run_step(Call call, const void *args);
bool call_step(TfContext *context, const void *args);
TfOutcome call_command(TfContext *context, const void *params, void *state);
int32_t call_function(const FunctionType *type, const Game *game, const World *world, Sim *sim,
                      FunctionArguments arguments);

#endif
