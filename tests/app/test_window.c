/* The whole front end in a real window, on an X server of its own, with real key events and a virtual pad. */
#include "app/app.h"
#include "support/run.h"

#include <SDL.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/wait.h>

/* X's key codes, which are positions, by the names that they have on a US keyboard. */
#define KEY_C "54"
#define KEY_W "25"
#define KEY_Z "52"

enum { PATIENCE_SECONDS = 60 };

static GPid server;
static Game *game;
static Session *session;
static App *app;

#define PLAY_UNTIL(condition) \
    for (int64_t start = g_get_monotonic_time(); !(condition);) { \
        assert_true(app_frame(app)); \
        if (g_get_monotonic_time() - start > (int64_t)PATIENCE_SECONDS * G_USEC_PER_SEC) { \
            fail_msg("never came true: %s", #condition); \
        } \
    }

static void execute(const char *command) {
    int status = -1;
    assert_true(g_spawn_command_line_sync(command, NULL, NULL, &status, NULL));
    assert_int_equal(status, 0);
}

static void end_with_parent(void *unused) {
    (void)unused;
    prctl(PR_SET_PDEATHSIG, SIGTERM);
}

static int start_server(G_GNUC_UNUSED void **state) {
    char *arguments[] = {"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "640x480x24", NULL};
    int output = -1;
    assert_true(g_spawn_async_with_pipes(NULL, arguments, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD,
                                         end_with_parent, NULL, &server, NULL, &output, NULL, NULL));
    char display[16] = ":";
    FILE *stream = fdopen(output, "r");
    assert_non_null(fgets(display + 1, sizeof display - 1, stream));
    fclose(stream);
    g_setenv("DISPLAY", g_strchomp(display), true);
    g_setenv("SDL_VIDEODRIVER", "x11", true);
    g_setenv("SDL_AUDIODRIVER", "none", true);
    g_setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", true); /* keeps it from the desktop's screen saver */
    return 0;
}

static int stop_server(G_GNUC_UNUSED void **state) {
    kill(server, SIGTERM);
    waitpid(server, NULL, 0);
    return 0;
}

static bool focused_on(const char *title) {
    return SDL_GetKeyboardFocus() && strcmp(SDL_GetWindowTitle(SDL_GetKeyboardFocus()), title) == 0;
}

static void open_room(const char *text) {
    game = test_room(text);
    session = session_new(game, NULL, 5);
    g_autoptr(GError) error = NULL;
    app = app_new(session, NULL, (PlatformOptions){.title = "game", .size = {160, 90}}, &error);
    assert_string_equal(error ? error->message : "", "");
    execute("xdotool search --sync --name ^game$ windowfocus --sync");
    PLAY_UNTIL(focused_on("game") && session->world->tick > 20);
}

static int close_room(G_GNUC_UNUSED void **state) {
    g_clear_pointer(&app, app_free);
    g_clear_pointer(&session, session_free);
    g_clear_pointer(&game, g_free);
    execute("setxkbmap us");
    return 0;
}

/* How many times the input has gone down in what the game was given. */
static int presses(TfDevice device, TfKey key) {
    int count = 0;
    bool was = false;
    for (guint i = 0; i < session->record->runs->len; i++) {
        const TfInput *input = &g_array_index(session->record->runs, InputRun, i).input;
        bool down = (device == TF_PAD ? input->pad : input->keyboard) & TF_BIT(key);
        count += down && !was;
        was = down;
    }
    return count;
}

static int attach_pad(const char *name) {
    SDL_VirtualJoystickDesc pad = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                   .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                   .naxes = SDL_CONTROLLER_AXIS_MAX,
                                   .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                   .name = name};
    int index = SDL_JoystickAttachVirtualEx(&pad);
    assert_true(index >= 0);
    return index;
}

/* The game's own handle, which exists once it has noticed the pad. */
static SDL_Joystick *opened(int index) {
    return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
}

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

int main(void) {
    const struct CMUnitTest tests[] = {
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
