/* A Machine is one thread's Lua state for one game's scripts, and a Call is one run of a hook in it. */
#ifndef LUA_MACHINE_H
#define LUA_MACHINE_H

#include "extend/hooks.h"
#include "lua/sandbox/sandbox.h"
#include "lua/scripts.h"
#include "sim/input/forced.h"
#include "sim/script/journal.h"

/* The state and the props that a value shows as its fields. */
typedef struct OwnFields {
    const Record *state_record, *props_record;
    void *state;
    const void *props;
} OwnFields;

/* How far a step has come in its page of the journal. */
typedef struct StepReplay {
    Thread *thread;
    Journal *journal;
    JournalPage *page;
    int32_t first, later; /* the answers of the pages before and after it */
    int32_t waits, answers;
    bool overflowed;
} StepReplay;

typedef struct Memo Memo;

typedef struct Call {
    uint32_t where; /* such as API_IN_STEP */
    const Game *game;
    const World *world;
    TfContext *context;      /* NULL in a function */
    Sim *sim;                /* NULL in a function outside a tick */
    OwnFields fields;        /* of a step or a command */
    StepReplay *replay;      /* in a step */
    bool viewing, draws;     /* it only works out what is shown, and with `draws`, what a screen draws too */
    struct ScreenView *view; /* what a step or a hook shows */
    ApiIndex hook;
    Memo *memo;                /* optional; see memo.h */
    struct StatusCall *status; /* in a status's hook */
    int32_t holder;            /* and the id of that status's holder */
    /* For the hook's own use. */
    const int32_t *arguments;
    uint32_t count;
    uint32_t texts; /* as in FunctionArguments */
    int32_t result;
    bool exhausted; /* it failed for lack of work */
} Call;

typedef struct Machine {
    uint32_t key[4];
    Sandbox *sandbox;
    lua_State *lua;
    Call *call;
    int bindings[API_COUNT];     /* a reference to each function and method */
    GArray *hooks;               /* for each declaration, API_COUNT references */
    uint32_t lists;              /* of steps that have been prepared */
    int32_t prepared[API_COUNT]; /* likewise, the handles that each other function for loading has returned */
    GStringChunk *strings;
    GHashTable *told; /* the places of the mistakes made while viewing, which each show once */
    GArray *held;     /* Event: faults and prints that had no tick to go to, for the next one */
    char *texts[32];  /* the words of the last few trefoil.Text arguments */
    uint32_t next_text;
    GArray *memos;
    /* While it loads. */
    LoadedScripts *loading;
    const SandboxFile *files;
    uint32_t file_count;
    bool prints;
} Machine;

/* This thread's, which is loaded if need be. */
Machine *machine_for(const Game *game);

static inline Machine *machine_of(lua_State *lua) {
    return sandbox_context(lua);
}

/* Runs the files in a new Machine, which this thread then keeps. False after a problem. */
bool machine_load(LoadedScripts *scripts, const ScriptSource *sources, uint32_t count, Problems *problems);

/* Runs a hook of a declaration, if it has that hook. `push` pushes the arguments and returns how many, and `take`,
 * which may be NULL, reads the result. Either may raise an error. */
typedef struct HookCall {
    uint32_t row;
    int (*push)(lua_State *lua, Call *call);
    void (*take)(lua_State *lua, Call *call);
} HookCall;
SandboxResult machine_call(Call *call, HookCall hook);

/* Emits the faults and prints that came before there was a tick to have them. Each call does this too. */
void machine_report_held(Sim *sim);

/* Raises an error unless the entry may be used now. NULL while loading. */
Call *call_for(lua_State *lua, ApiIndex entry);

/* Raises "unknown WHAT 'name'", with a suggestion. It frees `known`. */
_Noreturn void refuse_unknown(lua_State *lua, const char *what, const char *name, GPtrArray *known);

/* Raises an error at the script's line. */
_Noreturn void refuse_call(lua_State *lua, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* A list for refuse_unknown, with the names of a class's entries. */
GPtrArray *names_of_class(ApiIndex owner);

/* Tells the solver that what happens may depend on something that it does not tell apart. */
void call_is_unforeseen(const Call *call);

/* Tells it that the call goes by where the leader is, or by what lies around. It plays each move from each spot, so it
 * need only know not to use the result in another state. */
void call_looks_around(const Call *call);

/* A random number for a hook that may draw one. */
uint32_t call_draw(const Call *call, Draw draw);

#endif
