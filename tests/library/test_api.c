#include "library/playing.h"

#include <limits.h>

#define YARD \
    "items: [{name: key}]\n" \
    "objects: [{type: plate, name: mat, at: [3, 0, 0], by_player: true}]\n" \
    "on_enter: [{set: {tries: 4}}, {give: key}]\n"

TEST(mistakes_come_back_as_text) {
    g_autofree char *errors = NULL;
    assert_null(load_room("spwan: 1", NULL, &errors));
    assert_contains(errors, "yard.yaml:4: unknown key 'spwan'; did you mean 'spawn'?");
    assert_null(tf_game_load(SOURCE_DIR "/nothing", NULL, NULL));
}

TEST(a_world_can_be_read) {
    g_autoptr(TfGame) game = load_room(YARD, NULL, NULL);
    g_autoptr(TfWorld) world = tf_world_new(game, 1);
    for (int i = 0; i < 20; i++) {
        hold(game, world, tf_status(game, world).mode == TF_MODE_FIELD ? 0 : TF_BIT(TF_JUMP), 1);
        hold(game, world, 0, 4);
    }
    hold(game, world, TF_BIT(TF_RIGHT), 30);
    TfStatus status = tf_status(game, world);
    assert_true(status.tick == 130 && status.mode == TF_MODE_FIELD && status.grounded && tf_held(world, TF_RIGHT));
    assert_string_equal(status.room, "yard");
    assert_string_equal(tf_member(game, world, 2).name, "moth");
    assert_near(tf_member(game, world, 0).position.x, 3.25, 0.01);
    assert_string_equal(tf_object(game, world, 0).type, "plate");
    assert_true(tf_object_named(game, world, "mat").active);
    assert_int_equal(tf_flag(game, world, "tries"), 4);
    assert_int_equal(tf_item_count(game, world, "key"), 1);
}

TEST(a_tick_tells_its_events_and_refusals) {
    g_autoptr(TfGame) game = load_room("", NULL, NULL);
    g_autoptr(TfWorld) world = tf_world_new(game, 1);
    g_autoptr(TfEvents) events = tf_events_new(game);
    const TfInput jump = {.keyboard = TF_BIT(TF_JUMP)};
    tf_step(game, world, &jump, events);
    assert_string_equal(tf_event(game, events, 0).name, "jump");
    assert_null(tf_refusal(events, TF_JUMP));
    hold(game, world, 0, 10);
    tf_step(game, world, &jump, events);
    assert_non_null(tf_refusal(events, TF_JUMP));
}

TEST(bad_indices_names_and_sticks_are_harmless) {
    g_autoptr(TfGame) game = load_room("", NULL, NULL);
    g_autoptr(TfWorld) world = tf_world_new(game, 1);
    g_autoptr(TfEvents) events = tf_events_new(game);
    const int bad[] = {INT_MIN, -5, 32, INT_MAX};
    const float sticks[] = {NAN, INFINITY, -INFINITY, 1e30F};
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
        TfInput input = {.keyboard = TF_BIT(31), .pad = TF_BIT(20), .stick_x = sticks[i], .stick_y = sticks[i]};
        tf_step(game, world, &input, events);
        assert_near(tf_member(game, world, 0).position.x, 0, 0.3);
        assert_false(tf_member(game, world, bad[i]).name || tf_object(game, world, bad[i]).name ||
                     tf_fighter(game, world, bad[i]).name || tf_event(game, events, bad[i]).name);
        TfKey key = (TfKey)bad[i];
        assert_false(tf_refusal(events, key) || tf_held(world, key) || tf_pressed(world, key) ||
                     tf_repeated(world, key));
        assert_int_equal(tf_any_key_but(world, key, true), tf_count_keys(world, true) > 0);
    }
    assert_false(tf_object_named(game, world, "nobody").name || tf_flag(game, world, NULL) ||
                 tf_item_count(game, world, "nothing") || tf_battle(world).phase);
}

TEST(a_battle_can_be_read_and_not_saved) {
    g_autoptr(TfGame) game = tf_game_load(SOURCE_DIR "/tests/sim/battles/duel.yaml", NULL, NULL);
    g_autoptr(TfWorld) world = tf_world_new(game, 1);
    hold(game, world, 0, 60);
    assert_int_equal(tf_status(game, world).mode, TF_MODE_BATTLE);
    assert_string_equal(tf_battle(world).phase, "menu");
    TfFighter rat = tf_fighter(game, world, 1);
    assert_string_equal(rat.name, "rat");
    assert_true(rat.foe && rat.hp == 8 && !tf_fighter(game, world, 2).name);
    assert_null(tf_world_save(game, world));
}

TEST(a_bad_save_or_inputs_file_is_refused) {
    g_autoptr(TfGame) game = load_room("", NULL, NULL);
    g_autofree char *of_save = NULL;
    g_autofree char *of_inputs = NULL;
    assert_null(tf_world_load(game, "[", 1, &of_save));
    assert_contains(of_save, "save:");
    assert_null(tf_inputs_load(game, SOURCE_DIR "/nothing.inputs", &of_inputs));
    assert_contains(of_inputs, "nothing.inputs");
}

/* Compiled programs rely on these. To change one, raise the minor version, which is in the soname. */
TEST(the_structs_are_those_of_this_soname) {
    assert_true(g_str_has_prefix(tf_version(), "0.1."));
    g_autofree char *sizes = g_strdup_printf("%zu %zu %zu %zu %zu %zu %zu %zu %zu %zu %zu %zu", sizeof(TfInput),
                                             sizeof(TfStatus), sizeof(TfMember), sizeof(TfObject), sizeof(TfBattle),
                                             sizeof(TfFighter), sizeof(TfEvent), sizeof(TfField), sizeof(TfObjectType),
                                             sizeof(TfStepType), sizeof(TfCommandType), sizeof(TfExtensions));
    if (sizeof(void *) == 8) {
        assert_string_equal(sizes, "56 32 24 48 16 16 40 80 120 32 64 24");
    }
}

RUN_TESTS(cmocka_unit_test(mistakes_come_back_as_text), cmocka_unit_test(a_world_can_be_read),
          cmocka_unit_test(a_tick_tells_its_events_and_refusals),
          cmocka_unit_test(bad_indices_names_and_sticks_are_harmless),
          cmocka_unit_test(a_battle_can_be_read_and_not_saved), cmocka_unit_test(a_bad_save_or_inputs_file_is_refused),
          cmocka_unit_test(the_structs_are_those_of_this_soname))
