#include "player/player.h"

#include "compile/load.h"
#include "os/data.h"
#include "os/os.h"
#include "platform/loop.h"
#include "player/app.h"
#include "player/practice_options.h"
#include "session/output.h"
#include "stored/recordings/start.h"
#include "strings/translation.h"

#include <stdio.h>
#include <string.h>

static const PixelSize DEFAULT_SIZE = {1280, 720};

/* Everything that lasts from the start to the finish. */
typedef struct Launch {
    /* Copied from the descriptor. */
    char *path, *inputs_path, *language, *screenshot;
    Assets *assets; /* or NULL for a game on the disk */
    void (*waiting)(bool waiting);
    const Extensions *extensions;
    PlayerFinished finished;
    void *user;

    Game *game;
    Inputs *inputs; /* or NULL */
    Session *session;
    App *app;
    TickRange frames; /* the screenshots that are still to be written */
    int status;
    GString *errors;
} Launch;

void player_print(const PlayerResult *result, G_GNUC_UNUSED void *unused) {
    fputs(result->summary, stdout);
    fputs(result->errors, stderr);
}

static void fail(Launch *launch, const GError *error) {
    g_auto(Problems) problems = {0};
    problem(&problems, "trefoil", 0, "%s", error->message);
    g_string_append(launch->errors, problems_text(&problems));
    launch->status = STATUS_BAD_INPUT;
}

static Folder *open_folder(const Launch *launch) {
    return launch->assets ? folder_ref(assets_own(launch->assets)) : folder_of_game(launch->path);
}

static Game *load_game(const Launch *launch, Problems *problems) {
    if (!launch->assets) {
        return game_load_extended(launch->path, launch->extensions, problems);
    }
    Folder *folder = assets_own(launch->assets);
    return launch->path ? game_load_room(folder, launch->path, launch->extensions, problems)
                        : game_load_folder(folder, launch->extensions, problems);
}

/* A language that was asked for must be there. The setting is for every game, so it is only a wish. */
static Game *load_translated(void *user, Problems *problems) {
    const Launch *launch = user;
    g_autofree Game *game = load_game(launch, problems);
    g_auto(Problems) unheard = {0}; /* they are told as the window opens */
    Settings settings = launch->screenshot ? settings_default() : settings_load(&unheard);
    const char *language = launch->language || !*settings.language ? launch->language : settings.language;
    if (!game || !language) {
        return g_steal_pointer(&game);
    }
    g_auto(Problems) warnings = {0};
    unsigned before = problems->count;
    g_autoptr(Folder) folder = open_folder(launch);
    g_autoptr(Translation) translation = translation_load(folder, language, launch->language ? problems : &warnings);
    problems_report(&warnings);
    if (translation) {
        return translation_apply(translation, game);
    }
    if (launch->language && problems->count == before) {
        problem(problems, launch->path ? launch->path : "trefoil", 0,
                "it has no strings/%s.csv; 'trefoil strings' starts one", language);
    }
    return launch->language ? NULL : g_steal_pointer(&game);
}

/* Only the title screen can ask what to do about a slot that does not load. */
static void check_slot(Launch *launch, int number, Problems *problems) {
    const Game *game = launch->game;
    g_auto(Slot) slot = slot_read(game, number);
    if (slot.problems.count) {
        g_autofree char *path = slot_path(game, number);
        g_string_append(launch->errors, problems_text(&slot.problems));
        problem(problems, path, 0, "slot %d cannot be played, and is left as it is", number);
    }
}

static bool in_range(const PlayerDesc *desc, Problems *problems) {
    PixelSize size = desc->size;
    if (desc->slot < 0 || desc->slot > SLOT_COUNT) {
        problem(problems, "trefoil", 0, "the slot must be from 1 to %d", SLOT_COUNT);
    }
    if ((size.width || size.height) &&
        (MIN(size.width, size.height) < PLAYER_SIDE_LEAST || MAX(size.width, size.height) > PLAYER_SIDE_MOST)) {
        problem(problems, "trefoil", 0, "the width and the height must be from %d to %d", PLAYER_SIDE_LEAST,
                PLAYER_SIDE_MOST);
    }
    return !problems->count;
}

