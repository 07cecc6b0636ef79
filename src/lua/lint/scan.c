/* Each function is read from top to bottom, with what is certain about each register: a value from loading, or nil for
 * "anything". Where paths join, what one of them may have written is forgotten, so a finding holds on every path. */
#include "lua/lint/scan.h"

#include <ldebug.h>
#include <lopcodes.h>
#include <ltable.h>

enum { REGISTERS = 256 };

#define OUTLIVES ", as the change would outlive this call; use a local of the function, or declared state"

typedef struct HookScan {
    const ScanScope *scope;
    Problems *problems;
    GPtrArray *queue; /* LClosure: those that hooks mention */
    GHashTable *seen; /* those, and the tables whose functions are among them */
    GHashTable *told; /* the findings, as text */
} HookScan;

typedef struct ScanFrame {
    const Proto *proto;
    uint32_t place;
    int pc;
    TValue registers[REGISTERS], upvalues[REGISTERS];
    TValue item;                                   /* of the loop that last began */
    bool frozen[REGISTERS];                        /* the upvalue was made at load */
    int written[REGISTERS], last_write[REGISTERS]; /* where each was, so far and in all */
} ScanFrame;

static const TValue ANYTHING = {.tt_ = LUA_VNIL};

static void tell(HookScan *scan, const ScanFrame *frame, const char *format, ...) G_GNUC_PRINTF(3, 4);

static void tell(HookScan *scan, const ScanFrame *frame, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    const char *path = getstr(frame->proto->source) + 1;
    int line = luaG_getfuncline(frame->proto, frame->pc);
    if (g_hash_table_add(scan->told, g_strdup_printf("%s:%d:%s", path, line, text))) {
        problem(scan->problems, path, (unsigned)line, "%s", text);
    }
}

static TValue mention(HookScan *scan, const TValue *value) {
    if (ttisLclosure(value) && g_hash_table_add(scan->seen, clLvalue(value))) {
        g_ptr_array_add(scan->queue, clLvalue(value));
    }
    return *value;
}

static void mention_all(HookScan *scan, Table *table) {
    if (table == scan->scope->globals || !g_hash_table_add(scan->seen, table)) {
        return;
    }
    for (unsigned i = 0; i < luaH_realasize(table); i++) {
        mention(scan, &table->array[i]);
    }
    for (int i = 0; i < sizenode(table); i++) {
        mention(scan, gval(gnode(table, i)));
    }
}

static int compare_names(const void *a, const void *b) {
    return g_strcmp0(*(const char *const *)a, *(const char *const *)b);
}

static void tell_unknown(HookScan *scan, const ScanFrame *frame, const Table *table, const char *what,
                         const char *name) {
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, true);
    for (int i = 0; i < sizenode(table) && !problems_full(scan->problems); i++) {
        const Node *node = gnode(table, i);
        if (!isempty(gval(node)) && keyisshrstr(node)) {
            g_ptr_array_add(names, getstr(keystrval(node)));
        }
    }
    g_ptr_array_sort(names, compare_names);
    g_autofree char *advice = suggestion(name, (const char *const *)names->pdata);
    tell(scan, frame, "unknown %s '%s'%s", what, name, advice);
}

static TValue stand_in(const void *table) {
    return table ? (TValue){.value_.gc = (GCObject *)table, .tt_ = ctb(LUA_VTABLE)} : ANYTHING;
}

static int32_t entry_of(const TValue *value) {
    return ttislightuserdata(value) ? (int32_t)((const ApiEntry *)pvalue(value) - SCRIPT_API) : NONE;
}

/* What the items of a list from the engine are. */
static TValue item_of(const HookScan *scan, const TValue *list) {
    const ClosedTable *closed = ttistable(list) ? g_hash_table_lookup(scan->scope->closed, hvalue(list)) : NULL;
    return closed && !closed->what ? *luaH_getint(hvalue(list), 1) : ANYTHING;
}

