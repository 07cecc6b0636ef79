#include "player/app_parts.h"

#include "os/os.h"

void app_open_stage(App *app) {
    ui_free(app->ui);
    stage_free(app->stage);
    app->stage = stage_new(app->gfx, app->session->game);
    stage_reset(app->stage, app->session->world);
    app->ui = ui_new(app->gfx, app->stage, app->session->game, &app->sounds);
    app_name_way_out(app);
    app_apply_settings(app);
}

App *app_new(Session *session, const char *game_path, PlatformOptions options, GError **error) {
    g_autoptr(Assets) assets = assets_new(game_path);
    return app_new_with(session, assets, options, error);
}

App *app_new_with(Session *session, Assets *assets, PlatformOptions options, GError **error) {
    App *app = g_new0(App, 1);
    app->session = session;
    session->console = &app->console;
    app->preferences = preferences_default();
    app->assets = assets_ref(assets);
    app->lacks_art = assets_arrived(assets) == ARRIVED_TITLE;
    app->platform = platform_open(options, app->assets, error);
    app->gfx_options = (GfxOptions){platform_gl_function, options.off_screen};
    app->gfx = app->platform ? gfx_new(app->assets, app->gfx_options, error) : NULL;
    if (!app->gfx) {
        app_free(app);
        return NULL;
    }
    app_open_stage(app);
    app->pacer = pacer_start(os_now_us());
    return app;
}

void app_free(App *app) {
    if (app) {
        app->session->console = NULL;
        console_clear(&app->console);
        reload_free(app->reload);
        tools_clear(&app->tools);
        folder_free(app->translations);
        g_strfreev(app->languages);
        title_free(app->title);
        dialog_clear(&app->dialog);
        upload_clear(&app->upload);
        ui_free(app->ui);
        g_clear_pointer(&app->stage, stage_free);
        g_clear_pointer(&app->gfx, gfx_free);
        platform_close(app->platform);
        assets_free(app->assets);
        g_free(app);
    }
}

void app_show(App *app, uint32_t overlays) {
    app->tools.shown = overlays;
}

bool app_frame(App *app) {
    app_reload_if_saved(app);
    app->controls.has_tools = app->session->game->tools && !app_in_menus(app);
    app->controls.listening = app_in_menus(app) ? LISTEN_MENU : LISTEN_GAME;
    if (app->options.state == OPTIONS_CAPTURING) {
        app->controls.listening = LISTEN_CAPTURE;
    }
    if (!platform_poll(app->platform, &app->controls)) {
        return false;
    }
    if (platform_context(app->platform) != CONTEXT_FINE) {
        return app_await_context(app);
    }
    int64_t now = os_now_us();
    app_hear_signals(app);
    app_receive_file(app);
    app_run_ticks(app, pacer_advance(&app->pacer, now));
    app_check_dropped_recording(app);
    app_keep_settings(app);
    for (Cue cue = sounds_take(&app->sounds, now); cue.name; cue = sounds_take(&app->sounds, now)) {
        platform_play(app->platform, cue, now);
    }
    platform_music(app->platform, (app->title ? title_music : world_music)(app->session->game, app->session->world),
                   now);
    app_draw(app, tools_blend(&app->tools, pacer_blend(&app->pacer)));
    platform_present(app->platform);
    return !session_stopped(app->session) && app->options.state != OPTIONS_QUIT;
}

bool app_screenshot(App *app, uint32_t until, const char *path, GError **error) {
    while (!app->tools.frozen && session_playing_back(app->session) && app->session->tick < until) {
        if (os_interrupted()) {
            g_set_error(error, PLATFORM_ERROR, 0, "%s: not written, because the inputs were interrupted", path);
            return false;
        }
        app_tick(app);
    }
    app_draw(app, 1);
    return gfx_save_frame(app->gfx, path, error);
}
