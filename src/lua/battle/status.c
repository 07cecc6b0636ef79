/* A script's statuses: their rows, the calls of their hooks, and the handle that those get as `self`. */
#include "lua/battle/common.h"
#include "lua/calls.h"
#include "lua/rows.h"
#include "lua/signature.h"
#include "lua/values.h"

_Static_assert(ENTRY_ON_FELL - ENTRY_ON_ATTACK + 1 == STATUS_HOOKS, "each hook has an entry");

/* Hooks. */

static int32_t argument_of(const World *world, const StatusCall *call, int32_t type) {
    switch (type) {
    case ENTRY_STATUS_CLASS:
        return status_handle(&world->battle.fighters[call->holder], call->status);
    case ENTRY_FIGHTER_CLASS:
        return call->other == NONE ? NONE : world->battle.fighters[call->other].id;
    case ENTRY_MOVE_CLASS:
        return move_handle(call->move);
    case ENTRY_STATUS_NAME:
        return call->about;
    case ENTRY_ITEM_NAME:
        return call->item;
    case ENTRY_RESULT_NAME:
        return call->value - RESULT_WON;
    case ENTRY_HIT_CLASS:
        return 0;
    default:
        return call->value;
    }
}

static int push_arguments(lua_State *lua, Call *call) {
    const Signature *signature = api_signature(call->hook);
    ApiRequest request;
    begin_request(&request, call, call->hook, NONE);
    for (uint32_t i = 0; i < signature->parameter_count; i++) {
        reply(&request, argument_of(call->world, call->status, signature->parameters[i].type));
    }
    int count = request_push_arguments(lua, &request);
    if (call->status->watch == WATCH_OWN) {
        return count;
    }
    push_typed(lua, call->game, ENTRY_FIGHTER_CLASS, fighter_in(&request, call->status->fighter)->id);
    lua_insert(lua, -count);
    return count + 1;
}

static void take_result(lua_State *lua, Call *call) {
    StatusCall *status = call->status;
    bool is_false = lua_isboolean(lua, -1) && !lua_toboolean(lua, -1);
    if (status->hook < HOOK_ALLOWS && lua_toboolean(lua, -1)) {
        Field field = {.name = SCRIPT_API[call->hook].name, .type = FIELD_INT};
        status->value = (int32_t)check_word(lua, lua_gettop(lua), &field);
    } else if (status->hook == HOOK_ALLOWS && (is_false || lua_type(lua, -1) == LUA_TSTRING)) {
        int32_t word = is_false ? NONE : word_find(call->game, lua_tostring(lua, -1));
        status->why = word == NONE ? "forbidden" : game_text(call->game, script_word(call->game, word)->text);
    } else if (hook_can_refuse(status->hook)) {
        status->refused = is_false;
    } else if (status->hook >= HOOK_AIM && status->hook <= HOOK_TAKE && lua_type(lua, -1) == LUA_TNUMBER) {
        refuse_call(lua, "'%s' returns nothing; set hit.amount instead", SCRIPT_API[call->hook].name);
    }
}

static void call_status(const StatusType *type, StatusCall *status) {
    ApiIndex hook = (ApiIndex)(ENTRY_ON_ATTACK + status->hook);
    Asker asker = status->asker;
    Call call = {.where = SCRIPT_API[hook].traits & API_IN_PLAY,
                 .game = asker.game,
                 .world = asker.world,
                 .context = &(TfContext){.sim = asker.sim},
                 .sim = asker.sim,
                 .hook = hook,
                 .status = status,
                 .holder = asker.world->battle.fighters[status->holder].id};
    machine_call(&call, (HookCall){((const OwnStatus *)type)->rows[status->watch], push_arguments, take_result});
}

static void make_status(RowMaker *maker, const Node *map, uint32_t row) {
    static const char *const WATCH_KEYS[] = {[WATCH_ALLIES] = "allies", [WATCH_FOES] = "foes"};
    g_auto(FieldList) state = field_list_new();
    state.refers = true;
    read_own_fields(maker, node_get(map, "state"), true, &state);
    StatusType type = {.name = keep_text(maker, node_get(map, "name")),
                       .call = call_status,
                       .row = row,
                       .initial = keep_initial(maker, &state)};
    OwnStatus *status = registry_add_status(&maker->builder, &type, struct_of(&state));
    for (int watch = 0; status && watch < WATCHES; watch++) {
        double own = row;
        if (watch != WATCH_OWN &&
            !(node_get(map, WATCH_KEYS[watch]) && node_number(node_get(map, WATCH_KEYS[watch]), &own))) {
            continue;
        }
        status->rows[watch] = (uint32_t)own;
        const Node *hooks = &g_array_index(maker->declarations, Declaration, status->rows[watch]).value;
        for (uint32_t hook = 0; hook < STATUS_HOOKS; hook++) {
            status->type.hooks[watch] |= (uint32_t)(node_get(hooks, SCRIPT_API[ENTRY_ON_ATTACK + hook].name) != NULL)
                                         << hook;
        }
    }
}

