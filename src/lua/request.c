#include "lua/request.h"

#include "document/reader.h"
#include "lua/handles.h"
#include "lua/replay.h"
#include "lua/signature.h"
#include "lua/values.h"

#include <string.h>

enum { REQUEST_WORK = 10 };

/* From Lua's values. Nothing here sees the World, so a replay raises the same errors. */

int32_t check_name(lua_State *lua, int index, const Game *game, const ValueType *type, const char *name) {
    if (lua_type(lua, index) != LUA_TSTRING) {
        refuse_call(lua, "'%s' must be the %s's name, not a %s", name, type->what, luaL_typename(lua, index));
    }
    const char *text = lua_tostring(lua, index);
    const char *other = NULL;
    for (int32_t i = 0; (other = type->name_of(game, i)); i++) {
        if (strcmp(other, text) == 0) {
            sandbox_charge(lua, i);
            return i;
        }
    }
    GPtrArray *known = g_ptr_array_new();
    for (int32_t i = 0; (other = type->name_of(game, i)); i++) {
        g_ptr_array_add(known, (void *)other);
    }
    refuse_unknown(lua, type->what, text, known);
}

static int32_t check_handle(lua_State *lua, int index, ApiIndex type, const char *name) {
    Handle handle = handle_at(lua, index);
    if (handle.kind != api_signature(type)->handle) {
        refuse_call(lua, "'%s' must be a %s, not %s", name, value_type((int32_t)type)->what,
                    lua_isnoneornil(lua, index) ? "nil" : luaL_tolstring(lua, index, NULL));
    }
    return handle.index;
}

static void check_single(lua_State *lua, int index, const Game *game, const Parameter *parameter, ApiValue *value) {
    const ValueType *type = value_type(parameter->type);
    const char *name = parameter->name;
    size_t length = 0;
    if (type && type->check) {
        type->check(lua, index, game, name, value);
    } else if (type) {
        value->whole = type->is_handle ? check_handle(lua, index, (ApiIndex)parameter->type, name)
                                       : check_name(lua, index, game, type, name);
    } else if (parameter->type == TYPE_STRING) {
        value->text = lua_type(lua, index) == LUA_TSTRING ? lua_tolstring(lua, index, &length) : NULL;
        if (!value->text || length > TEXT_ARGUMENT_MAX || !g_utf8_validate_len(value->text, length, NULL)) {
            refuse_call(lua, "'%s' must be text of at most %d bytes", name, TEXT_ARGUMENT_MAX);
        }
    } else if (parameter->type == TYPE_NUMBER) {
        uint32_t word = check_word(lua, index, &(Field){.name = name, .type = FIELD_FLOAT});
        memcpy(&value->real, &word, sizeof word);
    } else {
        Field field = {.name = name, .type = parameter->type == TYPE_BOOLEAN ? FIELD_BOOL : FIELD_INT};
        value->whole = (int32_t)check_word(lua, index, &field);
    }
}

static void check_list(lua_State *lua, int index, const Game *game, const Parameter *parameter, ApiValue *value) {
    bool is_list = lua_istable(lua, index);
    lua_Unsigned count = is_list ? lua_rawlen(lua, index) : 1;
    if (count > REQUEST_LIST) {
        refuse_call(lua, "'%s' can list at most %d", parameter->name, REQUEST_LIST);
    }
    for (; value->count < (int32_t)count; value->count++) {
        is_list ? (void)lua_rawgeti(lua, index, value->count + 1) : lua_pushvalue(lua, index);
        check_single(lua, lua_gettop(lua), game, parameter, value);
        value->items[value->count] = value->whole;
        lua_pop(lua, 1);
    }
}

static void check_value(lua_State *lua, int index, const Game *game, const Parameter *parameter, ApiValue *value) {
    *value = (ApiValue){.given = !lua_isnoneornil(lua, index), .whole = parameter->type >= 0 ? NONE : 0};
    if (value->given || !parameter->optional) {
        (parameter->list ? check_list : check_single)(lua, index, game, parameter, value);
    }
}

