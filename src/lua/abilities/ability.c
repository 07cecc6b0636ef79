/* A script's abilities: their rows, the calls of their hooks, and the handles `self` and `trefoil.leader`. */
#include "lua/battle/common.h"
#include "lua/calls.h"
#include "lua/objects/common.h"
#include "lua/signature.h"
#include "sim/abilities/use.h"

/* Hooks. */

static int push_self(lua_State *lua, Call *call) {
    push_typed(lua, call->game, ENTRY_ABILITY_CLASS, ability_index(call->game, &call->context->ability->type));
    return 1;
}

/* One that fails in every tick would never end. */
static void call_hook(TfContext *context, ApiIndex hook) {
    Call call = call_in(context, API_IN_ABILITY, hook);
    context->sim->events->scripted = true;
    if (machine_call(&call, (HookCall){context->ability->row, push_self, NULL}) != SANDBOX_DONE) {
        tf_finish(context);
    }
}

static void start_hook(TfContext *context, void *state) {
    (void)state;
    call_hook(context, ENTRY_ABILITY_START);
}

static void update_hook(TfContext *context, void *state) {
    (void)state;
    call_hook(context, ENTRY_ABILITY_UPDATE);
}

static void release_hook(TfContext *context, void *state) {
    (void)state;
    call_hook(context, ENTRY_ABILITY_RELEASE);
}

static int push_nothing(lua_State *lua, Call *call) {
    (void)lua, (void)call;
    return 0;
}

static const char *const ENGINE_REFUSALS[] = {"airborne", "no_footing", "descending", "locked", "not_now", NULL};

/* The result counts from 1: the ability's own refusals, and then the engine's. */
static void take_refusal(lua_State *lua, Call *call) {
    if (!lua_toboolean(lua, -1)) {
        return;
    }
    if (lua_type(lua, -1) != LUA_TSTRING) {
        refuse_call(lua, "'refuse' returns a name from 'refusals', or nothing, not a %s", luaL_typename(lua, -1));
    }
    const OwnAbility *ability = call->context->ability;
    GPtrArray *known = g_ptr_array_new();
    for (uint32_t i = 0; i < ability->refusal_count; i++) {
        g_ptr_array_add(known, (void *)ability->refusals[i].name);
    }
    for (const char *const *name = ENGINE_REFUSALS; *name; name++) {
        g_ptr_array_add(known, (void *)*name);
    }
    guint index = 0;
    if (!g_ptr_array_find_with_equal_func(known, lua_tostring(lua, -1), g_str_equal, &index)) {
        refuse_unknown(lua, "refusal", lua_tostring(lua, -1), known);
    }
    g_ptr_array_unref(known);
    call->result = (int32_t)index + 1;
}

static const char *refuse_hook(TfContext *context) {
    const OwnAbility *ability = context->ability;
    Call call = call_in(context, API_IN_QUESTION, ENTRY_ABILITY_REFUSE);
    if (machine_call(&call, (HookCall){ability->row, push_nothing, take_refusal}) != SANDBOX_DONE) {
        return "not_now";
    }
    uint32_t index = (uint32_t)call.result - 1;
    return !call.result                     ? NULL
           : index < ability->refusal_count ? ability->refusals[index].text
                                            : ENGINE_REFUSALS[index - ability->refusal_count];
}

/* Rows. */

static const char *const GESTURES[] = {
    [TF_TAP] = "tap", [TF_SECOND_PRESS] = "second_press", [TF_HOLD] = "hold", [TF_AIR_JUMP] = "air_jump", NULL};

typedef struct AbilityKeys {
    int32_t gesture, window, air_uses, ticks;
    float reach;
    Bool partner, stands, passive, gathers;
} AbilityKeys;

static const Field KEYS[] = {
    {PROP(AbilityKeys, gesture, CHOICE), .choices = GESTURES},
    {PROP(AbilityKeys, window, INT), .min = 1, .max = 600},
    {PROP(AbilityKeys, air_uses, INT), .min = 1, .max = 999},
    {PROP(AbilityKeys, ticks, INT), .min = 1, .max = 36000},
    {PROP(AbilityKeys, reach, FLOAT), .max = 100},
    {PROP(AbilityKeys, partner, BOOL)},
    {PROP(AbilityKeys, stands, BOOL)},
    {PROP(AbilityKeys, passive, BOOL)},
    {PROP(AbilityKeys, gathers, BOOL)},
};

static void keep_refusals(RowMaker *maker, const Node *map, OwnAbility *ability) {
    if (!map || !map->count) {
        return;
    }
    if (map->kind != NODE_MAP) {
        reader_problem(&maker->reader, map, "each of 'refusals' needs a name, as in {tired = \"Too tired.\"}");
        return;
    }
    AbilityRefusal *refusals = registry_allocate(&maker->builder, map->count * sizeof *refusals);
    for (uint32_t i = 0; i < map->count; i++) {
        refusals[i] = (AbilityRefusal){keep_text(maker, node_key(map, i)), keep_text(maker, node_value(map, i))};
    }
    ability->refusals = refusals;
    ability->refusal_count = map->count;
}

