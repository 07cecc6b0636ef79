/* The values through which scripts reach the World. Each is a light userdata that holds a kind and an index, so it
 * costs no memory, and means the same in any Lua state. */
#ifndef LUA_HANDLES_H
#define LUA_HANDLES_H

#include "lua/machine.h"

/* The first of the fields of an object that has `update`. */
#define DORMANT_FIELD "dormant"

typedef enum HandleKind {
    HANDLE_NONE,
    HANDLE_FLAGS,
    HANDLE_STATE,
    HANDLE_STEPS,
    HANDLE_PROPS,
    HANDLE_OBJECT,
    HANDLE_COMMAND,
    HANDLE_KINDS
} HandleKind;

enum { HANDLE_KIND_BITS = 5 };

typedef struct Handle {
    uint32_t kind; /* a HandleKind, or from HANDLE_KINDS on, that of a class with a ValueType */
    int32_t index;
} Handle;

void push_handle(lua_State *lua, Handle handle);
Handle handle_at(lua_State *lua, int index);

/* The variable of that name. It raises an error if there is none. */
int32_t find_flag(lua_State *lua, const Game *game, const char *name);

/* Gives every handle its metatable. */
void bind_handles(lua_State *lua);

/* The object whose hook is running. It raises an error if `index` is another. */
const Obj *own_object(lua_State *lua, const Call *call, int32_t index);

/* Whether one of that object's behaviours is running, whose fields are then the call's. */
static inline bool in_behaviour_of(const Call *call, int32_t index) {
    return (call->hook == ENTRY_BEHAVIOUR_START || call->hook == ENTRY_BEHAVIOUR_UPDATE) &&
           call->context->obj->index == index;
}

/* Whether its `update` is to be passed over. That is state, so that saves and the solver have it. */
static inline void set_dormant(const Obj *obj, bool dormant) {
    if (((const OwnObject *)obj->type)->sleeps) {
        *(Bool *)obj->state = dormant;
    }
}

#endif
