#include "lua/creatures/rules.h"

#include "lua/calls.h"
#include "lua/handles.h"
#include "lua/memo.h"
#include "lua/values.h"
#include "sim/creatures/overworld.h"
#include "sim/objects/enemy.h"
#include "sim/script_reads.h"

#include <string.h>

enum { PERCENT_MAX = 1000 };

/* In the order of OverworldHook. */
static const ApiIndex HOOKS[] = {ENTRY_OVERWORLD_PACE, ENTRY_OVERWORLD_SIGHT, ENTRY_OVERWORLD_MEET,
                                 ENTRY_OVERWORLD_ENTER};

static void push_foes(lua_State *lua, const Call *call, int32_t enemy) {
    const Game *game = call->game;
    Span foes = GAME_AT(game, Enemy, object_def(game, call->world, enemy)->props)->encounter.enemies;
    lua_createtable(lua, (int)foes.count, 0);
    for (uint32_t i = 0; i < foes.count; i++) {
        lua_pushstring(lua, game_text(game, game_enemy(game, GAME_ARRAY(game, int32_t, foes)[i])->name));
        lua_rawseti(lua, -2, i + 1);
    }
}

static int push_arguments(lua_State *lua, Call *call) {
    int top = lua_gettop(lua);
    if (call->where == API_IN_QUESTION) {
        lua_pushinteger(lua, call->result);
    }
    if (*call->arguments != NONE) {
        push_handle(lua, (Handle){HANDLE_OBJECT, *call->arguments});
    }
    if (call->hook == ENTRY_OVERWORLD_MEET) {
        push_foes(lua, call, *call->arguments);
    }
    return lua_gettop(lua) - top;
}

static void take_result(lua_State *lua, Call *call) {
    static const char *const MEETINGS[] = {"first_strike", "ambush", "win", "pass", NULL};
    static const Field MEETING = {.name = "meeting", .type = FIELD_CHOICE, .choices = MEETINGS};
    static const Field PERCENT = {.name = "the percentage", .type = FIELD_INT, .max = PERCENT_MAX};
    int top = lua_gettop(lua);
    if (lua_isnil(lua, top)) {
        return;
    }
    if (call->where == API_IN_QUESTION) {
        call->result = (int32_t)check_word(lua, top, &PERCENT);
    } else if (call->hook == ENTRY_OVERWORLD_MEET) {
        call->result = MEETING_FIRST_STRIKE + (int32_t)check_word(lua, top, &MEETING);
    } else if (handle_at(lua, top).kind == HANDLE_STEPS &&
               (uint32_t)handle_at(lua, top).index < call->game->scripts.lists.count) {
        call->result = GAME_ARRAY(call->game, int32_t, call->game->scripts.lists)[handle_at(lua, top).index];
    } else {
        refuse_call(lua, "'enter' returns nothing, or steps that trefoil.steps prepared while the scripts loaded");
    }
}

static int32_t ask(const Overworld *rules, Sim *sim, OverworldHook hook, int32_t object, int32_t value) {
    TfContext context = {.sim = sim};
    Call call = call_in(&context, SCRIPT_API[HOOKS[hook]].traits & API_IN_PLAY, HOOKS[hook]);
    call.arguments = &object;
    call.result = value;
    HookCall how = {rules->row, push_arguments, take_result};
    if (call.where == API_IN_QUESTION) {
        memo_call(&call, how);
    } else {
        machine_call(&call, how);
    }
    return call.result;
}

void make_overworld(RowMaker *maker, const Node *map, uint32_t row) {
    Overworld **last = &maker->rows->overworld;
    while (*last) {
        last = &(*last)->next;
    }
    *last = registry_allocate(&maker->builder, sizeof **last);
    **last = (Overworld){.ask = ask, .row = row};
    for (uint32_t hook = 0; hook < COUNT(HOOKS); hook++) {
        (*last)->hooks |= node_get(map, SCRIPT_API[HOOKS[hook]].name) ? 1U << hook : 0;
    }
}

static int32_t copies_worn(const Call *call, int32_t item) {
    const Party *party = &call->world->party;
    int32_t places = game_item(call->game, item)->traits.equip.party ? 1 : party->count;
    int32_t count = 0;
    for (int32_t place = 0; place < places; place++) {
        count += item_worn(call->game, call->world, item, party->order[place]);
    }
    note_read(call->game, READS_WORN);
    note_read(call->game, reads_of_item(call->game, item));
    return count;
}

void count_worn(ApiRequest *request) {
    reply(request, memo_read_item(request->call, copies_worn, request->arguments->whole));
}

int find_all(lua_State *lua, Call *call) {
    int32_t type =
        check_name(lua, 1, call->game, &(ValueType){.what = "object type", .name_of = object_type_name}, "type");
    int32_t count = (int32_t)world_room(call->game, call->world)->objects.count;
    sandbox_charge(lua, count);
    lua_newtable(lua);
    for (int32_t i = 0, found = 0; i < count; i++) {
        const ObjectDef *def = object_def(call->game, call->world, i);
        if (def->type == type && object_read(call->world, def)->present) {
            push_handle(lua, (Handle){HANDLE_OBJECT, i});
            lua_rawseti(lua, -2, ++found);
        }
    }
    return 1;
}
