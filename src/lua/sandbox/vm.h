/* What ports/lua/vm.c adds to Lua's own interpreter: counting, freezing and an end that nothing catches. */
#ifndef LUA_SANDBOX_VM_H
#define LUA_SANDBOX_VM_H

#include <lua.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    VM_STRING_MAX = 64 * 1024,
    VM_STACK_MAX = 50 * 1000,
    VM_BYTES_PER_WORK = 16,
};

typedef struct Meter {
    int64_t work, memory; /* what is left; memory that is freed does not come back */
    bool counting;        /* off between calls, when nothing could catch the end */
    bool ending;
    uint64_t objects; /* how many have been made */
    /* Told why a limit ends the call, while its stack is still there. */
    void (*report)(lua_State *lua, const char *message);
} Meter;

lua_State *vm_new(Meter *meter);
static inline Meter *vm_meter(lua_State *lua) {
    return *(Meter **)lua_getextraspace(lua);
}

/* Ends the protected call that the host made. A message is reported, and NULL is not. */
_Noreturn void vm_end(lua_State *lua, const char *message);
void vm_charge(lua_State *lua, int64_t work);
void vm_charge_memory(lua_State *lua, int64_t bytes);
/* Charges for a string that is about to be made. */
void vm_charge_string(lua_State *lua, uint64_t length);

void vm_freeze(lua_State *lua);
bool vm_frozen(lua_State *lua, int index);
/* Raises the error for a change to a frozen table. */
void vm_check_writable(lua_State *lua, int table);
/* Orders tables, closures and userdata by when they were made. It is 0 for any other value. */
uint64_t vm_birth(lua_State *lua, int index);

#endif
