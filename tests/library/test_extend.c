#include "beacon/types.h"
#include "library/playing.h"

#define BEACON SOURCE_DIR "/examples/beacon/"

TEST(a_snapshot_from_any_tick_plays_on_the_same) {
    g_autoptr(TfGame) game = tf_game_load(BEACON "room.yaml", &BEACON_TYPES, NULL);
    g_autoptr(TfInputs) inputs = tf_inputs_load(game, BEACON "solution.inputs", NULL);
    g_autoptr(TfWorld) world = tf_inputs_world(game, inputs);
    g_autoptr(TfWorld) snapshot = tf_world_new(game, 9);
    g_autoptr(TfEvents) events = tf_events_new(game);
    int lit = 0;
    for (const TfInput *input; (input = tf_inputs_next(inputs));) {
        tf_world_copy(game, snapshot, world);
        tf_step(game, world, input, events);
        uint64_t hash = tf_world_hash(game, world);
        hold(game, world, TF_BIT(TF_DOWN) | TF_BIT(TF_RIGHT), 20);
        tf_world_copy(game, world, snapshot);
        tf_step(game, world, input, events);
        assert_int_equal(tf_world_hash(game, world), hash);
        lit += tf_object_named(game, world, "lamp").active;
    }
    assert_int_equal(lit, 90);
    assert_in_range(tf_flag(game, world, "oil"), 1, 6);
}

TEST(a_save_keeps_an_objects_state) {
    g_autoptr(TfGame) game = load_room(
        "objects: [{type: beacon, name: lamp, at: [1, 0, 0], burns: 100, persistent: true}]", &BEACON_TYPES, NULL);
    g_autoptr(TfWorld) world = tf_world_new(game, 1);
    hold(game, world, TF_BIT(TF_RIGHT), 60);
    g_autofree char *save = tf_world_save(game, world);
    g_autoptr(TfWorld) loaded = tf_world_load(game, save, 1, NULL);
    hold(game, loaded, 0, 30);
    assert_true(tf_object(game, loaded, 0).active);
    hold(game, loaded, 0, 20);
    assert_false(tf_object(game, loaded, 0).active);
}

TEST(a_command_follows_the_assists) {
    g_autoptr(TfGame) game = tf_game_load(BEACON "room.yaml", &BEACON_TYPES, NULL);
    g_autoptr(TfEvents) events = tf_events_new(game);
    const TfSettings settings[] = {{0}, {.lag = 10}, {.commands = TF_COMMANDS_AUTO}};
    const uint32_t ends[] = {199, 209, 38};
    for (size_t i = 0; i < G_N_ELEMENTS(ends); i++) {
        g_autoptr(TfWorld) world = tf_world_new(game, 1);
        do {
            tf_step(game, world, &(TfInput){.settings = settings[i]}, events);
        } while (tf_status(game, world).mode == TF_MODE_COMMAND);
        assert_int_equal(tf_status(game, world).tick, ends[i]);
        assert_int_equal(tf_flag(game, world, "oil") > 0, settings[i].commands == TF_COMMANDS_AUTO);
    }
}

typedef struct Pair {
    int32_t a;
    float b;
} Pair;

static const TfField PAIR[] = {{TF_FIELD(Pair, a, TF_INT), .max = 20}, {TF_FIELD(Pair, b, TF_FLOAT)}, {0}};

static void lift_start(TfContext *context, G_GNUC_UNUSED const void *props, void *state) {
    *(Pair *)state = (Pair){1000, NAN};
    assert_false(tf_move(context, (TfVec3){NAN, 0, 0}));
    assert_int_equal(tf_random(context, 3, -3), 3);
    tf_random(context, INT32_MIN, INT32_MAX);
}

static bool lift_update(TfContext *context, G_GNUC_UNUSED const void *props, void *state) {
    Pair *pair = state;
    TfVec3 at = tf_self(context).position;
    return pair->a > 0 && tf_move(context, (TfVec3){at.x, at.y + 0.05F + pair->b, at.z}) && pair->a--;
}

static bool lift_strike(TfContext *context, G_GNUC_UNUSED const void *props, G_GNUC_UNUSED void *state, uint32_t tags) {
    return tags & TF_HORN && tf_set_solid(context, false);
}

static void lift_interact(TfContext *context, G_GNUC_UNUSED const void *props, G_GNUC_UNUSED void *state) {
    tf_set_active(context, true);
}

static bool nap_run(TfContext *context, const void *args) {
    assert_false(tf_self(context).name || tf_set_active(context, true) || tf_move(context, (TfVec3){0}));
    return tf_take_press(context, TF_HUD) || tf_age(context) == ((const Pair *)args)->a;
}

