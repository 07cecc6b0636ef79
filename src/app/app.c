#include "app/app.h"

#include "app/pacer.h"
#include "app/ui/ui.h"
#include "content/faults.h"

struct App {
    Session *session;
    Assets *assets;
    Platform *platform;
    Gfx *gfx;
    Stage *stage;
    Ui *ui;
    Controls controls;
    Pacer pacer;
    Sounds sounds;
    int32_t fault; /* see report_faults */
};

App *app_new(Session *session, const char *game_path, PlatformOptions options, GError **error) {
    App *app = g_new0(App, 1);
    app->session = session;
    app->fault = NONE;
    app->assets = assets_new(game_path);
    app->platform = platform_open(options, app->assets, error);
    app->gfx = app->platform ? gfx_new(app->assets, error) : NULL;
    if (!app->gfx) {
        app_free(app);
        return NULL;
    }
    app->stage = stage_new(app->gfx, session->game);
    stage_reset(app->stage, session->world);
    app->ui = ui_new(app->gfx, app->stage, session->game, &app->sounds);
    app->pacer = pacer_start(g_get_monotonic_time());
    return app;
}

void app_free(App *app) {
    if (app) {
        ui_free(app->ui);
        g_clear_pointer(&app->stage, stage_free);
        g_clear_pointer(&app->gfx, gfx_free);
        platform_close(app->platform);
        assets_free(app->assets);
        g_free(app);
    }
}

/* An event may have no sound, but a step that names one means it. */
static void check_sounds(App *app, const Events *events) {
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        g_autofree char *file = event->kind == EVENT_SOUND ? g_strdup_printf("sounds/%s.wav", event->text) : NULL;
        g_autofree char *path = file ? assets_find(app->assets, file) : NULL;
        if (file && !path) {
            assets_complain(app->assets, file, "no such sound");
        }
    }
}

static void tick(App *app) {
    Session *session = app->session;
    bool live = !session_playing_back(session);
    TfInput input = controls_take(&app->controls);
    if (live) {
        ui_filter_input(app->ui, session->world, &input);
    }
    session_tick(session, input);
    stage_tick(app->stage, session->world, session->events);
    ui_tick(app->ui, session->world, session->events, live);
    sounds_tick(&app->sounds, session->world, session->events);
    check_sounds(app, session->events);
    report_faults(session->game, session->events, &app->fault);
}

static void draw(App *app, float blend) {
    const Session *session = app->session;
    PixelSize size = platform_size(app->platform);
    Labels labels = platform_labels(app->platform);
    gfx_begin_frame(app->gfx, size.width, size.height);
    stage_draw(app->stage, session->previous, session->world, blend);
    ui_draw(app->ui, session->world, &labels, blend);
}

bool app_frame(App *app) {
    if (!platform_poll(app->platform, &app->controls)) {
        return false;
    }
    int64_t now = g_get_monotonic_time();
    for (int due = pacer_advance(&app->pacer, now); due > 0; due--) {
        tick(app);
    }
    for (const char *name = sounds_take(&app->sounds, now); name; name = sounds_take(&app->sounds, now)) {
        platform_play(app->platform, name);
    }
    draw(app, pacer_blend(&app->pacer));
    platform_present(app->platform);
    return true;
}

bool app_screenshot(App *app, const char *path, GError **error) {
    while (session_playing_back(app->session) && !platform_interrupted()) {
        tick(app);
    }
    if (session_playing_back(app->session)) {
        g_set_error(error, PLATFORM_ERROR, 0, "%s: not written, because the inputs were interrupted", path);
        return false;
    }
    draw(app, 1);
    return platform_save_frame(app->platform, path, error);
}