static void add_option(lua_State *lua, int index, ApiRequest *request, int32_t key) {
    g_assert(request->option_count < REQUEST_OPTIONS);
    request->option_keys[request->option_count] = (ApiIndex)key;
    check_value(lua, index, request->game, api_signature((ApiIndex)key)->results,
                &request->options[request->option_count++]);
}

/* What has no key, as in {"fire", windup = 20}, is the option `tags`. */
static void check_options(lua_State *lua, int index, ApiRequest *request, const Parameter *parameter) {
    ApiIndex owner = (ApiIndex)parameter->type;
    int32_t tags = api_find(owner, "tags");
    bool is_table = lua_istable(lua, index);
    if (!is_table && tags == NONE) {
        refuse_call(lua, "'%s' must be a table, not a %s", parameter->name, luaL_typename(lua, index));
    }
    int top = lua_gettop(lua);
    bool unnamed = !is_table;
    int count = is_table ? sandbox_keys(lua, index) : 0;
    for (int i = 1; i <= count; i++) {
        if (lua_rawgeti(lua, top + 1, i) == LUA_TSTRING) {
            int32_t key = api_find(owner, lua_tostring(lua, -1));
            if (key == NONE) {
                refuse_unknown(lua, "option", lua_tostring(lua, -1), names_of_class(owner));
            }
            lua_rawget(lua, index);
            add_option(lua, top + 2, request, key);
        } else {
            unnamed = true;
        }
        lua_settop(lua, top + 1);
    }
    lua_settop(lua, top);
    if (unnamed && (tags == NONE || request_option(request, (ApiIndex)tags)->given)) {
        refuse_call(lua, "every value of '%s' needs a key", parameter->name);
    }
    if (unnamed) {
        add_option(lua, index, request, tags);
    }
}

const ApiValue *request_option(const ApiRequest *request, ApiIndex key) {
    static const ApiValue NO_PLAIN = {0}, NO_NAME = {.whole = NONE};
    for (uint32_t i = 0; i < request->option_count; i++) {
        if (request->option_keys[i] == key) {
            return &request->options[i];
        }
    }
    return api_signature(key)->results->type >= 0 ? &NO_NAME : &NO_PLAIN;
}

/* To Lua's values. */

int32_t request_take(ApiRequest *request, int32_t nothing) {
    int32_t word = request->taken < request->replied ? request->words[request->taken++] : nothing;
    return (int32_t)answer(request->call, (uint32_t)word);
}

void push_typed(lua_State *lua, const Game *game, ApiIndex type, int32_t word) {
    const Signature *signature = api_signature(type);
    if (word == NONE) {
        lua_pushnil(lua);
    } else if (signature->handle) {
        push_handle(lua, (Handle){signature->handle, word});
    } else {
        lua_pushstring(lua, signature->binding.type->name_of(game, word));
    }
}

static void push_single(lua_State *lua, ApiRequest *request, const Parameter *result) {
    const ValueType *type = value_type(result->type);
    if (type && type->push) {
        type->push(lua, request);
        return;
    }
    bool may_be_nil = result->optional && result->type == TYPE_INTEGER;
    int32_t word = request_take(request, type || result->type == TYPE_STRING ? NONE : may_be_nil ? NO_NUMBER : 0);
    if (type) {
        push_typed(lua, request->game, (ApiIndex)result->type, word);
    } else if (result->type == TYPE_STRING) {
        lua_pushstring(lua, word == NONE ? "" : game_text(request->game, (Text)word));
    } else if (may_be_nil && word == NO_NUMBER) {
        lua_pushnil(lua);
    } else {
        FieldType as = result->type == TYPE_BOOLEAN  ? FIELD_BOOL
                       : result->type == TYPE_NUMBER ? FIELD_FLOAT
                                                     : FIELD_INT;
        push_word(lua, request->game, &(Field){.type = as}, (uint32_t)word);
    }
}

static int push_all(lua_State *lua, ApiRequest *request, const Parameter *first, uint32_t total) {
    for (const Parameter *result = first; result < first + total; result++) {
        if (!result->list) {
            push_single(lua, request, result);
            continue;
        }
        int count = request_take(request, 0);
        lua_createtable(lua, count, 0);
        for (int i = 1; i <= count; i++) {
            push_single(lua, request, result);
            lua_rawseti(lua, -2, i);
        }
    }
    return (int)total;
}

