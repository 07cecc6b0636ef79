#include "player/app_parts.h"

#include "os/os.h"
#include "session/faults.h"
#include "ui/practice/mistakes.h"
#include "ui/practice/overlay.h"

#include <stdio.h>

/* A jump in time shows this many ticks again, or up to twice as many, before the one that it goes to. Then whatever
 * slides, flies or follows is where it was. They start on a multiple, so that one frame of a rewind fits the next. */
enum { RUN_UP_TICKS = 64 };

/* A lone room has a title screen only if it was opened in a slot. */
static bool leads_to_title(const App *app) {
    return app->has_title || !app->session->game->lone;
}

static void name_way_out(App *app) {
    ui_name_way_out(app->ui, leads_to_title(app) ? "Back to the title" : "Play again");
}

void app_open_stage(App *app) {
    ui_free(app->ui);
    stage_free(app->stage);
    app->stage = stage_new(app->gfx, app->session->game);
    stage_reset(app->stage, app->session->world);
    app->ui = ui_new(app->gfx, app->stage, app->session->game, &app->sounds);
    name_way_out(app);
    app_apply_settings(app);
}

App *app_new(Session *session, const char *game_path, PlatformOptions options, GError **error) {
    App *app = g_new0(App, 1);
    app->session = session;
    app->fault = NONE;
    app->preferences = preferences_default();
    app->assets = assets_new(game_path);
    app->platform = platform_open(options, app->assets, error);
    app->gfx = app->platform ? gfx_new(app->assets, error) : NULL;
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
        reload_free(app->reload);
        tools_clear(&app->tools);
        g_free(app->game_path);
        g_strfreev(app->languages);
        title_free(app->title);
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
        g_autofree AssetFile *found = event->kind == EVENT_SOUND ? assets_find_sound(app->assets, event->text) : NULL;
        if (event->kind == EVENT_SOUND && !found) {
            g_autofree char *file = g_strdup_printf("sounds/%s.wav", event->text);
            assets_complain(app->assets, file, "no such sound");
        }
    }
}

static void close_title(App *app) {
    g_autoptr(Title) title = g_steal_pointer(&app->title);
    session_use_slot(app->session, title->chosen + 1, title->fresh ? NULL : &title->slots[title->chosen]);
    stage_reset(app->stage, app->session->world);
    app->curtain = title->gone;
}

