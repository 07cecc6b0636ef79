/* Hits and tags: the handles that a status's hooks get, and the hits that a script deals. */
#include "lua/battle/common.h"
#include "lua/handles.h"
#include "lua/signature.h"

#include <string.h>

/* Tags. An argument has its TagSet in `items`, or the handle of another's tags in `whole`. */

static const char *name_of_tag(const Game *game, int32_t tag) {
    return tag < (int32_t)game->tags.count ? tag_name(game, tag) : NULL;
}

static TagSet tags_at(const ApiRequest *request, int32_t handle) {
    int32_t which = handle / TAG_OWNERS;
    switch ((TagOwner)(handle % TAG_OWNERS)) {
    case TAGS_OF_HIT:
        return request->call->status->hit->tags;
    case TAGS_OF_MOVE:
        return effect_tags(&move_at(request->game, which)->effect);
    case TAGS_OF_STATUS:
        return game_status(request->game, which)->tags;
    default:
        which = index_of(request, which);
        return which == NONE ? (TagSet){0} : fighter_nature(request->game, request->world, which)->tags;
    }
}

TagSet tags_given(const ApiRequest *request, const ApiValue *value) {
    TagSet tags;
    memcpy(&tags, value->items, sizeof tags);
    return value->whole == NONE ? tags : tags_at(request, value->whole);
}

static TagSet with_named(lua_State *lua, int index, const Game *game, TagSet tags) {
    if (lua_type(lua, index) != LUA_TSTRING) {
        refuse_call(lua, "a tag is text such as \"fire\", not a %s", luaL_typename(lua, index));
    }
    sandbox_charge(lua, game->tags.count);
    int32_t tag = tag_find(game, lua_tostring(lua, index));
    return tag == NONE ? tags : tags_with(tags, tag);
}

/* A table is a list of tags, or the `tags` of a hit that has landed. In a table of options, none is true. */
static void check_tags(lua_State *lua, int index, const Game *game, const char *name, ApiValue *value) {
    (void)name;
    if (handle_at(lua, index).kind == api_signature(ENTRY_TAG_SET)->handle) {
        value->whole = handle_at(lua, index).index;
        return;
    }
    TagSet tags = {0};
    int top = lua_gettop(lua);
    int count = lua_istable(lua, index) ? sandbox_keys(lua, index) : NONE;
    tags = count == NONE ? with_named(lua, index, game, tags) : tags;
    for (int i = 1; i <= count; i++) {
        bool keyed = lua_rawgeti(lua, top + 1, i) == LUA_TSTRING;
        lua_pushvalue(lua, -1);
        lua_rawget(lua, index);
        if (!keyed || (lua_isboolean(lua, -1) && lua_toboolean(lua, -1))) {
            tags = with_named(lua, keyed ? top + 2 : top + 3, game, tags);
        }
        lua_settop(lua, top + 1);
    }
    lua_settop(lua, top);
    memcpy(value->items, &tags, sizeof tags);
}

static void get_tag(ApiRequest *request) {
    reply(request, tags_have(tags_at(request, request->handle), request->arguments[0].whole));
}

static void set_tag(ApiRequest *request) {
    if (request->handle % TAG_OWNERS != TAGS_OF_HIT) {
        request->refusal = "only a hit's tags can be set";
        return;
    }
    BattleHit *hit = request->call->status->hit;
    hit->tags = (request->arguments[1].whole ? tags_with : tags_without)(hit->tags, request->arguments[0].whole);
}

/* The hit that a hook is about. */

static void reply_property(ApiRequest *request, const BattleHit *hit, int32_t entry) {
    switch (entry) {
    case ENTRY_HIT_USER:
    case ENTRY_HIT_TARGET:
        reply_fighter(request, entry == ENTRY_HIT_USER ? hit->user : hit->target);
        return;
    case ENTRY_HIT_AMOUNT:
    case ENTRY_HIT_SCORE:
        reply(request, entry == ENTRY_HIT_AMOUNT ? hit->amount : hit->score);
        return;
    case ENTRY_HIT_MOVE:
    case ENTRY_HIT_ITEM:
        reply(request, entry == ENTRY_HIT_MOVE ? move_handle(hit->move) : hit->item);
        return;
    case ENTRY_HIT_BLOCKED:
    case ENTRY_HIT_SUPER:
        reply(request, entry == ENTRY_HIT_BLOCKED ? hit->guard != GUARD_NONE : hit->guard == GUARD_SUPER);
        return;
    case ENTRY_HIT_WEAK:
    case ENTRY_HIT_RESISTED:
        reply(request, entry == ENTRY_HIT_WEAK ? hit->weak : hit->resisted);
        return;
    default:
        reply(request, entry == ENTRY_HIT_FAILED ? hit->failed : hit->missed);
    }
}

