/* Files that the player takes away or brings: saves, bug reports and recordings. */
#include "document/text.h"
#include "player/app_parts.h"

#include <string.h>

static void ask(App *app, Errand errand, Question question, InputState held) {
    app->errand = errand;
    dialog_open(&app->dialog, question, held);
}

/* The game's id, as the start of a file's name on any system. */
static char *name_for(const App *app, const char *what) {
    const Game *game = app->session->game;
    g_autofree char *id = g_strndup(game_text(game, game->id), 64);
    return g_strdup_printf("%s-%s", g_strcanon(id, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_", '_'), what);
}

static void give(App *app, const char *what, const char *suffix, const char *text, const char *success) {
    g_autofree char *stem = name_for(app, what);
    g_autoptr(GError) error = NULL;
    g_autofree char *place = exchange_give(stem, suffix, text, &error);
    notice_explain(&app->notice, place != NULL, place ? success : "The file cannot be written", "%s",
                   place ? place : error->message);
}

static void export_slot(App *app) {
    g_autofree char *what = g_strdup_printf("slot%d", app->errand_slot);
    g_auto(Slot) slot = slot_read(app->session->game, app->errand_slot);
    if (slot.text) {
        give(app, what, "yaml", slot.text, "The save is exported");
    } else {
        notice_show(&app->notice, false, "This slot has nothing that can be exported");
    }
}

static void ask_for_save(App *app) {
    g_autofree char *prefix = name_for(app, "slot");
    g_autofree char *advice = exchange_ask(platform_exchange(app->platform), prefix);
    if (advice) {
        notice_ask(&app->notice, "Which file is the save?", advice);
    }
}

void app_offer_slot_files(App *app, InputState held) {
    app->errand_slot = app->title->chosen + 1;
    g_autofree char *heading = g_strdup_printf("Slot %d", app->errand_slot);
    bool empty = app->title->slots[app->title->chosen].state == SLOT_EMPTY;
    ask(app, empty ? ERRAND_EMPTY_SLOT : ERRAND_SLOT_FILES,
        (Question){heading, "A save is a file that works on every system.", "", empty ? "Not now" : "Export", "Import"},
        held);
    app->dialog.yes = empty;
}

static void save_report(App *app) {
    g_autoptr(Inputs) run = session_so_far(app->session);
    if (!run) {
        notice_explain(&app->notice, false, "This run cannot be replayed",
                       "A live reload changed the game on the way. Start again from the title, or from a save.");
        return;
    }
    g_autofree char *text = inputs_format(run);
    if (run->ticks > INPUTS_MAX_TICKS || strlen(text) > (size_t)FILE_MAX_MIB << 20U) {
        notice_show(&app->notice, false, "This run is too long for a recording");
        return;
    }
    give(app, "report", "inputs", text, "The bug report is saved");
}

void app_offer_report(App *app, InputState held) {
    ask(app, ERRAND_REPORT,
        (Question){"Save a bug report?", "It is a recording of your play, for the game's maker.",
                   "It has your presses, and the save that you started from.", "Not now", "Save"},
        held);
    app->dialog.yes = true;
}

/* An empty slot if there is one, and never the one that is being played. */
static int slot_for_drop(const App *app) {
    for (int number = 1; number <= SLOT_COUNT; number++) {
        g_auto(Slot) slot = slot_read(app->session->game, number);
        if (slot.state == SLOT_EMPTY && number != app->session->slot) {
            return number;
        }
    }
    return app->title ? app->title->chosen + 1 : app->session->slot % SLOT_COUNT + 1;
}

static void import_save(App *app) {
    const Game *game = app->session->game;
    g_auto(Slot) old = slot_read(game, app->errand_slot);
    g_autoptr(GError) error = NULL;
    if (!slot_import(game, app->errand_slot, app->upload.save, &error)) {
        notice_explain(&app->notice, false, "The save is not imported", "%s", error->message);
        return;
    }
    g_autofree char *done = g_strdup_printf("Imported into slot %d", app->errand_slot);
    notice_show(&app->notice, true, done);
    /* The copy beside the slot is out of reach in a browser. */
    g_autofree char *stem = name_for(app, "replaced");
    g_autofree char *place = old.text ? exchange_give(stem, "yaml", old.text, NULL) : NULL;
    if (place) {
        notice_explain(&app->notice, true, done, "The old save is %s", place);
    }
    if (app->title) {
        title_free(app->title);
        app->title = title_new(game);
        app->title->chosen = app->errand_slot - 1;
    }
}

static void offer_import(App *app, const char *name, InputState held) {
    g_auto(Slot) slot = slot_read(app->session->game, app->errand_slot);
    if (slot.state == SLOT_NEWER) {
        notice_explain(&app->notice, false, "The save is not imported",
                       "Slot %d is from a newer version, and cannot be replaced.", app->errand_slot);
        return;
    }
    bool empty = slot.state == SLOT_EMPTY;
    g_autofree char *heading = g_strdup_printf(empty ? "Import into slot %d?" : "Replace slot %d?", app->errand_slot);
    ask(app, ERRAND_IMPORT,
        (Question){heading, name, empty ? "This slot is empty." : "A copy of the old save is kept.",
                   empty ? "Not now" : "Keep it", empty ? "Import" : "Replace"},
        held);
    app->dialog.yes = empty;
}

static void play_recording(App *app) {
    g_clear_pointer(&app->title, title_free);
    app->options.state = OPTIONS_CLOSED;
    notice_show(&app->notice, true, "Playing the recording: nothing is saved");
    session_play(app->session, g_steal_pointer(&app->upload.recording));
    app_follow_new_timeline(app);
}

static void receive(App *app, const Incoming *file) {
    g_auto(Problems) problems = {0};
    upload_clear(&app->upload);
    app->upload = upload_open(app->session->game, file->name, file->bytes, &problems);
    problems_report(&problems);
    /* Whatever is down, such as a jump in the middle of play, must not answer. */
    InputState held = {.keyboard = INPUT_BITS, .pad = INPUT_BITS, .latched = DIRECTION_BITS, .tilted = DIRECTION_BITS};
    held.device = app->title ? app->title->input.device : app->session->world->input.device;
    if (app->upload.refusal) {
        notice_explain(&app->notice, false, "That file cannot be used", "%s %s.", file->name, app->upload.refusal);
    } else if (app->upload.save) {
        app->errand_slot = file->asked && app->title ? app->title->chosen + 1 : slot_for_drop(app);
        offer_import(app, file->name, held);
    } else if (app->title || app->session->playing) {
        play_recording(app);
    } else {
        ask(app, ERRAND_PLAY,
            (Question){"Play this recording?", file->name, "What you did since the last save will be lost.", "Stay",
                       "Play"},
            held);
    }
}

void app_receive_file(App *app) {
    g_auto(Incoming) file = {0};
    if (!exchange_take(platform_exchange(app->platform), &file)) {
        return;
    }
    notice_hide(&app->notice);
    if (!file.bytes) {
        notice_explain(&app->notice, false, "That cannot be read", "%s is no readable file, or has over %d MiB.",
                       file.name, EXCHANGE_MAX_MIB);
    } else if (app->dialog.open || app->options.state > OPTIONS_BROWSING) {
        notice_show(&app->notice, false, "Answer this first, and then drop the file again");
    } else {
        receive(app, &file);
    }
}

void app_check_dropped_recording(App *app) {
    Session *session = app->session;
    if (session->dropped && session->checker.differs) {
        g_autofree char *message = checker_message(&session->checker);
        notice_explain(&app->notice, false, "The recording plays differently", "It goes on, but %s.", message);
        session_stop_checking(session);
    }
}

void app_tick_dialog(App *app, const TfInput *input) {
    Response answer = dialog_tick(&app->dialog, input, &app->sounds);
    if (answer == RESPONSE_NOT_YET) {
        return;
    }
    if (app->errand == ERRAND_SLOT_FILES && answer != RESPONSE_BACK) {
        (answer == RESPONSE_YES ? ask_for_save : export_slot)(app);
    } else if (app->errand == ERRAND_EMPTY_SLOT && answer == RESPONSE_YES) {
        ask_for_save(app);
    } else if (answer == RESPONSE_YES) {
        (app->errand == ERRAND_REPORT ? save_report : app->errand == ERRAND_IMPORT ? import_save : play_recording)(app);
    }
    upload_clear(&app->upload);
    /* The screen beneath must not take the answer for a press of its own. */
    app->options.input = app->dialog.input;
    if (app->title) {
        app->title->input = app->dialog.input;
    }
    if (!app_in_menus(app)) {
        controls_rejoin(&app->controls, &(TfInput){0});
    }
}
