/* A game in a real window, on an X server of its own, for real key events and a virtual pad. */
#ifndef TESTS_PLAYER_WINDOW_H
#define TESTS_PLAYER_WINDOW_H

#include "player/app.h"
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

static inline void execute(const char *command) {
    int status = -1;
    assert_true(g_spawn_command_line_sync(command, NULL, NULL, &status, NULL));
    assert_int_equal(status, 0);
}

static inline void end_with_parent(void *unused) {
    (void)unused;
    prctl(PR_SET_PDEATHSIG, SIGTERM);
}

static inline int start_server(G_GNUC_UNUSED void **state) {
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

static inline int stop_server(G_GNUC_UNUSED void **state) {
    kill(server, SIGTERM);
    waitpid(server, NULL, 0);
    return 0;
}

static inline bool focused_on(const char *title) {
    return SDL_GetKeyboardFocus() && strcmp(SDL_GetWindowTitle(SDL_GetKeyboardFocus()), title) == 0;
}

static inline void open_room(const char *text) {
    game = test_room(text);
    session = session_new(game, NULL, 5);
    g_autoptr(GError) error = NULL;
    app = app_new(session, NULL, (PlatformOptions){.title = "game", .size = {160, 90}}, &error);
    assert_string_equal(error ? error->message : "", "");
    execute("xdotool search --sync --name ^game$ windowfocus --sync");
    PLAY_UNTIL(focused_on("game") && session->world->tick > 20);
}

static inline int close_room(G_GNUC_UNUSED void **state) {
    g_clear_pointer(&app, app_free);
    g_clear_pointer(&session, session_free);
    g_clear_pointer(&game, g_free);
    execute("setxkbmap us");
    return 0;
}

/* How many times the input has gone down in what the game was given. */
static inline int presses(TfDevice device, TfKey key) {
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

static inline int attach_pad(const char *name) {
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
static inline SDL_Joystick *opened(int index) {
    return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
}

#endif
