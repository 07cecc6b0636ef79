/* How a script changes the way that an object looks and faces. */
#include "sim/objects/appearance.h"

#include "lua/objects/common.h"
#include "lua/sandbox/arithmetic.h"
#include "lua/values.h"
#include "sim/creatures/creature.h"
#include "sim/objects/npc.h"
#include "sim/player/states.h"

/* Names and colours. A reply has a Text, or for a type's name, minus two minus its index. */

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

Text text_given(ApiRequest *request) {
    const char *given = request->arguments->text;
    Text text = given ? script_text(request->game, request->sim->room, given) : 0;
    if (given && *given && !text) {
        request->refusal = "this name must be text that a script has in quotation marks, or a prop of one of the "
                           "room's objects, and not text that is put together";
    }
    return text;
}

static void check_tint(lua_State *lua, int index, const Game *game, const char *name, ApiValue *value) {
    (void)game;
    value->whole = check_color(lua, index, name);
}

static void push_tint(lua_State *lua, ApiRequest *request) {
    lua_pushinteger(lua, request_take(request, 0));
}

/* Appearance. */

Appearance *appearance_to_set(ApiRequest *request) {
    Appearance *appearance = appearance_of(request->sim->world, self_of(request).def);
    if (!appearance) {
        request->refusal = "only an npc, an enemy or an object of a script's type can be changed like this";
    }
    return appearance;
}

/* Until it is turned, it faces the right of the screen, as looks are drawn. A texture lies square. */
float facing_of(const Sim *sim, Obj obj) {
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

void set_facing(Sim *sim, Obj obj, float degrees) {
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

void face_along(Sim *sim, Obj obj, Vec3 way) {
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
        appearance->tint = (uint32_t)value->whole;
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

#define SHOWN .run = get_appearance, .set = set_appearance, .set_in = API_IN_WRITER

const Binding APPEARANCE_BINDINGS[] = {
    {ENTRY_ART_NAME, .type = &(const ValueType){.what = "name", .check = check_text, .push = push_text}},
    {ENTRY_COLOR, .type = &(const ValueType){.what = "colour", .check = check_tint, .push = push_tint}},
    {ENTRY_OBJECT_LOOK, SHOWN},
    {ENTRY_OBJECT_CLIP, SHOWN},
    {ENTRY_OBJECT_TINT, SHOWN},
    {ENTRY_OBJECT_OPACITY, SHOWN},
    {ENTRY_OBJECT_SCALE, SHOWN},
    {ENTRY_OBJECT_ROLL, SHOWN},
    {ENTRY_OBJECT_FACING, SHOWN},
    {ENTRY_OBJECT_VISIBLE, SHOWN},
    {ENTRY_OBJECT_FACE, .run = face},
    {0},
};
