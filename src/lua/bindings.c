#include "lua/bindings.h"

#include "lua/declare.h"
#include "lua/handles.h"
#include "lua/memo.h"
#include "lua/replay.h"
#include "lua/signature.h"
#include "lua/values.h"
#include "sim/script/steps.h"
#include "sim/script_reads.h"

#include <string.h>

enum { SOUND_NAME_MAX = 255, MOVE_WORK = 100 };

static int32_t check_whole(lua_State *lua, int index, const char *name, int32_t max) {
    return (int32_t)check_word(lua, index, &(Field){.name = name, .type = FIELD_INT, .max = (float)max});
}

static int push_position(lua_State *lua, Call *call, Vec3 position) {
    for (int axis = 0; axis < 3; axis++) {
        lua_pushnumber(lua, real_answer(call, position.axis[axis]));
    }
    return 3;
}

/* Waiting, and running the engine's steps. */

static int wait_ticks(lua_State *lua, Call *call) {
    int32_t ticks = check_whole(lua, 1, "ticks", STEP_TICKS_MAX);
    if (ticks > 0 && begin_wait(lua, call, ticks)) {
        script_take_control(call->sim);
        call->sim->world->script.chat = false;
        sandbox_unwind(lua);
    }
    return 0;
}

static const NamedEvent *find_event(const Game *game, int32_t room, const char *name) {
    const NamedEvent *events = GAME_ARRAY(game, NamedEvent, game->scripts.events);
    for (uint32_t low = 0, high = game->scripts.events.count; low < high;) {
        uint32_t middle = (low + high) / 2;
        int order = room != events[middle].room ? room - events[middle].room
                                                : strcmp(name, game_text(game, events[middle].name));
        if (order == 0) {
            return &events[middle];
        }
        low = order > 0 ? middle + 1 : low;
        high = order > 0 ? high : middle;
    }
    return NULL;
}

/* The first step of what the first argument names. */
static int32_t check_steps(lua_State *lua, const Call *call) {
    const Game *game = call->game;
    Handle handle = handle_at(lua, 1);
    if (handle.kind == HANDLE_STEPS) {
        /* After the prepared lists come an object's own steps, by their first. */
        int32_t prepared = (int32_t)game->scripts.lists.count;
        return handle.index < prepared ? GAME_ARRAY(game, int32_t, game->scripts.lists)[handle.index]
                                       : handle.index - prepared;
    }
    if (lua_type(lua, 1) != LUA_TSTRING) {
        refuse_call(lua, "this takes an event's name, or steps that trefoil.steps prepared while the scripts loaded");
    }
    const char *name = lua_tostring(lua, 1);
    const NamedEvent *event = find_event(game, call->world->room, name);
    event = event ? event : find_event(game, NONE, name);
    if (event) {
        return event->first;
    }
    GPtrArray *known = g_ptr_array_new();
    for (uint32_t i = 0; i < game->scripts.events.count; i++) {
        event = &GAME_ARRAY(game, NamedEvent, game->scripts.events)[i];
        if (event->room == NONE || event->room == call->world->room) {
            g_ptr_array_add(known, (void *)game_text(game, event->name));
        }
    }
    refuse_unknown(lua, "event", name, known);
}

static int run_steps(lua_State *lua, Call *call) {
    int32_t first = check_steps(lua, call);
    if (first != NONE && begin_wait(lua, call, 0)) {
        if (!script_fork(call->sim, first, call->replay->thread)) {
            sandbox_fail(lua, "there are " QUOTED(SCRIPT_THREADS) " lists of steps under way already");
        }
        sandbox_unwind(lua);
    }
    return 0;
}

static int start_steps(lua_State *lua, Call *call) {
    int32_t first = check_steps(lua, call);
    World *world = call->sim->world;
    bool may = in_field(call->sim) && !call->sim->quiet && !world->script.running && world->travel.then == NONE;
    bool talks = call->hook == ENTRY_TYPE_INTERACT;
    if (may) {
        script_queue(&world->script, first, talks ? call->context->obj->index : NONE,
                     talks ? SCRIPT_CHAT : SCRIPT_EVENT);
    }
    lua_pushboolean(lua, may);
    return 1;
}

/* The World. */

static int in_event(lua_State *lua, Call *call) {
    lua_pushboolean(lua, !in_field(call->sim));
    return 1;
}

