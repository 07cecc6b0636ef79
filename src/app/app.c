#include "app/app.h"

#include "app/pacer.h"
#include "app/preferences.h"
#include "app/tools/mistakes.h"
#include "app/tools/overlay.h"
#include "app/ui/menus/notice.h"
#include "app/ui/menus/options.h"
#include "app/ui/menus/title.h"
#include "app/ui/ui.h"
#include "content/faults.h"
#include "content/translation.h"

#include <stdio.h>
#include <string.h>

/* A jump in time shows this many ticks again, or up to twice as many, before the one that it goes to. Then whatever
 * slides, flies or follows is where it was. They start on a multiple, so that one frame of a rewind fits the next. */
enum { RUN_UP_TICKS = 64 };

struct App {
    Session *session;
    Assets *assets;
    Platform *platform;
    Gfx *gfx;
    Stage *stage;
    Ui *ui;
    Title *title; /* while it shows, the session stands still */
    bool has_title;
    Options options; /* likewise while it is open */
    Preferences preferences;
    char *game_path; /* these two are NULL unless translations are offered */
    char **languages;
    uint32_t ticks;
    Slide curtain; /* over the game, as the title screen leaves */
    Notice notice;
    Controls controls;
    Pacer pacer;
    Tools tools;
    Sounds sounds;
    Reload *reload; /* or NULL */
    int32_t fault;  /* see report_faults */
};

static void apply_settings(App *app) {
    static const float CALM[] = {[SHAKE_FULL] = 0, [SHAKE_LESS] = 0.7F, [SHAKE_OFF] = 1};
    const Settings *settings = &app->preferences.now;
    platform_apply(app->platform, settings);
    stage_set_calm(app->stage, CALM[settings->shake]);
    ui_apply(app->ui, settings);
}

