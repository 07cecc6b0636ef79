#include "support/run.h"

static bool is_pressed(const Run *run, int tick, const void *key) {
    return tf_pressed(world_at(run, tick), *(const TfKey *)key);
}

static bool is_held(const Run *run, int tick, const void *key) {
    return tf_held(world_at(run, tick), *(const TfKey *)key);
}

static bool is_repeated(const Run *run, int tick, const void *key) {
    return tf_repeated(world_at(run, tick), *(const TfKey *)key);
}

static bool on_pad(const Run *run, int tick, G_GNUC_UNUSED const void *key) {
    return tf_device(world_at(run, tick)) == TF_PAD;
}

#define assert_ticks(inputs, test, key, want) \
    do { \
        g_autoptr(Run) run = play("", inputs); \
        assert_string_equal(ticks_where(run, test, &(TfKey){key}), want); \
    } while (0)

TEST(a_held_input_is_pressed_once) {
    assert_ticks("2\n3 hud\n3 hud right\n2\n1 hud\n", is_pressed, TF_HUD, "3 11");
    assert_ticks("2\n3 hud\n3 hud right\n2\n1 hud\n", is_held, TF_HUD, "3-8 11");
}

TEST(either_device_holds_and_either_presses) {
    const char *both = "2 hud\n2 hud pad:hud\n2 pad:hud\n1\n";
    assert_ticks(both, is_held, TF_HUD, "1-6");
    assert_ticks(both, is_pressed, TF_HUD, "1 3");
}

TEST(the_device_in_use_is_the_last_with_a_fresh_input) {
    assert_ticks("2\n1 pad:hud\n5\n1 hud\n2 hud stick=0.1,0\n2 hud stick=0.3,0\n1 unbound stick=0.3,0\n", on_pad, 0,
                 "3-8 12-13");
}

TEST(a_pads_first_press_counts_on_its_own_tick) {
    g_autoptr(Run) run = play("", "3\n1 pad:jump\n");
    assert_string_equal(ticks_of(run, "jump"), "4");
}

TEST(a_stick_is_held_from_a_fifth_and_pressed_past_half) {
    const char *lean =
        "1 stick=0.19,0\n1 stick=0.2,0\n1 stick=0.5,0\n1 stick=0.51,0\n1 stick=1,0\n1 stick=0.3,0\n1 stick=0.6,0\n";
    assert_ticks(lean, is_held, TF_RIGHT, "2-7");
    assert_ticks(lean, is_pressed, TF_RIGHT, "4 7");
    assert_ticks(lean, is_held, TF_LEFT, "");
    assert_ticks("1 stick=0,-1\n1 stick=0,1\n", is_pressed, TF_UP, "2");
}

TEST(each_direction_has_its_own_latch_unless_the_quirk_is_on) {
    assert_ticks("2 pad:left\n2 pad:right\n", is_pressed, TF_RIGHT, "3");
    assert_ticks("@quirk axis_hold\n2 pad:left\n2 pad:right\n1\n1 pad:right\n", is_pressed, TF_RIGHT, "6");
    assert_ticks("@quirk axis_hold\n2 pad:left\n2 pad:up\n", is_pressed, TF_UP, "3");
    assert_ticks("@quirk axis_hold\n2 left\n2 right\n", is_pressed, TF_RIGHT, "3");
}

TEST(auto_repeat_fires_on_the_24th_tick_then_every_8th) {
    assert_ticks("45 down\n1\n25 down\n", is_repeated, TF_DOWN, "24 32 40 70");
    assert_ticks("20 left\n5 down\n", is_repeated, TF_DOWN, "24");
}

TEST(the_four_aliases_stand_for_groups) {
    const char *each = "2 up\n1\n2 hud\n1\n2 unbound\n1\n2 pad:left\n1\n2 stick=0.3,0\n";
    assert_ticks(each, is_pressed, TF_ANY_INPUT, "1 4 10");
    assert_ticks(each, is_held, TF_ANY_INPUT, "1-2 4-5 10-11 13-14");
    assert_ticks(each, is_pressed, TF_ANY_BUTTON, "4");
    assert_ticks(each, is_pressed, TF_ANY_DIRECTION, "1 10 13-14");
    assert_ticks(each, is_pressed, TF_ANY_KEY, "1 4 7");
    assert_ticks(each, is_held, TF_ANY_KEY, "1-2 4-5 7-8");
}

TEST(the_counting_helpers_see_the_ten_inputs) {
    g_autoptr(Run) run = play("", "1 up hud unbound\n1 up hud pad:left\n");
    assert_int_equal(tf_count_keys(run->world, true), 3);
    assert_int_equal(tf_count_keys(run->world, false), 1);
    assert_false(tf_any_key_but(run->world, TF_LEFT, false));
    assert_true(tf_any_key_but(run->world, TF_LEFT, true));
    assert_true(tf_any_key_but(run->world, TF_UP, false));
}

TEST(a_stick_that_is_not_a_number_reads_zero) {
    g_autoptr(Run) run = play("", "1\n");
    run_tick(run, &(TfInput){.stick_x = NAN, .stick_y = INFINITY});
    assert_at(leader_pos(run, LAST), 0, 0, 6.5 / 60, 1e-6);
}

RUN_TESTS(cmocka_unit_test(a_held_input_is_pressed_once), cmocka_unit_test(either_device_holds_and_either_presses),
          cmocka_unit_test(the_device_in_use_is_the_last_with_a_fresh_input),
          cmocka_unit_test(a_pads_first_press_counts_on_its_own_tick),
          cmocka_unit_test(a_stick_is_held_from_a_fifth_and_pressed_past_half),
          cmocka_unit_test(each_direction_has_its_own_latch_unless_the_quirk_is_on),
          cmocka_unit_test(auto_repeat_fires_on_the_24th_tick_then_every_8th),
          cmocka_unit_test(the_four_aliases_stand_for_groups),
          cmocka_unit_test(the_counting_helpers_see_the_ten_inputs),
          cmocka_unit_test(a_stick_that_is_not_a_number_reads_zero))
