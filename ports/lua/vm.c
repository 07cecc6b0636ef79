/* Lua's interpreter and libraries, compiled from their unchanged sources as one file. Lua's headers come first, so a
 * macro that is defined around one of its sources changes what that source calls. docs/lua.md says what each change
 * is for, and tests/lua/test_sandbox.c fails if a release of Lua slips past one. */
/* NOLINTBEGIN: the names and the included sources are Lua's. */
#define LUA_CORE
#define LUA_LIB
#define ltable_c
#define lvm_c
#define __USE_MINGW_ANSI_STDIO 1

#include "lua/sandbox/vm.h"
#include "lua/sandbox/arithmetic.h"

#include <ctype.h>
#include <glib.h>
#include <locale.h>
#include <math.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if LUA_VERSION_NUM != 504 || LUA_VERSION_RELEASE_NUM < 50404
#error "Trefoil needs Lua 5.4, from 5.4.4 on"
#elif LUA_VERSION_RELEASE_NUM == 50404
#define SLOT(place) (place)
#else
#define SLOT(place) (place).p
#endif

/* Numbers and letters, whatever the locale and the C library. */

static int format_float(char *text, size_t size, const char *format, double number) {
    if (g_str_has_suffix(format, "x0p+0")) {
        return snprintf(text, size, format, number); /* a zero, for %a */
    }
    return (int)strlen(g_ascii_formatd(text, (int)size, format, isnan(number) ? fabs(number) : number));
}

#undef l_sprintf
#define l_sprintf(text, size, format, value) \
    _Generic((value), double : format_float, default : snprintf)(text, size, format, value)
#undef lua_str2number
#define lua_str2number g_ascii_strtod
#undef lua_strx2number
#undef lua_number2strx
#undef lua_getlocaledecpoint
#define lua_getlocaledecpoint() '.'
#undef lua_pointer2str
#define lua_pointer2str(text, size, pointer) snprintf(text, size, "?")
#define luai_numpow(L, base, exponent) arithmetic_pow(base, exponent)
#define luai_makeseed(L) 0
#define strcoll strcmp

#undef isalnum
#undef isalpha
#undef iscntrl
#undef isdigit
#undef isgraph
#undef islower
#undef ispunct
#undef isspace
#undef isupper
#undef isxdigit
#undef tolower
#undef toupper
#define isalnum g_ascii_isalnum
#define isalpha g_ascii_isalpha
#define iscntrl g_ascii_iscntrl
#define isdigit g_ascii_isdigit
#define isgraph g_ascii_isgraph
#define islower g_ascii_islower
#define ispunct g_ascii_ispunct
#define isspace(c) (g_ascii_isspace(c) || (c) == '\v')
#define isupper g_ascii_isupper
#define isxdigit g_ascii_isxdigit
#define tolower(c) ((unsigned char)g_ascii_tolower((char)(c)))
#define toupper(c) ((unsigned char)g_ascii_toupper((char)(c)))

#include <lapi.h>
#include <lauxlib.h>
#include <ldebug.h>
#include <ldo.h>
#include <lfunc.h>
#include <lgc.h>
#include <lopcodes.h>
#include <lstring.h>
#include <ltable.h>
#include <lualib.h>
#include <lundump.h>
#include <lvm.h>

/* Counting. The sizes stand for Lua's own, which depend on the system and on what has been collected. */

enum { OBJECT_BYTES = 64, KEY_BYTES = 48, UPVALUE_BYTES = 48, STRING_BYTES = 32 };
enum { VALUES_PER_WORK = 4, NUMERAL_MAX = 200, PATTERN_BYTES_PER_WORK = 256 };

/* The interpreter leaves the top of the stack wherever it last was. */
static void raise_top(lua_State *L) {
    if (isLua(L->ci) && SLOT(L->top) < SLOT(L->ci->top)) {
        SLOT(L->top) = SLOT(L->ci->top);
    }
}

void vm_end(lua_State *L, const char *message) {
    Meter *meter = vm_meter(L);
    if (message && !meter->ending) {
        meter->report(L, message);
    }
    meter->ending = true;
    luaD_throw(L, LUA_ERRMEM); /* the one kind of error that calls no handler */
}

void vm_charge(lua_State *L, int64_t work) {
    Meter *meter = vm_meter(L);
    if (!meter->counting || meter->ending) {
        return;
    }
    if (work > meter->work) {
        meter->work = 0;
        vm_end(L, "the script has done too much work at once; is there a loop that never ends?");
    }
    meter->work -= work;
}

