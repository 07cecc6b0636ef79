/* How an entry of the API is bound to C without touching Lua or the journal. Its arguments are checked and converted by
 * the types that its entry names, with no sight of the World. Its function then gets a ApiRequest, and replies in
 * words, which become Lua's values by the entry's type. When a step or a move is replayed, the function is not called,
 * and the words come from the journal. So a function can neither repeat an effect nor read behind the journal's back.
 *
 * To add a subject, write its entries in a header, list it in API_SUBJECTS, and define its BINDINGS in a file. */
#ifndef LUA_REQUEST_H
#define LUA_REQUEST_H

#include "lua/machine.h"

#include <string.h>

enum { REQUEST_ARGUMENTS = 8, REQUEST_OPTIONS = 16, REQUEST_LIST = 16, REPLY_WORDS = 1024, TEXT_ARGUMENT_MAX = 255 };

/* The reply for a number that is nil. For a name or a handle, that is NONE. */
#define NO_NUMBER INT32_MIN

/* An argument. One that is left out is all zero, but for a name or a handle, whose `whole` is then NONE. */
typedef struct ApiValue {
    bool given;
    int32_t whole; /* a whole number, a truth value, the index of a name, or that of a handle */
    float real;
    const char *text;                   /* it lasts until the function returns */
    int32_t count, items[REQUEST_LIST]; /* a list, or whatever a type with its own `check` likes */
} ApiValue;

typedef struct ApiRequest {
    const Game *game;
    const World *world;
    Sim *sim; /* NULL in a question outside a tick */
    Call *call;
    ApiIndex entry;
    int32_t handle, self; /* the index in the handle that it was called on, and what its type's `find` made of it */
    ApiValue arguments[REQUEST_ARGUMENTS]; /* without `self`; or the value that a property is set to */
    bool sets;                             /* a property or a field is being set */
    bool waits;                            /* set this to have the caller wait, in an entry that is API_WAITS */
    bool waited;                           /* in `then`: `run` did */
    const char *refusal;                   /* set this to end the script's call with an error */
    /* The wrapper's own. */
    uint32_t option_count, replied, taken;
    ApiIndex option_keys[REQUEST_OPTIONS];
    ApiValue options[REQUEST_OPTIONS];
    int32_t words[REPLY_WORDS];
} ApiRequest;

/* A value is one word, and a list is its length and then its items. What is left unsaid is nil, false, 0 or empty. */
static inline void reply(ApiRequest *request, int32_t word) {
    if (request->replied < REPLY_WORDS) {
        request->words[request->replied++] = word;
    }
}

/* Adding zero turns -0 into 0. */
static inline void reply_float(ApiRequest *request, float real) {
    int32_t word = 0;
    real += 0.0F;
    memcpy(&word, &real, sizeof word);
    reply(request, word);
}

static inline void reply_point(ApiRequest *request, Vec3 point) {
    for (int axis = 0; axis < 3; axis++) {
        reply_float(request, point.axis[axis]);
    }
}

/* Three arguments in a row. */
static inline Vec3 point_given(const ApiRequest *request, int first) {
    const ApiValue *axes = request->arguments + first;
    return vec3(axes[0].real, axes[1].real, axes[2].real);
}

/* A key of the table of options that was passed. */
const ApiValue *request_option(const ApiRequest *request, ApiIndex key);

/* What a class or an alias stands for. It is a name, a handle, or has its own `check` and `push`. */
typedef struct ValueType {
    const char *what;                                        /* as in "unknown item" */
    const char *(*name_of)(const Game *game, int32_t index); /* NULL past the last */

    bool is_handle;
    /* Sets `self` from `handle`. If it returns false, the thing has gone, and the entry's function is passed over. */
    bool (*find)(ApiRequest *request);
    /* The fields that the game declares for it, and where their words are, once it has been found. */
    const Record *(*fields)(const Game *game, int32_t handle);
    const int32_t *(*state)(const ApiRequest *request);

    /* Its fields are these names, each true or false. Its Binding gets the name, and then any value. */
    const struct ValueType *keys;

    void (*check)(lua_State *lua, int index, const Game *game, const char *name, ApiValue *value);
    void (*push)(lua_State *lua, ApiRequest *request); /* it reads with request_take */
} ValueType;

typedef struct RowMaker RowMaker;

typedef struct Binding {
    ApiIndex entry;
    uint32_t set_in; /* where `set` may be used; by default API_IN_FIGHT */
    /* A function or a method, or the reading of a property. `then` follows it, after any wait, and makes the reply. */
    void (*run)(ApiRequest *request);
    void (*then)(ApiRequest *request);
    /* A property that can be set. */
    void (*set)(ApiRequest *request);
    /* In place of all those, for a function that needs Lua's own values. It must use `answer` and `replaying`. */
    int (*raw)(lua_State *lua, Call *call);
    /* A class or an alias. */
    const ValueType *type;
    /* A descriptor whose other keys are data for the loader. */
    const Record *data;
    /* A function that declares something. */
    void (*make)(RowMaker *maker, const Node *map, uint32_t row);
} Binding;

/* Each ends with a Binding of zeros. */
#define DECLARE_BINDINGS(SUBJECT, unused) extern const Binding SUBJECT##_BINDINGS[];
API_SUBJECTS(DECLARE_BINDINGS, )

/* The next word of the reply, through the journal. `nothing` stands for one that was left unsaid. */
int32_t request_take(ApiRequest *request, int32_t nothing);

/* Pushes what the reply has next, as a value of an entry's type. Returns how many values that is. */
int request_push(lua_State *lua, ApiRequest *request, ApiIndex entry);

/* For a hook, whose arguments are replied as any value is: begin a ApiRequest for its entry, reply, and push. */
void begin_request(ApiRequest *request, Call *call, ApiIndex entry, int32_t handle);
int request_push_arguments(lua_State *lua, ApiRequest *request);

/* Calls an entry with the arguments on the stack. */
int request_call(lua_State *lua, Call *call, ApiIndex entry);

/* For the metatable of handles: the handle, the name and any value are on the stack. */
void request_get(lua_State *lua, Call *call, ApiIndex owner);
void request_put(lua_State *lua, Call *call, ApiIndex owner);

/* Pushes a property of the handle that is first on the stack. */
void request_read(lua_State *lua, Call *call, ApiIndex property);

/* Pushes a value of a type, or nil for NONE. */
void push_typed(lua_State *lua, const Game *game, ApiIndex type, int32_t word);

/* The index of the name at `index`. It raises an error for one that the type does not have. */
int32_t check_name(lua_State *lua, int index, const Game *game, const ValueType *type, const char *name);

#endif
