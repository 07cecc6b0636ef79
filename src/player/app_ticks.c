/* What a tick does: it goes to whichever screen has the controls, or steps the session and shows the result. */
#include "player/app_parts.h"

#include <stdio.h>

/* A jump in time shows this many ticks again, or up to twice as many, before the one that it goes to. Then whatever
 * slides, flies or follows is where it was. They start on a multiple, so that one frame of a rewind fits the next. */
enum { RUN_UP_TICKS = 64 };

/* An event may have no sound, but a step that names one means it. */
static void check_sounds(App *app, const Events *events) {
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        g_autofree AssetFile *found = event->kind == EVENT_SOUND ? assets_find_sound(app->assets, event->text) : NULL;
        if (event->kind == EVENT_SOUND && !found) {
            g_autofree char *file = g_strdup_printf("sounds/%s.wav", event->text);
            assets_complain(app->assets, file, "no such sound");
        }
    }
}

static void save_if_due(App *app) {
    g_autoptr(GError) error = NULL;
    SaveResult result = session_save(app->session, &error);
    if (result == SAVE_WRITTEN) {
        g_autofree char *text = g_strdup_printf("Saved in slot %d", app->session->slot);
        notice_show(&app->notice, true, text);
    } else if (result == SAVE_NO_SLOT) {
        notice_show(&app->notice, false, "Not saved: this game was started without a slot");
    } else if (result == SAVE_FAILED) {
        bool full = g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_NOSPC);
        notice_show(&app->notice, false,
                    full ? "Not saved: the storage is full" : "Not saved: the file could not be written");
        sounds_add(&app->sounds, "buzz");
        fprintf(stderr, "not saved: %s\n", error->message);
    }
}

void app_report_recording(App *app) {
    g_autoptr(GError) error = g_steal_pointer(&app->session->record_error);
    if (error) {
        notice_show(&app->notice, false, "The recording cannot be written");
        fprintf(stderr, "%s\n", error->message);
    }
}

static void show_tick(App *app, bool live) {
    const Session *session = app->session;
    stage_tick(app->stage, session->world, session->events);
    ui_tick(app->ui, session->world, session->events, live);
    tools_watch(&app->tools, session);
}

static void jump(App *app, uint32_t to) {
    Session *session = app->session;
    session_seek(session, (MAX(to / RUN_UP_TICKS, 1) - 1) * RUN_UP_TICKS);
    stage_reset(app->stage, session->world);
    ui_reset(app->ui, session->world, !session->playing);
    while (session->tick < to && !session_stopped(session)) {
        session_seek(session, session->tick + 1);
        show_tick(app, !session->playing);
    }
    app->sounds.count = 0;
    controls_rejoin(&app->controls, &session->input);
}

void app_seek(App *app, uint32_t tick) {
    jump(app, MIN(tick, app->session->record->ticks));
    app->tools.frozen = true;
}

static void tick_game(App *app, TfInput input) {
    Session *session = app->session;
    bool live = !session_playing_back(session);
    if (live && session->world->paused && app_open_options(app, TF_HUD, session->world->input, &input)) {
        return;
    }
    if (live && ui_filter_input(app->ui, session->world, &input)) {
        app_start_over(app);
        sounds_add(&app->sounds, "confirm");
        return;
    }
    session_tick(session, input);
    show_tick(app, live);
    sounds_tick(&app->sounds, session->game, session->world, session->events);
    check_sounds(app, session->events);
    save_if_due(app);
    app_report_recording(app);
}

void app_tick(App *app) {
    app->ticks++;
    TfInput input = controls_take(&app->controls);
    if (app->dialog.open) {
        app_tick_dialog(app, &input);
    } else if (app->options.state) {
        app_tick_options(app, &input);
    } else if (app->title) {
        app_tick_title(app, &input);
    } else {
        tick_game(app, input);
    }
    notice_tick(&app->notice);
    slide_tick(&app->curtain, false, 14);
}

void app_run_ticks(App *app, int due) {
    FramePlan plan = app_in_menus(app) ? (FramePlan){.ticks = due}
                                       : tools_plan(&app->tools, app->session, &app->controls.tools, due);
    if (plan.jumps) {
        jump(app, plan.to);
    }
    if (!plan.ticks && tools_holding(&app->tools) && !app_in_menus(app)) {
        controls_settle(&app->controls);
    }
    for (int i = 0; i < plan.ticks && !session_stopped(app->session); i++) {
        app_tick(app);
    }
}
