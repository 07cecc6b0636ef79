/* The battle as a whole, chance, and the party's items. */
#include "lua/battle/common.h"
#include "lua/sandbox/library.h"
#include "lua/values.h"
#include "sim/script_reads.h"

enum { ITEMS_LISTED = 1000, WEIGHT_MAX = 1000000 };

static bool find_battle(ApiRequest *request) {
    return in_battle(request->world);
}

static void get_property(ApiRequest *request) {
    const Battle *battle = &request->world->battle;
    switch (request->entry) {
    case ENTRY_BATTLE_TURN:
    case ENTRY_BATTLE_ENEMIES_TURN:
        reply(request, request->entry == ENTRY_BATTLE_TURN ? battle->turn : (int32_t)battle->foes_turn);
        break;
    case ENTRY_BATTLE_POINTS:
    case ENTRY_BATTLE_MAX_POINTS:
        note_read(request->game, READS_HEALTH);
        reply(request,
              request->entry == ENTRY_BATTLE_POINTS ? battle->points : party_max_points(request->game, request->world));
        break;
    case ENTRY_BATTLE_XP:
    case ENTRY_BATTLE_BERRIES:
        reply(request, request->entry == ENTRY_BATTLE_XP ? battle->xp : battle->berries);
        break;
    case ENTRY_BATTLE_FIRST_STRIKE:
    case ENTRY_BATTLE_AMBUSH:
        reply(request, (int32_t)(request->entry == ENTRY_BATTLE_AMBUSH ? battle->ambush : battle->first_strike));
        break;
    default:
        reply(request, (int32_t)encounter_of(request->game, battle)->can_flee);
    }
}

static void set_points(ApiRequest *request) {
    request->sim->world->battle.points =
        clampi(request->arguments->whole, 0, party_max_points(request->game, request->world));
}

static void set_reward(ApiRequest *request) {
    Battle *battle = &request->sim->world->battle;
    *(request->entry == ENTRY_BATTLE_XP ? &battle->xp : &battle->berries) = MAX(request->arguments->whole, 0);
}

static void list_party(ApiRequest *request) {
    uint32_t members = 0;
    for (int32_t i = 0; i < FIRST_FOE; i++) {
        members |= (uint32_t)(fighter_in(request, i)->present != 0) << (uint32_t)i;
    }
    reply_fighters(request, members);
}

static void list_enemies(ApiRequest *request) {
    reply_fighters(request, standing_on_side(request->world, true));
}

static void summon(ApiRequest *request) {
    reply_fighter(request, battle_summon(request->sim, request->arguments->whole));
}

/* Once the battle is decided, its hooks cannot change that. */
static void finish(ApiRequest *request) {
    Battle *battle = &request->sim->world->battle;
    const StatusCall *status = request->call->status;
    if (battle->phase < PHASE_VICTORY && !(status && status->hook == HOOK_BATTLE_END)) {
        battle->result = request->arguments->whole + RESULT_WON;
    }
}

/* Chance. These draw as math.random does, which has its own way through the journal. */

static int64_t weight_at(lua_State *lua, int keys, int weights, int index) {
    if (!weights) {
        return 1;
    }
    keys ? (void)lua_rawgeti(lua, keys, index) : lua_pushinteger(lua, index);
    lua_rawget(lua, weights);
    uint32_t weight =
        check_word(lua, lua_gettop(lua), &(Field){.name = "a weight", .type = FIELD_INT, .max = WEIGHT_MAX});
    lua_pop(lua, 1);
    return weight;
}

static int pick(lua_State *lua, Call *call) {
    (void)call;
    luaL_checktype(lua, 1, LUA_TTABLE);
    if (!lua_isnoneornil(lua, 2)) {
        luaL_checktype(lua, 2, LUA_TTABLE);
    }
    lua_settop(lua, 2);
    int count = (int)lua_rawlen(lua, 1);
    int keys = count == 0 ? 3 : 0;
    int weights = keys ? 1 : lua_istable(lua, 2) ? 2 : 0;
    count = keys ? sandbox_keys(lua, 1) : count;
    sandbox_charge(lua, count);
    int64_t total = 0;
    for (int i = 1; i <= count; i++) {
        total += weight_at(lua, keys, weights, i);
    }
    if (total > UINT32_MAX) {
        refuse_call(lua, "the weights add up to too much");
    }
    int64_t left = total ? sandbox_random(lua, (uint64_t)total) : 0;
    for (int i = 1; i <= count; i++) {
        left -= weight_at(lua, keys, weights, i);
        if (left < 0) {
            lua_rawgeti(lua, keys ? keys : 1, i);
            return 1;
        }
    }
    lua_pushnil(lua);
    return 1;
}