int request_push(lua_State *lua, ApiRequest *request, ApiIndex entry) {
    return push_all(lua, request, api_signature(entry)->results, api_signature(entry)->result_count);
}

int request_push_arguments(lua_State *lua, ApiRequest *request) {
    return push_all(lua, request, api_signature(request->entry)->parameters,
                    api_signature(request->entry)->parameter_count);
}

/* The wrapper. */

/* A ApiRequest is large, so only what will be read is set. */
void begin_request(ApiRequest *request, Call *call, ApiIndex entry, int32_t handle) {
    request->game = call->game;
    request->world = call->world;
    request->sim = call->sim;
    request->call = call;
    request->entry = entry;
    request->handle = request->self = handle;
    request->waits = request->waited = request->sets = false;
    request->refusal = NULL;
    request->option_count = request->replied = request->taken = 0;
}

static bool is_live(ApiRequest *request, const ValueType *owner) {
    return !replaying(request->call) && (!owner || !owner->find || owner->find(request));
}

/* No pcall catches a refusal, since a replay would not meet it again. */
static void perform(lua_State *lua, ApiRequest *request, const ValueType *owner,
                    void (*function)(ApiRequest *request)) {
    sandbox_charge(lua, REQUEST_WORK);
    if (is_live(request, owner)) {
        function(request);
    }
    if (request->refusal) {
        sandbox_fail(lua, request->refusal);
    }
}

static void wait_if_asked(lua_State *lua, ApiRequest *request) {
    if (SCRIPT_API[request->entry].traits & API_WAITS) {
        request->waited = answer(request->call, request->waits);
        request->waits = false;
        if (request->waited && begin_wait(lua, request->call, 0)) {
            sandbox_unwind(lua);
        }
    }
}

int request_call(lua_State *lua, Call *call, ApiIndex entry) {
    const Signature *signature = api_signature(entry);
    const Signature *owner = api_signature((ApiIndex)api_owner(entry));
    bool is_method = SCRIPT_API[entry].kind == API_METHOD;
    ApiRequest request;
    begin_request(&request, call, entry, is_method ? handle_at(lua, 1).index : NONE);
    if (is_method && handle_at(lua, 1).kind != owner->handle) {
        refuse_call(lua, "call it with a colon, as in %s:%s()", owner->binding.type->what, SCRIPT_API[entry].name);
    }
    int first = 1 + is_method;
    if (lua_gettop(lua) >= first + (int)signature->parameter_count) {
        refuse_call(lua, "'%s' was given too many values; it takes (%s)", SCRIPT_API[entry].name,
                    SCRIPT_API[entry].params);
    }
    lua_settop(lua, first + (int)signature->parameter_count - 1);
    for (int i = 0; i < (int)signature->parameter_count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        if (parameter->type < 0 || value_type(parameter->type)) {
            check_value(lua, first + i, call->game, parameter, &request.arguments[i]);
        } else if (!lua_isnil(lua, first + i)) {
            check_options(lua, first + i, &request, parameter);
        }
    }
    perform(lua, &request, owner->binding.type, signature->binding.run);
    if (signature->binding.then) {
        wait_if_asked(lua, &request);
        perform(lua, &request, owner->binding.type, signature->binding.then);
    }
    int count = request_push(lua, &request, entry);
    wait_if_asked(lua, &request);
    return count;
}

/* Fields and properties. */

/* A declared field hides the engine's member of its name, so that a later release may add any. */
static const Field *find_field(lua_State *lua, const Call *call, ApiIndex owner, ApiIndex *entry) {
    const ValueType *type = value_type((int32_t)owner);
    const char *name = lua_tostring(lua, 2);
    const Record *fields = type->fields ? type->fields(call->game, handle_at(lua, 1).index) : NULL;
    const Field *field = fields ? record_field(fields, name) : NULL;
    int32_t found = field ? (int32_t)owner : api_find(owner, name);
    if (found == NONE) {
        GPtrArray *known = names_of_class(owner);
        for (uint32_t i = 0; fields && i < fields->count; i++) {
            g_ptr_array_add(known, (void *)fields->fields[i].name);
        }
        refuse_unknown(lua, "field", name, known);
    }
    *entry = (ApiIndex)found;
    return field;
}