static void make_ability(RowMaker *maker, const Node *map, uint32_t row) {
    g_auto(FieldList) state = field_list_new();
    read_own_fields(maker, node_get(map, "state"), true, &state);
    AbilityKeys keys = {0};
    read_given_fields(&maker->reader, map, "an ability", &(Record){RECORD(AbilityKeys, KEYS)}, &keys);
    TfAbilityType own = {.name = keep_text(maker, node_get(map, "name")),
                         .title = keep_text(maker, node_get(map, "title")),
                         .hint = keep_text(maker, node_get(map, "hint")),
                         .after = keep_text(maker, node_get(map, "after")),
                         .clip = keep_text(maker, node_get(map, "clip")),
                         .look = keep_text(maker, node_get(map, "look")),
                         .gesture = (TfGesture)MAX(keys.gesture, 0),
                         .window = keys.window,
                         .air_uses = keys.air_uses,
                         .ticks = keys.ticks,
                         .strikes_with = keep_strike_tags(maker, node_get(map, "strikes_with")),
                         .reach = keys.reach,
                         .partner = keys.partner,
                         .stands = keys.stands,
                         .passive = keys.passive,
                         .gathers = keys.gathers,
                         .state = struct_of(&state),
                         .refuse = node_get(map, "refuse") ? refuse_hook : NULL,
                         .start = node_get(map, "start") ? start_hook : NULL,
                         .update = node_get(map, "update") ? update_hook : NULL,
                         .release = node_get(map, "release") ? release_hook : NULL};
    OwnAbility *ability = registry_add_ability(&maker->builder, &own);
    if (ability) {
        ability->row = row;
        ability->initial = keep_initial(maker, &state);
        keep_refusals(maker, node_get(map, "refusals"), ability);
    }
}

/* `self`. */

static bool find_use(ApiRequest *request) {
    return ability_in_use(request->game, request->world) == ability_type(request->game, request->handle);
}

static const Record *own_fields(const Game *game, int32_t handle) {
    return &((const OwnAbility *)ability_type(game, handle))->state;
}

static const int32_t *own_state(const ApiRequest *request) {
    return use_state(request->game, request->world);
}

static void get_age(ApiRequest *request) {
    reply(request, request->call->context->age);
}

static void reply_member(ApiRequest *request, int32_t place) {
    reply(request, (int32_t)game_member(request->game, request->world->party.order[place])->name);
}

static void get_user(ApiRequest *request) {
    reply_member(request, use_of(request->sim)->place);
}

static void place_look(ApiRequest *request) {
    AbilityUse *use = use_of(request->sim);
    use->placed = true;
    use->at = point_given(request, 0);
}

static void finish(ApiRequest *request) {
    tf_finish(request->call->context);
}

static void is_held(ApiRequest *request) {
    reply(request, held(request->sim, (TfKey)request->arguments->whole));
}

/* The buttons have had their turn by now, and have refused what a busy leader cannot do. */
static void was_pressed(ApiRequest *request) {
    TfKey key = (TfKey)request->arguments->whole;
    bool was = request->world->input.pressed & TF_BIT(key) && request->world->player.age > 0;
    if (was) {
        request->sim->events->refused[key] = NULL;
    }
    reply(request, was);
}

static const char *name_of_input(const Game *game, int32_t key) {
    (void)game;
    return name_among(KEY_NAMES, key);
}

/* Looks and clips. */

static Text *picture_of(const ApiRequest *request) {
    AbilityUse *use = (AbilityUse *)use_read(request->game, request->world);
    return !use                                  ? NULL
           : request->entry == ENTRY_LEADER_LOOK ? &use->look
           : request->entry == ENTRY_LEADER_CLIP ? &use->clip
                                                 : &use->held_look;
}

static void get_picture(ApiRequest *request) {
    reply(request, picture_of(request) ? (int32_t)*picture_of(request) : 0);
}

static void set_picture(ApiRequest *request) {
    Text name = text_given(request);
    if (picture_of(request)) {
        *picture_of(request) = name;
    }
}

/* The leader. */

static void get_vector(ApiRequest *request) {
    const Player *player = &request->world->player;
    Vec3 vector = request->entry == ENTRY_LEADER_POSITION  ? player->body.pos
                  : request->entry == ENTRY_LEADER_HEADING ? player->heading
                                                           : player->velocity;
    /* The solver chooses which way the leader faces only as it begins an ability. */
    bool known = request->entry == ENTRY_LEADER_POSITION || request->call->where == API_IN_ABILITY;
    (known ? call_looks_around : call_is_unforeseen)(request->call);
    reply_point(request, vector);
}

static void get_grounded(ApiRequest *request) {
    call_looks_around(request->call);
    reply(request, request->world->player.body.grounded);
}

