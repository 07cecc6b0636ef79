#include "lua/handles.h"

#include "document/reader.h"
#include "lua/memo.h"
#include "lua/objects/common.h"
#include "lua/replay.h"
#include "lua/screens/collection.h"
#include "lua/signature.h"
#include "lua/values.h"
#include "sim/script_reads.h"

#include <string.h>

void push_handle(lua_State *lua, Handle handle) {
    lua_pushlightuserdata(lua, GUINT_TO_POINTER((uint32_t)handle.index << HANDLE_KIND_BITS | handle.kind));
}

Handle handle_at(lua_State *lua, int index) {
    uint32_t bits = lua_islightuserdata(lua, index) ? GPOINTER_TO_UINT(lua_touserdata(lua, index)) : 0;
    return (Handle){bits % (1U << HANDLE_KIND_BITS), (int32_t)(bits >> HANDLE_KIND_BITS)};
}

const Obj *own_object(lua_State *lua, const Call *call, int32_t index) {
    const Obj *obj = call->context ? call->context->obj : NULL;
    if (!obj || obj->index != index) {
        refuse_call(lua, "only an object's own hooks can change it; set a flag that it watches");
    }
    if (in_behaviour_of(call, index)) {
        refuse_call(lua, "a behaviour cannot do that to its creature; to move it, use self:walk");
    }
    return obj;
}

static void add_names(GPtrArray *names, const Record *record) {
    for (uint32_t i = 0; record && i < record->count; i++) {
        g_ptr_array_add(names, (void *)record->fields[i].name);
    }
}

/* Flags, and the state of the whole game. */

int32_t find_flag(lua_State *lua, const Game *game, const char *name) {
    const int32_t *sorted = GAME_ARRAY(game, int32_t, game->scripts.flags);
    const Variable *variables = GAME_ARRAY(game, Variable, game->variables);
    for (uint32_t low = 0, high = game->scripts.flags.count; low < high;) {
        uint32_t middle = (low + high) / 2;
        int order = strcmp(name, game_text(game, variables[sorted[middle]].name));
        if (order == 0) {
            return sorted[middle];
        }
        low = order > 0 ? middle + 1 : low;
        high = order > 0 ? high : middle;
    }
    GPtrArray *known = g_ptr_array_new();
    for (uint32_t i = 0; i < game->scripts.flags.count; i++) {
        g_ptr_array_add(known, (void *)game_text(game, variables[sorted[i]].name));
    }
    refuse_unknown(lua, "flag", name, known);
}

/* The variable that the name stands for, and a Field for its values. */
static int32_t find_variable(lua_State *lua, const Game *game, Handle handle, const char *name, Field *field) {
    if (handle.kind == HANDLE_FLAGS) {
        int32_t variable = find_flag(lua, game, name);
        bool counter = GAME_ARRAY(game, Variable, game->variables)[variable].counter;
        *field = (Field){.name = name, .type = counter ? FIELD_INT : FIELD_BOOL};
        return variable;
    }
    const Record *state = scripts_state(game_script_rows(game));
    const Field *found = record_field(state, name);
    if (!found) {
        GPtrArray *known = g_ptr_array_new();
        add_names(known, state);
        refuse_unknown(lua, "field", name, known);
    }
    *field = *found;
    return GAME_ARRAY(game, int32_t, game->scripts.state)[found - state->fields];
}

static void get_variable(lua_State *lua, Call *call, Handle handle, const char *name) {
    if (handle.kind == HANDLE_STATE && push_collection(lua, call->game, name)) {
        return;
    }
    Field field;
    int32_t variable = find_variable(lua, call->game, handle, name, &field);
    push_word(lua, call->game, &field, answer(call, (uint32_t)memo_read_variable(call, variable)));
}

static void put_variable(lua_State *lua, Call *call, Handle handle, const char *name) {
    if (handle.kind == HANDLE_STATE && push_collection(lua, call->game, name)) {
        refuse_call(lua, "'%s' is a table or a list, so set its values one at a time", name);
    }
    Field field;
    int32_t variable = find_variable(lua, call->game, handle, name, &field);
    /* As in files, true and false are 1 and 0. */
    if (handle.kind == HANDLE_FLAGS) {
        bool is_bit = lua_isinteger(lua, 3) && (lua_Unsigned)lua_tointeger(lua, 3) <= 1;
        if (field.type == FIELD_BOOL && lua_type(lua, 3) == LUA_TNUMBER && !is_bit) {
            refuse_call(lua, "'%s' is true or false; to make it a counter, give it a number under 'flags:'", name);
        }
        field.type = lua_isboolean(lua, 3) ? FIELD_BOOL : is_bit ? FIELD_INT : field.type;
    }
    int32_t value = (int32_t)check_word(lua, 3, &field);
    if (variable == VARIABLE_BERRIES && value < 0) {
        refuse_call(lua, "'berries' must be 0 or more, not %d", value);
    }
    if (!replaying(call)) {
        tf_set_flag(call->context, (TfFlag){variable}, value);
    }
}

