/* Remembers what a hook answered and what it read, so that one which is asked in every tick runs only when something
 * that it read has changed. A script keeps nothing between calls, so nobody can tell the difference. */
#ifndef LUA_MEMO_H
#define LUA_MEMO_H

#include "lua/machine.h"

/* Like machine_call, for a hook that only answers a question. It is given the call's `result`, and changes that. */
void memo_call(Call *call, HookCall hook);

typedef int32_t (*MemoReader)(const Call *call, int32_t index);

/* A hook that reads in any other way is not remembered; see memo_spoil. */
int32_t memo_read_item(const Call *call, MemoReader reader, int32_t item);
int32_t memo_read_variable(const Call *call, int32_t variable);

/* The hook has read or done something that a memo cannot stand for. */
void memo_spoil(const Call *call);

/* For the Machine's `memos`. */
GArray *memos_new(void);

#endif
