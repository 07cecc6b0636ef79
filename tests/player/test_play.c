/* `trefoil play` as a process. */
#include "player/image_load.h"
#include "support/run.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>

#define ROOM "spawn: [0, 0, 0]\nsolids: [" FLOOR "]\n"

static char *folder;

static void write_file(const char *name, const char *text) {
    assert_true(g_file_set_contents(name, text, -1, NULL));
}

static int enter_folder(G_GNUC_UNUSED void **state) {
    folder = g_dir_make_tmp("trefoil-XXXXXX", NULL);
    assert_int_equal(g_chdir(folder), 0);
    write_file("room.yaml", "format: 1\n" ROOM);
    write_file("walk.inputs", "@seed 3\n10 right\n1 jump\n30 left\n1000000\n");
    write_file("short.inputs", "10 right\n");
    g_unsetenv("DISPLAY");
    g_unsetenv("WAYLAND_DISPLAY");
    g_setenv("XDG_RUNTIME_DIR", folder, true);
    g_setenv("XDG_CONFIG_HOME", folder, true);
    g_setenv("SDL_AUDIODRIVER", "dummy", true);
    return 0;
}

static int leave_folder(G_GNUC_UNUSED void **state) {
    static const char *const FILES[] = {"room.yaml", "walk.inputs",     "short.inputs", "out.inputs",
                                        "out.png",   "sounds/jump.wav", "sounds",       "trefoil/settings.yaml",
                                        "trefoil",   "noisy.yaml"};
    for (size_t i = 0; i < COUNT(FILES); i++) {
        g_remove(FILES[i]);
    }
    g_rmdir(folder);
    g_free(folder);
    return 0;
}

static void expect(const char *arguments, int status, const char *message) {
    g_autofree char *program = g_shell_quote(PROGRAM);
    g_autofree char *command = g_strconcat(program, " play ", arguments, NULL);
    g_autofree char *errors = NULL;
    int ended = -1;
    assert_true(g_spawn_command_line_sync(command, NULL, &errors, &ended, NULL));
    assert_contains(errors, message);
    assert_true(WIFEXITED(ended));
    assert_int_equal(WEXITSTATUS(ended), status);
}

TEST(a_screenshot_needs_no_display_and_has_the_size_asked_for) {
    expect("room.yaml --inputs short.inputs --screenshot out.png --size 201x100", 0, "");
    g_autofree char *png = NULL;
    gsize size = 0;
    assert_true(g_file_get_contents("out.png", &png, &size, NULL));
    assert_true(size > 2000); /* a blank picture packs far smaller */
    assert_memory_equal(png + 12, "IHDR\0\0\0\xC9\0\0\0\x64", 12);
}

/* The most that any channel of a frame differs from out.png. It removes the frame. */
static int difference_of(const char *name) {
    g_autoptr(Image) frame = image_load(name, 90, NULL);
    g_autoptr(Image) last = image_load("out.png", 90, NULL);
    assert_int_equal(g_remove(name), 0);
    assert_int_equal(frame->width * frame->height, last->width * last->height);
    int most = 0;
    for (int i = 0; i < 4 * frame->width * frame->height; i++) {
        most = MAX(most, abs(frame->pixels[i] - last->pixels[i]));
    }
    return most;
}

TEST(frames_are_the_screenshots_of_their_ticks) {
    expect("room.yaml --inputs short.inputs --screenshot out.png --size 160x90 --frames 8,10,1", 0, "");
    expect("room.yaml --inputs short.inputs --screenshot out.png --size 160x90", 0, "");
    assert_true(difference_of("out-000000008.png") > 20);
    assert_true(difference_of("out-000000009.png") > 20);
    /* Where a picture lies in the atlas depends on what was drawn before, and changes how it is rounded. */
    assert_in_range(difference_of("out-000000010.png"), 0, 2);
    expect("room.yaml --inputs walk.inputs --screenshot out.png --size 160x90 --frames 4,15,6", 0, "");
    assert_true(difference_of("out-000000004.png") > 20);
    assert_in_range(difference_of("out-000000010.png"), 0, 2);
    assert_false(g_file_test("out-000000005.png", G_FILE_TEST_EXISTS));
    assert_false(g_file_test("out-000000016.png", G_FILE_TEST_EXISTS));
    expect("room.yaml --inputs short.inputs --screenshot out.png --frames 4,11,1", 2, "from 0 to 10");
    expect("room.yaml --frames 1,2,1", 2, "needs --inputs");
}