static TValue read_key(HookScan *scan, const ScanFrame *frame, const TValue *from, const TValue *key) {
    if (!ttistable(from)) {
        return ANYTHING;
    }
    Table *table = hvalue(from);
    if (!ttisstring(key)) {
        mention_all(scan, table);
        return item_of(scan, from);
    }
    const TValue *value = luaH_get(table, key);
    const ClosedTable *closed = g_hash_table_lookup(scan->scope->closed, table);
    if (isempty(value)) {
        if (closed && closed->what && !table->metatable) {
            tell_unknown(scan, frame, table, closed->what, svalue(key));
        }
        return ANYTHING;
    }
    int32_t entry = table == scan->scope->trefoil ? api_find(ENTRY_TREFOIL, svalue(key)) : entry_of(value);
    if (entry != NONE && !(SCRIPT_API[entry].traits & frame->place) && table == scan->scope->trefoil) {
        bool in_play = SCRIPT_API[entry].traits & API_IN_PLAY;
        tell(scan, frame, "trefoil.%s cannot be used %s%s", svalue(key),
             in_play ? "in this kind of hook: " : "once loading has ended",
             in_play ? api_places(SCRIPT_API[entry].traits) : "");
    } else if (entry != NONE && !(SCRIPT_API[entry].traits & frame->place)) {
        tell(scan, frame, "'%s' can be used %s", svalue(key), api_places(SCRIPT_API[entry].traits));
    }
    return mention(scan, value);
}

/* `key` is ANYTHING where it is not known. */
static void write_key(HookScan *scan, const ScanFrame *frame, const TValue *to, const TValue *key) {
    if (!ttistable(to) || hvalue(to)->metatable) {
        return;
    }
    const ClosedTable *closed = g_hash_table_lookup(scan->scope->closed, hvalue(to));
    if (closed && closed->of_game && frame->place == API_IN_COMMAND) {
        tell(scan, frame, API_COMMAND_SETS_NOTHING);
    } else if (closed && closed->of_game && !(frame->place & (API_IN_ACTION | API_IN_FUNC))) {
        tell(scan, frame, API_QUESTION_SETS_NOTHING);
    } else if (closed && closed->writable) {
        read_key(scan, frame, to, key);
    } else if (!ttisstring(key)) {
        tell(scan, frame, "cannot change a table that was made at load" OUTLIVES);
    } else if (hvalue(to) == scan->scope->globals) {
        tell(scan, frame, "cannot set the global '%s'" OUTLIVES, svalue(key));
    } else {
        tell(scan, frame, "cannot set '%s' in a table that was made at load" OUTLIVES, svalue(key));
    }
}

/* Returns its result. */
static TValue read_call(HookScan *scan, const ScanFrame *frame, Instruction code) {
    const TValue *function = &frame->registers[GETARG_A(code)];
    const void *address = pvalueraw(function->value_); /* with or without upvalues */
    for (size_t i = 0; i < COUNT(scan->scope->changers) && GETARG_B(code) != 1; i++) {
        if (ttisfunction(function) && address == scan->scope->changers[i]) {
            write_key(scan, frame, function + 1, &ANYTHING);
        }
    }
    int32_t entry = entry_of(function);
    if (entry == NONE) {
        /* For a loop, the list stands in for the function that goes through it. */
        bool loops =
            ttisfunction(function) && (address == scan->scope->loopers[0] || address == scan->scope->loopers[1]);
        TValue item = loops && GETARG_B(code) != 1 ? item_of(scan, function + 1) : ANYTHING;
        return ttisnil(&item) ? ANYTHING : function[1];
    }
    int first = 1 + (SCRIPT_API[entry].kind == API_METHOD);
    for (int i = first; i < GETARG_B(code); i++) {
        g_autofree char *wrong = ttisstring(function + i) ? scan->scope->judge_argument(scan->scope, (ApiIndex)entry,
                                                                                        i - first, svalue(function + i))
                                                          : NULL;
        if (wrong) {
            tell(scan, frame, "%s", wrong);
        }
    }
    return entry == ENTRY_PICK && GETARG_B(code) != 1 ? item_of(scan, function + 1)
                                                      : stand_in(scan->scope->results[entry]);
}