static void get_blocked(ApiRequest *request) {
    const AbilityUse *use = use_read(request->game, request->world);
    reply(request, use && use->blocked);
}

static void get_member(ApiRequest *request) {
    reply_member(request, 0);
}

static void get_visible(ApiRequest *request) {
    reply(request, !leader_is(request->world, IS_UNSEEN | IS_DIGGING));
}

static void set_visible(ApiRequest *request) {
    tf_leader_set(request->call->context, TF_LEADER_VISIBLE, (float)request->arguments->whole);
}

static void get_number(ApiRequest *request) {
    const AbilityUse usual = {.speed = 1, .gravity = 1, .fall_speed = request->game->tuning.fall_speed};
    const AbilityUse *use = use_read(request->game, request->world);
    use = use ? use : &usual;
    reply_float(request, request->entry == ENTRY_LEADER_SPEED     ? use->speed
                         : request->entry == ENTRY_LEADER_GRAVITY ? use->gravity
                                                                  : use->fall_speed);
}

static void set_number(ApiRequest *request) {
    TfLeaderValue which = request->entry == ENTRY_LEADER_SPEED     ? TF_LEADER_SPEED
                          : request->entry == ENTRY_LEADER_GRAVITY ? TF_LEADER_GRAVITY
                                                                   : TF_LEADER_FALL_SPEED;
    tf_leader_set(request->call->context, which, request->arguments->real);
}

static void drive_leader(ApiRequest *request) {
    use_drive(request->sim, point_given(request, 0), request->arguments[1].given);
}

static void get_rise(ApiRequest *request) {
    call_looks_around(request->call);
    reply_float(request, request->world->player.body.rise);
}

static void set_rise(ApiRequest *request) {
    use_launch(request->sim, request->arguments->real);
}

static void face_leader(ApiRequest *request) {
    Vec3 point = vec3(request->arguments[0].real, 0, request->arguments[1].real);
    use_face(request->sim, vunit(vflat(vsub(point, request->world->player.body.pos)), vec3(0, 0, 0)));
}

static void resize_leader(ApiRequest *request) {
    reply(request, use_resize(request->sim, request->arguments[0].real, request->arguments[1].real));
}

const Binding ABILITY_BINDINGS[] = {
    {ENTRY_ABILITY, .make = make_ability},
    {ENTRY_ABILITY_CLASS,
     .type =
         &(const ValueType){
             .what = "ability", .is_handle = true, .find = find_use, .fields = own_fields, .state = own_state},
     .set_in = API_IN_ABILITY},
    {ENTRY_ABILITY_AGE, .run = get_age},
    {ENTRY_ABILITY_USER, .run = get_user},
    {ENTRY_ABILITY_LOOK, .run = get_picture, .set = set_picture, .set_in = API_IN_ABILITY},
    {ENTRY_ABILITY_PLACE, .run = place_look},
    {ENTRY_ABILITY_FINISH, .run = finish},
    {ENTRY_ABILITY_HELD, .run = is_held},
    {ENTRY_ABILITY_PRESSED, .run = was_pressed},
    {ENTRY_ABILITY_INPUT, .type = &(const ValueType){.what = "input", .name_of = name_of_input}},
    {ENTRY_LEADER_CLASS, .type = &(const ValueType){.what = "leader", .is_handle = true}},
    {ENTRY_LEADER_POSITION, .run = get_vector},
    {ENTRY_LEADER_HEADING, .run = get_vector},
    {ENTRY_LEADER_VELOCITY, .run = get_vector},
    {ENTRY_LEADER_GROUNDED, .run = get_grounded},
    {ENTRY_LEADER_BLOCKED, .run = get_blocked},
    {ENTRY_LEADER_MEMBER, .run = get_member},
    {ENTRY_LEADER_VISIBLE, .run = get_visible, .set = set_visible, .set_in = API_IN_ABILITY},
    {ENTRY_LEADER_SPEED, .run = get_number, .set = set_number, .set_in = API_IN_ABILITY},
    {ENTRY_LEADER_GRAVITY, .run = get_number, .set = set_number, .set_in = API_IN_ABILITY},
    {ENTRY_LEADER_FALL_SPEED, .run = get_number, .set = set_number, .set_in = API_IN_ABILITY},
    {ENTRY_LEADER_LOOK, .run = get_picture, .set = set_picture, .set_in = API_IN_ABILITY},
    {ENTRY_LEADER_CLIP, .run = get_picture, .set = set_picture, .set_in = API_IN_ABILITY},
    {ENTRY_LEADER_DRIVE, .run = drive_leader},
    {ENTRY_LEADER_RISE, .run = get_rise, .set = set_rise, .set_in = API_IN_ABILITY},
    {ENTRY_LEADER_FACE, .run = face_leader},
    {ENTRY_LEADER_RESIZE, .run = resize_leader},
    {0},
};
