#include "lua/literals.h"

#include "lua/sandbox/sandbox.h"

#include <ldebug.h>
#include <lopcodes.h>
#include <string.h>

typedef struct LiteralSearch {
    GTree *found; /* ScriptLiteral, by its text */
    GStringChunk *strings;
    uint32_t source;
} LiteralSearch;

/* NULL for a constant that is not text. */
static ScriptLiteral *literal_of(LiteralSearch *search, const Proto *proto, int constant) {
    const TValue *value = &proto->k[constant];
    if (!ttisstring(value) || !g_utf8_validate_len(svalue(value), vslen(value), NULL)) {
        return NULL;
    }
    ScriptLiteral *literal = g_tree_lookup(search->found, svalue(value));
    if (!literal) {
        literal = g_new0(ScriptLiteral, 1);
        literal->text = g_string_chunk_insert(search->strings, svalue(value));
        g_tree_insert(search->found, (void *)literal->text, literal);
    }
    return literal;
}

/* The constant that an instruction names as a key or loads, or else -1. */
static int constant_of(Instruction code) {
    switch (GET_OPCODE(code)) {
    case OP_LOADK:
        return GETARG_Bx(code);
    case OP_GETFIELD:
        return GETARG_C(code);
    case OP_SELF:
        return TESTARG_k(code) ? GETARG_C(code) : -1;
    case OP_SETFIELD:
        return GETARG_B(code);
    default:
        return -1;
    }
}

/* That of an instruction, which is taken as its place unless it has one. */
static ScriptLiteral *placed_literal(LiteralSearch *search, const Proto *proto, int pc) {
    ScriptLiteral *literal = literal_of(search, proto, constant_of(proto->code[pc]));
    if (literal && !literal->line) {
        literal->source = search->source;
        literal->line = (uint32_t)luaG_getfuncline(proto, pc);
    }
    return literal;
}

static bool names(const Proto *proto, Instruction code, OpCode opcode, const char *name) {
    return GET_OPCODE(code) == opcode && constant_of(code) >= 0 &&
           strcmp(svalue(&proto->k[constant_of(code)]), name) == 0;
}

static bool gets_global(const Proto *proto, Instruction code, const char *name) {
    return GET_OPCODE(code) == OP_GETTABUP && strcmp(svalue(&proto->k[GETARG_C(code)]), name) == 0;
}

/* Marks the keys that are used on a register which holds `tags`, until it holds something else. */
static void mark_tags(LiteralSearch *search, const Proto *proto, int from) {
    enum { REACH = 1000 }; /* instructions, which keeps the work linear */
    int tags = GETARG_A(proto->code[from]);
    for (int pc = from + 1; pc < MIN(proto->sizecode, from + REACH); pc++) {
        Instruction code = proto->code[pc];
        OpCode opcode = GET_OPCODE(code);
        bool uses = opcode == OP_GETFIELD ? GETARG_B(code) == tags : opcode == OP_SETFIELD && GETARG_A(code) == tags;
        ScriptLiteral *literal = uses ? placed_literal(search, proto, pc) : NULL;
        if (literal) {
            literal->is_tag = true;
            literal->is_value |= opcode == OP_SETFIELD;
        }
        if (testAMode(opcode) && GETARG_A(code) == tags) {
            return;
        }
    }
}

/* Which argument of a method is a line or has tags, from 1. */
typedef enum LiteralUse { USE_STEP, USE_SHOWN, USE_TAG } LiteralUse;
typedef struct LiteralTaker {
    const char *method;
    int argument;
    LiteralUse use;
} LiteralTaker;

static const LiteralTaker USES[] = {{"say", 1, USE_STEP},   {"play", 1, USE_STEP}, {"emote", 1, USE_STEP},
                                    {"show", 1, USE_SHOWN}, {"hurt", 2, USE_TAG},  {"hit", 3, USE_TAG},
                                    {"throw", 3, USE_TAG},  {"strike", 3, USE_TAG}};

static void mark_use(LiteralSearch *search, const Proto *proto, int pc, const LiteralTaker *taker) {
    Instruction code = proto->code[pc];
    ScriptLiteral *literal = GET_OPCODE(code) == OP_LOADK ? placed_literal(search, proto, pc) : NULL;
    if (literal && taker->use == USE_STEP) {
        literal->step = taker->method;
    } else if (literal) {
        *(taker->use == USE_SHOWN ? &literal->shown : &literal->is_tag) = true;
    }
}

