/* What scripts can ask about the game's items and enemies. The answers come from the Game, so they need no journal. */
#include "lua/battle/common.h"
#include "lua/screens/view.h"
#include "lua/signature.h"
#include "lua/text.h"
#include "sim/script_reads.h"

static int list_names(lua_State *lua, const Game *game, ApiIndex type, uint32_t count) {
    sandbox_charge(lua, count);
    lua_createtable(lua, (int)count, 0);
    for (int32_t i = 0; i < (int32_t)count; i++) {
        push_typed(lua, game, type, i);
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

static int all_items(lua_State *lua, Call *call) {
    return list_names(lua, call->game, ENTRY_ITEM_NAME, call->game->items.count);
}

static int all_enemies(lua_State *lua, Call *call) {
    return list_names(lua, call->game, ENTRY_ENEMY_NAME, call->game->enemies.count);
}

typedef struct GoodsFacts {
    const char *look;
    int32_t title, description;
    Stats stats;
    int32_t price, xp;
    bool key, usable, wearable;
} GoodsFacts;

static void set_fact(lua_State *lua, const Game *game, ApiIndex key, int32_t value) {
    int32_t type = api_signature(key)->results->type;
    if (type == TYPE_INTEGER) {
        lua_pushinteger(lua, value);
    } else if (type == TYPE_BOOLEAN) {
        lua_pushboolean(lua, value);
    } else {
        push_typed(lua, game, ENTRY_LINE_CLASS, handle_of_line(value));
    }
    lua_setfield(lua, -2, SCRIPT_API[key].name);
}

static int push_facts(lua_State *lua, const Game *game, GoodsFacts facts) {
    lua_newtable(lua);
    lua_pushstring(lua, facts.look);
    lua_setfield(lua, -2, SCRIPT_API[ENTRY_FACT_LOOK].name);
    set_fact(lua, game, ENTRY_FACT_TITLE, facts.title);
    set_fact(lua, game, ENTRY_FACT_DESCRIPTION, facts.description);
    set_fact(lua, game, ENTRY_FACT_HP, facts.stats.hp);
    set_fact(lua, game, ENTRY_FACT_ATTACK, facts.stats.attack);
    set_fact(lua, game, ENTRY_FACT_DEFENCE, facts.stats.defence);
    set_fact(lua, game, ENTRY_FACT_PRICE, facts.price);
    set_fact(lua, game, ENTRY_FACT_XP, facts.xp);
    set_fact(lua, game, ENTRY_FACT_KEY, facts.key);
    set_fact(lua, game, ENTRY_FACT_USABLE, facts.usable);
    set_fact(lua, game, ENTRY_FACT_WEARABLE, facts.wearable);
    return 1;
}

static int item_facts(lua_State *lua, Call *call) {
    int32_t index = check_name(lua, 1, call->game, value_type(ENTRY_ITEM_NAME), "item");
    const Item *item = game_item(call->game, index);
    const ItemTraits *traits = &item->traits;
    return push_facts(lua, call->game,
                      (GoodsFacts){look_of_item(call->game, index), item->title, item->description, traits->equip.stats,
                                   traits->price, 0, traits->key, traits->usable, traits->wearable});
}

static int enemy_facts(lua_State *lua, Call *call) {
    const EnemyDef *enemy =
        game_enemy(call->game, check_name(lua, 1, call->game, value_type(ENTRY_ENEMY_NAME), "enemy"));
    return push_facts(lua, call->game,
                      (GoodsFacts){.look = game_text(call->game, enemy->look),
                                   .title = enemy->title,
                                   .description = enemy->description,
                                   .stats = enemy->stats,
                                   .price = enemy->berries,
                                   .xp = enemy->xp});
}

static void was_studied(ApiRequest *request) {
    int32_t first = request->game->scripts.studied;
    call_is_unforeseen(request->call); /* the solver wins battles without playing them */
    if (first) {
        reply(request, script_variable(request->game, request->world, first + request->arguments->whole) != 0);
    } else {
        request->refusal = "write trefoil.studied in full, so that the game keeps track of it";
    }
}

static const char *name_of_source(const Game *game, int32_t source) {
    static const char *const NAMES[] = {"pickup", "gift", "shop", "drop", NULL};
    (void)game;
    return name_among(NAMES, source);
}

const Binding GOODS_BINDINGS[] = {
    {ENTRY_ALL_ITEMS, .raw = all_items},
    {ENTRY_ALL_ENEMIES, .raw = all_enemies},
    {ENTRY_ITEM_FACTS, .raw = item_facts},
    {ENTRY_ENEMY_FACTS, .raw = enemy_facts},
    {ENTRY_STUDIED, .run = was_studied},
    {ENTRY_ON_GAIN, .make = make_hooked},
    {ENTRY_GAIN_SOURCE, .type = &(const ValueType){.what = "source", .name_of = name_of_source}},
    {ENTRY_COLLECTION_CLASS, .type = &(const ValueType){.what = "collection", .is_handle = true}},
    {0},
};
