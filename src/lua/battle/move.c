/* A script's moves: their rows, the calls of their hooks, and the beats that they wait for. */
#include "lua/battle/common.h"
#include "lua/calls.h"
#include "lua/handles.h"
#include "lua/rows.h"
#include "lua/signature.h"
#include "lua/values.h"
#include "sim/script/steps.h"

/* Hooks. */

static int push_user(lua_State *lua, Call *call) {
    push_typed(lua, call->game, ENTRY_FIGHTER_CLASS, call->world->battle.fighters[*call->arguments].id);
    return 1;
}

static void take_answer(lua_State *lua, Call *call) {
    if (call->hook == ENTRY_MOVE_WHEN) {
        call->result = call->result && lua_toboolean(lua, -1);
    } else if (!lua_isnil(lua, -1)) {
        Field field = {.name = "the weight", .type = FIELD_INT, .max = STAT_MAX};
        call->result = (int32_t)check_word(lua, lua_gettop(lua), &field);
    }
}

static int32_t ask_move(const MoveType *type, MoveHook hook, const Game *game, const World *world, Sim *sim,
                        int32_t user, int32_t value) {
    Call call = {.where = API_IN_QUESTION,
                 .game = game,
                 .world = world,
                 .sim = sim,
                 .hook = hook == MOVE_WHEN ? ENTRY_MOVE_WHEN : ENTRY_MOVE_WEIGHT,
                 .arguments = &user,
                 .result = value};
    /* Outside a battle there is no fighter to ask about. */
    if (user != NONE && in_battle(world)) {
        machine_call(&call, (HookCall){type->row, push_user, take_answer});
    }
    return call.result;
}

static int push_action(lua_State *lua, Call *call) {
    const Battle *battle = &call->world->battle;
    ApiRequest request;
    begin_request(&request, call, call->hook, NONE);
    reply_fighter(&request, battle->actor);
    reply_fighter(&request, battle->target);
    reply(&request, move_handle(battle->skill));
    return request_push_arguments(lua, &request);
}

static int32_t run_move(const MoveType *type, Sim *sim, Thread *thread) {
    TfContext context = {.sim = sim, .thread = thread};
    Call call = call_in(&context, API_IN_MOVE, ENTRY_MOVE_RUN);
    return !beat_running(sim->world) && call_routine(call, (HookCall){type->row, push_action, NULL}) ? STEP_DONE
                                                                                                     : STEP_WAIT;
}

static void make_move(RowMaker *maker, const Node *map, uint32_t row) {
    static const char *const HOOKS[] = {[MOVE_WHEN] = "when", [MOVE_WEIGHT] = "weight", [MOVE_RUN] = "run"};
    MoveType type = {.name = keep_text(maker, node_get(map, "name")), .row = row, .ask = ask_move, .run = run_move};
    for (uint32_t hook = 0; hook < COUNT(HOOKS); hook++) {
        type.hooks |= (uint32_t)(node_get(map, HOOKS[hook]) != NULL) << hook;
    }
    registry_add_move(&maker->builder, &type);
}

/* Beats. Their `self` is NONE for a fighter that has gone. */

static bool begins_beat(ApiRequest *request) {
    const Battle *battle = &request->world->battle;
    bool lands = battle->cause == MADE_BY_DELAY && request->self == battle->actor;
    request->waits = request->self != NONE && (lands || can_act(request->game, fighter_in(request, request->self))) &&
                     beat_may_begin(request->world, thread_index(request->sim, request->call->context->thread));
    return request->waits;
}

static void approach(ApiRequest *request) {
    BeatOptions options = {.ticks = request->arguments[1].whole, .leaps = request->entry == ENTRY_LEAP};
    if (begins_beat(request)) {
        beat_approach(request->sim, request->self, index_of(request, request->arguments[0].whole), options);
    }
}

static void retreat(ApiRequest *request) {
    if (request->self != NONE && request->world->battle.stands[request->self] != STAND_HOME && begins_beat(request)) {
        beat_retreat(request->sim, request->self, (BeatOptions){.ticks = request->arguments[0].whole});
    }
}

static uint32_t standing_among(const ApiRequest *request, const ApiValue *list) {
    uint32_t fighters = 0;
    for (int32_t i = 0; i < list->count; i++) {
        int32_t index = index_of(request, list->items[i]);
        fighters |= index != NONE && is_standing(fighter_in(request, index)) ? 1U << (uint32_t)index : 0;
    }
    return fighters;
}

static void wind_up(ApiRequest *request) {
    const Skill *move = battle_skill(request->game, &request->world->battle);
    const ApiValue *delivery = request_option(request, ENTRY_OPTION_DELIVERY);
    TagSet tags = tags_joined(move->effect.tags, tags_given(request, request_option(request, ENTRY_OPTION_TAGS)));
    BeatOptions options = {.ticks = request_option(request, ENTRY_OPTION_WINDUP)->whole,
                           .unblockable = tags_have(tags, TAGGED_UNBLOCKABLE) ||
                                          request_option(request, ENTRY_OPTION_BLOCKED)->given,
                           .delivery = delivery->given                 ? delivery->whole
                                       : request->entry == ENTRY_THROW ? DELIVERY_THROW
                                                                       : move->delivery,
                           .clip = request_option(request, ENTRY_OPTION_CLIP)->text,
                           .missile = request_option(request, ENTRY_OPTION_MISSILE)->text};
    uint32_t targets = standing_among(request, request->arguments);
    if (targets && begins_beat(request)) {
        beat_strike(request->sim, request->self, targets, options);
    }
}

