/* What a script can do with an object's handle. */
#include "document/reader.h"
#include "lua/handles.h"
#include "lua/objects/common.h"
#include "lua/replay.h"
#include "lua/sandbox/arithmetic.h"
#include "lua/values.h"
#include "sim/bodies.h"
#include "sim/creatures/creature.h"
#include "sim/objects/appearance.h"
#include "sim/objects/npc.h"
#include "sim/player/states.h"

#include <string.h>

#define SPEED_MAX 1000.0F /* units a second */

enum { NEAR_MOST = 64, NESTING_MAX = 8 };

/* A step may hold a handle while the party changes rooms. */
static bool find_object(ApiRequest *request) {
    return (uint32_t)request->handle < world_room(request->game, request->world)->objects.count;
}

static Obj self_of(const ApiRequest *request) {
    return object_get(request->sim, request->self);
}

static void reply_float(ApiRequest *request, float real) {
    int32_t word = 0;
    memcpy(&word, &real, sizeof word);
    reply(request, word);
}

static Vec3 point_given(const ApiRequest *request) {
    return vec3(request->arguments[0].real, request->arguments[1].real, request->arguments[2].real);
}

/* Names. A reply has a Text, or for a type's name, minus two minus its index. */

static void check_text(lua_State *lua, int index, const Game *game, const char *name, ApiValue *value) {
    (void)game;
    if (lua_type(lua, index) != LUA_TSTRING) {
        refuse_call(lua, "'%s' must be text, not a %s", name, luaL_typename(lua, index));
    }
    value->text = lua_tostring(lua, index);
}

static void push_text(lua_State *lua, ApiRequest *request) {
    int32_t word = request_take(request, 0);
    lua_pushstring(lua, word > 0   ? game_text(request->game, (Text)word)
                        : word < 0 ? object_type(request->game, -2 - word)->name
                                   : NULL);
}

static Text text_given(ApiRequest *request) {
    const char *given = request->arguments->text;
    Text text = given ? script_text(request->game, request->sim->room, given) : 0;
    if (given && *given && !text) {
        request->refusal = "this name must be text that a script has in quotation marks, or a prop of one of the "
                           "room's objects, and not text that is put together";
    }
    return text;
}

/* Appearance. */

static Appearance *appearance_to_set(ApiRequest *request) {
    Appearance *appearance = appearance_of(request->sim->world, self_of(request).def);
    if (!appearance) {
        request->refusal = "only an npc, an enemy or an object of a script's type can be changed like this";
    }
    return appearance;
}

/* Until it is turned, it faces the right of the screen, as looks are drawn. A texture lies square. */
static float facing_of(const Sim *sim, Obj obj) {
    const Mind *mind = mind_read(sim->game, sim->world, obj.def);
    if (mind) {
        return fmodf((float)(arithmetic_atan2(mind->heading.x, mind->heading.z) * (180 / G_PI)) + 360, 360);
    }
    const Appearance *appearance = appearance_read(sim->world, obj.def);
    const Pose *pose = npc_pose(sim->game, sim->world, obj.index);
    return appearance->has_facing || obj.type->texture
               ? appearance->facing
               : fmodf(sim->room->view.yaw + (pose && pose->left ? 630.0F : 450.0F), 360);
}

static void set_facing(Sim *sim, Obj obj, float degrees) {
    if (mind_of(sim, obj)) {
        creature_face(sim, obj, yaw_direction(fmodf(degrees, 360)));
        return;
    }
    Appearance *appearance = appearance_of(sim->world, obj.def);
    if (appearance) {
        float turned = fmodf(degrees, 360) + 0.0F;
        appearance->facing = turned < 0 ? fmodf(turned + 360, 360) : turned;
        appearance->has_facing = true;
    }
    if (npc_pose(sim->game, sim->world, obj.index)) {
        pose_face(sim->world, obj.state, yaw_direction(degrees));
    }
}

static void face_along(Sim *sim, Obj obj, Vec3 way) {
    if (!vzero(vflat(way))) {
        set_facing(sim, obj, (float)(arithmetic_atan2(way.x, way.z) * (180 / G_PI)));
    }
}