void vm_charge_memory(lua_State *L, int64_t bytes) {
    Meter *meter = vm_meter(L);
    if (!meter->counting || meter->ending) {
        return;
    }
    if (bytes > meter->memory) {
        vm_end(L, "the script has used too much memory at once");
    }
    meter->memory -= bytes;
    vm_charge(L, bytes / VM_BYTES_PER_WORK);
}

void vm_charge_string(lua_State *L, uint64_t length) {
    if (length > VM_STRING_MAX && vm_meter(L)->counting) {
        vm_end(L, "a string can have at most 65,536 bytes");
    }
    vm_charge_memory(L, STRING_BYTES + (int64_t)length);
}

static void check_depth(lua_State *L, ptrdiff_t values) {
    if (l_unlikely(values > VM_STACK_MAX) && vm_meter(L)->counting) {
        vm_end(L, "stack overflow: too many calls within calls, or too many values at once");
    }
}

static int counted_checkstack(lua_State *L, int values) {
    check_depth(L, SLOT(L->top) - SLOT(L->stack) + MIN(values, VM_STACK_MAX));
    vm_charge(L, values / VALUES_PER_WORK);
    return lua_checkstack(L, values);
}

/* Each block starts with the number of objects made before it. */
typedef union Birth {
    uint64_t number;
    max_align_t alignment;
} Birth;

static void *allocate(void *meter, void *block, size_t old_size, size_t size) {
    Birth *birth = g_realloc(block ? (Birth *)block - 1 : NULL, size ? sizeof(Birth) + size : 0);
    if (!birth) {
        return NULL;
    }
    if (!block) {
        birth->number = ++((Meter *)meter)->objects;
    }
    return birth + 1;
}

/* For the buffers in which the library builds strings. One doubles when it is full. */
static void *allocate_buffer(void *L, void *block, size_t old_size, size_t size) {
    if (size > 2 * VM_STRING_MAX) {
        vm_charge_string(L, size);
    }
    if (size > old_size) {
        vm_charge_memory(L, (int64_t)(size - old_size));
    }
    return allocate(vm_meter(L), block, old_size, size);
}

/* Freezing, by the bit of each object that Lua keeps for its own tests. */

#define frozen(object) testbit((object)->marked, TESTBIT)

static l_noret refuse(lua_State *L, const char *format, const char *name) {
    raise_top(L);
    luaD_checkstack(L, 4);
    if (!isLua(L->ci)) {
        luaL_where(L, 1);
    }
    const char *place = isLua(L->ci) ? "" : lua_tostring(L, -1);
    luaG_runerror(L, "%s%s, as the change would outlive this call; use a local of the function, or declared state",
                  place, luaO_pushfstring(L, format, name));
}

static l_noret refuse_write(lua_State *L, Table *table, const char *key) {
    bool globals = table == hvalue(luaH_getint(hvalue(&G(L)->l_registry), LUA_RIDX_GLOBALS));
    refuse(L,
           !key      ? "cannot change a table that was made at load"
           : globals ? "cannot set the global '%s'"
                     : "cannot set '%s' in a table that was made at load",
           key);
}

static inline void check_overwrite(lua_State *L, Table *table, const TValue *slot) {
    if (l_likely(!frozen(table))) {
        return;
    }
    const Node *node = (const Node *)slot;
    bool named = node >= table->node && node < table->node + sizenode(table) && keyisshrstr(node);
    refuse_write(L, table, named ? getstr(keystrval(node)) : NULL);
}

/* Lua grows a table only to fit, so one that is full is rebuilt each time a key goes and another comes. */
static void leave_room(lua_State *L, Table *table, const Node *before) {
    unsigned items = luaH_realasize(table), keys = MAX(2 * sizenode(table), items / 8);
    if (table->node != before && !isdummy(table) && keys >= 64) {
        luaH_resize(L, table, items, keys);
    }
}

static void raw_set(lua_State *L, Table *table, const TValue *key, TValue *value) {
    const Node *before = table->node;
    luaH_set(L, table, key, value);
    leave_room(L, table, before);
}

static void add_key(lua_State *L, Table *table, const TValue *key, const TValue *slot, TValue *value) {
    if (frozen(table)) {
        refuse_write(L, table, ttisstring(key) ? getstr(tsvalue(key)) : NULL);
    }
    vm_charge_memory(L, KEY_BYTES);
    const Node *before = table->node;
    luaH_finishset(L, table, key, slot, value);
    leave_room(L, table, before);
}

