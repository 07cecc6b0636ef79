/* The touch controls. */
#include "fingers.h"

#include <math.h>

static const PixelSize SMALL = {200, 100};

static void expect_clear_layout(float width, float height) {
    Touch touch = {0};
    touch_fit(&touch, width, height, &(Controls){0});
    assert_true(touch.view.width >= width / 2 && touch.view.height >= touch.view.width / 3);
    for (const TouchSpot *spot = touch.spots; spot < touch.spots + TOUCH_PART_COUNT; spot++) {
        assert_true(2 * spot->radius >= 44);
        assert_true(spot->x >= spot->radius && spot->x + spot->radius <= width);
        assert_true(spot->y >= spot->radius && spot->y + spot->radius <= height);
        float x = clampf(spot->x, touch.view.x, touch.view.x + touch.view.width);
        float y = clampf(spot->y, touch.view.y, touch.view.y + touch.view.height);
        assert_true(hypotf(x - spot->x, y - spot->y) >= spot->radius);
        for (const TouchSpot *other = touch.spots; other < spot; other++) {
            assert_true(hypotf(other->x - spot->x, other->y - spot->y) > spot->radius + other->radius);
        }
    }
}

TEST(on_any_screen_they_are_large_enough_and_cover_nothing) {
    static const float SCREENS[][2] = {{568, 320}, {667, 375}, {844, 390}, {1024, 768}, {800, 800}, {2560, 1440}};
    for (size_t i = 0; i < COUNT(SCREENS); i++) {
        expect_clear_layout(SCREENS[i][0], SCREENS[i][1]);
        expect_clear_layout(SCREENS[i][1], SCREENS[i][0]);
    }
}

TEST(several_fingers_are_a_pads_stick_and_buttons) {
    open_game(test_room(""), NULL, SMALL);
    assert_int_equal(session->record->runs->len, 1); /* the first finger pressed nothing */
    finger(SDL_FINGERDOWN, 1, TOUCH_STICK, 0, 0);
    finger(SDL_FINGERMOTION, 1, TOUCH_STICK, 3, 0);
    finger(SDL_FINGERDOWN, 2, TOUCH_JUMP, 0, 0);
    finger(SDL_FINGERDOWN, 3, TOUCH_HUD, 0, 0);
    pass(2);
    assert_true(session->input.stick_x == 1 && session->input.stick_y == 0 && !session->input.keyboard);
    assert_int_equal(session->input.pad, TF_BIT(TF_JUMP) | TF_BIT(TF_HUD));
    finger(SDL_FINGERMOTION, 2, TOUCH_ABILITY, 0, 0);
    finger(SDL_FINGERUP, 3, TOUCH_STICK, 0, 0);
    pass(2);
    assert_true(session->input.stick_x == 1 && session->input.pad == TF_BIT(TF_ABILITY));

    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym.scancode = SDL_SCANCODE_UP}});
    pass(2);
    assert_true(!session->input.pad && session->input.stick_x == 0 && !platform_labels(app->platform).touch);
}

TEST(taps_on_the_stick_are_presses_of_one_direction) {
    Controls controls = {0};
    Touch touch = {.shown = true};
    touch_fit(&touch, 844, 390, &controls);
    TouchSpot stick = touch.spots[TOUCH_STICK];
    InputState read = {0};
    for (int i = 0; i < 20; i++) {
        /* Two thumbs take turns, a little off the axis, and each lands before the other lifts. */
        FingerEvent event = {FINGER_DOWN, 0, i, (stick.x + (i % 2 ? 45.0F : -45.0F)) / 844, (stick.y - 15) / 390};
        touch_finger(&touch, event, &controls);
        touch_finger(&touch, (FingerEvent){.phase = FINGER_UP, .id = i - 1}, &controls);
        TfInput input = controls_take(&controls);
        input_read(&read, &input);
        assert_int_equal(read.pressed, TF_BIT(i % 2 ? TF_RIGHT : TF_LEFT));
    }
}

TEST(a_finger_rewinds_unless_the_tools_are_off) {
    for (int off = 0; off < 2; off++) {
        open_game(test_room(off ? "tools: false\n" : ""), NULL, SMALL);
        pass(30);
        uint32_t before = session->tick;
        finger(SDL_FINGERDOWN, 1, TOUCH_REWIND, 0, 0);
        for (int frame = 0; frame < 4; frame++) {
            g_usleep(20000);
            assert_true(app_frame(app));
        }
        assert_int_equal(session->tick > before, off);
        close_game(NULL);
    }
}

TEST(the_settings_need_only_fingers) {
    open_game(test_room(""), NULL, SMALL);
    tap("PYAvvA");
    assert_true(app->preferences.now.full_screen);
    tap("ABvvAA");
    assert_int_equal(app->options.state, OPTIONS_CAPTURING);
    tap("B");
    assert_true(app->options.state == OPTIONS_BROWSING && app->options.page == PAGE_KEYBOARD);
    tap("BvA>");
    assert_true(!app->preferences.now.pads && app->options.state == OPTIONS_BROWSING);
    tap("BBP");
    assert_false(app_in_menus(app) || session->world->paused);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_any_screen_they_are_large_enough_and_cover_nothing),
        cmocka_unit_test_teardown(several_fingers_are_a_pads_stick_and_buttons, close_game),
        cmocka_unit_test(taps_on_the_stick_are_presses_of_one_direction),
        cmocka_unit_test_teardown(a_finger_rewinds_unless_the_tools_are_off, close_game),
        cmocka_unit_test_teardown(the_settings_need_only_fingers, close_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