void app_open_title(App *app, int slot) {
    app->title = title_new(app->session->game);
    app->has_title = true;
    name_way_out(app);
    for (int i = 0; i < SLOT_COUNT && !slot; i++) {
        problems_report(&app->title->slots[i].problems);
    }
    if (slot) {
        title_choose(app->title, slot - 1);
    }
    if (app->title->page == TITLE_LEAVING) {
        close_title(app);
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
                    full ? "Not saved: the disk is full" : "Not saved: the file could not be written");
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

void app_start_over(App *app) {
    if (app->session->recorder) {
        notice_show(&app->notice, true, "The recording ends here");
    }
    session_start_over(app->session);
    app_report_recording(app);
    tools_clear(&app->tools);
    app->fault = NONE;
    app->curtain = (Slide){1, 1};
    app_open_stage(app);
    if (leads_to_title(app)) {
        app_open_title(app, 0);
    }
    controls_rejoin(&app->controls, &(TfInput){0});
}

static void tick_title(App *app, const TfInput *input) {
    if (app->title->page == TITLE_SLOTS && app_open_options(app, TF_PAUSE, app->title->input, input)) {
        return;
    }
    title_tick(app->title, input, &app->sounds);
    if (app->title->page == TITLE_DONE) {
        close_title(app);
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

void app_show(App *app, uint32_t overlays) {
    app->tools.shown = overlays;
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
    report_faults(session->game, session->events, &app->fault);
    save_if_due(app);
    app_report_recording(app);
}

/* Whether a screen of the front end has the controls, so that no tick reaches the session. */
static bool in_menus(const App *app) {
    return app->title || app->options.state;
}

static void tick(App *app) {
    app->ticks++;
    TfInput input = controls_take(&app->controls);
    if (app->options.state) {
        app_tick_options(app, &input);
    } else if (app->title) {
        tick_title(app, &input);
    } else {
        tick_game(app, input);
    }
    notice_tick(&app->notice);
    slide_tick(&app->curtain, false, 14);
}

void app_watch(App *app, const char *path, GameLoader load) {
    app->reload = app->session->game->tools ? reload_new(path, load) : NULL;
}

/* The session has another Game, and a new timeline. */
static void follow_game(App *app, bool was_recording, bool was_playing) {
    const Session *session = app->session;
    app->sounds.count = 0;
    app->fault = NONE;
    (session->game->tools ? tools_forget_states : tools_clear)(&app->tools);
    if (app->title) {
        title_free(app->title);
        app_open_title(app, 0);
    } else if (was_recording) {
        notice_show(&app->notice, false, "Reloaded: the recording ends here");
        fprintf(stderr, "%s: the recording ends at the reload, and replays only with the game as it was before\n",
                session->record_path);
    } else {
        notice_show(&app->notice, true, was_playing ? "Reloaded: the playback ends here" : "Reloaded");
    }
    app_report_recording(app);
}

static void reload_if_saved(App *app) {
    Session *session = app->session;
    bool was_recording = session->recorder != NULL;
    bool was_playing = session_playing_back(session);
    FileChange change = app->reload ? reload_poll(app->reload, session, !app->title, os_now_us()) : CHANGE_NONE;
    if (!change) {
        return;
    }
    g_clear_pointer(&app->ui, ui_free);
    g_clear_pointer(&app->stage, stage_free);
    assets_refresh(app->assets);
    gfx_forget_art(app->gfx);
    app_open_stage(app);
    ui_reset(app->ui, session->world, !session->playing);
    if (change == CHANGE_GAME) {
        follow_game(app, was_recording, was_playing);
    }
}

static void draw_mistakes(const App *app, const Frame *frame) {
    if (app->reload->problems.count) {
        g_autoptr(GString) lines = g_string_new(problems_text(&app->reload->problems));
        g_autofree char *prefix = g_build_filename(app->reload->folder, "/", NULL);
        g_autofree char *start = g_strconcat("\n", prefix, NULL);
        g_string_replace(g_string_prepend_c(lines, '\n'), start, "\n", 0);
        mistakes_draw(frame, "Not reloaded: the last good version plays on", lines->str + 1);
    } else {
        mistakes_draw(frame, "Some art or sound cannot be used", assets_complaints_text(app->assets));
    }
}

static void draw_menus(const App *app, const Labels *labels, float blend) {
    Frame frame = {.gfx = app->gfx,
                   .stage = app->stage,
                   .game = app->session->game,
                   .world = app->session->world,
                   .labels = labels,
                   .size = canvas_size(app->gfx),
                   .ticks = app->ticks,
                   .blend = blend};
    canvas_begin(app->gfx);
    if (app->options.state) {
        Labels bound = platform_labels(app->platform);
        frame.device = (TfDevice)app->options.input.device;
        options_draw(&app->options, &frame, &bound);
    } else if (app->title) {
        frame.device = (TfDevice)app->title->input.device;
        title_draw(app->title, &frame);
    } else {
        overlay_draw(&frame, &app->tools, app->session);
    }
    notice_draw(&app->notice, &frame, in_menus(app));
    if (app->curtain.before > 0) {
        draw_veil(&frame, slide_at(app->curtain, blend));
    }
    if (app->reload) {
        draw_mistakes(app, &frame);
    }
    canvas_end(app->gfx);
}

static void draw(App *app, float blend) {
    const Session *session = app->session;
    PixelSize size = platform_size(app->platform);
    Labels labels = in_menus(app) ? platform_menu_labels(app->platform) : platform_labels(app->platform);
    gfx_begin_frame(app->gfx, size.width, size.height);
    stage_hide_party(app->stage, app->title != NULL);
    if (!app->title || app->options.state || !title_hides_room(app->gfx)) {
        stage_draw(app->stage, session->previous, session->world, app->title ? 1 : blend);
    }
    if (!in_menus(app)) {
        ui_draw(app->ui, session->world, &labels, blend);
    }
    draw_menus(app, &labels, blend);
}

static void run_ticks(App *app, int due) {
    FramePlan plan =
        in_menus(app) ? (FramePlan){.ticks = due} : tools_plan(&app->tools, app->session, &app->controls.tools, due);
    if (plan.jumps) {
        jump(app, plan.to);
    }
    if (!plan.ticks && tools_holding(&app->tools) && !in_menus(app)) {
        controls_settle(&app->controls);
    }
    for (int i = 0; i < plan.ticks && !session_stopped(app->session); i++) {
        tick(app);
    }
}

bool app_frame(App *app) {
    reload_if_saved(app);
    app->controls.has_tools = app->session->game->tools && !in_menus(app);
    app->controls.listening = app->options.state == OPTIONS_CAPTURING ? LISTEN_CAPTURE
                              : in_menus(app)                         ? LISTEN_MENU
                                                                      : LISTEN_GAME;
    if (!platform_poll(app->platform, &app->controls)) {
        return false;
    }
    int64_t now = os_now_us();
    app_hear_signals(app);
    run_ticks(app, pacer_advance(&app->pacer, now));
    app_keep_settings(app);
    for (Cue cue = sounds_take(&app->sounds, now); cue.name; cue = sounds_take(&app->sounds, now)) {
        platform_play(app->platform, cue, now);
    }
    platform_music(app->platform, (app->title ? title_music : world_music)(app->session->game, app->session->world),
                   now);
    draw(app, tools_blend(&app->tools, pacer_blend(&app->pacer)));
    platform_present(app->platform);
    return !session_stopped(app->session) && app->options.state != OPTIONS_QUIT;
}

bool app_screenshot(App *app, uint32_t until, const char *path, GError **error) {
    while (!app->tools.frozen && session_playing_back(app->session) && app->session->tick < until) {
        if (os_interrupted()) {
            g_set_error(error, PLATFORM_ERROR, 0, "%s: not written, because the inputs were interrupted", path);
            return false;
        }
        tick(app);
    }
    draw(app, 1);
    return gfx_save_frame(app->gfx, path, error);
}
