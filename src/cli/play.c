#include "cli/cli.h"
#include "compile/load.h"
#include "document/folder.h"
#include "os/data.h"
#include "player/app.h"
#include "session/output.h"
#include "stored/recordings/start.h"
#include "stored/settings/settings.h"
#include "strings/translation.h"

enum { SIZE_LEAST = 64, SIZE_MOST = 8192 };

static struct {
    char *inputs, *record, *screenshot, *size, *slot, *seek, *show, *language, *frames;
    gboolean force;
} given;

typedef struct Frames {
    gint64 first, last, step; /* in ticks */
} Frames;

/* What the options ask of the practice tools and the camera. */
typedef struct Practice {
    gint64 seek;
    uint32_t overlays;
    Frames frames;
} Practice;

static const GOptionEntry OPTIONS[] = {
    {"inputs", 0, 0, G_OPTION_ARG_FILENAME, &given.inputs, "Play this inputs file, then hand over the controls",
     "FILE"},
    {"record", 0, 0, G_OPTION_ARG_FILENAME, &given.record, "Write a recording of what is played", "FILE"},
    {"force", 0, 0, G_OPTION_ARG_NONE, &given.force, "Play on when a recording differs from its checks", NULL},
    {"seek", 0, 0, G_OPTION_ARG_STRING, &given.seek, "Start frozen at this tick of the inputs", "TICK"},
    {"show", 0, 0, G_OPTION_ARG_STRING, &given.show, "Start with overlays: help, inputs, colliders, status", "A,B"},
    {"screenshot", 0, 0, G_OPTION_ARG_FILENAME, &given.screenshot,
     "Run the inputs at full speed without a display, and write the last frame", "PNG"},
    {"frames", 0, 0, G_OPTION_ARG_STRING, &given.frames, "Write a numbered screenshot at each of these ticks",
     "FIRST,LAST,STEP"},
    {"size", 0, 0, G_OPTION_ARG_STRING, &given.size, "The size of the window or the screenshot (1280x720)", "WxH"},
    {"slot", 0, 0, G_OPTION_ARG_STRING, &given.slot, "Skip the title screen, and play and save in this slot", "1|2|3"},
    {"language", 0, 0, G_OPTION_ARG_STRING, &given.language, "Show the translation in strings/LANG.csv", "LANG"},
    G_OPTION_ENTRY_NULL,
};

/* A language that was asked for must be there. The setting is for every game, so it is only a wish. */
static Game *load_translated(const char *path, Problems *problems) {
    g_autofree Game *game = cli_load(path, problems);
    g_auto(Problems) unheard = {0}; /* they are told as the window opens */
    Settings settings = given.screenshot ? settings_default() : settings_load(&unheard);
    const char *language = given.language || !*settings.language ? given.language : settings.language;
    if (!game || !language) {
        return g_steal_pointer(&game);
    }
    g_auto(Problems) warnings = {0};
    unsigned before = problems->count;
    g_autoptr(Translation) translation = translation_load(path, language, given.language ? problems : &warnings);
    problems_report(&warnings);
    if (translation) {
        return translation_apply(translation, game);
    }
    if (given.language && problems->count == before) {
        problem(problems, path, 0, "it has no strings/%s.csv; 'trefoil strings' starts one", language);
    }
    return given.language ? NULL : g_steal_pointer(&game);
}

static bool parse_size(const char *text, PixelSize *size) {
    g_auto(GStrv) sides = g_strsplit_set(text, "xX", 2);
    gint64 width = 0;
    gint64 height = 0;
    bool fine = g_strv_length(sides) == 2 &&
                g_ascii_string_to_signed(sides[0], 10, SIZE_LEAST, SIZE_MOST, &width, NULL) &&
                g_ascii_string_to_signed(sides[1], 10, SIZE_LEAST, SIZE_MOST, &height, NULL);
    *size = (PixelSize){(int)width, (int)height};
    return fine;
}

