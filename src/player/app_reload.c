/* Follows live reload, and art that arrives late, with the picture, the screens and the practice tools. */
#include "os/os.h"
#include "player/app_parts.h"

#include <stdio.h>

void app_watch(App *app, const char *path, GameLoader load, void *user) {
    app->reload = app->session->game->tools ? reload_new(path, load, user) : NULL;
}

/* The session has another Game, and a new timeline. */
static void follow_game(App *app, bool was_recording, bool was_playing) {
    const Session *session = app->session;
    app->sounds.count = 0;
    console_clear(&app->console);
    dialog_clear(&app->dialog); /* a file that it asks about was checked against the old game */
    if (session->game->tools) {
        tools_forget_states(&app->tools);
    } else {
        tools_clear(&app->tools);
    }
    if (app->title) {
        title_free(app->title);
        app_open_title(app, 0);
    } else if (was_recording) {
        notice_show(&app->notice, false, "Reloaded: the recording ends here");
        fprintf(stderr, "%s: the recording ends at the reload, and replays only with the game as it was before\n",
                session->record_path);
    } else if (app->reload->misfits->len) {
        notice_explain(&app->notice, false, "Reloaded: some state starts afresh",
                       "These no longer fit their fields: %s.", app->reload->misfits->str);
    } else {
        notice_show(&app->notice, true, was_playing ? "Reloaded: the playback ends here" : "Reloaded");
    }
    app_report_recording(app);
}

static void follow_art(App *app) {
    g_clear_pointer(&app->ui, ui_free);
    g_clear_pointer(&app->stage, stage_free);
    assets_refresh(app->assets);
    gfx_forget_art(app->gfx);
    app_open_stage(app);
    ui_reset(app->ui, app->session->world, !app->session->playing);
}

bool app_waits_for_art(App *app) {
    if (app->lacks_art && assets_arrived(app->assets) != ARRIVED_TITLE) {
        app->lacks_art = false;
        follow_art(app);
    }
    /* The title screen is held on its way out, so that the game's first tick has its art and sounds. */
    bool waits = app->lacks_art && (!app->title || app->title->page == TITLE_LEAVING || app->options.state);
    if (waits) {
        platform_poll(app->platform, &app->controls);
        controls_settle(&app->controls);
    }
    return waits;
}

void app_reload_if_saved(App *app) {
    Session *session = app->session;
    bool was_recording = session->recorder != NULL;
    bool was_playing = session_playing_back(session);
    FileChange change = app->reload ? reload_poll(app->reload, session, !app->title, os_now_us()) : CHANGE_NONE;
    if (!change) {
        return;
    }
    follow_art(app);
    if (change == CHANGE_GAME) {
        follow_game(app, was_recording, was_playing);
    }
}