/* Loads the game and the inputs, and makes the session. */
static bool load(Launch *launch, const PlayerDesc *desc, Problems *problems) {
    const Game *game = launch->game = load_translated(launch, problems);
    uint32_t seed = desc->screenshot ? 0 : g_random_int();
    if (desc->inputs) {
        launch->inputs = inputs_load(desc->inputs, problems);
    } else if (start_options_given(&desc->start)) {
        launch->inputs = inputs_new(seed);
    }
    Inputs *inputs = launch->inputs;
    if (inputs) {
        start_options_apply(&desc->start, &inputs->start, problems);
    }
    if (inputs && desc->screenshot && !desc->inputs && start_name(&inputs->start, START_BATTLE)) {
        /* A battle's first tick shows nothing of it yet. */
        inputs_append(inputs, &(TfInput){0}, 2 * INTRO_TICKS);
    }
    if (game && desc->slot) {
        check_slot(launch, desc->slot, problems);
    }
    if (!game || problems->count || (inputs && !start_check(game, inputs, problems))) {
        return false;
    }
    if (inputs) {
        start_report_losses(game, inputs);
    }
    launch->session = session_new(game, inputs, seed);
    launch->session->force = desc->force;
    if (desc->slot && (inputs || desc->screenshot)) {
        /* Inputs and start options bring their own start, so with them the slot is only written. */
        g_auto(Slot) saved = slot_read(game, desc->slot);
        session_use_slot(launch->session, desc->slot, !inputs && saved.state == SLOT_USED ? &saved : NULL);
    }
    return true;
}

static char *frame_path(const char *screenshot, gint64 tick) {
    int stem = (int)(strlen(screenshot) - (g_str_has_suffix(screenshot, ".png") ? strlen(".png") : 0));
    return g_strdup_printf("%.*s-%09u.png", stem, screenshot, (unsigned)tick);
}

static bool can_write(const Launch *launch, const PlayerDesc *desc, TickRange frames, Problems *problems) {
    const Output named[] = {{desc->record, OUTPUT_RECORDING}, {desc->frames ? NULL : desc->screenshot, OUTPUT_PICTURE}};
    g_autoptr(GArray) outputs = g_array_new(false, false, sizeof(Output));
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_array_append_vals(outputs, named, COUNT(named));
    for (gint64 tick = frames.first; frames.step && tick <= frames.last; tick += frames.step) {
        g_ptr_array_add(paths, frame_path(launch->screenshot, tick));
        g_array_append_vals(outputs, &(Output){paths->pdata[paths->len - 1], OUTPUT_PICTURE}, 1);
    }
    return outputs_allowed(&g_array_index(outputs, Output, 0), outputs->len, launch->path, desc->inputs, problems);
}

static bool open_app(Launch *launch, const PlayerDesc *desc, const PracticeOptions *practice) {
    const char *title = game_line(launch->game, launch->game->title);
    PlatformOptions options = {.title = *title ? title : "Trefoil",
                               .size = desc->size.width ? desc->size : DEFAULT_SIZE,
                               .exact_size = desc->size.width != 0,
                               .off_screen = desc->screenshot != NULL};
    g_autoptr(GError) error = NULL;
    g_autoptr(Assets) assets = launch->assets ? assets_ref(launch->assets) : assets_new(launch->path);
    App *app = launch->app = app_new_with(launch->session, assets, options, &error);
    if (!app) {
        fail(launch, error);
        return false;
    }
    if (!desc->screenshot) {
        g_autoptr(Folder) translations = desc->language ? NULL : open_folder(launch);
        app_use_settings(app, !desc->inputs, translations);
    }
    if (!launch->inputs && !desc->screenshot && (desc->slot || !launch->game->lone)) {
        app_open_title(app, desc->slot);
    }
    if (desc->record) {
        session_record(launch->session, desc->record);
    }
    app_show(app, practice->overlays);
    if (desc->seek) {
        app_seek(app, (uint32_t)practice->seek);
    }
    if (!desc->screenshot && !launch->assets) {
        app_watch(app, launch->path, load_translated, launch);
    }
    launch->frames = practice->frames;
    return true;
}