/* One instruction can follow a long chain of metamethods. Lua remembers which are absent, so those are free. */
static const TValue *charge_metamethod(lua_State *L, const TValue *method) {
    if (method) {
        vm_charge(L, 1);
    }
    return method;
}

/* Each link in a chain of __call moves all the arguments up by one. */
static void charge_call_link(lua_State *L, StkId function) {
    check_depth(L, SLOT(L->top) - SLOT(L->stack));
    vm_charge(L, 1 + (SLOT(L->top) - function) / VALUES_PER_WORK);
}

/* Runs before each instruction, in place of Lua's hooks. */
static inline int before_instruction(lua_State *L, const Instruction *pc) {
    CallInfo *call = L->ci;
    Meter *meter = vm_meter(L);
    call->u.l.savedpc = pc + 1;
    if (l_likely(meter->work > 0)) {
        meter->work--;
    } else {
        vm_charge(L, 1);
    }
    check_depth(L, SLOT(call->top) - SLOT(L->stack));

    switch (GET_OPCODE(*pc)) {
    case OP_SETUPVAL: {
        LClosure *function = ci_func(call);
        if (frozen(function->upvals[GETARG_B(*pc)])) {
            refuse(L, "cannot set '%s', a local that was made at load",
                   getstr(function->p->upvalues[GETARG_B(*pc)].name));
        }
        break;
    }
    case OP_NEWTABLE: {
        int keys = GETARG_B(*pc) ? 1 << (GETARG_B(*pc) - 1) : 0;
        int items = GETARG_C(*pc) + (TESTARG_k(*pc) ? GETARG_Ax(pc[1]) * (MAXARG_C + 1) : 0);
        vm_charge_memory(L, OBJECT_BYTES + ((int64_t)keys + items) * VM_BYTES_PER_WORK);
        break;
    }
    case OP_SETLIST:
        if (GETARG_B(*pc) == 0) {
            vm_charge_memory(L, (SLOT(L->top) - SLOT(call->func)) * VM_BYTES_PER_WORK);
        }
        break;
    case OP_CLOSURE:
        vm_charge_memory(L, OBJECT_BYTES + ci_func(call)->p->p[GETARG_Bx(*pc)]->sizeupvalues * UPVALUE_BYTES);
        break;
    case OP_VARARG:
        vm_charge(L, call->u.l.nextraargs / VALUES_PER_WORK);
        break;
    case OP_RETURN:
        if (GETARG_B(*pc) == 0) {
            vm_charge(L, (SLOT(L->top) - SLOT(call->func)) / VALUES_PER_WORK);
        }
        break;
    case OP_EQ:
    case OP_LT:
    case OP_LE: {
        const TValue *left = s2v(SLOT(call->func) + 1 + GETARG_A(*pc));
        if (ttislngstring(left)) {
            vm_charge(L, (int64_t)tsslen(tsvalue(left)) / VM_BYTES_PER_WORK);
        }
        break;
    }
    default:
        break;
    }
    return 1;
}

/* A border that depends only on what the table holds, where Lua's depends on how it is laid out. */
static lua_Unsigned border(Table *table) {
    lua_Integer present = 0, absent = 1;
    while (!isempty(luaH_getint(table, absent))) {
        present = absent;
        if (absent > LUA_MAXINTEGER / 2) {
            return (lua_Unsigned)present;
        }
        absent *= 2;
    }
    while (absent - present > 1) {
        lua_Integer middle = present + (absent - present) / 2;
        *(isempty(luaH_getint(table, middle)) ? &absent : &present) = middle;
    }
    return (lua_Unsigned)present;
}

/* Calls a __close, which has its value and the error as arguments. An ending call closes only the library's buffers. */
static void call_closer(lua_State *L, StkId function, int results) {
    if (vm_meter(L)->ending && !ttisfulluserdata(s2v(function + 1))) {
        SLOT(L->top) = function;
    } else {
        luaD_callnoyield(L, function, results);
    }
}

static int script_pcall(lua_State *L, int arguments, int results, int handler) {
    vm_charge(L, 8);
    int status = lua_pcall(L, arguments, results, handler);
    if (vm_meter(L)->ending) {
        vm_end(L, NULL);
    }
    return status;
}

/* clang-format off */
#include <lcode.c>
#include <lctype.c>
#include <ldebug.c>
#include <ldump.c>
#include <llex.c>
#undef next
#include <lmem.c>
#include <lobject.c>
#include <lopcodes.c>
#include <lparser.c>
#include <lstate.c>
#include <lstring.c>
#include <ltable.c>
#include <ltm.c>
#include <lzio.c>