static const TfExtensions LIFT = {
    .objects = (const TfObjectType[]){{.name = "lift",
                                       .solid = true,
                                       .moves = true,
                                       .state = {sizeof(Pair), PAIR},
                                       .start = lift_start,
                                       .update = lift_update,
                                       .strike = lift_strike,
                                       .interact = lift_interact},
                                      {0}},
    .steps = (const TfStepType[]){{.args = {sizeof(Pair), PAIR}, .waits = true, .run = nap_run}, {.run = NULL}},
};

TEST(an_object_carries_the_party_and_its_state_is_held_to_its_range) {
    g_autoptr(TfGame) game = load_room("objects: [{type: lift, name: lift, at: [0, -1, 0]}]", &LIFT, NULL);
    g_autoptr(TfWorld) world = tf_world_new(game, 1);
    hold(game, world, 0, 60);
    assert_near(tf_member(game, world, 0).position.y, 1, 0.01);
}

TEST(an_object_can_be_talked_to_and_struck) {
    g_autoptr(TfGame) game =
        load_room("party: [beetle]\nobjects: [{type: lift, name: lift, at: [1.5, 0, 0]}]", &LIFT, NULL);
    g_autoptr(TfWorld) world = tf_world_new(game, 1);
    hold(game, world, TF_BIT(TF_JUMP), 1);
    hold(game, world, 0, 30);
    assert_true(tf_object(game, world, 0).active && tf_object(game, world, 0).solid);
    hold(game, world, TF_BIT(TF_ABILITY), 1);
    hold(game, world, 0, 30);
    assert_false(tf_object(game, world, 0).solid);
}

TEST(a_step_that_waits_holds_the_party_and_objects) {
    g_autoptr(TfGame) game =
        load_room("on_enter: [{a: 10}]\nobjects: [{type: lift, name: lift, at: [5, 0, 0]}]", &LIFT, NULL);
    g_autoptr(TfWorld) world = tf_world_new(game, 1);
    hold(game, world, 0, 9);
    assert_int_equal(tf_status(game, world).mode, TF_MODE_EVENT);
    assert_near(tf_object(game, world, 0).position.y, 0, 0);
    hold(game, world, 0, 1);
    assert_int_equal(tf_status(game, world).mode, TF_MODE_FIELD);
}

static void refused(TfExtensions extensions, const char *why) {
    g_autofree char *errors = NULL;
    assert_null(load_room("", &extensions, &errors));
    assert_contains(errors, why);
}

#define OBJECT(...) ((TfExtensions){.objects = (const TfObjectType[]){{__VA_ARGS__}, {0}}})
#define ONE(bytes, ...) \
    { \
        bytes, (const TfField[]) { \
            {__VA_ARGS__}, { \
                0 \
            } \
        } \
    }

TEST(an_own_object_type_hides_a_built_in_one_of_its_name) {
    const TfExtensions own = OBJECT(.name = "rock_zone", .size = {7, 7, 7});
    g_autoptr(TfGame) game = load_room("objects: [{type: rock_zone, name: mine, at: [9, 0, 0]}]", &own, NULL);
    g_autoptr(TfWorld) world = tf_world_new(game, 1);
    assert_near(tf_object_named(game, world, "mine").size.x, 7, 0);
}

TEST(bad_descriptors_are_refused) {
    refused((TfExtensions){.objects = (const TfObjectType[]){{.name = "x"}, {.name = "x"}, {0}}}, "is taken");
    refused(OBJECT(.name = "My Lamp"), "a name is a lower-case letter");
    refused(OBJECT(.name = "x", .size = {1, NAN, 1}), "must be positive");
    refused(OBJECT(.name = "x", .state = {2000, NULL}), "2000 bytes of state is too large; the most is 1024");
    refused(OBJECT(.name = "x", .state = {9, PAIR}), "cover 8 of the 9 bytes");
    refused(OBJECT(.name = "x", .state = {4, PAIR}), "field 'b' goes past");
    refused(OBJECT(.name = "x", .state = {8, PAIR + 1}), "field 'b' does not begin where");
    refused(OBJECT(.name = "x", .props = ONE(1, .name = "a", .type = TF_BOOL, .size = 1)), "does not fit its type");
    refused(OBJECT(.name = "x", .props = ONE(4, .name = "at", .size = 4)), "field 'at' has a name that is taken");
    refused(OBJECT(.name = "x", .props = ONE(4, .name = "a", .type = TF_CHOICE, .size = 4)), "must have choices");
    refused(OBJECT(.name = "x", .props = ONE(4, .name = "a", .size = 4, .initial = "many")), "its default, 'many'");
    refused(OBJECT(.name = "x", .state = ONE(4, .name = "a", .type = TF_FLAG, .size = 4)), "cannot be a flag");
    refused((TfExtensions){.steps = (const TfStepType[]){{.args = ONE(4, .name = "say", .size = 4)}, {.run = NULL}}},
            "step 'say': that name is taken");
    const TfExtensions command = {.commands = (const TfCommandType[]){{.name = "x", .state = {92, NULL}}, {0}}};
    refused(command, "the most is 88");
    refused(command, "command 'x': it needs an update hook");
}

