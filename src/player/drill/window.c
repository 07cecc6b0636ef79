#include "player/drill/window.h"

#include "os/os.h"
#include "platform/pacer.h"

typedef struct DrillWindow {
    Drill *drill;
    const Inputs *playback; /* NULL once it has run out */
    InputCursor cursor;
    Platform *platform;
    Gfx *gfx;
    Controls controls;
    Sounds sounds;
    uint32_t ticks;
} DrillWindow;

/* Whether there was a tick to play back. */
static bool play_back(DrillWindow *window) {
    const TfInput *input = window->playback ? inputs_next(window->playback, &window->cursor) : NULL;
    if (input) {
        window->ticks++;
        drill_tick(window->drill, *input, false, &window->sounds);
    } else {
        window->playback = NULL;
    }
    return input;
}

static void draw(const DrillWindow *window, float blend) {
    PixelSize size = platform_size(window->platform);
    Labels labels = platform_labels(window->platform);
    gfx_begin_frame(window->gfx, size.width, size.height);
    drill_draw(window->drill, (Frame){.gfx = window->gfx,
                                      .labels = &labels,
                                      .size = canvas_size(window->gfx),
                                      .ticks = window->ticks,
                                      .blend = blend});
}

static void run_live(DrillWindow *window) {
    g_auto(Problems) told = {0}; /* as the drill was set up */
    Settings settings = settings_load(&told);
    platform_apply(window->platform, &settings);
    Pacer pacer = pacer_start(os_now_us());
    while (platform_poll(window->platform, &window->controls)) {
        int64_t now = os_now_us();
        for (int due = pacer_advance(&pacer, now); due > 0; due--) {
            TfInput input = controls_take(&window->controls);
            if (!play_back(window)) {
                window->ticks++;
                drill_tick(window->drill, input, true, &window->sounds);
            }
        }
        for (Cue cue = sounds_take(&window->sounds, now); cue.name; cue = sounds_take(&window->sounds, now)) {
            platform_play(window->platform, cue, now);
        }
        draw(window, pacer_blend(&pacer));
        platform_present(window->platform);
    }
}

static bool take_screenshot(DrillWindow *window, const char *path, GError **error) {
    while (play_back(window)) {
        if (os_interrupted()) {
            g_set_error(error, PLATFORM_ERROR, 0, "%s: not written, because the inputs were interrupted", path);
            return false;
        }
    }
    draw(window, 1);
    return gfx_save_frame(window->gfx, path, error);
}

bool drill_run(Drill *drill, const Inputs *playback, const char *screenshot, GError **error) {
    PlatformOptions options = {"Trefoil drills", {CANVAS_WIDTH, CANVAS_HEIGHT}, .off_screen = screenshot != NULL};
    Assets *assets = assets_new(NULL);
    DrillWindow window = {.drill = drill, .playback = playback, .platform = platform_open(options, assets, error)};
    window.gfx = window.platform ? gfx_new(assets, error) : NULL;
    bool fine = window.gfx && (!screenshot || take_screenshot(&window, screenshot, error));
    if (fine && !screenshot) {
        run_live(&window);
    }
    g_clear_pointer(&window.gfx, gfx_free);
    platform_close(window.platform);
    assets_free(assets);
    return fine;
}
