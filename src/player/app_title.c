/* Joins the title screen to the session: the way into a game, and the way back out. */
#include "player/app_parts.h"

/* A lone room has a title screen only if it was opened in a slot. */
static bool leads_to_title(const App *app) {
    return app->has_title || !app->session->game->lone;
}

void app_name_way_out(App *app) {
    ui_name_way_out(app->ui, leads_to_title(app) ? "Back to the title" : "Play again");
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
    app_name_way_out(app);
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

void app_follow_new_timeline(App *app) {
    app_report_recording(app);
    tools_clear(&app->tools);
    console_clear(&app->console);
    app->curtain = (Slide){1, 1};
    app_open_stage(app);
    controls_rejoin(&app->controls, &(TfInput){0});
}

void app_start_over(App *app) {
    if (app->session->dropped && app->preferences.kept) {
        /* Someone else's assists end with their recording. */
        g_auto(Problems) told_before = {0};
        app->session->settings = settings_load(&told_before).play;
    }
    if (app->session->recorder) {
        notice_show(&app->notice, true, "The recording ends here");
    }
    session_start_over(app->session);
    app_follow_new_timeline(app);
    if (leads_to_title(app)) {
        app_open_title(app, 0);
    }
}

void app_tick_title(App *app, const TfInput *input) {
    if (app->title->page == TITLE_SLOTS && app_open_options(app, TF_PAUSE, app->title->input, input)) {
        return;
    }
    InputState next = app->title->input;
    if (app->title->page == TITLE_SLOTS && app_pressed(&next, input, TF_HUD)) {
        app_offer_slot_files(app, next);
        sounds_add(&app->sounds, "confirm");
        return;
    }
    title_tick(app->title, input, &app->sounds);
    if (app->title->page == TITLE_DONE) {
        close_title(app);
    }
}