static int play_sound(lua_State *lua, Call *call) {
    size_t length = 0;
    const char *name = luaL_checklstring(lua, 1, &length);
    if (length > SOUND_NAME_MAX || !g_utf8_validate_len(name, length, NULL)) {
        refuse_call(lua, "a sound's name is text of at most %d bytes", SOUND_NAME_MAX);
    }
    if (!replaying(call)) {
        emit_script_event(call->sim, sound_event(call->context, name));
    }
    return 0;
}

static int32_t items_held(const Call *call, int32_t item) {
    return script_item_count(call->game, call->world, item);
}

static int count_item(lua_State *lua, Call *call) {
    const Game *game = call->game;
    const char *name = luaL_checkstring(lua, 1);
    sandbox_charge(lua, game->items.count);
    for (int32_t i = 0; i < (int32_t)game->items.count; i++) {
        if (strcmp(game_text(game, game_item(game, i)->name), name) == 0) {
            lua_pushinteger(lua, answer(call, (uint32_t)memo_read_item(call, items_held, i)));
            return 1;
        }
    }
    GPtrArray *known = g_ptr_array_new();
    for (int32_t i = 0; i < (int32_t)game->items.count; i++) {
        g_ptr_array_add(known, (void *)game_text(game, game_item(game, i)->name));
    }
    refuse_unknown(lua, "item", name, known);
}

static int list_members(lua_State *lua, Call *call, int32_t first, int32_t end) {
    const Party *party = &call->world->party;
    int count = (int)answer(call, (uint32_t)(end - first));
    lua_createtable(lua, count, 0);
    for (int place = 0; place < count; place++) {
        int32_t member = (int32_t)answer(call, first + place < end ? (uint32_t)party_nth(party, first + place) : 0);
        lua_pushstring(lua, game_text(call->game, game_member(call->game, member)->name));
        lua_rawseti(lua, -2, place + 1);
    }
    return 1;
}

static int list_party(lua_State *lua, Call *call) {
    return list_members(lua, call, 0, call->world->party.count);
}

static int list_bench(lua_State *lua, Call *call) {
    return list_members(lua, call, call->world->party.count, party_size(&call->world->party));
}

static int leader_position(lua_State *lua, Call *call) {
    call_looks_around(call);
    return push_position(lua, call, call->world->player.body.pos);
}

static int find_object(lua_State *lua, Call *call) {
    const char *name = luaL_checkstring(lua, 1);
    int32_t count = (int32_t)world_room(call->game, call->world)->objects.count;
    sandbox_charge(lua, count);
    for (int32_t i = 0; *name && i < count; i++) {
        if (strcmp(game_text(call->game, object_def(call->game, call->world, i)->name), name) == 0) {
            push_handle(lua, (Handle){HANDLE_OBJECT, i});
            return 1;
        }
    }
    lua_pushnil(lua);
    return 1;
}

/* Methods. The handle is the first argument. */

static int object_position(lua_State *lua, Call *call) {
    const ObjectDef *def = object_def(call->game, call->world, handle_at(lua, 1).index);
    /* The solver knows where a loose object is only to the nearest square, and takes two alike to be the same. */
    bool self = call->context && call->context->obj && call->context->obj->def == def;
    if (def_type(call->game, def)->traits & TRAIT_LOOSE && !self) {
        call_is_unforeseen(call);
    }
    return push_position(lua, call, object_read(call->world, def)->body.pos);
}

static int move_object(lua_State *lua, Call *call) {
    if (!(own_object(lua, call, handle_at(lua, 1).index)->type->traits & TRAIT_MOVES)) {
        refuse_call(lua, "only an object whose type has 'moves = true' can move");
    }
    TfVec3 to = {0};
    to.x = check_real(lua, 2, "x");
    to.y = check_real(lua, 3, "y");
    to.z = check_real(lua, 4, "z");
    lua_pushboolean(lua, tf_move(call->context, to));
    sandbox_charge(lua, MOVE_WORK);
    return 1;
}

static int sleep_object(lua_State *lua, Call *call) {
    set_dormant(own_object(lua, call, handle_at(lua, 1).index), true);
    return 0;
}

static TfKey check_input(lua_State *lua) {
    return (TfKey)check_word(lua, 2, &(Field){.name = "input", .type = FIELD_CHOICE, .choices = KEY_NAMES});
}

