/* The whole front end in a real window. */
#include "window.h"

TEST(backspace_and_a_shoulder_button_rewind_and_the_game_sees_neither) {
    open_room("");
    execute("xdotool keydown BackSpace");
    PLAY_UNTIL(session->tick == 0);
    execute("xdotool keyup BackSpace");
    PLAY_UNTIL(session->tick > 10);
    int index = attach_pad("pad");
    PLAY_UNTIL(opened(index));
    SDL_JoystickSetVirtualButton(opened(index), SDL_CONTROLLER_BUTTON_LEFTSHOULDER, 1);
    PLAY_UNTIL(session->tick == 0);
    SDL_JoystickSetVirtualButton(opened(index), SDL_CONTROLLER_BUTTON_LEFTSHOULDER, 0);
    PLAY_UNTIL(session->tick > 10);
    assert_int_equal(presses(TF_KEYBOARD, TF_UNBOUND) + presses(TF_PAD, TF_UNBOUND), 0);
}

TEST(without_tools_their_keys_are_like_any_other) {
    open_room("tools: false\n");
    execute("xdotool key BackSpace");
    PLAY_UNTIL(presses(TF_KEYBOARD, TF_UNBOUND) == 1);
}

TEST(keys_play_the_game_and_what_was_played_replays) {
    open_room("");
    execute("xdotool keydown Right");
    PLAY_UNTIL(session->world->player.body.pos.x > 1);
    execute("xdotool keyup Right key " KEY_C " " KEY_C); /* no frame runs meanwhile */
    PLAY_UNTIL(presses(TF_KEYBOARD, TF_JUMP) == 2 && session->world->player.body.pos.y > 0);
    assert_false(tf_held(session->world, TF_RIGHT));
    raise(SIGTERM);
    assert_false(app_frame(app));

    g_autoptr(Session) replay = session_new(game, session->record, 0);
    while (session_playing_back(replay)) {
        session_tick(replay, (TfInput){0});
    }
    assert_int_equal(world_hash(game, replay->world), world_hash(game, session->world));
}

TEST(keys_go_by_position_on_azerty) {
    execute("xdotool key shift"); /* the server takes on the layout of its test keyboard when that is first used */
    execute("setxkbmap fr");
    open_room("");
    assert_int_equal(SDL_GetKeyFromScancode(SDL_SCANCODE_Z), SDLK_w);
    execute("xdotool key " KEY_W);
    PLAY_UNTIL(presses(TF_KEYBOARD, TF_UNBOUND) == 1);
    assert_int_equal(presses(TF_KEYBOARD, TF_SWITCH), 0);
    int32_t second = session->world->party.order[1];
    execute("xdotool key " KEY_Z);
    PLAY_UNTIL(session->world->party.order[0] == second);
}

TEST(losing_focus_releases_and_pauses_in_the_middle_of_a_command) {
    open_room("on_enter: [{command: {type: hold_key_countdown, timer: 30, points: 3, key: down, "
              "demo: true}}]");
    execute("xdotool keydown Down");
    PLAY_UNTIL(tf_held(session->world, TF_DOWN));
    SDL_Window *other = SDL_CreateWindow("other", 400, 400, 10, 10, 0);
    execute("xdotool search --sync --name ^other$ windowfocus --sync");
    PLAY_UNTIL(session->world->paused);
    assert_false(tf_held(session->world, TF_ANY_KEY));
    execute("xdotool keyup Down search --name ^game$ windowfocus --sync");
    PLAY_UNTIL(focused_on("game"));
    SDL_DestroyWindow(other);
    execute("xdotool key Escape");
    PLAY_UNTIL(world_mode(session->world) == MODE_COMMAND);
}

TEST(presses_that_page_dialogue_stay_out_of_the_recording) {
    open_room("on_enter: [{say: \"1\\n2\\n3\\n4\\n5\\n6\\n7\"}]");
    for (int taps = 1; world_mode(session->world) == MODE_DIALOGUE; taps++) {
        assert_in_range(taps, 1, 5);
        execute("xdotool keydown " KEY_C);
        PLAY_UNTIL(SDL_GetKeyboardState(NULL)[SDL_SCANCODE_C]);
        execute("xdotool keyup " KEY_C);
        PLAY_UNTIL(!SDL_GetKeyboardState(NULL)[SDL_SCANCODE_C]);
        uint32_t released = session->world->tick;
        PLAY_UNTIL(session->world->tick > released + 2);
        assert_true(taps >= 3 || world_mode(session->world) == MODE_DIALOGUE);
    }
    assert_int_equal(presses(TF_KEYBOARD, TF_JUMP), 1);
}