static void open_stage(App *app) {
    ui_free(app->ui);
    stage_free(app->stage);
    app->stage = stage_new(app->gfx, app->session->game);
    stage_reset(app->stage, app->session->world);
    app->ui = ui_new(app->gfx, app->stage, app->session->game, &app->sounds);
    apply_settings(app);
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
    open_stage(app);
    app->pacer = pacer_start(g_get_monotonic_time());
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
        g_autofree char *path = event->kind == EVENT_SOUND ? assets_find_sound(app->assets, event->text) : NULL;
        if (event->kind == EVENT_SOUND && !path) {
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

static void report_recording(App *app) {
    g_autoptr(GError) error = g_steal_pointer(&app->session->record_error);
    if (error) {
        notice_show(&app->notice, false, "The recording cannot be written");
        fprintf(stderr, "%s\n", error->message);
    }
}

void app_use_settings(App *app, bool play, const char *game_path) {
    const char *news = preferences_open(&app->preferences);
    if (news) {
        notice_show(&app->notice, false, news);
    }
    if (play) {
        app->session->settings = app->preferences.now.play;
    }
    app->game_path = g_strdup(game_path);
    app->languages = game_path ? translation_languages(game_path) : NULL;
    apply_settings(app);
}

static void translate(App *app) {
    const char *language = app->preferences.now.language;
    g_auto(Problems) problems = {0};
    g_autoptr(Translation) translation = *language ? translation_load(app->game_path, language, &problems) : NULL;
    if (*language && !translation) {
        options_tell(&app->options, true, "That translation cannot be read, so the game's own words are shown.");
    }
    problems_report(&problems);
    translation = translation ? translation : translation_new();
    app->sounds.count = 0;
    session_reword(app->session, translation_apply(translation, app->session->game));
    open_stage(app);
    ui_reset(app->ui, app->session->world, true);
}

/* Opens the settings screen if `key` is pressed in this input, which follows `last`. */
static bool open_options(App *app, TfKey key, InputState last, const TfInput *input) {
    input_read(&last, input);
    if (!(last.pressed & TF_BIT(key))) {
        return false;
    }
    preferences_adopt(&app->preferences, &app->session->settings);
    app->options =
        (Options){&app->preferences.now, app->languages, !app->title, app->has_title, OPTIONS_BROWSING, .input = last};
    sounds_add(&app->sounds, "confirm");
    return true;
}

static void back_to_title(App *app) {
    if (app->session->recorder) {
        notice_show(&app->notice, true, "The recording ends here");
    }
    session_start_over(app->session);
    report_recording(app);
    tools_clear(&app->tools);
    app->options.state = OPTIONS_CLOSED;
    app->fault = NONE;
    open_stage(app);
    app_open_title(app, 0);
}

static void tick_options(App *app, const TfInput *input) {
    Options *options = &app->options;
    Settings before = app->preferences.now;
    options_tick(options, input, &app->sounds);
    app->session->settings = options->settings->play;
    if (strcmp(before.language, options->settings->language) != 0) {
        translate(app);
    }
    if (options->state == OPTIONS_TO_TITLE) {
        back_to_title(app);
    }
    if (options->state == OPTIONS_CLOSED) {
        controls_rejoin(&app->controls, &(TfInput){0});
    }
    if (app->title) {
        app->title->input = (InputState){.device = options->input.device};
    }
}

static void tick_title(App *app, const TfInput *input) {
    if (app->title->page == TITLE_SLOTS && open_options(app, TF_PAUSE, app->title->input, input)) {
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
    if (live && session->world->paused && open_options(app, TF_HUD, session->world->input, &input)) {
        return;
    }
    if (live) {
        ui_filter_input(app->ui, session->world, &input);
    }
    session_tick(session, input);
    show_tick(app, live);
    sounds_tick(&app->sounds, session->world, session->events);
    check_sounds(app, session->events);
    report_faults(session->game, session->events, &app->fault);
    save_if_due(app);
    report_recording(app);
}

/* Whether a screen of the front end has the controls, so that no tick reaches the session. */
static bool in_menus(const App *app) {
    return app->title || app->options.state;
}

static void tick(App *app) {
    app->ticks++;
    TfInput input = controls_take(&app->controls);
    if (app->options.state) {
        tick_options(app, &input);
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
    report_recording(app);
}

static void reload_if_saved(App *app) {
    Session *session = app->session;
    bool was_recording = session->recorder != NULL;
    bool was_playing = session_playing_back(session);
    Change change = app->reload ? reload_poll(app->reload, session, !app->title, g_get_monotonic_time()) : CHANGE_NONE;
    if (!change) {
        return;
    }
    g_clear_pointer(&app->ui, ui_free);
    g_clear_pointer(&app->stage, stage_free);
    assets_refresh(app->assets);
    gfx_forget_art(app->gfx);
    open_stage(app);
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
    stage_draw(app->stage, session->previous, session->world, app->title ? 1 : blend);
    if (!in_menus(app)) {
        ui_draw(app->ui, session->world, &labels, blend);
    }
    draw_menus(app, &labels, blend);
}

static void run_ticks(App *app, int due) {
    Plan plan = in_menus(app) ? (Plan){.ticks = due} : tools_plan(&app->tools, app->session, &app->controls.tools, due);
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

static void hear_signals(App *app) {
    Signals signals = app->controls.signals;
    app->controls.signals = (Signals){0};
    const char *news = preferences_signal(&app->preferences, &signals);
    if (news && app->options.state != OPTIONS_TRYING) {
        notice_show(&app->notice, app->preferences.now.pads, news);
    }
    if (signals.caught) {
        options_catch(&app->options, &signals, &app->sounds);
    }
}

/* What is only on trial is not stored. */
static void keep_settings(App *app) {
    apply_settings(app);
    if (app->options.state == OPTIONS_TRYING || preferences_store(&app->preferences)) {
        return;
    }
    if (app->options.state) {
        options_tell(&app->options, true, "The settings file cannot be written, so this lasts only until you quit.");
    } else {
        notice_show(&app->notice, false, "The settings file cannot be written");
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
    int64_t now = g_get_monotonic_time();
    hear_signals(app);
    run_ticks(app, pacer_advance(&app->pacer, now));
    keep_settings(app);
    for (const char *name = sounds_take(&app->sounds, now); name; name = sounds_take(&app->sounds, now)) {
        platform_play(app->platform, name);
    }
    platform_music(app->platform, (app->title ? title_music : world_music)(app->session->game, app->session->world),
                   now);
    draw(app, tools_blend(&app->tools, pacer_blend(&app->pacer)));
    platform_present(app->platform);
    return !session_stopped(app->session) && app->options.state != OPTIONS_QUIT;
}

bool app_screenshot(App *app, const char *path, GError **error) {
    while (!app->tools.frozen && session_playing_back(app->session) && !platform_interrupted()) {
        tick(app);
    }
    if (!app->tools.frozen && session_playing_back(app->session)) {
        g_set_error(error, PLATFORM_ERROR, 0, "%s: not written, because the inputs were interrupted", path);
        return false;
    }
    draw(app, 1);
    return platform_save_frame(app->platform, path, error);
}