/* Marks the text that an argument of the method at `from` may be, as in say(late and "Late!" or "Early!"), or list. */
static void mark_argument(LiteralSearch *search, const Proto *proto, int from, const LiteralTaker *taker) {
    enum { REACH = 200, ITEMS = 16 };
    int method = GETARG_A(proto->code[from]);
    int place = method + 1 + taker->argument;
    LiteralUse use = taker->use;
    int written[ITEMS] = {0}; /* where that register and those after it last were */
    for (int pc = from + 1; pc < MIN(proto->sizecode, from + REACH); pc++) {
        Instruction code = proto->code[pc];
        OpCode opcode = GET_OPCODE(code);
        int offset = GETARG_A(code) - place;
        if ((opcode == OP_CALL || opcode == OP_TAILCALL) && GETARG_A(code) == method) {
            return;
        }
        if (offset == 0 && use != USE_TAG) {
            mark_use(search, proto, pc, taker);
        }
        for (int i = 1; opcode == OP_SETLIST && offset == 0 && use == USE_TAG && i <= MIN(GETARG_B(code), ITEMS - 1);
             i++) {
            mark_use(search, proto, written[i], taker);
        }
        if (opcode == OP_LOADK && offset == 0 && use == USE_TAG && GETARG_A(proto->code[pc + 1]) == method) {
            mark_use(search, proto, pc, taker);
        }
        if (testAMode(opcode) && offset > 0 && offset < ITEMS) {
            written[offset] = pc;
        }
    }
}

/* What the text that the instruction at `pc` loads is the name of. */
static Asset asset_named(const Proto *proto, int pc) {
    /* Text that only begins an argument, as in "step_" .. n, is followed by the rest. */
    for (int next = pc + 1; next < MIN(proto->sizecode, pc + 8) && GET_OPCODE(proto->code[next]) != OP_CALL; next++) {
        if (GET_OPCODE(proto->code[next]) == OP_CONCAT && GETARG_A(proto->code[next]) == GETARG_A(proto->code[pc])) {
            return ASSET_NONE;
        }
    }
    if (pc < 2 || !gets_global(proto, proto->code[pc - 2], "trefoil")) {
        return ASSET_NONE;
    }
    return names(proto, proto->code[pc - 1], OP_GETFIELD, "sound")       ? ASSET_SOUND
           : names(proto, proto->code[pc - 1], OP_GETFIELD, "particles") ? ASSET_PICTURE
                                                                         : ASSET_NONE;
}

static void search_function(LiteralSearch *search, const Proto *proto) {
    for (int i = 0; i < proto->sizek; i++) {
        literal_of(search, proto, i);
    }
    for (int pc = 0; pc < proto->sizecode; pc++) {
        Instruction code = proto->code[pc];
        ScriptLiteral *value = GET_OPCODE(code) == OP_LOADK ? literal_of(search, proto, constant_of(code)) : NULL;
        if (value) {
            value->is_value = true;
        }
        if (value && pc > 0 && gets_global(proto, proto->code[pc - 1], "require")) {
            placed_literal(search, proto, pc)->required = true;
        }
        if (value && asset_named(proto, pc)) {
            placed_literal(search, proto, pc)->asset = asset_named(proto, pc);
        }
        if (names(proto, code, OP_GETFIELD, "tags")) {
            mark_tags(search, proto, pc);
        }
        for (size_t i = 0; i < G_N_ELEMENTS(USES); i++) {
            if (names(proto, code, OP_SELF, USES[i].method)) {
                mark_argument(search, proto, pc, &USES[i]);
            }
        }
    }
    for (int i = 0; i < proto->sizep; i++) {
        search_function(search, proto->p[i]);
    }
}

static int compare_texts(const void *a, const void *b, void *unused) {
    (void)unused;
    return strcmp(a, b);
}

static gboolean collect(void *text, void *literal, void *list) {
    (void)text;
    g_array_append_vals(list, literal, 1);
    return false;
}

GArray *find_literals(const char *const *files, uint32_t count, GStringChunk *strings) {
    g_autoptr(GTree) found = g_tree_new_full(compare_texts, NULL, NULL, g_free);
    Sandbox *sandbox = sandbox_new((SandboxHost){0});
    lua_State *lua = sandbox_lua(sandbox);
    for (uint32_t i = 0; i < count; i++) {
        const char *text = files[i] + (g_str_has_prefix(files[i], "\xEF\xBB\xBF") ? 3 : 0);
        if (luaL_loadbufferx(lua, text, strlen(text), "", "t") == LUA_OK) {
            search_function(&(LiteralSearch){found, strings, i}, ((const LClosure *)lua_topointer(lua, -1))->p);
        }
        lua_settop(lua, 0);
    }
    sandbox_free(sandbox);
    GArray *literals = g_array_new(false, false, sizeof(ScriptLiteral));
    g_tree_foreach(found, collect, literals);
    return literals;
}
