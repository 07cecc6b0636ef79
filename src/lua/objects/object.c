/* What a script can sense through an object's handle, and how objects come and go. */
#include "document/reader.h"
#include "lua/handles.h"
#include "lua/objects/common.h"
#include "lua/replay.h"
#include "lua/values.h"
#include "sim/bodies.h"
#include "sim/creatures/creature.h"
#include "sim/objects/appearance.h"
#include "sim/player/states.h"

#include <string.h>

enum { NEAR_MOST = 64, NESTING_MAX = 8 };

/* A step may hold a handle while the party changes rooms. */
static bool find_object(ApiRequest *request) {
    return (uint32_t)request->handle < world_room(request->game, request->world)->objects.count;
}

/* Sensing. */

static void get_fact(ApiRequest *request) {
    Obj obj = self_of(request);
    const Body *leader = &request->world->player.body;
    switch (request->entry) {
    case ENTRY_OBJECT_TYPE:
        reply(request, -2 - obj.def->type);
        return;
    case ENTRY_OBJECT_REMOVED:
        reply(request, object_is_removed(request->sim, obj));
        return;
    case ENTRY_OBJECT_SIZE:
    case ENTRY_OBJECT_HOME:
        reply_point(request, request->entry == ENTRY_OBJECT_SIZE ? obj.def->size : obj.def->at);
        return;
    case ENTRY_OBJECT_GROUNDED:
        reply(request, obj.is->body.grounded != 0);
        break;
    case ENTRY_OBJECT_RIDDEN:
        reply(request, leader->ground == obj.index);
        break;
    default:
        reply_float(request, box_gap(obj_box(obj), (Box){leader->pos, leader->pos}));
    }
    call_looks_around(request->call);
}

static void list_near(ApiRequest *request) {
    Sim *sim = request->sim;
    Box box = obj_box(self_of(request));
    float radius = request->arguments[0].real;
    const char *only = request->arguments[1].text;
    IdList near;
    sim_objects_near(sim, box_grow(box, maxf(radius, 0)), &near);
    int32_t found[NEAR_MOST + 1];
    float gaps[NEAR_MOST + 1];
    int32_t count = 0;
    for (uint32_t i = 0; i < near.count; i++) {
        Obj other = object_get(sim, near.ids[i]);
        float gap = box_gap(box, obj_box(other));
        if (other.index == request->self || gap > radius || (only && strcmp(other.type->name, only) != 0)) {
            continue;
        }
        int32_t at = count;
        for (; at > 0 && (gap < gaps[at - 1] || (gap == gaps[at - 1] && other.index < found[at - 1])); at--) {
            found[at] = found[at - 1];
            gaps[at] = gaps[at - 1];
        }
        found[at] = other.index;
        gaps[at] = gap;
        count = MIN(count + 1, NEAR_MOST);
    }
    reply(request, count);
    for (int32_t i = 0; i < count; i++) {
        reply(request, found[i]);
    }
    call_is_unforeseen(request->call);
}

/* Coming and going. */

static void remove_object(ApiRequest *request) {
    if (appearance_to_set(request)) {
        object_set_gone(request->sim, self_of(request), true);
    }
}

/* An object's `start` may spawn another. */
static const char *nesting_refusal(const Sim *sim) {
    return sim->hook_depth < NESTING_MAX ? NULL : "objects that spawn others as they start can be nested 8 deep";
}

static void begin_anew(Sim *sim, Obj obj) {
    sim->hook_depth++;
    object_begin(sim, obj);
    sim->hook_depth--;
}

static void restore(ApiRequest *request) {
    Obj obj = self_of(request);
    request->refusal = nesting_refusal(request->sim);
    if (appearance_to_set(request) && !request->refusal && object_is_removed(request->sim, obj)) {
        object_renew(request->sim, obj, point_given(request, 0));
        begin_anew(request->sim, obj);
        reply(request, true);
    }
}

static const char *name_of_pooled(const Game *game, int32_t index) {
    const ObjectType *type = NULL;
    for (int32_t i = (int32_t)BUILT_IN_OBJECT_COUNT; (type = object_type(game, i)); i++) {
        if (type->pool && index-- == 0) {
            return type->name;
        }
    }
    return NULL;
}

static int32_t check_pooled_type(lua_State *lua, const Game *game) {
    const char *name = luaL_checkstring(lua, 1);
    const ObjectType *type = NULL;
    for (int32_t i = (int32_t)BUILT_IN_OBJECT_COUNT; (type = object_type(game, i)); i++) {
        if (strcmp(type->name, name) == 0) {
            if (!type->pool) {
                refuse_call(lua, "'%s' cannot be spawned until its type has a pool, as in 'pool = 4'", name);
            }
            return i;
        }
    }
    GPtrArray *known = g_ptr_array_new();
    for (int32_t i = 0; (type = object_type(game, i)); i++) {
        if (type->pool) {
            g_ptr_array_add(known, (void *)type->name);
        }
    }
    refuse_unknown(lua, "type with a pool", name, known);
}