static void get_appearance(ApiRequest *request) {
    Obj obj = self_of(request);
    const Appearance *appearance = appearance_read(request->world, obj.def);
    call_is_unforeseen(request->call);
    switch (request->entry) {
    case ENTRY_OBJECT_LOOK:
        reply(request, (int32_t)(appearance->look ? appearance->look : obj.def->look));
        break;
    case ENTRY_OBJECT_CLIP:
        reply(request, (int32_t)appearance->clip);
        break;
    case ENTRY_OBJECT_TINT:
        reply(request, (int32_t)appearance->tint);
        break;
    case ENTRY_OBJECT_VISIBLE:
        reply(request, !appearance->hidden);
        break;
    case ENTRY_OBJECT_FACING:
        reply_float(request, facing_of(request->sim, obj));
        break;
    default:
        reply_float(request, request->entry == ENTRY_OBJECT_OPACITY ? appearance->opacity
                             : request->entry == ENTRY_OBJECT_SCALE ? appearance->scale
                                                                    : appearance->roll);
    }
}

static void set_appearance(ApiRequest *request) {
    const ApiValue *value = request->arguments;
    Appearance *appearance = appearance_to_set(request);
    if (!appearance) {
        return;
    }
    switch (request->entry) {
    case ENTRY_OBJECT_LOOK:
        appearance->look = text_given(request);
        break;
    case ENTRY_OBJECT_CLIP:
        appearance->clip = text_given(request);
        break;
    case ENTRY_OBJECT_TINT:
        if ((uint32_t)value->whole > USUAL_APPEARANCE.tint) {
            request->refusal = "'tint' must be a colour from 0x000000 to 0xFFFFFF";
        } else {
            appearance->tint = (uint32_t)value->whole;
        }
        break;
    case ENTRY_OBJECT_OPACITY:
        appearance->opacity = clampf(value->real, 0, 1);
        break;
    case ENTRY_OBJECT_SCALE:
        appearance->scale = clampf(value->real, 0, 100);
        break;
    case ENTRY_OBJECT_ROLL:
        appearance->roll = value->real;
        break;
    case ENTRY_OBJECT_FACING:
        set_facing(request->sim, self_of(request), value->real);
        break;
    default:
        appearance->hidden = !value->whole;
    }
}

static void face(ApiRequest *request) {
    if (appearance_to_set(request)) {
        Obj obj = self_of(request);
        Vec3 point = vec3(request->arguments[0].real, 0, request->arguments[1].real);
        face_along(request->sim, obj, vsub(point, obj.is->body.pos));
    }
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
        for (int axis = 0; axis < 3; axis++) {
            reply_float(request, (request->entry == ENTRY_OBJECT_SIZE ? obj.def->size : obj.def->at).axis[axis]);
        }
        return;
    case ENTRY_OBJECT_GROUNDED:
        reply(request, obj.is->body.grounded != 0);
        break;
    case ENTRY_OBJECT_RISE:
        reply_float(request, obj.is->body.rise);
        break;
    case ENTRY_OBJECT_RIDDEN:
        reply(request, leader->ground == obj.index);
        break;
    default:
        reply_float(request, box_gap(obj_box(obj), (Box){leader->pos, leader->pos}));
    }
    call_is_unforeseen(request->call);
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

/* Moving. */

static bool may_move(ApiRequest *request) {
    const Obj *own = request->call->context ? request->call->context->obj : NULL;
    if (!own || own->index != request->self) {
        request->refusal = "only an object's own hooks can move it; set a flag that it watches";
    } else if (!(own->type->traits & TRAIT_MOVES)) {
        request->refusal = "only an object whose type has 'moves = true' can move";
    }
    call_is_unforeseen(request->call);
    return !request->refusal && own->is->present && !own->is->trapped;
}

void catch_fallen(Sim *sim, Obj obj) {
    if (obj.is->body.pos.y >= sim->room->fall_limit) {
        return;
    }
    if (object_is_pooled(obj)) {
        object_set_gone(sim, obj, true);
    } else {
        object_teleport(sim, obj, obj.def->at);
    }
}