static void chance(ApiRequest *request) {
    double limit = (double)request->arguments->real * 0x1p32;
    Draw draw = draw_among(DRAW_ANY);
    draw.either = true;
    if (limit <= 0 || limit >= 100 * 0x1p32) {
        draw.count = 1;
    }
    reply(request, (double)call_draw(request->call, draw) * 100 < limit);
}

/* Items. */

static int32_t count_given(const ApiRequest *request) {
    return request->arguments[1].given ? MAX(request->arguments[1].whole, 0) : 1;
}

static void give(ApiRequest *request) {
    give_item(request->sim, request->arguments->whole, count_given(request));
}

static void take(ApiRequest *request) {
    int32_t count =
        MIN(count_given(request), script_item_count(request->game, request->world, request->arguments->whole));
    give_item(request->sim, request->arguments->whole, -count);
    reply(request, count);
}

static void take_any(ApiRequest *request) {
    call_is_unforeseen(request->call);
    add_work(request->sim, request->game->items.count);
    int32_t item = party_spare_item(request->sim);
    if (item != NONE) {
        give_item(request->sim, item, -1);
    }
    if (item != NONE && request->call->where == API_IN_MOVE) {
        Event event = {
            .kind = EVENT_STEAL, .object = NONE, .fighter = request->world->battle.actor, .value = item, .count = 1};
        emit_event(request->sim, event);
    }
    reply(request, item);
}

static void list_items(ApiRequest *request) {
    reply(request, 0);
    for (int32_t item = 0; item < (int32_t)request->game->items.count && request->words[0] < ITEMS_LISTED; item++) {
        if (script_item_count(request->game, request->world, item)) {
            reply(request, item);
            request->words[0]++;
        }
    }
}

static const char *name_of_item(const Game *game, int32_t item) {
    return item < (int32_t)game->items.count ? game_text(game, game_item(game, item)->name) : NULL;
}

static const char *name_of_result(const Game *game, int32_t result) {
    (void)game;
    return name_among(RESULT_NAMES + RESULT_WON, result);
}

const Binding BATTLE_BINDINGS[] = {
    {ENTRY_PICK, .raw = pick},
    {ENTRY_CHANCE, .run = chance},
    {ENTRY_GIVE, .run = give},
    {ENTRY_TAKE, .run = take},
    {ENTRY_TAKE_ANY_ITEM, .run = take_any},
    {ENTRY_ITEMS, .run = list_items},
    {ENTRY_ITEM_NAME, .type = &(const ValueType){.what = "item", .name_of = name_of_item}},
    {ENTRY_RESULT_NAME, .type = &(const ValueType){.what = "result", .name_of = name_of_result}},
    {ENTRY_BATTLE_CLASS, .type = &(const ValueType){.what = "battle", .is_handle = true, .find = find_battle}},
    {ENTRY_BATTLE_TURN, .run = get_property},
    {ENTRY_BATTLE_ENEMIES_TURN, .run = get_property},
    {ENTRY_BATTLE_POINTS, .run = get_property, .set = set_points},
    {ENTRY_BATTLE_MAX_POINTS, .run = get_property},
    {ENTRY_BATTLE_XP, .run = get_property, .set = set_reward},
    {ENTRY_BATTLE_BERRIES, .run = get_property, .set = set_reward},
    {ENTRY_BATTLE_FIRST_STRIKE, .run = get_property},
    {ENTRY_BATTLE_AMBUSH, .run = get_property},
    {ENTRY_BATTLE_CAN_FLEE, .run = get_property},
    {ENTRY_BATTLE_PARTY, .run = list_party},
    {ENTRY_BATTLE_ENEMIES, .run = list_enemies},
    {ENTRY_BATTLE_SUMMON, .run = summon},
    {ENTRY_BATTLE_FINISH, .run = finish},
    {0},
};