static bool parse_overlays(const char *text, uint32_t *overlays) {
    static const char *const NAMES[TOOL_COUNT] = {
        [TOOL_HELP] = "help", [TOOL_INPUTS] = "inputs", [TOOL_COLLIDERS] = "colliders", [TOOL_STATUS] = "status"};
    g_auto(GStrv) words = g_strsplit(text, ",", 0);
    for (char **word = words; *word; word++) {
        Tool tool = TOOL_HELP;
        while (tool < TOOL_COUNT && g_ascii_strcasecmp(NAMES[tool], g_strstrip(*word)) != 0) {
            tool++;
        }
        if (tool == TOOL_COUNT) {
            return false;
        }
        *overlays |= TF_BIT(tool);
    }
    return true;
}

static bool parse_frames(const char *text, uint32_t ticks, Frames *frames) {
    g_auto(GStrv) numbers = g_strsplit(text, ",", 4);
    return g_strv_length(numbers) == 3 && g_ascii_string_to_signed(numbers[0], 10, 0, ticks, &frames->first, NULL) &&
           g_ascii_string_to_signed(numbers[1], 10, frames->first, ticks, &frames->last, NULL) &&
           g_ascii_string_to_signed(numbers[2], 10, 1, UINT32_MAX, &frames->step, NULL);
}

static char *frame_path(gint64 tick) {
    int stem = (int)(strlen(given.screenshot) - (g_str_has_suffix(given.screenshot, ".png") ? strlen(".png") : 0));
    return g_strdup_printf("%.*s-%09u.png", stem, given.screenshot, (unsigned)tick);
}

static bool can_write(const char *game, Frames frames) {
    const Output named[] = {{given.record, OUTPUT_RECORDING}, {given.frames ? NULL : given.screenshot, OUTPUT_PICTURE}};
    g_autoptr(GArray) outputs = g_array_new(false, false, sizeof(Output));
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_array_append_vals(outputs, named, COUNT(named));
    for (gint64 tick = frames.first; given.frames && tick <= frames.last; tick += frames.step) {
        g_ptr_array_add(paths, frame_path(tick));
        g_array_append_vals(outputs, &(Output){paths->pdata[paths->len - 1], OUTPUT_PICTURE}, 1);
    }
    Problems problems = {0};
    bool allowed = outputs_allowed(&g_array_index(outputs, Output, 0), outputs->len, game, given.inputs, &problems);
    problems_report(&problems);
    return allowed;
}

static bool write_frames(App *app, const Session *session, Frames frames, GError **error) {
    for (gint64 tick = frames.first; tick <= frames.last && !session_stopped(session); tick += frames.step) {
        g_autofree char *path = frame_path(tick);
        if (!app_screenshot(app, (uint32_t)tick, path, error)) {
            return false;
        }
    }
    return true;
}

static int read_practice(const Game *game, const Inputs *inputs, Practice *practice) {
    if ((given.seek || given.show) && !game->tools) {
        return tool_fail("%s: this game has turned the practice tools off", given.seek ? "--seek" : "--show");
    }
    uint32_t ticks = inputs ? inputs->ticks : 0;
    if (given.seek && !given.inputs) {
        return tool_fail("--seek needs --inputs");
    }
    if (given.seek && !g_ascii_string_to_signed(given.seek, 10, 0, ticks, &practice->seek, NULL)) {
        return tool_fail("--seek %s: expected a tick from 0 to %u", given.seek, ticks);
    }
    if (given.frames && (!given.inputs || !given.screenshot || given.seek)) {
        return tool_fail("--frames needs --inputs and --screenshot, and does not go with --seek");
    }
    if (given.frames && !parse_frames(given.frames, ticks, &practice->frames)) {
        return tool_fail("--frames %s: expected FIRST,LAST,STEP, with ticks from 0 to %u", given.frames, ticks);
    }
    if (given.show && !parse_overlays(given.show, &practice->overlays)) {
        return tool_fail("--show %s: expected some of help, inputs, colliders and status, with commas", given.show);
    }
    return STATUS_FINE;
}

/* Only the title screen can ask what to do about a slot that does not load. */
static void check_slot(const Game *game, int number, Problems *problems) {
    g_auto(Slot) slot = slot_read(game, number);
    if (slot.problems.count) {
        g_autofree char *path = slot_path(game, number);
        problems_report(&slot.problems);
        problem(problems, path, 0, "slot %d cannot be played, and is left as it is", number);
    }
}