TEST(a_pad_counts_from_its_first_press_and_pauses_when_pulled_out) {
    open_room("");
    assert_true(SDL_IsScreenSaverEnabled());
    int pad = attach_pad("Test pad");
    PLAY_UNTIL(opened(pad));
    SDL_JoystickSetVirtualButton(opened(pad), SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    PLAY_UNTIL(session->world->player.body.pos.y > 0);
    assert_int_equal(tf_device(session->world), TF_PAD);
    assert_false(SDL_IsScreenSaverEnabled());
    SDL_JoystickSetVirtualAxis(opened(pad), SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
    PLAY_UNTIL(session->world->player.body.pos.z > 1);
    SDL_JoystickDetachVirtual(pad);
    PLAY_UNTIL(session->world->paused);
    assert_false(tf_held(session->world, TF_ANY_INPUT));
    assert_true(SDL_IsScreenSaverEnabled());
}

TEST(pulling_out_a_pad_that_is_not_in_use_does_not_pause) {
    open_room("");
    int pad = attach_pad("Test pad");
    PLAY_UNTIL(opened(pad));
    SDL_JoystickSetVirtualButton(opened(pad), SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_PRESSED);
    PLAY_UNTIL(tf_held(session->world, TF_LEFT));
    execute("xdotool key " KEY_C);
    PLAY_UNTIL(tf_device(session->world) == TF_KEYBOARD);
    assert_true(SDL_IsScreenSaverEnabled());
    SDL_JoystickDetachVirtual(pad);
    PLAY_UNTIL(!tf_held(session->world, TF_LEFT));
    assert_false(session->world->paused);
}

TEST(pad_names_of_one_character_are_dropped) {
    open_room("");
    attach_pad("Test pad");
    g_auto(GStrv) before = platform_pad_names(NULL);
    assert_true(g_strv_contains((const char *const *)before, "Test pad"));
    attach_pad("é");
    g_auto(GStrv) after = platform_pad_names(NULL);
    assert_int_equal(g_strv_length(after), g_strv_length(before));
}

TEST(closing_the_window_quits) {
    open_room("");
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    assert_false(app_frame(app));
}

static void assert_opens_at(PlatformOptions options, int width, int height) {
    Assets *assets = assets_new(NULL);
    Platform *platform = platform_open(options, assets, NULL);
    PixelSize size = platform_size(platform);
    platform_close(platform);
    assets_free(assets);
    assert_int_equal(size.width, width);
    assert_int_equal(size.height, height);
}

TEST(a_first_window_fits_the_display_unless_its_size_was_asked_for) {
    assert_opens_at((PlatformOptions){.title = "wide", .size = {1280, 720}}, 640, 360);
    assert_opens_at((PlatformOptions){.title = "tall", .size = {300, 960}}, 150, 480);
    assert_opens_at((PlatformOptions){.title = "asked", .size = {700, 90}, .exact_size = true}, 700, 90);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_first_window_fits_the_display_unless_its_size_was_asked_for),
        cmocka_unit_test_teardown(backspace_and_a_shoulder_button_rewind_and_the_game_sees_neither, close_room),
        cmocka_unit_test_teardown(without_tools_their_keys_are_like_any_other, close_room),
        cmocka_unit_test_teardown(keys_play_the_game_and_what_was_played_replays, close_room),
        cmocka_unit_test_teardown(keys_go_by_position_on_azerty, close_room),
        cmocka_unit_test_teardown(losing_focus_releases_and_pauses_in_the_middle_of_a_command, close_room),
        cmocka_unit_test_teardown(presses_that_page_dialogue_stay_out_of_the_recording, close_room),
        cmocka_unit_test_teardown(a_pad_counts_from_its_first_press_and_pauses_when_pulled_out, close_room),
        cmocka_unit_test_teardown(pulling_out_a_pad_that_is_not_in_use_does_not_pause, close_room),
        cmocka_unit_test_teardown(pad_names_of_one_character_are_dropped, close_room),
        cmocka_unit_test_teardown(closing_the_window_quits, close_room),
    };
    return cmocka_run_group_tests(tests, start_server, stop_server);
}