static int32_t brittle_ask(const TfGame *game, G_GNUC_UNUSED const TfWorld *world, const TfStatusCall *call,
                           const void *state) {
    return call->value + ((const Pair *)state)->a + tf_hit_has(game, call, "contact");
}

static bool brittle_act(TfContext *context, const TfStatusCall *call, void *state) {
    ((Pair *)state)->a += 10;
    tf_hurt(context, call->other, call->stacks, NULL);
    return true;
}

static bool jab_twice(TfContext *context, int32_t user, int32_t target, int32_t stage) {
    if (stage == 0) {
        tf_inflict(context, target, "brittle", 0);
        tf_approach(context, user, target);
    } else if (stage % 2) {
        tf_wind_up(context, user, target);
    } else {
        tf_strike(context, user, target, 3, NULL);
    }
    return stage == 4;
}

TEST(a_status_and_a_move_take_part_in_a_battle) {
    const char *hooks[] = {"take", "hurt", NULL};
    const TfStatusType statuses[] = {{.name = "brittle",
                                      .keys = "{turns: 5}",
                                      .state = {sizeof(Pair), PAIR},
                                      .hooks = hooks,
                                      .ask = brittle_ask,
                                      .act = brittle_act},
                                     {0}};
    const TfMoveType moves[] = {{.name = "jab", .keys = "{windup: 5}", .run = jab_twice}, {0}};
    const TfTypes types = {.size = sizeof types, .statuses = statuses, .moves = moves};
    const char *room = "members: [{name: ann, hp: 40}]\nenemies: [{name: rat, hp: 9, moves: [jab]}]\n"
                       "on_enter: [{battle: [rat], ambush: true}]";
    g_autoptr(TfGame) game = load_room_with(room, &types, NULL);
    g_autoptr(TfWorld) world = tf_world_new(game, 1);
    hold(game, world, 0, 400);
    assert_int_equal(tf_fighter_value(world, tf_fighter_id(world, 0), "hp"), 40 - 4 - 14);
    assert_int_equal(tf_fighter_value(world, tf_fighter_id(world, 1), "hp"), 7);
    assert_int_equal(tf_fighter_has(game, world, tf_fighter_id(world, 0), "brittle"), 1);

    hooks[1] = "foes.hrut";
    g_autofree char *errors = NULL;
    assert_null(load_room_with(room, &types, &errors));
    assert_contains(errors, "status 'brittle': the hook 'foes.hrut' is unknown");
}

TEST(the_size_of_the_types_is_heeded) {
    const TfMoveType moves[] = {{.name = "jab", .run = jab_twice}, {0}};
    const char *room = "enemies: [{name: rat, moves: [jab]}]";
    struct {
        TfTypes types;
        const void *later;
    } longer = {{.size = sizeof longer, .moves = moves}, NULL};
    g_autoptr(TfGame) game = load_room_with(room, &longer.types, NULL);
    assert_non_null(game);
    g_autoptr(TfGame) plain = load_room_with("", NULL, NULL);
    assert_non_null(plain);

    longer.later = moves;
    g_autofree char *too_new = NULL;
    assert_null(load_room_with(room, &longer.types, &too_new));
    assert_contains(too_new, "needs a later release");
    g_autofree char *no_size = NULL;
    assert_null(load_room_with(room, &(TfTypes){.moves = moves}, &no_size));
    assert_contains(no_size, "sizeof(TfTypes)");
}

RUN_TESTS(cmocka_unit_test(the_size_of_the_types_is_heeded),
          cmocka_unit_test(a_status_and_a_move_take_part_in_a_battle),
          cmocka_unit_test(a_snapshot_from_any_tick_plays_on_the_same), cmocka_unit_test(a_save_keeps_an_objects_state),
          cmocka_unit_test(a_command_follows_the_assists),
          cmocka_unit_test(an_object_carries_the_party_and_its_state_is_held_to_its_range),
          cmocka_unit_test(an_object_can_be_talked_to_and_struck),
          cmocka_unit_test(a_step_that_waits_holds_the_party_and_objects),
          cmocka_unit_test(an_own_object_type_hides_a_built_in_one_of_its_name),
          cmocka_unit_test(bad_descriptors_are_refused))