static int play_session(Session *session, const char *path, int slot, PlatformOptions options, Practice practice) {
    g_autoptr(GError) error = NULL;
    g_autoptr(App) app = app_new(session, path, options, &error);
    if (!app) {
        return tool_fail("%s", error->message);
    }
    if (!given.screenshot) {
        app_use_settings(app, !given.inputs, given.language ? NULL : path);
    }
    if (!session->playback && !given.screenshot && (slot || is_folder_or_archive(path))) {
        app_open_title(app, slot);
    }
    if (given.record) {
        session_record(session, given.record);
    }
    app_show(app, practice.overlays);
    if (given.seek) {
        app_seek(app, (uint32_t)practice.seek);
    }
    int status = STATUS_FINE;
    if (!given.screenshot) {
        app_watch(app, path, load_translated);
        while (app_frame(app)) {
        }
    } else if (given.frames ? !write_frames(app, session, practice.frames, &error)
                            : !app_screenshot(app, UINT32_MAX, given.screenshot, &error)) {
        status = tool_fail("%s", error->message);
        g_clear_error(&error);
    }
    if (session->checker.differs) {
        Problems problems = {0};
        int verdict = checker_report(&session->checker, given.inputs, given.force, &problems);
        problems_report(&problems);
        status = MAX(status, verdict);
    }
    if (!session_end_recording(session, &error)) {
        status = tool_fail("%s", error->message);
    }
    return status;
}

static int play(char **arguments) {
    g_autofree char *example = data_path("games/example");
    const char *path = arguments[0] ? arguments[0] : example;
    PlatformOptions options = {.size = {1280, 720}, .off_screen = given.screenshot != NULL};
    if (given.size && !parse_size(given.size, &options.size)) {
        return tool_fail("--size %s: expected WIDTHxHEIGHT, each from %d to %d", given.size, SIZE_LEAST, SIZE_MOST);
    }
    gint64 slot = 0;
    if (given.slot && !g_ascii_string_to_signed(given.slot, 10, 1, SLOT_COUNT, &slot, NULL)) {
        return tool_fail("--slot %s: expected a number from 1 to %d", given.slot, SLOT_COUNT);
    }

    g_auto(Problems) problems = {0};
    g_autofree Game *game = load_translated(path, &problems);
    g_autoptr(Inputs) inputs = given.inputs ? inputs_load(given.inputs, &problems) : NULL;
    uint32_t seed = given.screenshot ? 0 : g_random_int();
    StartOptions start = cli_start_options();
    if (!given.inputs && start_options_given(&start)) {
        inputs = inputs_new(seed);
    }
    if (inputs) {
        start_options_apply(&start, &inputs->start, &problems);
    }
    if (game && slot) {
        check_slot(game, (int)slot, &problems);
    }
    if (!game || problems.count || (inputs && !start_check(game, inputs, &problems))) {
        return tool_fail_with(&problems);
    }
    if (inputs) {
        start_report_losses(game, inputs);
    }
    Practice practice = {0};
    if (read_practice(game, inputs, &practice) != STATUS_FINE || !can_write(path, practice.frames)) {
        return STATUS_BAD_INPUT;
    }
    const char *title = game_line(game, game->title);
    options.title = *title ? title : "Trefoil";
    g_autoptr(Session) session = session_new(game, inputs, seed);
    session->force = given.force;
    if (slot && (inputs || given.screenshot)) {
        /* Inputs and start options bring their own start, so with them the slot is only written. */
        g_auto(Slot) saved = slot_read(game, (int)slot);
        session_use_slot(session, (int)slot, !inputs && saved.state == SLOT_USED ? &saved : NULL);
    }
    return play_session(session, path, (int)slot, options, practice);
}

const Subcommand PLAY_SUBCOMMAND = {
    .name = "play",
    .usage = "[PATH]",
    .summary = "Play a game or a room in a window.",
    .most = 1,
    .options = OPTIONS,
    .starts = true,
    .run = play,
};