/* Objects, commands and a step's props. */

static OwnFields fields_of(const Call *call, Handle handle) {
    if (handle.kind != HANDLE_OBJECT || in_behaviour_of(call, handle.index)) {
        return call->fields;
    }
    const ObjectDef *def = object_def(call->game, call->world, handle.index);
    if (!object_is_scripted(call->game, def)) {
        return (OwnFields){0};
    }
    const ObjectType *type = def_type(call->game, def);
    return (OwnFields){&type->state, &type->props, (void *)object_read_state(call->world, def),
                       GAME_AT(call->game, char, def->props)};
}

static const Field *field_of(const Record *record, const char *name) {
    return record ? record_field(record, name) : NULL;
}

static uint32_t word_of(const void *value, const Field *field) {
    return *(const uint32_t *)(const void *)((const char *)value + field->offset);
}

/* The engine's own member of that name. A declared field hides it, so that a later release may add any. */
static ApiIndex find_member(lua_State *lua, Handle handle, OwnFields fields, const char *name) {
    ApiIndex owner = handle.kind == HANDLE_OBJECT    ? ENTRY_OBJECT_CLASS
                     : handle.kind == HANDLE_COMMAND ? ENTRY_COMMAND_CLASS
                                                     : ENTRY_STEPS_CLASS;
    int32_t entry = api_find(owner, name);
    if (entry == NONE) {
        GPtrArray *known = names_of_class(owner);
        add_names(known, fields.state_record);
        add_names(known, fields.props_record);
        refuse_unknown(lua, "field", name, known);
    }
    call_for(lua, (ApiIndex)entry);
    return (ApiIndex)entry;
}

static void get_member(lua_State *lua, Call *call, Handle handle, ApiIndex entry) {
    if (SCRIPT_API[entry].kind == API_METHOD) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, machine_of(lua)->bindings[entry]);
        return;
    }
    if (api_signature(entry)->binding.run) {
        request_read(lua, call, entry);
        return;
    }
    if (entry == ENTRY_COMMAND_AGE) {
        lua_pushinteger(lua, tf_age(call->context));
        return;
    }
    TfObject object = tf_object(call->game, call->world, handle.index);
    if (entry == ENTRY_OBJECT_NAME) {
        lua_pushstring(lua, object.name);
        return;
    }
    bool is = entry == ENTRY_OBJECT_ACTIVE    ? object.active
              : entry == ENTRY_OBJECT_PRESENT ? object.present
                                              : object.solid;
    lua_pushboolean(lua, (int)answer(call, is));
}

static void get_field(lua_State *lua, Call *call, Handle handle, const char *name) {
    OwnFields fields = fields_of(call, handle);
    const Field *field = field_of(fields.state_record, name);
    if (field && call->where == API_IN_FUNC) {
        refuse_call(lua, "a function for expressions cannot read an object's state; have the object set a flag");
    }
    if (field) {
        push_word(lua, call->game, field, answer(call, word_of(fields.state, field)));
    } else if ((field = field_of(fields.props_record, name))) {
        push_prop(lua, call, field, (const char *)fields.props + field->offset);
    } else {
        get_member(lua, call, handle, find_member(lua, handle, fields, name));
    }
}

static void put_field(lua_State *lua, Call *call, Handle handle, const char *name) {
    OwnFields fields = fields_of(call, handle);
    const Field *field = field_of(fields.state_record, name);
    if (handle.kind == HANDLE_OBJECT) {
        int32_t member = field || field_of(fields.props_record, name) ? NONE : api_find(ENTRY_OBJECT_CLASS, name);
        if (member != NONE && api_signature((ApiIndex)member)->binding.set) {
            request_put(lua, call, ENTRY_OBJECT_CLASS);
            return;
        }
        if (!in_behaviour_of(call, handle.index)) {
            own_object(lua, call, handle.index);
        }
    }
    if (field) {
        uint32_t word = check_word(lua, 3, field);
        memcpy((char *)fields.state + field->offset, &word, sizeof word);
        return;
    }
    if (field_of(fields.props_record, name)) {
        refuse_call(lua, "'%s' is one of the props, which never change; declare what changes in 'state'", name);
    }
    ApiIndex entry = find_member(lua, handle, fields, name);
    if (entry != ENTRY_OBJECT_ACTIVE && entry != ENTRY_OBJECT_SOLID) {
        refuse_call(lua, "'%s' cannot be set", name);
    }
    bool value = check_word(lua, 3, &(Field){.name = name, .type = FIELD_BOOL});
    if (entry == ENTRY_OBJECT_ACTIVE) {
        tf_set_active(call->context, value);
    } else {
        tf_set_solid(call->context, value);
    }
}