static void get_property(ApiRequest *request) {
    reply_property(request, request->call->status->hit, (int32_t)request->entry);
}

static void get_tags(ApiRequest *request) {
    reply_tags(request, TAGS_OF_HIT, 0);
}

static void set_amount(ApiRequest *request) {
    request->call->status->hit->amount = clampi(request->arguments->whole, -STAT_MAX, STAT_MAX);
}

static void set_target(ApiRequest *request) {
    int32_t target = index_of(request, request->arguments->whole);
    if (target != NONE) {
        request->call->status->hit->target = target;
    }
}

static void set_flag(ApiRequest *request) {
    BattleHit *hit = request->call->status->hit;
    *(request->entry == ENTRY_HIT_WEAK     ? &hit->weak
      : request->entry == ENTRY_HIT_MISSED ? &hit->missed
                                           : &hit->resisted) = request->arguments->whole;
}

/* A hit that has landed, as a table. Its reply is a count, and then each hit's properties in their order. */

static void reply_hit(ApiRequest *request, const BattleHit *hit) {
    EACH_API_ENTRY(entry, ENTRY_HIT_CLASS) {
        if (entry != ENTRY_HIT_TAGS) {
            reply_property(request, hit, entry);
        }
    }
    for (size_t i = 0; i < COUNT(hit->tags.words); i++) {
        reply(request, (int32_t)hit->tags.words[i]);
    }
}

static int refuse_field(lua_State *lua) {
    if (lua_type(lua, 2) == LUA_TSTRING && api_find(ENTRY_HIT_CLASS, lua_tostring(lua, 2)) == NONE) {
        refuse_unknown(lua, "field", lua_tostring(lua, 2), names_of_class(ENTRY_HIT_CLASS));
    }
    return 0;
}

static void push_hit(lua_State *lua, ApiRequest *request) {
    lua_newtable(lua);
    EACH_API_ENTRY(entry, ENTRY_HIT_CLASS) {
        if (entry != ENTRY_HIT_TAGS) {
            request_push(lua, request, (ApiIndex)entry);
            lua_setfield(lua, -2, SCRIPT_API[entry].name);
        }
    }
    TagSet tags;
    for (size_t i = 0; i < COUNT(tags.words); i++) {
        tags.words[i] = (uint32_t)request_take(request, 0);
    }
    lua_newtable(lua);
    for (int32_t tag = 0; tag < (int32_t)request->game->tags.count; tag++) {
        if (tags_have(tags, tag)) {
            lua_pushboolean(lua, true);
            lua_setfield(lua, -2, tag_name(request->game, tag));
        }
    }
    lua_setfield(lua, -2, SCRIPT_API[ENTRY_HIT_TAGS].name);
    lua_newtable(lua);
    lua_pushcfunction(lua, refuse_field);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
}

static void push_hits(lua_State *lua, ApiRequest *request) {
    int32_t count = request_take(request, 0);
    push_hit(lua, request);
    if (count == 0) {
        lua_pushboolean(lua, true);
        lua_setfield(lua, -2, SCRIPT_API[ENTRY_HIT_MISSED].name);
    }
    for (int32_t i = 1; i <= count; i++) {
        i == 1 ? lua_pushvalue(lua, -1) : push_hit(lua, request);
        lua_rawseti(lua, -2, i);
    }
}

/* Dealing hits. */

static void inflict_options(ApiRequest *request, const BattleHit *hit) {
    const ApiValue *statuses = request_option(request, ENTRY_OPTION_INFLICTS);
    const ApiValue *chance = request_option(request, ENTRY_OPTION_CHANCE);
    int32_t target = fighter_in(request, hit->target)->id;
    int32_t user = hit->user == NONE ? NONE : fighter_in(request, hit->user)->id;
    for (int32_t i = 0; i < statuses->count && index_of(request, target) != NONE; i++) {
        Infliction infliction = infliction_of(statuses->items[i], index_of(request, user));
        infliction.turns = clampi(request_option(request, ENTRY_OPTION_TURNS)->whole, 0, STATUS_TURNS_MAX);
        infliction.chance = chance->given ? clampi(chance->whole, 0, 100) : 100;
        fighter_inflict(request->sim, index_of(request, target), infliction);
    }
}