/* A field that has a `kind` has that type's name as its unit. */
static int32_t reference_type(const Field *field) {
    return field->unit ? api_type(field->unit) : NONE;
}

static int32_t *word_of(ApiRequest *request, const ValueType *type, const Field *field) {
    return is_live(request, type) ? (int32_t *)type->state(request) + field->offset / sizeof(int32_t) : NULL;
}

/* For a class that has `keys`. */
static void access_key(lua_State *lua, Call *call, ApiIndex owner, bool sets) {
    const Binding *binding = &api_signature(owner)->binding;
    ApiRequest request;
    begin_request(&request, call, owner, handle_at(lua, 1).index);
    request.sets = sets;
    request.arguments[0].whole = check_name(lua, 2, call->game, binding->type->keys, "the key");
    if (sets) {
        request.arguments[1].whole = lua_toboolean(lua, 3);
    }
    perform(lua, &request, binding->type, sets ? binding->set : binding->run);
    if (!sets) {
        lua_pushboolean(lua, request_take(&request, false));
    }
}

void request_read(lua_State *lua, Call *call, ApiIndex property) {
    ApiRequest request;
    begin_request(&request, call, property, handle_at(lua, 1).index);
    perform(lua, &request, value_type(api_owner(property)), api_signature(property)->binding.run);
    request_push(lua, &request, property);
}

void request_get(lua_State *lua, Call *call, ApiIndex owner) {
    if (value_type((int32_t)owner)->keys) {
        access_key(lua, call, owner, false);
        return;
    }
    ApiIndex entry = owner;
    const Field *field = find_field(lua, call, owner, &entry);
    if (SCRIPT_API[entry].kind == API_METHOD) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, machine_of(lua)->bindings[entry]);
        return;
    }
    if (!field) {
        request_read(lua, call, entry);
        return;
    }
    ApiRequest request;
    begin_request(&request, call, entry, handle_at(lua, 1).index);
    const int32_t *word = word_of(&request, value_type((int32_t)owner), field);
    int32_t type = reference_type(field);
    uint32_t value = answer(call, (uint32_t)(word ? *word : type == NONE ? 0 : NONE));
    if (type == NONE) {
        push_word(lua, call->game, field, value);
    } else {
        push_typed(lua, call->game, (ApiIndex)type, (int32_t)value);
    }
}

void request_put(lua_State *lua, Call *call, ApiIndex owner) {
    ApiIndex entry = owner;
    const Field *field = value_type((int32_t)owner)->keys ? NULL : find_field(lua, call, owner, &entry);
    const Signature *signature = api_signature(entry);
    const char *name = lua_tostring(lua, 2);
    if (!field && !signature->binding.set) {
        refuse_call(lua, "'%s' cannot be set", name);
    }
    uint32_t places = signature->binding.set_in ? signature->binding.set_in : API_IN_FIGHT;
    if (!(call->where & places)) {
        refuse_call(lua, "'%s' can be set %s", name, api_places(places));
    }
    if (value_type((int32_t)owner)->keys) {
        access_key(lua, call, owner, true);
        return;
    }
    ApiRequest request;
    begin_request(&request, call, entry, handle_at(lua, 1).index);
    request.sets = true;
    ApiValue *value = request.arguments;
    if (!field) {
        check_value(lua, 3, call->game, signature->results, value);
        perform(lua, &request, value_type((int32_t)owner), signature->binding.set);
        return;
    }
    Parameter reference = {.type = reference_type(field), .optional = true};
    if (reference.type == NONE) {
        value->whole = (int32_t)check_word(lua, 3, field);
    } else {
        g_strlcpy(reference.name, name, sizeof reference.name);
        check_value(lua, 3, call->game, &reference, value);
    }
    int32_t *word = word_of(&request, value_type((int32_t)owner), field);
    if (word) {
        *word = value->whole;
    }
}