/* The metatable. */

static Call *begin_access(lua_State *lua, Handle handle) {
    Call *call = machine_of(lua)->call;
    if (!call) {
        refuse_call(lua, "flags and state can be used only in a hook, and not while the scripts load");
    }
    if (handle.kind == HANDLE_STEPS) {
        refuse_call(lua, "prepared steps have no fields; pass them to trefoil.run or trefoil.start");
    }
    if (handle.kind == HANDLE_OBJECT && (uint32_t)handle.index >= world_room(call->game, call->world)->objects.count) {
        refuse_call(lua, "this object is in a room that the party has left");
    }
    if (lua_type(lua, 2) != LUA_TSTRING) {
        refuse_call(lua, "a field's name is text, not a %s", luaL_typename(lua, 2));
    }
    return call;
}

static int get(lua_State *lua) {
    if (is_collection(lua, 1)) {
        return collection_get(lua);
    }
    Handle handle = handle_at(lua, 1);
    Call *call = begin_access(lua, handle);
    if (handle.kind > HANDLE_STATE) {
        memo_spoil(call);
    }
    if (handle.kind > HANDLE_PROPS) {
        note_read(call->game, READS_ANYTHING);
    }
    if (handle.kind >= HANDLE_KINDS) {
        request_get(lua, call, class_of_handle(handle.kind));
        return 1;
    }
    (handle.kind <= HANDLE_STATE ? get_variable : get_field)(lua, call, handle, lua_tostring(lua, 2));
    return 1;
}

static int put(lua_State *lua) {
    if (is_collection(lua, 1)) {
        return collection_put(lua);
    }
    Handle handle = handle_at(lua, 1);
    Call *call = begin_access(lua, handle);
    if (call->where == API_IN_FUNC) {
        refuse_call(lua, "a function for expressions can change nothing; use a step");
    }
    if (handle.kind >= HANDLE_KINDS) {
        request_put(lua, call, class_of_handle(handle.kind));
        return 0;
    }
    if (!(call->where & API_IN_ACTION)) {
        refuse_call(lua, API_QUESTION_SETS_NOTHING);
    }
    if (call->where == API_IN_COMMAND && handle.kind <= HANDLE_STATE) {
        refuse_call(lua, API_COMMAND_SETS_NOTHING);
    }
    (handle.kind <= HANDLE_STATE ? put_variable : put_field)(lua, call, handle, lua_tostring(lua, 2));
    return 0;
}

static int describe(lua_State *lua) {
    static const char *const KINDS[HANDLE_KINDS + 1] = {"",      "flags",  "state",   "steps",
                                                        "props", "object", "command", ""};
    uint32_t kind = handle_at(lua, 1).kind;
    lua_pushstring(lua, kind < HANDLE_KINDS ? KINDS[kind] : value_type((int32_t)class_of_handle(kind))->what);
    return 1;
}

static int refuse_listing(lua_State *lua) {
    static const char *const WHAT[HANDLE_KINDS + 1] = {"this",           "trefoil.flags", "the game's state", "",
                                                       "a step's props", "an object",     "a command",        "this"};
    uint32_t kind = MIN(handle_at(lua, 1).kind, HANDLE_KINDS);
    if (kind == HANDLE_STEPS) {
        refuse_call(lua, "cannot loop over or count prepared steps; pass them to trefoil.run or trefoil.start");
    }
    refuse_call(lua,
                "cannot loop over or count %s, which the engine keeps outside Lua; read each field by its name, or "
                "loop over a list of the names",
                WHAT[kind]);
}

static int list_pairs(lua_State *lua) {
    return is_collection(lua, 1) ? collection_pairs(lua) : refuse_listing(lua);
}

static int count_values(lua_State *lua) {
    return is_collection(lua, 1) ? collection_length(lua) : refuse_listing(lua);
}

void bind_handles(lua_State *lua) {
    static const luaL_Reg EVENTS[] = {{"__index", get},        {"__newindex", put},     {"__tostring", describe},
                                      {"__pairs", list_pairs}, {"__len", count_values}, {NULL, NULL}};
    lua_pushlightuserdata(lua, NULL);
    lua_newtable(lua);
    luaL_setfuncs(lua, EVENTS, 0);
    /* What the library calls it, as in "table expected, got ...". */
    lua_pushliteral(lua, "one of the engine's values, whose fields can only be used by name");
    lua_setfield(lua, -2, "__name");
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}