/* No mode allows bytecode, so its reader is left out. */
#define luaU_undump(L, stream, name) NULL
#define luaT_gettmbyobj(L, value, event) (charge_call_link(L, func), luaT_gettmbyobj(L, value, event))
#include <ldo.c>
#undef luaT_gettmbyobj

#define luaD_call call_closer
#define luaD_callnoyield call_closer
#include <lfunc.c>
#undef luaD_call
#undef luaD_callnoyield

/* No table is weak, even if its metatable gains a __mode later. */
#pragma push_macro("gfasttm")
#undef gfasttm
#define gfasttm(g, table, event) ((table) && (event) != TM_MODE ? luaT_gettm(table, event, (g)->tmname[event]) : NULL)
#include <lgc.c>
#pragma pop_macro("gfasttm")

#undef luaV_finishfastset
#define luaV_finishfastset(L, t, slot, v) \
    { check_overwrite(L, hvalue(t), slot); setobj2t(L, cast(TValue *, slot), v); luaC_barrierback(L, gcvalue(t), v); }
#define luaH_finishset add_key
#define luaH_set raw_set
#define luaH_getn border
#define luaT_gettm(table, event, name) charge_metamethod(L, luaT_gettm(table, event, name))
#define luaG_traceexec before_instruction
#define luaO_str2num(text, value) (strnlen(text, NUMERAL_MAX + 1) > NUMERAL_MAX ? 0 : luaO_str2num(text, value))
#define luaO_tostring(L, value) (vm_charge(L, 16), luaO_tostring(L, value))
#define luaS_newlstr(L, text, length) (vm_charge_string(L, length), luaS_newlstr(L, text, length))
#define luaS_createlngstrobj(L, length) (vm_charge_string(L, length), luaS_createlngstrobj(L, length))
#include <lvm.c>
#include <lapi.c>

#define lua_checkstack counted_checkstack
#define lua_getallocf(L, context) (*(context) = (L), allocate_buffer)
#include <lauxlib.c>

#define lua_pcallk(L, arguments, results, handler, context, continuation) script_pcall(L, arguments, results, handler)
#include <lbaselib.c>
#include <lmathlib.c>
#include <lutf8lib.c>

/* Every loop of the table library reads an item each time round. */
#define lua_geti(L, table, index) (vm_charge(L, 1), lua_geti(L, table, index))
#include <ltablib.c>

/* Each step of a pattern match checks its depth with l_unlikely, and has its MatchState in `ms`. Elsewhere `ms` is
 * this null pointer. */
static struct MatchState *const ms = NULL;
static void charge_match(struct MatchState *match);
#undef l_unlikely
#define l_unlikely(condition) (charge_match(ms), (condition))
#define lua_topointer(L, index) (luaL_error(L, "'%%p' is not allowed, as an address differs from run to run"), NULL)
#include <lstrlib.c>
/* clang-format on */

/* One step can read the whole subject, as %b does. */
static void charge_match(struct MatchState *match) {
    if (match) {
        vm_charge(match->L, 1 + (match->src_end - match->src_init) / PATTERN_BYTES_PER_WORK);
    }
}

static void no_hook(lua_State *L, lua_Debug *frame) {
}

lua_State *vm_new(Meter *meter) {
    /* The state has no meter until it is made, and making it charges nothing. */
    lua_State *L = lua_newstate(allocate, meter);
    *(Meter **)lua_getextraspace(L) = meter;
    lua_sethook(L, no_hook, LUA_MASKCOUNT, 1); /* so that before_instruction is called */
    return L;
}

void vm_freeze(lua_State *L) {
    lua_gc(L, LUA_GCCOLLECT);
    for (GCObject *object = G(L)->allgc; object; object = object->next) {
        l_setbit(object->marked, TESTBIT);
    }
    resetbit(gcvalue(&G(L)->l_registry)->marked, TESTBIT);
}

bool vm_frozen(lua_State *L, int index) {
    const TValue *value = index2value(L, index);
    return iscollectable(value) && frozen(gcvalue(value));
}

void vm_check_writable(lua_State *L, int table) {
    if (lua_istable(L, table) && vm_frozen(L, table)) {
        refuse_write(L, hvalue(index2value(L, table)), NULL);
    }
}

uint64_t vm_birth(lua_State *L, int index) {
    const TValue *value = index2value(L, index);
    return iscollectable(value) && !ttisstring(value) && !ttisthread(value) ? ((Birth *)gcvalue(value) - 1)->number : 0;
}
/* NOLINTEND */
