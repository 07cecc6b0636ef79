/* Joins the settings and their screen to the rest of the front end. */
#include "player/app_parts.h"
#include "strings/translation.h"

#include <string.h>

void app_apply_settings(App *app) {
    static const float CALM[] = {[SHAKE_FULL] = 0, [SHAKE_LESS] = 0.7F, [SHAKE_OFF] = 1};
    const Settings *settings = &app->preferences.now;
    platform_apply(app->platform, settings);
    stage_set_calm(app->stage, CALM[settings->shake]);
    ui_apply(app->ui, settings);
}

void app_use_settings(App *app, bool play, Folder *translations) {
    const char *news = preferences_open(&app->preferences);
    if (news) {
        notice_show(&app->notice, false, news);
    }
    if (play) {
        app->session->settings = app->preferences.now.play;
    }
    app->translations = translations ? folder_ref(translations) : NULL;
    app->languages = translations ? translation_languages(translations) : NULL;
    app_apply_settings(app);
}

static void translate(App *app) {
    const char *language = app->preferences.now.language;
    g_auto(Problems) problems = {0};
    g_autoptr(Translation) translation = *language ? translation_load(app->translations, language, &problems) : NULL;
    if (*language && !translation) {
        options_tell(&app->options, true, "That translation cannot be read, so the game's own words are shown.");
    }
    problems_report(&problems);
    translation = translation ? translation : translation_new();
    app->sounds.count = 0;
    session_reword(app->session, translation_apply(translation, app->session->game));
    app_open_stage(app);
    ui_reset(app->ui, app->session->world, true);
}

bool app_open_options(App *app, TfKey key, InputState last, const TfInput *input) {
    if (!app_pressed(&last, input, key)) {
        return false;
    }
    preferences_adopt(&app->preferences, &app->session->settings);
    app->options =
        (Options){&app->preferences.now, app->languages, !app->title, app->has_title, OPTIONS_BROWSING, .input = last};
    sounds_add(&app->sounds, "confirm");
    return true;
}

void app_tick_options(App *app, const TfInput *input) {
    Options *options = &app->options;
    InputState next = options->input;
    if (options->in_game && options->state == OPTIONS_BROWSING && app_pressed(&next, input, TF_SWITCH)) {
        app_offer_report(app, next);
        sounds_add(&app->sounds, "confirm");
        return;
    }
    Settings before = app->preferences.now;
    options->by_touch = platform_touch(app->platform)->shown;
    options_tick(options, input, &app->sounds);
    app->session->settings = options->settings->play;
    if (strcmp(before.language, options->settings->language) != 0) {
        translate(app);
    }
    if (options->state == OPTIONS_TO_TITLE) {
        options->state = OPTIONS_CLOSED;
        app_start_over(app);
    }
    if (options->state == OPTIONS_CLOSED) {
        controls_rejoin(&app->controls, &(TfInput){0});
    }
    if (app->title) {
        app->title->input = (InputState){.device = options->input.device};
    }
}

void app_hear_signals(App *app) {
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
void app_keep_settings(App *app) {
    app_apply_settings(app);
    if (app->options.state == OPTIONS_TRYING || preferences_store(&app->preferences)) {
        return;
    }
    if (app->options.state) {
        options_tell(&app->options, true, "The settings file cannot be written, so this lasts only until you quit.");
    } else {
        notice_show(&app->notice, false, "The settings file cannot be written");
    }
}