static void check_state(lua_State *lua, int index, const Record *record, uint32_t *words) {
    luaL_checktype(lua, index, LUA_TTABLE);
    int keys = lua_gettop(lua) + 1;
    for (int i = 1, count = sandbox_keys(lua, index); i <= count; i++) {
        const char *name = lua_rawgeti(lua, keys, i) == LUA_TSTRING ? lua_tostring(lua, -1) : "";
        const Field *field = record_field(record, name);
        if (!field) {
            GPtrArray *known = g_ptr_array_new();
            EACH_FIELD (other, record) {
                g_ptr_array_add(known, (void *)other->name);
            }
            refuse_unknown(lua, "field of state", name, known);
        }
        lua_rawget(lua, index);
        words[field->offset / sizeof *words] = check_word(lua, keys + 1, field);
        lua_settop(lua, keys);
    }
}

static int spawn(lua_State *lua, Call *call) {
    static const char *const AXES[] = {"x", "y", "z"};
    int32_t which = check_pooled_type(lua, call->game);
    const ObjectType *type = object_type(call->game, which);
    lua_settop(lua, 5);
    Vec3 at;
    for (int axis = 0; axis < 3; axis++) {
        at.axis[axis] = check_real(lua, 2 + axis, AXES[axis]);
    }
    uint32_t state[TF_STRUCT_MAX / sizeof(uint32_t)] = {0};
    object_init_state(type, state);
    if (!lua_isnil(lua, 5)) {
        check_state(lua, 5, &type->state, state);
    }
    Sim *sim = call->sim;
    int32_t index = replaying(call) || in_battle(call->world) ? NONE : pool_spare(sim, which);
    if (index != NONE) {
        if (nesting_refusal(sim)) {
            sandbox_fail(lua, nesting_refusal(sim));
        }
        Obj obj = object_get(sim, index);
        object_renew(sim, obj, at);
        memcpy(obj.state, state, type->state.size);
        begin_anew(sim, obj);
    }
    push_typed(lua, call->game, ENTRY_OBJECT_CLASS, (int32_t)answer(call, (uint32_t)index));
    return 1;
}

/* The room. */

static void send_back(ApiRequest *request) {
    Sim *sim = request->sim;
    const Obj *obj = request->call->context ? request->call->context->obj : NULL;
    /* An event may drop the leader into a hazard, whose `touch` then runs. */
    if (!sim->quiet && (in_field(sim) || request->call->hook == ENTRY_TYPE_TOUCH)) {
        bool splash = request->arguments->whole;
        emit_event(sim, (Event){.kind = splash ? EVENT_SPLASH : EVENT_HURT,
                                .object = splash || !obj ? NONE : obj->index,
                                .at = sim->world->player.body.pos});
        player_respawn(sim);
    }
}

static void is_underground(ApiRequest *request) {
    reply(request, leader_is(request->world, IS_DIGGING));
}

static void set_battle_theme(ApiRequest *request) {
    *WORLD_AT(request->sim->world, Text, request->game->layout.battle_theme) = text_given(request);
}

const Binding OBJECTS_BINDINGS[] = {
    {ENTRY_OBJECT, .make = make_object},
    {ENTRY_POOLED_TYPE, .type = &(const ValueType){.what = "type with a pool", .name_of = name_of_pooled}},
    {ENTRY_SPAWN, .raw = spawn},
    {ENTRY_SEND_BACK, .run = send_back},
    {ENTRY_LEADER_UNDERGROUND, .run = is_underground},
    {ENTRY_BATTLE_THEME, .run = set_battle_theme},
    {ENTRY_OBJECT_CLASS, .type = &(const ValueType){.what = "object", .is_handle = true, .find = find_object}},
    {ENTRY_OBJECT_TYPE, .run = get_fact},
    {ENTRY_OBJECT_GROUNDED, .run = get_fact},
    {ENTRY_OBJECT_RIDDEN, .run = get_fact},
    {ENTRY_OBJECT_SIZE, .run = get_fact},
    {ENTRY_OBJECT_HOME, .run = get_fact},
    {ENTRY_OBJECT_DISTANCE, .run = get_fact},
    {ENTRY_OBJECT_NEAR, .run = list_near},
    {ENTRY_OBJECT_REMOVE, .run = remove_object},
    {ENTRY_OBJECT_RESTORE, .run = restore},
    {ENTRY_OBJECT_REMOVED, .run = get_fact},
    {0},
};