static void travel(ApiRequest *request) {
    bool flies = request->entry == ENTRY_OBJECT_FLY;
    Vec3 velocity = flies ? point_given(request) : vec3(request->arguments[0].real, 0, request->arguments[1].real);
    if (vlength(velocity) > SPEED_MAX) {
        request->refusal = "an object can move at up to 1,000 units a second";
        return;
    }
    if (!may_move(request)) {
        return;
    }
    Obj obj = self_of(request);
    Move move = falling(request->sim);
    move.walk = vscale(vflat(velocity), TICK_SECONDS);
    move.hover = flies;
    move.climb = velocity.y * TICK_SECONDS;
    float height = obj.is->body.pos.y + move.climb;
    Moved moved = object_move(request->sim, obj, &move);
    request->call->context->moved = true;
    if (mind_of(request->sim, obj)) {
        mind_of(request->sim, obj)->stepped = true;
    }
    face_along(request->sim, obj, velocity);
    Vec3 pos = obj.is->body.pos;
    reply(request, !moved.blocked && !(flies && fabsf(pos.y - height) > slop_at(pos)));
    catch_fallen(request->sim, obj);
}

static void set_rise(ApiRequest *request) {
    if (may_move(request)) {
        body_launch(&self_of(request).is->body, clampf(request->arguments->real, -SPEED_MAX, SPEED_MAX));
    }
}

static void turn(ApiRequest *request) {
    if (may_move(request)) {
        Obj obj = self_of(request);
        set_facing(request->sim, obj, facing_of(request->sim, obj) + request->arguments->real);
        object_turn_riders(request->sim, obj, request->arguments->real);
    }
}

static void place(ApiRequest *request) {
    Obj obj = self_of(request);
    Vec3 to = point_given(request);
    if (may_move(request) && !(obj.is->solid && body_within(request->sim, box_at(to, obj.def->size), obj.index))) {
        object_teleport(request->sim, obj, to);
        reply(request, true);
    }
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
        object_renew(request->sim, obj, point_given(request));
        begin_anew(request->sim, obj);
        reply(request, true);
    }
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
        uint32_t word = check_word(lua, 2 + axis, &(Field){.name = AXES[axis], .type = FIELD_FLOAT});
        memcpy(&at.axis[axis], &word, sizeof word);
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

#define SHOWN .run = get_appearance, .set = set_appearance, .set_in = API_IN_WRITER

const Binding OBJECTS_BINDINGS[] = {
    {ENTRY_OBJECT, .make = make_object},
    {ENTRY_SPAWN, .raw = spawn},
    {ENTRY_SEND_BACK, .run = send_back},
    {ENTRY_LEADER_UNDERGROUND, .run = is_underground},
    {ENTRY_BATTLE_THEME, .run = set_battle_theme},
    {ENTRY_ART_NAME, .type = &(const ValueType){.what = "name", .check = check_text, .push = push_text}},
    {ENTRY_OBJECT_CLASS, .type = &(const ValueType){.what = "object", .is_handle = true, .find = find_object}},
    {ENTRY_OBJECT_TYPE, .run = get_fact},
    {ENTRY_OBJECT_LOOK, SHOWN},
    {ENTRY_OBJECT_CLIP, SHOWN},
    {ENTRY_OBJECT_TINT, SHOWN},
    {ENTRY_OBJECT_OPACITY, SHOWN},
    {ENTRY_OBJECT_SCALE, SHOWN},
    {ENTRY_OBJECT_ROLL, SHOWN},
    {ENTRY_OBJECT_FACING, SHOWN},
    {ENTRY_OBJECT_VISIBLE, SHOWN},
    {ENTRY_OBJECT_GROUNDED, .run = get_fact},
    {ENTRY_OBJECT_RISE, .run = get_fact, .set = set_rise, .set_in = API_IN_OBJECT},
    {ENTRY_OBJECT_RIDDEN, .run = get_fact},
    {ENTRY_OBJECT_SIZE, .run = get_fact},
    {ENTRY_OBJECT_HOME, .run = get_fact},
    {ENTRY_OBJECT_WALK, .run = travel},
    {ENTRY_OBJECT_FLY, .run = travel},
    {ENTRY_OBJECT_FACE, .run = face},
    {ENTRY_OBJECT_TURN, .run = turn},
    {ENTRY_OBJECT_PLACE, .run = place},
    {ENTRY_OBJECT_DISTANCE, .run = get_fact},
    {ENTRY_OBJECT_NEAR, .run = list_near},
    {ENTRY_OBJECT_REMOVE, .run = remove_object},
    {ENTRY_OBJECT_RESTORE, .run = restore},
    {ENTRY_OBJECT_REMOVED, .run = get_fact},
    {0},
};
