/* The settings screen in a real window, with the player's file. */
#include "window.h"

#include "os/user_file.h"
#include "strings/translation.h"

#include <glib/gstdio.h>

static char *home;

static char *put(const char *name, const char *text) {
    char *path = g_build_filename(home, name, NULL);
    assert_true(user_file_write(path, text, strlen(text), NULL));
    return path;
}

static void open_with(const char *room, const char *settings) {
    g_free(put("trefoil/settings.yaml", settings));
    open_room(room);
    g_autoptr(Folder) translations = folder_open(home);
    app_use_settings(app, true, translations);
}

static Settings stored(void) {
    g_auto(Problems) problems = {0};
    return settings_load(&problems);
}

/* Long enough for a press to be taken, however slow the frames. */
static void settle(void) {
    for (int frame = 0; frame < 3; frame++) {
        g_usleep(20000);
        assert_true(app_frame(app));
    }
}

static void type(const char *keys) {
    g_auto(GStrv) names = g_strsplit(keys, " ", 0);
    for (char **name = names; *name; name++) {
        g_autofree char *command = g_strconcat("xdotool key ", *name, NULL);
        execute(command);
        settle();
    }
}

static void push(SDL_Joystick *pad, const int *buttons, size_t count) {
    for (size_t i = 0; i < 2 * count; i++) {
        SDL_JoystickSetVirtualButton(pad, buttons[i / 2], i % 2 == 0);
        settle();
    }
}
#define PUSH(pad, ...) push(pad, (const int[]){__VA_ARGS__}, COUNT(((const int[]){__VA_ARGS__})))

static bool says(const char *text) {
    bool found = false;
    for (uint32_t line = 0; line < session->game->lines.count; line++) {
        found |= strcmp(game_line(session->game, (int32_t)line), text) == 0;
    }
    return found;
}

TEST(a_recording_made_across_changes_of_settings_and_language_replays) {
    g_autofree Game *plain = test_room("help: Hello\n");
    g_autoptr(Translation) empty = translation_new();
    g_autofree char *table = translation_update(empty, plain, &(Problems){0});
    g_auto(GStrv) halves = g_strsplit(table, "Hello\",\"", 2);
    g_autofree char *french = g_strjoinv("Hello\",\"Salut", halves);
    g_free(put("strings/fr.csv", french));
    open_with("help: Hello\n", "lag: 0\n");
    type("Escape v");
    uint32_t tick = session->tick;
    uint64_t hash = world_hash(game, session->world);
    type("Return Up Right");
    assert_true(says("Salut") && !says("Hello"));
    type("Right");
    assert_true(says("Hello") && !says("Salut"));
    type("Escape Down Return Right Right Escape");
    assert_int_equal(stored().play.mash, TF_MASH_HOLD);
    assert_true(session->tick == tick && world_hash(game, session->world) == hash);
    type("Escape");
    assert_true(session->tick > tick && session->world->paused);
    type("Escape c");
    assert_int_equal(presses(TF_KEYBOARD, TF_HUD), 0);

    g_autofree char *text = inputs_format(session->record);
    assert_true(strstr(text, "@mash hold\n") > strstr(text, "pause"));
    g_autoptr(Inputs) inputs = inputs_parse("record", text, strlen(text), &(Problems){0});
    g_autoptr(Session) replay = session_new(game, inputs, 0);
    session_seek(replay, inputs->ticks);
    assert_int_equal(world_hash(game, replay->world), world_hash(game, session->world));
}

TEST(a_rebound_key_plays_at_once_and_a_tool_gives_way_to_it) {
    open_with("", "lag: 0\n");
    type("Escape v Down Down Return Down Down Down Down Return F11");
    assert_false(stored().full_screen);
    type("Return BackSpace Down Return Shift_L Escape Escape Escape c");
    assert_int_equal(stored().bindings.codes[TF_KEYBOARD][TF_ABILITY], SDL_SCANCODE_LSHIFT);
    assert_int_equal(presses(TF_KEYBOARD, TF_JUMP), 0);
    type("BackSpace F11");
    assert_int_equal(presses(TF_KEYBOARD, TF_JUMP), 1);
    assert_int_equal(stored().bindings.codes[TF_KEYBOARD][TF_JUMP], SDL_SCANCODE_BACKSPACE);
    assert_true(stored().full_screen);
}

