/* Behaviours as rows, and what their hooks can have a creature do. */
#include "lua/calls.h"
#include "lua/creatures/rules.h"
#include "lua/handles.h"
#include "lua/objects/common.h"
#include "sim/objects/enemy.h"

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

static void get_stance(ApiRequest *request) {
    const Mind *mind = mind_of(request->sim, self_of(request));
    call_is_unforeseen(request->call);
    reply(request, mind && (request->entry == ENTRY_CREATURE_UNDERGROUND ? mind->buried : mind->attacking));
}

static void set_stance(ApiRequest *request) {
    if (!in_behaviour_of(request->call, request->self)) {
        request->refusal = "only a behaviour can set this, for its own creature";
        return;
    }
    Mind *mind = mind_of(request->sim, self_of(request));
    *(request->entry == ENTRY_CREATURE_UNDERGROUND ? &mind->buried : &mind->attacking) = request->arguments->whole;
}

static void meet(ApiRequest *request) {
    Obj obj = self_of(request);
    bool ambush = request->arguments->whole;
    if (request->call->hook == ENTRY_OVERWORLD_MEET) {
        request->refusal = "the hook 'meet' cannot begin another meeting";
        return;
    }
    bool able = obj.type == &ENEMY && !(ambush && ((const EnemyState *)obj.state)->dizzy > 0);
    reply(request, able && enemy_meet(request->sim, obj, ambush));
}

const Binding CREATURE_BINDINGS[] = {
    {ENTRY_BEHAVIOUR, .make = make_behaviour},
    {ENTRY_CREATURE_UNDERGROUND, .run = get_stance, .set = set_stance, .set_in = API_IN_OBJECT},
    {ENTRY_CREATURE_ATTACKING, .run = get_stance, .set = set_stance, .set_in = API_IN_OBJECT},
    {ENTRY_CREATURE_MEET, .run = meet},
    {ENTRY_OVERWORLD, .make = make_overworld},
    {ENTRY_WORN, .run = count_worn},
    {ENTRY_OBJECTS_OF_TYPE, .raw = find_all},
    {0},
};