TEST(without_a_display_it_says_so) {
    g_setenv("SDL_VIDEODRIVER", "x11", true); /* a console could be a display too */
    expect("room.yaml", 2, "no display");
}

TEST(a_bad_call_is_refused_before_play_starts) {
    expect("missing.yaml", 2, "missing.yaml");
    expect("room.yaml --inputs missing.inputs", 2, "missing.inputs");
    expect("room.yaml --size 1280", 2, "WIDTHxHEIGHT");
    expect("room.yaml --size 0x720", 2, "from 64 to 8192");
    expect("room.yaml --record missing/out.inputs", 2, "cannot write missing/out.inputs");
    expect("room.yaml --screenshot .", 2, "not a regular file");
    expect("room.yaml --record ./room.yaml", 2, "being played");
    expect("room.yaml --inputs walk.inputs --record walk.inputs", 2, "being played");
}

static uint64_t hash_after(const char *path, uint32_t *ticks) {
    g_auto(Problems) problems = {0};
    g_autoptr(Inputs) inputs = inputs_load(path, &problems);
    assert_non_null(inputs);
    *ticks = MIN(*ticks, inputs->ticks);
    g_autoptr(Run) run = run_new(test_room(ROOM), inputs->seed);
    InputCursor cursor = {0};
    for (uint32_t i = 0; i < *ticks; i++) {
        run_tick(run, inputs_next(inputs, &cursor));
    }
    return world_hash(run->game, run->world);
}

/* Sends the signal once `cue` has come on standard error. */
static void play_until(char **arguments, const char *cue, int number) {
    GPid child = 0;
    int errors = -1;
    assert_true(g_spawn_async_with_pipes(NULL, arguments, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, &child, NULL,
                                         NULL, &errors, NULL));
    FILE *stream = fdopen(errors, "r");
    char line[1000] = "";
    while (!strstr(line, cue)) {
        assert_non_null(fgets(line, sizeof line, stream));
    }
    kill(child, number);
    while (fgets(line, sizeof line, stream)) {
        fputs(line, stderr);
    }
    fclose(stream);
    int ended = -1;
    waitpid(child, &ended, 0);
    assert_int_equal(ended, 0);
}

/* The complaint about the jump's sound is how it knows that the game has come that far. */
TEST(a_signal_leaves_a_recording_that_replays_to_the_same_hash) {
    g_setenv("SDL_VIDEODRIVER", "offscreen", true);
    g_mkdir("sounds", 0700);
    write_file("sounds/jump.wav", "not a sound");
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < COUNT(SIGNALS); i++) {
        g_remove("out.inputs");
        char *arguments[] = {PROGRAM,    "play",       "room.yaml", "--inputs", "walk.inputs",
                             "--record", "out.inputs", "--size",    "64x64",    NULL};
        play_until(arguments, "jump.wav", SIGNALS[i]);

        uint32_t ticks = UINT32_MAX;
        uint64_t recorded = hash_after("out.inputs", &ticks);
        assert_true(ticks >= 11);
        assert_int_equal(recorded, hash_after("walk.inputs", &ticks));
    }
}

TEST(only_live_play_uses_the_stored_settings_and_its_recording_carries_them) {
    g_setenv("SDL_VIDEODRIVER", "offscreen", true);
    g_mkdir("trefoil", 0700);
    write_file("trefoil/settings.yaml", "mash: hold\n");
    write_file("noisy.yaml", "format: 1\n" ROOM "on_enter: [{wait: 20}, {sound: unheard}]\n");
    for (int live = 0; live < 2; live++) {
        char *arguments[] = {PROGRAM,        "play",   "noisy.yaml", "--record",
                             "out.inputs",   "--size", "64x64",      live ? NULL : "--inputs",
                             "short.inputs", NULL};
        play_until(arguments, "unheard", SIGTERM);
        g_autofree char *record = NULL;
        assert_true(g_file_get_contents("out.inputs", &record, NULL, NULL));
        assert_int_equal(strstr(record, "@mash hold\n") != NULL, live);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_screenshot_needs_no_display_and_has_the_size_asked_for),
        cmocka_unit_test(frames_are_the_screenshots_of_their_ticks),
        cmocka_unit_test(without_a_display_it_says_so),
        cmocka_unit_test(a_bad_call_is_refused_before_play_starts),
        cmocka_unit_test(a_signal_leaves_a_recording_that_replays_to_the_same_hash),
        cmocka_unit_test(only_live_play_uses_the_stored_settings_and_its_recording_carries_them),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