/* Without the default art, a game would be all checkerboards. */
static bool has_defaults(const Launch *launch, Problems *problems) {
    g_autofree char *folder = launch->assets ? NULL : data_path(NULL);
    if (folder && !os_is_folder(folder)) {
        problem(problems, "trefoil", 0, "the folder 'trefoil-data' is not beside this program. " PLAYER_EXTRACT_ALL);
    }
    return !problems->count;
}

static bool prepare(Launch *launch, const PlayerDesc *desc) {
    g_auto(Problems) problems = {0};
    PracticeOptions practice = {0};
    if (in_range(desc, &problems) && has_defaults(launch, &problems) && load(launch, desc, &problems) &&
        practice_options_read(desc, launch->game, launch->inputs ? launch->inputs->ticks : 0, &practice, &problems) &&
        can_write(launch, desc, practice.frames, &problems)) {
        return open_app(launch, desc, &practice);
    }
    g_string_append(launch->errors, problems_text(&problems));
    launch->status = STATUS_BAD_INPUT;
    return false;
}

static bool live_frame(void *user) {
    const Launch *launch = user;
    bool waits = app_waits_for_art(launch->app);
    if (launch->waiting) {
        launch->waiting(waits);
    }
    return waits || app_frame(launch->app);
}

/* Writes the next screenshot. */
static bool screenshot_frame(void *user) {
    Launch *launch = user;
    TickRange *frames = &launch->frames;
    g_autofree char *path = frames->step ? frame_path(launch->screenshot, frames->first) : g_strdup(launch->screenshot);
    g_autoptr(GError) error = NULL;
    if (!app_screenshot(launch->app, frames->step ? (uint32_t)frames->first : UINT32_MAX, path, &error)) {
        fail(launch, error);
        return false;
    }
    frames->first += frames->step;
    return frames->step && frames->first <= frames->last && !session_stopped(launch->session);
}

static void end_session(Launch *launch) {
    Session *session = launch->session;
    if (session->checker.differs) {
        g_auto(Problems) problems = {0};
        int status = checker_report(&session->checker, launch->inputs_path, session->force, &problems);
        launch->status = MAX(launch->status, status);
        g_string_append(launch->errors, problems_text(&problems));
    }
    g_autoptr(GError) error = NULL;
    if (!session_end_recording(session, &error)) {
        fail(launch, error);
    }
}

static void finish(void *user) {
    Launch *launch = user;
    if (launch->app) {
        end_session(launch);
    }
    app_free(launch->app);
    g_clear_pointer(&launch->session, session_free);
    g_clear_pointer(&launch->inputs, inputs_free);
    g_free(launch->game);
    assets_free(launch->assets);
    g_free(launch->path);
    g_free(launch->inputs_path);
    g_free(launch->language);
    g_free(launch->screenshot);
    g_autoptr(GString) errors = launch->errors;
    launch->finished(&(PlayerResult){.status = launch->status, .errors = errors->str, .summary = ""}, launch->user);
    g_free(launch);
}

void player_start(const PlayerDesc *desc) {
    Launch *launch = g_new(Launch, 1);
    *launch = (Launch){.path = desc->game || desc->assets ? g_strdup(desc->game) : data_path("games/example"),
                       .inputs_path = g_strdup(desc->inputs),
                       .language = g_strdup(desc->language),
                       .screenshot = g_strdup(desc->screenshot),
                       .assets = desc->assets ? assets_ref(desc->assets) : NULL,
                       .waiting = desc->waiting,
                       .extensions = desc->extensions,
                       .finished = desc->finished ? desc->finished : player_print,
                       .user = desc->user,
                       .errors = g_string_new(NULL)};
    if (prepare(launch, desc)) {
        platform_run((PlatformLoop){desc->screenshot ? screenshot_frame : live_frame, finish, launch});
    } else {
        finish(launch);
    }
}
