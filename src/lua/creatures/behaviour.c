/* Behaviours as rows, and what their hooks can have a creature do. */
#include "lua/calls.h"
#include "lua/creatures/rules.h"
#include "lua/handles.h"
#include "lua/objects/common.h"
#include "lua/values.h"
#include "sim/objects/enemy.h"

#include <string.h>

#define ARRIVAL 0.05F /* how near a point counts as there */
#define STALL 0.25F   /* a step that gains less than this part of its length is blocked */

enum { SPEED_MAX = 100, GO_WORK = 100 };

static int push_creature(lua_State *lua, Call *call) {
    push_handle(lua, (Handle){HANDLE_OBJECT, call->context->obj->index});
    return 1;
}

static void behave(Sim *sim, Obj creature, Obj part, bool starts) {
    TfContext context = {.sim = sim, .obj = &creature};
    Call call = call_in(&context, API_IN_OBJECT, starts ? ENTRY_BEHAVIOUR_START : ENTRY_BEHAVIOUR_UPDATE);
    call.fields = (OwnFields){&part.type->state, &part.type->props, part.state, part.props};
    machine_call(&call, (HookCall){((const OwnObject *)part.type)->row, push_creature, NULL});
}

static void make_behaviour(RowMaker *maker, const Node *map, uint32_t row) {
    g_auto(FieldList) props = field_list_new();
    g_auto(FieldList) state = field_list_new();
    g_autoptr(GArray) kinds = g_array_new(false, false, sizeof(Field));
    read_props(maker, node_get(map, "props"), &props, kinds);
    read_own_fields(maker, node_get(map, "state"), true, &state);
    TfObjectType own = {.name = keep_text(maker, node_get(map, "name")),
                        .doc = keep_text(maker, node_get(map, "doc")),
                        .props = struct_of(&props),
                        .state = struct_of(&state)};
    OwnObject *object = registry_add_object(&maker->builder, &own);
    if (object) {
        object->row = row;
        give_kinds(maker, map, &object->type, kinds);
        object->type.part_only = true;
        object->type.behave = behave;
        object->type.initial = keep_initial(maker, &state);
    }
}

static int32_t check_self(lua_State *lua) {
    if (handle_at(lua, 1).kind != HANDLE_OBJECT) {
        refuse_call(lua, "call it with a colon, as in self:go()");
    }
    return handle_at(lua, 1).index;
}

static Obj own_creature(lua_State *lua, const Call *call) {
    if (!in_behaviour_of(call, check_self(lua))) {
        refuse_call(lua, "only a behaviour can call this, for its own creature");
    }
    return *call->context->obj;
}

static float check_real(lua_State *lua, int index, const char *name, float max) {
    uint32_t word = check_word(lua, index, &(Field){.name = name, .type = FIELD_FLOAT, .max = max});
    float real = 0;
    memcpy(&real, &word, sizeof real);
    return real;
}

static bool check_truth(lua_State *lua, const char *name) {
    return check_word(lua, 2, &(Field){.name = name, .type = FIELD_BOOL});
}

static Vec3 check_point(lua_State *lua) {
    float x = check_real(lua, 2, "x", 0);
    return vec3(x, 0, check_real(lua, 3, "z", 0));
}

static int go(lua_State *lua, Call *call) {
    Obj obj = own_creature(lua, call);
    Vec3 goal = check_point(lua);
    float speed = check_real(lua, 4, "speed", SPEED_MAX);
    Vec3 way = vflat(vsub(goal, obj.is->body.pos));
    float before = vlength(way);
    float stride = minf(speed * TICK_SECONDS, before);
    sandbox_charge(lua, GO_WORK);
    if (before > ARRIVAL && speed > 0) {
        creature_face(call->sim, obj, way);
        creature_walk(call->sim, obj, way, stride / TICK_SECONDS);
    }
    float after = vlength(vflat(vsub(goal, obj.is->body.pos)));
    lua_pushboolean(lua, after <= ARRIVAL);
    lua_pushboolean(lua, after > ARRIVAL && before - after <= STALL * stride);
    return 2;
}

static int burrow(lua_State *lua, Call *call) {
    Mind *mind = mind_of(call->sim, own_creature(lua, call));
    mind->buried = check_truth(lua, "under");
    return 0;
}

static int attack(lua_State *lua, Call *call) {
    Mind *mind = mind_of(call->sim, own_creature(lua, call));
    mind->attacking = check_truth(lua, "attacking");
    return 0;
}

static int meet(lua_State *lua, Call *call) {
    Obj obj = object_get(call->sim, check_self(lua));
    bool ambush = !lua_isnoneornil(lua, 2) && check_truth(lua, "ambush");
    if (call->hook == ENTRY_OVERWORLD_MEET) {
        refuse_call(lua, "the hook 'meet' cannot begin another meeting");
    }
    bool able = obj.type == &ENEMY && !(ambush && ((const EnemyState *)obj.state)->dizzy > 0);
    lua_pushboolean(lua, able && enemy_meet(call->sim, obj, ambush));
    return 1;
}

const Binding CREATURE_BINDINGS[] = {
    {ENTRY_BEHAVIOUR, .make = make_behaviour},
    {ENTRY_CREATURE_GO, .raw = go},
    {ENTRY_CREATURE_BURROW, .raw = burrow},
    {ENTRY_CREATURE_ATTACK, .raw = attack},
    {ENTRY_CREATURE_MEET, .raw = meet},
    {ENTRY_OVERWORLD, .make = make_overworld},
    {ENTRY_WORN, .run = count_worn},
    {ENTRY_OBJECTS_OF_TYPE, .raw = find_all},
    {0},
};