static void land(ApiRequest *request) {
    if (request->waited) {
        land_hits(request, request->self, true);
        beat_follow_through(request->sim);
        request->waits = true;
    }
}

static void begin_command(ApiRequest *request) {
    const Game *game = request->game;
    const ApiValue *prompt = &request->arguments[0];
    CommandDef command = prompt->given ? GAME_ARRAY(game, CommandDef, game->scripts.prompts)[prompt->whole]
                                       : battle_skill(game, &request->world->battle)->command;
    if (command.type == NONE) {
        request->refusal = "this move has no 'command', so pass one that trefoil.prompt has prepared";
    } else if (begins_beat(request)) {
        beat_prompt(request->sim, request->self, command, standing_among(request, &request->arguments[1]));
    }
}

static void end_command(ApiRequest *request) {
    const Battle *battle = &request->world->battle;
    if (request->waited) {
        reply(request, !battle->command_failed);
        reply(request, battle->score);
        reply_fighter(request, battle->aimed);
    }
}

static void use(ApiRequest *request) {
    if (begins_beat(request)) {
        request->refusal = battle_use(request->sim, request->self, move_at(request->game, request->arguments[0].whole),
                                      index_of(request, request->arguments[1].whole));
    }
}

/* The picture. */

static void camera(ApiRequest *request) {
    battle_focus(request->sim, index_of(request, request->arguments[0].whole), request->arguments[1].real);
}

static void shake(ApiRequest *request) {
    float strength = request->arguments->given ? clampf(request->arguments->real, 0, 10) : 1;
    emit_event(request->sim,
               (Event){.kind = EVENT_SHAKE, .object = NONE, .fighter = NONE, .value = (int32_t)(strength * 100)});
}

static void effect(ApiRequest *request) {
    int32_t fighter = index_of(request, request->arguments[1].whole);
    if (fighter != NONE) {
        emit_script_event(
            request->sim,
            (Event){.kind = EVENT_EFFECT, .object = NONE, .fighter = fighter, .text = request->arguments[0].text});
    }
}

/* The handle. */

static int32_t hits_of(const Battle *battle, const Game *game, const Skill *move) {
    bool under_way =
        battle->move_ticks && battle->skill && GAME_AT(game, Skill, battle->skill) == move && battle->hits_due;
    return under_way ? battle->hits_due : MAX(move->hits.number, 1);
}

static void get_property(ApiRequest *request) {
    const Skill *move = move_at(request->game, request->handle);
    reply(request, request->entry == ENTRY_MOVE_OWN_NAME ? (move->name ? (int32_t)move->name : NONE)
                   : request->entry == ENTRY_MOVE_HITS   ? hits_of(&request->world->battle, request->game, move)
                   : request->entry == ENTRY_MOVE_SWEEPS ? aims_at_all(move)
                   : request->entry == ENTRY_MOVE_COST   ? move->cost.number
                                                         : aims_at_foes(move));
}

static void get_tags(ApiRequest *request) {
    reply_tags(request, TAGS_OF_MOVE, request->handle);
}

static const char *name_of_move(const Game *game, int32_t move) {
    return move < (int32_t)game->moves.count ? game_text(game, game_move(game, move)->name) : NULL;
}

static const ValueType MOVE_NAME;

static void check_move(lua_State *lua, int index, const Game *game, const char *name, ApiValue *value) {
    Handle handle = handle_at(lua, index);
    if (handle.kind == api_signature(ENTRY_MOVE_CLASS)->handle) {
        value->whole = handle.index;
        return;
    }
    const Skill *move = game_move(game, check_name(lua, index, game, &MOVE_NAME, name));
    value->whole = move_handle((uint32_t)((const char *)move - (const char *)game));
}

static const ValueType MOVE_NAME = {.what = "move", .name_of = name_of_move, .check = check_move};

static const char *name_of_delivery(const Game *game, int32_t delivery) {
    (void)game;
    return name_among(record_field(&SKILL_RECORD, "delivery")->choices, delivery);
}

const Binding MOVE_BINDINGS[] = {
    {ENTRY_MOVE, .make = make_move},
    {ENTRY_MOVE_TYPE, .data = &NAMED_MOVE_RECORD},
    {ENTRY_CAMERA, .run = camera},
    {ENTRY_SHAKE, .run = shake},
    {ENTRY_EFFECT, .run = effect},
    {ENTRY_MOVE_NAME, .type = &MOVE_NAME},
    {ENTRY_DELIVERY_NAME, .type = &(const ValueType){.what = "delivery", .name_of = name_of_delivery}},
    {ENTRY_PROMPT_HANDLE, .type = &(const ValueType){.what = "prompt", .is_handle = true}},
    {ENTRY_MOVE_CLASS, .type = &(const ValueType){.what = "move", .is_handle = true}},
    {ENTRY_MOVE_OWN_NAME, .run = get_property},
    {ENTRY_MOVE_COST, .run = get_property},
    {ENTRY_MOVE_HITS, .run = get_property},
    {ENTRY_MOVE_HOSTILE, .run = get_property},
    {ENTRY_MOVE_SWEEPS, .run = get_property},
    {ENTRY_MOVE_TAGS, .run = get_tags},
    {ENTRY_APPROACH, .run = approach},
    {ENTRY_LEAP, .run = approach},
    {ENTRY_RETREAT, .run = retreat},
    {ENTRY_HIT, .run = wind_up, .then = land},
    {ENTRY_THROW, .run = wind_up, .then = land},
    {ENTRY_RUN_COMMAND, .run = begin_command, .then = end_command},
    {ENTRY_USE, .run = use},
    {0},
};