/* The registers that an instruction may write: from its A up to, but without, this one. */
static int writes_until(Instruction code) {
    switch (GET_OPCODE(code)) {
    case OP_LOADNIL:
        return GETARG_A(code) + GETARG_B(code) + 1;
    case OP_SELF:
    case OP_CALL:
    case OP_VARARG:
    case OP_FORPREP:
    case OP_TFORPREP:
    case OP_TFORCALL:
        return REGISTERS;
    default:
        return GETARG_A(code) + (testAMode(GET_OPCODE(code)) != 0);
    }
}

/* Where it may go, other than on; or NONE. */
static int jump_target(Instruction code, int pc) {
    switch (GET_OPCODE(code)) {
    case OP_JMP:
        return pc + 1 + GETARG_sJ(code);
    case OP_FORPREP:
        return pc + 2 + GETARG_Bx(code);
    case OP_TFORPREP:
        return pc + 1 + GETARG_Bx(code);
    case OP_FORLOOP:
    case OP_TFORLOOP:
        return pc + 1 - GETARG_Bx(code);
    default:
        return NONE;
    }
}

static void scan_function(HookScan *scan, ScanFrame *frame);

static void scan_inner(HookScan *scan, ScanFrame *outer, const Proto *proto) {
    g_autofree ScanFrame *frame = g_new0(ScanFrame, 1);
    frame->proto = proto;
    frame->place = outer->place;
    for (int i = 0; i < proto->sizeupvalues; i++) {
        int index = proto->upvalues[i].idx;
        if (!proto->upvalues[i].instack) {
            frame->upvalues[i] = outer->upvalues[index];
            frame->frozen[i] = outer->frozen[index];
        } else if (outer->last_write[index] < outer->pc) {
            frame->upvalues[i] = outer->registers[index];
        }
    }
    scan_function(scan, frame);
    for (int i = 0; i < proto->sizeupvalues; i++) {
        if (ttisnil(&frame->upvalues[i])) { /* it may have set this one */
            (proto->upvalues[i].instack ? outer->registers : outer->upvalues)[proto->upvalues[i].idx] = ANYTHING;
        }
    }
}

/* Returns what it leaves in its register A, if it writes that. */
static TValue scan_instruction(HookScan *scan, ScanFrame *frame, Instruction code) {
    const TValue *registers = frame->registers;
    const TValue *constants = frame->proto->k;
    int a = GETARG_A(code);
    int b = getarg(code, POS_B, SIZE_B);
    int c = getarg(code, POS_C, SIZE_C);
    switch (GET_OPCODE(code)) {
    case OP_MOVE:
        return registers[b];
    case OP_LOADK:
        return constants[GETARG_Bx(code)];
    case OP_GETUPVAL:
        return mention(scan, &frame->upvalues[b]);
    case OP_GETTABUP:
        return read_key(scan, frame, &frame->upvalues[b], &constants[c]);
    case OP_GETTABLE:
        return read_key(scan, frame, &registers[b], &registers[c]);
    case OP_GETI:
        return read_key(scan, frame, &registers[b], &ANYTHING);
    case OP_GETFIELD:
        return read_key(scan, frame, &registers[b], &constants[c]);
    case OP_SELF:
        return read_key(scan, frame, &registers[b], TESTARG_k(code) ? &constants[c] : &registers[c]);
    case OP_SETUPVAL:
        if (frame->frozen[b]) {
            tell(scan, frame, "cannot set '%s', a local that was made at load" OUTLIVES,
                 getstr(frame->proto->upvalues[b].name));
        }
        frame->upvalues[b] = ANYTHING;
        break;
    case OP_SETTABUP:
        write_key(scan, frame, &frame->upvalues[a], &constants[b]);
        break;
    case OP_SETTABLE:
        write_key(scan, frame, &registers[a], &registers[b]);
        break;
    case OP_SETI:
        write_key(scan, frame, &registers[a], &ANYTHING);
        break;
    case OP_SETFIELD:
        write_key(scan, frame, &registers[a], &constants[b]);
        break;
    case OP_CALL:
    case OP_TAILCALL:
        return read_call(scan, frame, code);
    case OP_TFORPREP:
        frame->item = item_of(scan, &registers[a]);
        break;
    case OP_CLOSURE:
        scan_inner(scan, frame, frame->proto->p[GETARG_Bx(code)]);
        break;
    default:
        break;
    }
    return ANYTHING;
}

