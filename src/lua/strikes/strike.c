/* Strikes, rays and ropes. */
#include "lua/handles.h"
#include "lua/rows.h"
#include "lua/values.h"
#include "sim/bodies.h"
#include "sim/objects/ropes.h"

#include <string.h>

enum { REACH_MAX = 1000, ROPE_BROWN = 0xC9A063 };

#define ROPE_THICKNESS 0.12F

static uint32_t keep_strike_tag(RowMaker *maker, const Node *node) {
    const char *name = keep_text(maker, node);
    if (!name) {
        return 0;
    }
    if (!*name || name[strspn(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_")]) {
        reader_problem(&maker->reader, node, "'%s' cannot be a tag, which is one word such as 'hammer'", name);
        return 0;
    }
    for (uint32_t tag = 0; tag < STRIKE_TAGS_MAX; tag++) {
        if (tag >= TAG_COUNT && !maker->rows->strike_tags[tag - TAG_COUNT]) {
            maker->rows->strike_tags[tag - TAG_COUNT] = name;
        }
        if (strcmp(tag < TAG_COUNT ? TAG_NAMES[tag] : maker->rows->strike_tags[tag - TAG_COUNT], name) == 0) {
            return 1U << tag;
        }
    }
    reader_problem(&maker->reader, node, "with '%s' the game strikes with more than %d tags of its own", name,
                   STRIKE_TAGS_MAX - TAG_COUNT);
    return 0;
}

uint32_t keep_strike_tags(RowMaker *maker, const Node *node) {
    Node list = node_as_list(node);
    uint32_t tags = 0;
    for (uint32_t i = 0; i < list.count; i++) {
        tags |= keep_strike_tag(maker, &list.items[i]);
    }
    return tags;
}

/* Its own declaration may come before that of whatever strikes it, so this looks through them all. */
static GPtrArray *tags_struck_with(const RowMaker *maker) {
    GPtrArray *names = g_ptr_array_new_null_terminated(TAG_COUNT, NULL, true);
    for (int tag = 0; tag < TAG_COUNT; tag++) {
        g_ptr_array_add(names, (void *)TAG_NAMES[tag]);
    }
    for (guint row = 0; row < maker->declarations->len; row++) {
        const Declaration *declaration = &g_array_index(maker->declarations, Declaration, row);
        Node list = node_as_list(node_get(&declaration->value, "strikes_with"));
        for (uint32_t i = 0; i < list.count; i++) {
            if (list.items[i].kind == NODE_SCALAR) {
                g_ptr_array_add(names, (void *)list.items[i].text);
            }
        }
    }
    return names;
}

void keep_object_tags(RowMaker *maker, const Node *map, ObjectType *type) {
    keep_strike_tags(maker, node_get(map, "strikes_with"));
    const Node *node = node_get(map, "answers_to");
    if (!node) {
        return;
    }
    if (!type->strike) {
        reader_problem(&maker->reader, node, "'answers_to' needs a 'strike' hook");
        return;
    }
    g_autoptr(GPtrArray) known = tags_struck_with(maker);
    const char *const *names = (const char *const *)known->pdata;
    Node list = node_as_list(node);
    for (uint32_t i = 0; i < list.count; i++) {
        const Node *item = &list.items[i];
        if (item->kind == NODE_SCALAR && name_index(names, item->text) < 0) {
            g_autofree char *advice = suggestion(item->text, names);
            reader_problem(&maker->reader, item, "nothing strikes with the tag '%s'%s", item->text, advice);
        }
    }
    type->tags = keep_strike_tags(maker, node);
}

/* The object whose hook is running, or NULL. */
static const Obj *caller(const ApiRequest *request) {
    return request->call->context ? request->call->context->obj : NULL;
}

static float option_or(const ApiRequest *request, ApiIndex key, float otherwise) {
    const ApiValue *value = request_option(request, key);
    return value->given ? value->real : otherwise;
}

static Strike strike_of(const ApiRequest *request) {
    const Player *player = &request->world->player;
    Strike blow = {.by = caller(request)};
    const ApiValue *tags = request_option(request, ENTRY_STRIKE_TAGS);
    for (int32_t i = 0; i < tags->count; i++) {
        blow.tags |= 1U << (uint32_t)tags->items[i];
    }
    bool of_ability = !blow.by && !request->call->replay && !request_option(request, ENTRY_STRIKE_AGAIN)->whole;
    blow.action = of_ability ? player->strike : -1 - (int32_t)(request->world->tick % INT32_MAX);
    blow.size = vec3(option_or(request, ENTRY_STRIKE_WIDTH, 1), option_or(request, ENTRY_STRIKE_HEIGHT, 1),
                     option_or(request, ENTRY_STRIKE_LENGTH, 1));
    blow.along = vunit(vec3(option_or(request, ENTRY_STRIKE_DX, 0), 0, option_or(request, ENTRY_STRIKE_DZ, 0)),
                       blow.by ? vec3(0, 0, 1) : player->heading);
    Vec3 own = blow.by ? blow.by->is->body.pos : player->body.pos;
    Vec3 base = vec3(option_or(request, ENTRY_STRIKE_X, own.x), option_or(request, ENTRY_STRIKE_Y, own.y),
                     option_or(request, ENTRY_STRIKE_Z, own.z));
    blow.middle = vmad(vraise(base, blow.size.y / 2), blow.along, option_or(request, ENTRY_STRIKE_AHEAD, 0));
    return blow;
}

static bool is_reach(float length) {
    return length > 0 && length <= REACH_MAX;
}

static void strike(ApiRequest *request) {
    Strike blow = strike_of(request);
    if (in_battle(request->world)) {
        request->refusal = "trefoil.strike is for the objects of a room, so it cannot be used in a battle";
    } else if (request->call->hook == ENTRY_TYPE_STRIKE) {
        request->refusal = "a strike hook cannot strike, since two objects could strike each other for ever; "
                           "note the blow in the object's state, and strike in its update";
    } else if (!blow.tags) {
        request->refusal = "a strike needs a tag, as in trefoil.strike { \"horn\", ahead = 1 }";
    } else if (!is_reach(blow.size.x) || !is_reach(blow.size.y) || !is_reach(blow.size.z)) {
        request->refusal = "a strike's width, height and length must be more than 0 and at most 1,000";
    } else {
        call_looks_around(request->call);
        Vec3 origin = vmad(blow.middle, blow.along, -option_or(request, ENTRY_STRIKE_AHEAD, 0));
        bool stops = request_option(request, ENTRY_STRIKE_STOPS)->whole;
        reply(request, objects_strike_from(request->sim, &blow, stops ? &origin : NULL));
    }
}

static void cast_ray(ApiRequest *request) {
    Vec3 from = point_given(request, 0);
    Vec3 way = vunit(point_given(request, 3), vec3(0, 0, 0));
    float length = request->arguments[6].real;
    if (vzero(way) || length < 0 || length > REACH_MAX) {
        request->refusal = "a ray needs a direction that is not 0, 0, 0, and a length from 0 to 1,000";
        return;
    }
    call_looks_around(request->call);
    uint32_t tags = request->arguments[7].given ? 1U << (uint32_t)request->arguments[7].whole : 0;
    Hit hit;
    int32_t except = caller(request) ? caller(request)->index : NONE;
    /* The cast is safe, because a ray writes nothing to the World. */
    Sim outside = sim_begin(request->game, (World *)request->world, NULL, NULL);
    if (!ray_cast(request->sim ? request->sim : &outside, from, vscale(way, length), except, tags, &hit)) {
        return;
    }
    float distance = length * hit.contact.time;
    Vec3 end = vmad(from, way, distance);
    reply(request, true);
    reply_float(request, distance);
    for (int i = 0; i < 6; i++) {
        reply_float(request, i < 3 ? end.axis[i] : hit.contact.normal.axis[i - 3]);
    }
    reply(request, hit.obstacle);
    reply(request, hit.obstacle != NONE &&
                       object_tags(request->game, object_def(request->game, request->world, hit.obstacle)) & tags);
}

static void push_ray_hit(lua_State *lua, ApiRequest *request) {
    if (!request_take(request, false)) {
        lua_pushnil(lua);
        return;
    }
    lua_newtable(lua);
    for (int key = ENTRY_RAY_DISTANCE; key <= ENTRY_RAY_NZ; key++) {
        push_word(lua, request->game, &(Field){.type = FIELD_FLOAT}, (uint32_t)request_take(request, 0));
        lua_setfield(lua, -2, SCRIPT_API[key].name);
    }
    int32_t object = request_take(request, NONE);
    if (object != NONE) {
        push_handle(lua, (Handle){HANDLE_OBJECT, object});
        lua_setfield(lua, -2, SCRIPT_API[ENTRY_RAY_OBJECT].name);
    }
    lua_pushboolean(lua, request_take(request, false));
    lua_setfield(lua, -2, SCRIPT_API[ENTRY_RAY_ANSWERS].name);
}

static void draw_rope(ApiRequest *request) {
    const ApiValue *color = request_option(request, ENTRY_ROPE_COLOR);
    Rope rope = {.from = point_given(request, 0),
                 .to = point_given(request, 3),
                 .holder = NONE,
                 .color = color->given ? (uint32_t)color->whole : ROPE_BROWN,
                 .width = option_or(request, ENTRY_ROPE_WIDTH, ROPE_THICKNESS),
                 .beam = request_option(request, ENTRY_ROPE_BEAM)->whole};
    int32_t tip = request_option(request, ENTRY_ROPE_TIP)->whole;
    rope.tip = tip == NONE ? 0 : GAME_ARRAY(request->game, ScriptWord, request->game->scripts.words)[tip].text;
    if (request_option(request, ENTRY_ROPE_HELD)->whole) {
        const Obj *obj = caller(request);
        rope.holder = obj ? obj->index : ACTOR_LEADER;
        rope.from = vsub(rope.from, obj ? obj->is->body.pos : request->world->player.body.pos);
    }
    if (!is_reach(rope.width)) {
        request->refusal = "a rope's width must be more than 0 and at most 1,000";
    } else if (!request->game->layout.ropes) {
        request->refusal = "write trefoil.rope out in full, so that the game keeps room for ropes";
    } else {
        rope_add(request->sim, rope);
    }
}

const Binding STRIKE_BINDINGS[] = {
    {ENTRY_STRIKE_TAG, .type = &(const ValueType){.what = "tag", .name_of = strike_tag_name}},
    {ENTRY_RAY_HIT, .type = &(const ValueType){.what = "hit", .push = push_ray_hit}},
    {ENTRY_STRIKE, .run = strike},
    {ENTRY_RAY, .run = cast_ray},
    {ENTRY_ROPE, .run = draw_rope},
    {0},
};