static BattleHit land_hit(ApiRequest *request, int32_t user, int32_t target, bool in_beat) {
    Sim *sim = request->sim;
    const ApiValue *amount = &request->arguments[1];
    const ApiValue *power = request_option(request, ENTRY_OPTION_POWER);
    const Effect *effect = in_beat ? &battle_skill(sim->game, &sim->world->battle)->effect : NULL;
    BattleHit hit = in_beat ? beat_hit(sim, target) : hit_of(user, target, 0, (TagSet){0});
    hit.tags = tags_joined(hit.tags, tags_given(request, request_option(request, ENTRY_OPTION_TAGS)));
    hit.tags = effect ? tags_joined(hit.tags, effect_tags(effect)) : hit.tags;
    const ApiValue *blocked = request_option(request, ENTRY_OPTION_BLOCKED);
    if (blocked->given) {
        hit.guard = blocked->whole && fighter_can_block(asker_for(request), target) ? GUARD_BLOCK : GUARD_NONE;
    }
    bool hostile = is_foe(user) != is_foe(target);
    if (hostile && !fighter_in_reach(fighter_in(request, target), hit.tags)) {
        hit.missed = true;
        emit_event(sim, (Event){.kind = EVENT_MISS, .object = NONE, .fighter = target});
    } else if (effect && !amount->given && !power->given) {
        effect_apply(sim, effect, &hit, hostile);
    } else {
        hit.amount = amount->given
                         ? clampi(amount->whole, 0, STAT_MAX)
                         : hit_force(asker_for(request), user, hit.tags) + clampi(power->whole, -STAT_MAX, STAT_MAX);
        /* Code that names a force has already judged the command. */
        hit.failed = false;
        hit_land(sim, &hit);
    }
    if (!hit.missed && hit.guard == GUARD_NONE) {
        inflict_options(request, &hit);
    }
    return hit;
}

void land_hits(ApiRequest *request, int32_t user, bool in_beat) {
    const ApiValue *targets = &request->arguments[0];
    int32_t id = user == NONE ? NONE : fighter_in(request, user)->id;
    reply(request, 0);
    /* Each hit's hooks may move or remove anyone. */
    for (int32_t i = 0; i < targets->count && index_of(request, id) != NONE; i++) {
        int32_t target = index_of(request, targets->items[i]);
        if (target != NONE && is_standing(fighter_in(request, target))) {
            BattleHit hit = land_hit(request, index_of(request, id), target, in_beat);
            reply_hit(request, &hit);
            request->words[0]++;
        }
    }
}

const Binding HIT_BINDINGS[] = {
    {ENTRY_TAG_LIST, .type = &(const ValueType){.what = "tag", .check = check_tags}},
    {ENTRY_TAG_SET, .run = get_tag, .set = set_tag, .set_in = API_IN_AIM | API_IN_HIT,
     .type = &(const ValueType){.what = "tags",
                                .is_handle = true,
                                .keys = &(const ValueType){.what = "tag", .name_of = name_of_tag}}},
    {ENTRY_HIT_RESULT, .type = &(const ValueType){.what = "hit", .push = push_hits}},
    {ENTRY_HIT_CLASS, .type = &(const ValueType){.what = "hit", .is_handle = true}},
    {ENTRY_HIT_USER, .run = get_property},
    {ENTRY_HIT_TARGET, .run = get_property, .set = set_target, .set_in = API_IN_AIM},
    {ENTRY_HIT_AMOUNT, .run = get_property, .set = set_amount, .set_in = API_IN_AIM | API_IN_HIT},
    {ENTRY_HIT_MOVE, .run = get_property},
    {ENTRY_HIT_ITEM, .run = get_property},
    {ENTRY_HIT_BLOCKED, .run = get_property},
    {ENTRY_HIT_SUPER, .run = get_property},
    {ENTRY_HIT_SCORE, .run = get_property},
    {ENTRY_HIT_FAILED, .run = get_property},
    {ENTRY_HIT_WEAK, .run = get_property, .set = set_flag, .set_in = API_IN_AIM | API_IN_HIT},
    {ENTRY_HIT_RESISTED, .run = get_property, .set = set_flag, .set_in = API_IN_AIM | API_IN_HIT},
    {ENTRY_HIT_MISSED, .run = get_property, .set = set_flag, .set_in = API_IN_AIM | API_IN_HIT},
    {ENTRY_HIT_TAGS, .run = get_tags},
    {0},
};