TEST(a_pad_alone_binds_a_trigger_and_a_trial_is_not_stored) {
    open_with("", "lag: 0\n");
    int index = attach_pad("pad");
    PLAY_UNTIL(opened(index));
    SDL_Joystick *pad = opened(index);
    PUSH(pad, PAD_START, PAD_Y, PAD_UP, PAD_UP, PAD_A, PAD_UP, PAD_UP, PAD_A);
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, down ? INT16_MAX : INT16_MIN);
        settle();
    }
    assert_int_equal(stored().bindings.codes[TF_PAD][TF_HELP], PAD_RIGHT_TRIGGER);
    PUSH(pad, PAD_DOWN, PAD_DOWN, PAD_A);
    assert_true(stored().pads);
    type("Return");
    assert_false(stored().pads);
}

TEST(pads_that_are_off_give_nothing_until_start_is_held) {
    open_with("", "pads: off\n");
    int index = attach_pad("pad");
    PLAY_UNTIL(opened(index));
    SDL_JoystickSetVirtualAxis(opened(index), SDL_CONTROLLER_AXIS_LEFTX, INT16_MAX);
    PUSH(opened(index), PAD_A, PAD_B);
    assert_int_equal(tf_device(session->world), TF_KEYBOARD);
    SDL_JoystickSetVirtualButton(opened(index), PAD_START, 1);
    uint32_t since = session->tick;
    PLAY_UNTIL(session->tick > since + 140);
    SDL_JoystickSetVirtualButton(opened(index), PAD_START, 0);
    PUSH(opened(index), PAD_X, PAD_A);
    assert_true(stored().pads && presses(TF_PAD, TF_JUMP) == 1);
}

TEST(without_text_skip_a_held_ability_leaves_a_line_open) {
    open_with("on_enter: [{say: Hello}]\n", "text_skip: off\n");
    execute("xdotool keydown x");
    uint32_t since = session->tick;
    PLAY_UNTIL(session->tick > since + 40);
    execute("xdotool keyup x");
    assert_int_equal(world_mode(session->world), MODE_DIALOGUE);
}

TEST(the_pause_menu_leads_back_to_the_title_and_from_there_out) {
    open_with("", "lag: 0\n");
    app_open_title(app, 1);
    type("Escape v Up Up Return Right Return");
    assert_true(session->tick == 0 && session->slot == 0 && !session->world->paused);
    type("Escape Up Return Right");
    execute("xdotool key Return");
    for (int64_t start = g_get_monotonic_time(); app_frame(app);) {
        assert_true(g_get_monotonic_time() - start < (int64_t)PATIENCE_SECONDS * G_USEC_PER_SEC);
    }
}

int main(void) {
    home = g_dir_make_tmp("trefoil-XXXXXX", NULL);
    g_setenv("XDG_CONFIG_HOME", home, true);
    g_setenv("XDG_DATA_HOME", home, true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_recording_made_across_changes_of_settings_and_language_replays, close_room),
        cmocka_unit_test_teardown(a_rebound_key_plays_at_once_and_a_tool_gives_way_to_it, close_room),
        cmocka_unit_test_teardown(a_pad_alone_binds_a_trigger_and_a_trial_is_not_stored, close_room),
        cmocka_unit_test_teardown(pads_that_are_off_give_nothing_until_start_is_held, close_room),
        cmocka_unit_test_teardown(without_text_skip_a_held_ability_leaves_a_line_open, close_room),
        cmocka_unit_test_teardown(the_pause_menu_leads_back_to_the_title_and_from_there_out, close_room),
    };
    int failed = cmocka_run_group_tests(tests, start_server, stop_server);
    static const char *const FILES[] = {"strings/fr.csv", "strings", "trefoil/settings.yaml", "trefoil", ""};
    for (size_t i = 0; i < COUNT(FILES); i++) {
        g_autofree char *path = g_build_filename(home, FILES[i], NULL);
        g_remove(path);
    }
    g_free(home);
    return failed;
}