static int take_press(lua_State *lua, Call *call) {
    lua_pushboolean(lua, tf_take_press(call->context, check_input(lua)));
    return 1;
}

static int is_held(lua_State *lua, Call *call) {
    lua_pushboolean(lua, held(call->sim, check_input(lua)));
    return 1;
}

static int show_prompt(lua_State *lua, Call *call) {
    TfKey key = check_input(lua);
    tf_prompt(call->context, key, check_real(lua, 3, "part"));
    return 0;
}

static int judge_window(lua_State *lua, Call *call) {
    int32_t first = check_whole(lua, 2, "first", STEP_TICKS_MAX);
    lua_pushinteger(lua, tf_window(call->context, first, check_whole(lua, 3, "last", STEP_TICKS_MAX)));
    return 1;
}

static int (*const BINDINGS[API_COUNT])(lua_State *lua, Call *call) = {
    [ENTRY_WAIT] = wait_ticks,
    [ENTRY_RUN] = run_steps,
    [ENTRY_START] = start_steps,
    [ENTRY_IN_EVENT] = in_event,
    [ENTRY_SOUND] = play_sound,
    [ENTRY_ITEM] = count_item,
    [ENTRY_PARTY] = list_party,
    [ENTRY_BENCH] = list_bench,
    [ENTRY_POSITION] = leader_position,
    [ENTRY_FIND] = find_object,
    [ENTRY_OBJECT_POSITION] = object_position,
    [ENTRY_OBJECT_MOVE] = move_object,
    [ENTRY_OBJECT_SLEEP] = sleep_object,
    [ENTRY_COMMAND_PRESSED] = take_press,
    [ENTRY_COMMAND_HELD] = is_held,
    [ENTRY_COMMAND_PROMPT] = show_prompt,
    [ENTRY_COMMAND_WINDOW] = judge_window,
};

static int dispatch(lua_State *lua) {
    ApiIndex entry = (ApiIndex)lua_tointeger(lua, lua_upvalueindex(1));
    Call *call = call_for(lua, entry);
    const Binding *binding = &api_signature(entry)->binding;
    if (binding->run) {
        return request_call(lua, call, entry);
    }
    if (binding->raw) {
        return binding->raw(lua, call);
    }
    HandleKind owner = entry < ENTRY_COMMAND_CLASS ? HANDLE_OBJECT : HANDLE_COMMAND;
    if (SCRIPT_API[entry].kind == API_METHOD && handle_at(lua, 1).kind != owner) {
        refuse_call(lua, "call it with a colon, as in self:%s()", SCRIPT_API[entry].name);
    }
    return call ? BINDINGS[entry](lua, call) : declare(lua, entry);
}

static int refuse_name(lua_State *lua) {
    const char *name = luaL_tolstring(lua, 2, NULL);
    refuse_unknown(lua, "part of trefoil,", name, names_of_class(ENTRY_TREFOIL));
}

void bind_api(Machine *machine) {
    lua_State *lua = machine->lua;
    bind_handles(lua);
    lua_newtable(lua);
    for (int i = 0; i < API_COUNT; i++) {
        const ApiEntry *entry = &SCRIPT_API[i];
        const Signature *signature = api_signature((ApiIndex)i);
        if (entry->kind == API_PROPERTY && api_owner((ApiIndex)i) == ENTRY_TREFOIL && signature->results->type >= 0) {
            push_typed(lua, NULL, (ApiIndex)signature->results->type, 0);
            lua_setfield(lua, -2, entry->name);
        }
        if (entry->kind != API_FUNCTION && entry->kind != API_METHOD) {
            continue;
        }
        g_assert(BINDINGS[i] || signature->binding.run || signature->binding.raw || entry->traits == API_AT_LOAD);
        lua_pushinteger(lua, i);
        lua_pushcclosure(lua, dispatch, 1);
        if (entry->kind == API_FUNCTION) {
            lua_setfield(lua, -2, entry->name);
        } else {
            machine->bindings[i] = luaL_ref(lua, LUA_REGISTRYINDEX);
        }
    }
    push_handle(lua, (Handle){HANDLE_FLAGS, 0});
    lua_setfield(lua, -2, SCRIPT_API[ENTRY_FLAGS].name);
    lua_newtable(lua);
    lua_pushcfunction(lua, refuse_name);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
    lua_setglobal(lua, SCRIPT_API[ENTRY_TREFOIL].name);
}
