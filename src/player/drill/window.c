#include "player/drill/window.h"

#include "os/os.h"
#include "platform/loop.h"
#include "platform/pacer.h"
#include "player/drill/drill.h"
#include "session/output.h"
#include "stored/recordings/inputs.h"
#include "ui/touch_pad.h"

typedef struct DrillWindow {
    Drill *drill;
    Inputs *playback; /* NULL once it has run out */
    char *screenshot;
    Assets *assets;
    InputCursor cursor;
    Platform *platform;
    Gfx *gfx;
    Controls controls;
    Sounds sounds;
    Pacer pacer;
    uint32_t ticks;
    Problems problems;
    PlayerFinished finished;
    void *user;
} DrillWindow;

/* Whether there was a tick to play back. */
static bool play_back(DrillWindow *window) {
    const TfInput *input = window->playback ? inputs_next(window->playback, &window->cursor) : NULL;
    if (input) {
        window->ticks++;
        drill_tick(window->drill, *input, false, &window->sounds);
    } else {
        g_clear_pointer(&window->playback, inputs_free);
    }
    return input;
}

static void draw(const DrillWindow *window, float blend) {
    PixelSize size = platform_size(window->platform);
    Labels labels = platform_labels(window->platform);
    gfx_begin_frame(window->gfx, size.width, size.height);
    touch_pad_draw(window->gfx, platform_touch(window->platform), size.width);
    drill_draw(window->drill, (Frame){.gfx = window->gfx,
                                      .labels = &labels,
                                      .size = canvas_size(window->gfx),
                                      .ticks = window->ticks,
                                      .blend = blend});
}

static bool live_frame(void *user) {
    DrillWindow *window = user;
    if (!platform_poll(window->platform, &window->controls)) {
        return false;
    }
    int64_t now = os_now_us();
    for (int due = pacer_advance(&window->pacer, now); due > 0; due--) {
        TfInput input = controls_take(&window->controls);
        if (!play_back(window)) {
            window->ticks++;
            drill_tick(window->drill, input, true, &window->sounds);
        }
    }
    for (Cue cue = sounds_take(&window->sounds, now); cue.name; cue = sounds_take(&window->sounds, now)) {
        platform_play(window->platform, cue, now);
    }
    draw(window, pacer_blend(&window->pacer));
    platform_present(window->platform);
    return true;
}

/* The only frame of a screenshot. */
static bool screenshot_frame(void *user) {
    DrillWindow *window = user;
    while (play_back(window)) {
        if (os_interrupted()) {
            problem(&window->problems, "trefoil", 0, "%s: not written, because the inputs were interrupted",
                    window->screenshot);
            return false;
        }
    }
    draw(window, 1);
    g_autoptr(GError) error = NULL;
    if (!gfx_save_frame(window->gfx, window->screenshot, &error)) {
        problem(&window->problems, "trefoil", 0, "%s", error->message);
    }
    return false;
}

static bool load(DrillWindow *window, const DrillDesc *desc) {
    Problems *problems = &window->problems;
    if (!outputs_allowed(&(Output){desc->screenshot, OUTPUT_PICTURE}, 1, NULL, desc->inputs, problems)) {
        return false;
    }
    window->playback = desc->inputs ? inputs_load(desc->inputs, problems) : NULL;
    bool live = !desc->inputs && !desc->screenshot;
    uint32_t seed = live ? g_random_int() : 0;
    window->drill = drill_new(desc->command, desc->with, window->playback ? window->playback->seed : seed, problems);
    if (!window->drill || problems->count) {
        return false;
    }
    if (live) {
        window->drill->settings = settings_in_use().play;
    }
    return true;
}

static bool open_window(DrillWindow *window) {
    PlatformOptions options = {
        "Trefoil drills", {CANVAS_WIDTH, CANVAS_HEIGHT}, .off_screen = window->screenshot != NULL};
    g_autoptr(GError) error = NULL;
    window->assets = assets_new(NULL);
    window->platform = platform_open(options, window->assets, &error);
    window->gfx = window->platform
                      ? gfx_new(window->assets, (GfxOptions){platform_gl_function, options.off_screen}, &error)
                      : NULL;
    if (!window->gfx) {
        problem(&window->problems, "trefoil", 0, "%s", error->message);
        return false;
    }
    if (!window->screenshot) {
        g_auto(Problems) told = {0}; /* as the drill was set up */
        Settings settings = settings_load(&told);
        platform_apply(window->platform, &settings);
    }
    window->pacer = pacer_start(os_now_us());
    return true;
}

static void finish(void *user) {
    g_autofree DrillWindow *window = user;
    g_auto(Problems) problems = window->problems;
    g_autofree char *summary = problems.count ? g_strdup("") : drill_summary(window->drill);
    g_clear_pointer(&window->gfx, gfx_free);
    platform_close(window->platform);
    g_clear_pointer(&window->assets, assets_free);
    g_clear_pointer(&window->drill, drill_free);
    g_clear_pointer(&window->playback, inputs_free);
    g_free(window->screenshot);
    int status = problems.count ? STATUS_BAD_INPUT : STATUS_FINE;
    window->finished(&(PlayerResult){status, problems_text(&problems), summary}, window->user);
}

void drill_start(const DrillDesc *desc) {
    DrillWindow *window = g_new0(DrillWindow, 1);
    window->screenshot = g_strdup(desc->screenshot);
    window->finished = desc->finished ? desc->finished : player_print;
    window->user = desc->user;
    if (load(window, desc) && open_window(window)) {
        platform_run((PlatformLoop){desc->screenshot ? screenshot_frame : live_frame, finish, window});
    } else {
        finish(window);
    }
}
