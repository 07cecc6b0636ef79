#include "platform/controls.h"
#include "support/check.h"

static void tap(Controls *controls, TfDevice device, TfKey key) {
    controls_button(controls, device, key, true);
    controls_button(controls, device, key, false);
}

/* Over the next second. */
static int count_presses(Controls *controls, TfKey key) {
    int presses = 0;
    bool was = false;
    for (int i = 0; i < 60; i++) {
        bool down = controls_take(controls).keyboard & TF_BIT(key);
        presses += down && !was;
        was = down;
    }
    return presses;
}

TEST(a_press_and_release_between_two_ticks_counts) {
    Controls controls = {0};
    tap(&controls, TF_KEYBOARD, TF_JUMP);
    tap(&controls, TF_PAD, TF_LEFT);
    TfInput input = controls_take(&controls);
    assert_int_equal(input.keyboard, TF_BIT(TF_JUMP));
    assert_int_equal(input.pad, TF_BIT(TF_LEFT));
    input = controls_take(&controls);
    assert_int_equal(input.keyboard | input.pad, 0);
}

TEST(quick_presses_each_count_up_to_three) {
    for (int taps = 1; taps < 10; taps++) {
        for (int hold = 0; hold < 2; hold++) {
            Controls controls = {0};
            for (int i = 0; i < taps; i++) {
                controls_button(&controls, TF_KEYBOARD, TF_JUMP, false);
                controls_button(&controls, TF_KEYBOARD, TF_JUMP, true);
            }
            if (!hold) {
                controls_button(&controls, TF_KEYBOARD, TF_JUMP, false);
            }
            assert_int_equal(count_presses(&controls, TF_JUMP), taps < 3 ? taps : 3);
            assert_int_equal(controls_take(&controls).keyboard, hold ? TF_BIT(TF_JUMP) : 0);
        }
    }
}

TEST(an_input_is_held_until_its_last_key_is_released) {
    Controls controls = {0};
    controls_button(&controls, TF_PAD, TF_JUMP, true);
    tap(&controls, TF_PAD, TF_JUMP);
    assert_int_equal(controls_take(&controls).pad, TF_BIT(TF_JUMP));
    assert_int_equal(controls_take(&controls).pad, TF_BIT(TF_JUMP));
    controls_button(&controls, TF_PAD, TF_JUMP, false);
    assert_int_equal(controls_take(&controls).pad, 0);
}

TEST(a_flick_between_two_ticks_counts) {
    Controls controls = {0};
    controls_stick(&controls, -0.9F, 0);
    controls_stick(&controls, 0.1F, 0);
    assert_true(controls_take(&controls).stick_x == -0.9F);
    assert_true(controls_take(&controls).stick_x == 0);
}

TEST(a_stick_that_is_let_go_stops_at_once) {
    Controls controls = {0};
    controls_stick(&controls, 0, 1);
    assert_true(controls_take(&controls).stick_y == 1);
    controls_stick(&controls, 0, 0.6F);
    controls_stick(&controls, 0, 0);
    assert_true(controls_take(&controls).stick_y == 0);
}

TEST(suspending_releases_everything_and_lasts_one_tick) {
    Controls controls = {0};
    controls_button(&controls, TF_KEYBOARD, TF_DOWN, true);
    controls_stick(&controls, 1, 1);
    controls_take(&controls);
    tap(&controls, TF_PAD, TF_PAUSE);
    controls_suspend(&controls);
    controls_button(&controls, TF_KEYBOARD, TF_DOWN, false);
    TfInput input = controls_take(&controls);
    assert_memory_equal(&input, &(TfInput){.suspend = 1}, sizeof input);
    input = controls_take(&controls);
    assert_memory_equal(&input, &(TfInput){0}, sizeof input);
    tap(&controls, TF_KEYBOARD, TF_DOWN);
    assert_int_equal(count_presses(&controls, TF_DOWN), 1);
}

RUN_TESTS(cmocka_unit_test(a_press_and_release_between_two_ticks_counts),
          cmocka_unit_test(quick_presses_each_count_up_to_three),
          cmocka_unit_test(an_input_is_held_until_its_last_key_is_released),
          cmocka_unit_test(a_flick_between_two_ticks_counts), cmocka_unit_test(a_stick_that_is_let_go_stops_at_once),
          cmocka_unit_test(suspending_releases_everything_and_lasts_one_tick))