typedef struct ScanJoin {
    int since; /* 1 more than the first instruction that jumps ahead to here, or 0 */
    bool loops;
} ScanJoin;

static void scan_function(HookScan *scan, ScanFrame *frame) {
    const Proto *proto = frame->proto;
    g_autofree ScanJoin *joins = g_new0(ScanJoin, (size_t)proto->sizecode + 1);
    for (int i = 0; i < REGISTERS; i++) {
        frame->written[i] = frame->last_write[i] = NONE;
    }
    for (int pc = 0; pc < proto->sizecode; pc++) {
        int target = jump_target(proto->code[pc], pc);
        if (target != NONE) {
            joins[target].loops |= target <= pc;
            joins[target].since = target > pc && !joins[target].since ? pc + 1 : joins[target].since;
        }
        for (int i = GETARG_A(proto->code[pc]); i < writes_until(proto->code[pc]) && i < proto->maxstacksize; i++) {
            frame->last_write[i] = pc;
        }
    }
    for (int pc = 0; pc < proto->sizecode; pc++) {
        for (int i = 0; i < proto->maxstacksize; i++) {
            if ((joins[pc].since && frame->written[i] >= joins[pc].since) ||
                (joins[pc].loops && frame->last_write[i] >= pc)) {
                frame->registers[i] = ANYTHING;
            }
        }
        if (pc > 0 && GET_OPCODE(proto->code[pc - 1]) == OP_TFORPREP && GETARG_A(proto->code[pc - 1]) + 5 < REGISTERS) {
            frame->registers[GETARG_A(proto->code[pc - 1]) + 5] = frame->item;
        }
        Instruction code = proto->code[pc];
        frame->pc = pc;
        TValue value = scan_instruction(scan, frame, code);
        for (int i = GETARG_A(code); i < writes_until(code) && i < proto->maxstacksize; i++) {
            frame->registers[i] = i == GETARG_A(code) ? value : ANYTHING;
            frame->written[i] = pc;
        }
    }
}

static void scan_closure(HookScan *scan, const LClosure *closure, const ScannedHook *hook) {
    g_autofree ScanFrame *frame = g_new0(ScanFrame, 1);
    frame->proto = closure->p;
    frame->place = hook ? hook->place : API_IN_PLAY;
    for (int i = 0; i < closure->nupvalues; i++) {
        frame->upvalues[i] = closure->upvals[i]->u.value; /* each is closed, since its file has ended */
        frame->frozen[i] = true;
    }
    for (size_t i = 0; hook && i < MIN(closure->p->numparams, COUNT(hook->arguments)); i++) {
        frame->registers[i] = stand_in(hook->arguments[i]);
    }
    scan_function(scan, frame);
}

void scan_hooks(const ScanScope *scope, Problems *problems) {
    g_autoptr(GPtrArray) queue = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) told = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    HookScan scan = {scope, problems, queue, seen, told};
    /* Code that several hooks share may ask which it serves, so nothing is assumed of its `self` or its place. */
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) shared = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < scope->hooks->len; i++) {
        const LClosure *closure = g_array_index(scope->hooks, ScannedHook, i).function;
        if (!g_hash_table_add(used, closure->p)) {
            g_hash_table_add(shared, closure->p);
        }
    }
    for (guint i = 0; i < scope->hooks->len; i++) {
        const ScannedHook *hook = &g_array_index(scope->hooks, ScannedHook, i);
        const LClosure *closure = hook->function;
        bool alone = !g_hash_table_contains(shared, closure->p);
        scan_closure(&scan, closure, alone ? hook : NULL);
    }
    /* A script can make any number of closures from one function, so only the first is read. */
    for (guint i = 0; i < queue->len; i++) {
        const LClosure *closure = queue->pdata[i];
        if (g_hash_table_add(used, closure->p)) {
            scan_closure(&scan, closure, NULL);
        }
    }
}
