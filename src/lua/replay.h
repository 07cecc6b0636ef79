/* A step's use of the journal. Until it reaches the wait that it last stopped at, it is replaying: what it reads comes
 * from the journal, and what it does has no effect. */
#ifndef LUA_REPLAY_H
#define LUA_REPLAY_H

#include "lua/machine.h"

StepReplay replay_begin(Sim *sim, Thread *thread);

/* Frees its page, for a step that has ended or not yet begun. */
void replay_erase(StepReplay *replay);

static inline bool replaying(const Call *call) {
    return call->replay && call->replay->waits < call->replay->page->waits;
}

/* Whatever a hook reads of the World passes through this. It returns `now`, or what that was the first time. */
uint32_t answer(Call *call, uint32_t now);
float real_answer(Call *call, float now);

/* Counts a wait, and returns whether it is a new one. If so, the caller starts it and unwinds. */
bool begin_wait(lua_State *lua, Call *call, int32_t ticks);

#endif
