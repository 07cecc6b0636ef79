/* The state of an App, and what app.c and the files named app_*.c share. */
#ifndef PLAYER_APP_PARTS_H
#define PLAYER_APP_PARTS_H

#include "platform/pacer.h"
#include "player/app.h"
#include "player/preferences.h"
#include "session/practice.h"
#include "session/upload.h"
#include "ui/menus/dialog.h"
#include "ui/menus/notice.h"
#include "ui/menus/options.h"
#include "ui/menus/title.h"
#include "ui/ui.h"

/* What the dialog is asking about. */
typedef enum Errand { ERRAND_SLOT_FILES, ERRAND_EMPTY_SLOT, ERRAND_IMPORT, ERRAND_PLAY, ERRAND_REPORT } Errand;

struct App {
    Session *session;
    Assets *assets;
    bool lacks_art; /* the stage was made when only the title screen's had arrived */
    Platform *platform;
    Gfx *gfx;
    GfxOptions gfx_options;
    bool told_out_of_memory;
    Stage *stage;
    Ui *ui;
    Title *title; /* while it shows, the session stands still */
    bool has_title;
    Options options; /* likewise while it is open */
    Dialog dialog;   /* likewise, and over both */
    Errand errand;
    int errand_slot;
    Upload upload; /* that waits for the answer */
    Preferences preferences;
    Folder *translations; /* these two are NULL unless translations are offered */
    char **languages;
    uint32_t ticks;
    Slide curtain; /* over the game, as the title screen leaves */
    Notice notice;
    Controls controls;
    Pacer pacer;
    Tools tools;
    Sounds sounds;
    Reload *reload; /* or NULL */
    Console console;
};

/* Makes the stage and the interface anew, for the session's game. */
void app_open_stage(App *app);

/* Whether a screen of the front end has the controls, so that no tick reaches the session. */
static inline bool app_in_menus(const App *app) {
    return app->title || app->options.state || app->dialog.open;
}

/* Whether `key` is pressed in this input, which follows `state`. It moves `state` on. */
static inline bool app_pressed(InputState *state, const TfInput *input, TfKey key) {
    input_read(state, input);
    return state->pressed & TF_BIT(key);
}

/* app_ticks.c */

void app_tick(App *app);

/* Runs the ticks that are due, or what the practice tools ask for in their place. */
void app_run_ticks(App *app, int due);

/* Shows that the recording has begun to fail, if it has. */
void app_report_recording(App *app);

/* app_title.c */

void app_tick_title(App *app, const TfInput *input);

/* Tells the ending's card where its button leads. */
void app_name_way_out(App *app);

/* Leaves the game for the title screen, or where there is none for a new game. */
void app_start_over(App *app);

/* Has the picture and the tools follow the session to the start of another timeline. */
void app_follow_new_timeline(App *app);

/* app_files.c */

/* Each opens the dialog. `held` is the input so far. */
void app_offer_slot_files(App *app, InputState held);
void app_offer_report(App *app, InputState held);
void app_tick_dialog(App *app, const TfInput *input);

/* Each frame, before and after its ticks. */
void app_receive_file(App *app);
void app_check_dropped_recording(App *app);

/* app_reload.c */

void app_reload_if_saved(App *app);

/* app_draw.c */

void app_draw(App *app, float blend);

/* Takes the place of a frame while the context is not fine: the game stands still, and once the context is back, all
 * that draws is made anew. False if that cannot be done. */
bool app_await_context(App *app);

/* app_settings.c */

void app_apply_settings(App *app);

/* Opens the settings screen if `key` is pressed in this input, which follows `last`. */
bool app_open_options(App *app, TfKey key, InputState last, const TfInput *input);
void app_tick_options(App *app, const TfInput *input);

/* Each frame, before and after its ticks. */
void app_hear_signals(App *app);
void app_keep_settings(App *app);

#endif
