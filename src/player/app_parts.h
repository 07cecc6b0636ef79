/* What app.c and app_settings.c share. */
#ifndef PLAYER_APP_PARTS_H
#define PLAYER_APP_PARTS_H

#include "platform/pacer.h"
#include "player/app.h"
#include "player/preferences.h"
#include "session/practice.h"
#include "ui/menus/notice.h"
#include "ui/menus/options.h"
#include "ui/menus/title.h"
#include "ui/ui.h"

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

/* Makes the stage and the interface anew, for the session's game. */
void app_open_stage(App *app);
void app_report_recording(App *app);

/* Leaves the game for the title screen, or where there is none for a new game. */
void app_start_over(App *app);

void app_apply_settings(App *app);

/* Opens the settings screen if `key` is pressed in this input, which follows `last`. */
bool app_open_options(App *app, TfKey key, InputState last, const TfInput *input);
void app_tick_options(App *app, const TfInput *input);

/* Each frame, before and after its ticks. */
void app_hear_signals(App *app);
void app_keep_settings(App *app);

#endif