/* The handle. */

static int32_t status_of(const ApiRequest *request) {
    return request->handle % STATUSES_MAX;
}

static bool find_holder(ApiRequest *request) {
    request->self = index_of(request, request->handle / STATUSES_MAX);
    return request->self != NONE || request->entry == ENTRY_STATUS_OWN_NAME || request->entry == ENTRY_STATUS_HOLDER ||
           request->entry == ENTRY_STATUS_TAGS;
}

static const Record *own_fields(const Game *game, int32_t handle) {
    const StatusType *type = status_type(game, game_status(game, handle % STATUSES_MAX)->type);
    return type ? &type->state : NULL;
}

static const int32_t *own_state(const ApiRequest *request) {
    return fighter_status_state(request->game, request->world, request->self, status_of(request));
}

static const Holding *holding_of(const ApiRequest *request) {
    return fighter_holding(request->game, request->world, request->self, status_of(request));
}

static void get_name(ApiRequest *request) {
    reply(request, status_of(request));
}

static void get_holder(ApiRequest *request) {
    reply(request, request->handle / STATUSES_MAX);
}

static void get_source(ApiRequest *request) {
    reply(request, holding_of(request)->source ? holding_of(request)->source : NONE);
}

static void get_turns(ApiRequest *request) {
    reply(request, holding_of(request)->turns);
}

static void get_stacks(ApiRequest *request) {
    reply(request, holding_of(request)->stacks);
}

static void get_innate(ApiRequest *request) {
    reply(request, holding_of(request)->innate > 0);
}

static void get_tags(ApiRequest *request) {
    reply_tags(request, TAGS_OF_STATUS, status_of(request));
}

static void set_count(ApiRequest *request) {
    if (holding_of(request)->stacks) {
        (request->entry == ENTRY_STATUS_TURNS ? fighter_set_turns : fighter_set_stacks)(
            request->sim, request->self, status_of(request), clampi(request->arguments->whole, 0, STAT_MAX));
    }
}

static void remove_status(ApiRequest *request) {
    fighter_remove(request->sim, request->self, status_of(request));
}

/* Names. */

static const char *name_of_status(const Game *game, int32_t status) {
    return status < (int32_t)game->statuses.count ? status_name(game, status) : NULL;
}

/* The statuses, and then the tags. */
static const char *name_of_group(const Game *game, int32_t index) {
    int32_t tag = index - (int32_t)game->statuses.count;
    return tag < 0 ? status_name(game, index) : tag < (int32_t)game->tags.count ? tag_name(game, tag) : NULL;
}

static const ValueType GROUP;

static void check_group(lua_State *lua, int index, const Game *game, const char *name, ApiValue *value) {
    int32_t found = check_name(lua, index, game, &GROUP, name);
    value->whole = found < (int32_t)game->statuses.count ? found : tag_group(found - (int32_t)game->statuses.count);
}

static const ValueType GROUP = {.what = "status", .name_of = name_of_group, .check = check_group};

static const char *name_of_order(const Game *game, int32_t order) {
    (void)game;
    return name_among(DEED_NAMES, order);
}

const Binding STATUS_BINDINGS[] = {
    {ENTRY_STATUS, .make = make_status},
    {ENTRY_STATUS_TYPE, .data = &STATUS_RECORD},
    {ENTRY_STATUS_NAME, .type = &(const ValueType){.what = "status", .name_of = name_of_status}},
    {ENTRY_STATUS_GROUP, .type = &GROUP},
    {ENTRY_ORDER_NAME, .type = &(const ValueType){.what = "order", .name_of = name_of_order}},
    {ENTRY_STATUS_CLASS,
     .type =
         &(const ValueType){
             .what = "status", .is_handle = true, .find = find_holder, .fields = own_fields, .state = own_state}},
    {ENTRY_STATUS_OWN_NAME, .run = get_name},
    {ENTRY_STATUS_HOLDER, .run = get_holder},
    {ENTRY_STATUS_SOURCE, .run = get_source},
    {ENTRY_STATUS_TURNS, .run = get_turns, .set = set_count},
    {ENTRY_STATUS_STACKS, .run = get_stacks, .set = set_count},
    {ENTRY_STATUS_INNATE, .run = get_innate},
    {ENTRY_STATUS_TAGS, .run = get_tags},
    {ENTRY_STATUS_REMOVE, .run = remove_status},
    {0},
};
