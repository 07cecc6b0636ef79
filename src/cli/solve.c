#include "cli/cli.h"

#include "os/user_file.h"
#include "solve/target.h"
#include "stored/recordings/start.h"
#include "tools/solver/report.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

enum { THREADS_MOST = 256 };

/* How the files that we write begin. */
#define SIGNATURE "# trefoil solve: "

static struct {
    char *route, *soft_lock, *map, *to, *after;
    double seconds;
    int memory, threads;
    gboolean whole_game, needs;
} given = {.seconds = 60, .memory = 1024};

static const GOptionEntry OPTIONS[] = {
    {"to", 0, 0, G_OPTION_ARG_FILENAME, &given.to,
     "The target: a door or other object, an item, a flag, or 'end' (the room's goal)", "NAME"},
    {"route", 0, 0, G_OPTION_ARG_FILENAME, &given.route, "Write the way to the target as a recording", "FILE"},
    {"soft-lock", 0, 0, G_OPTION_ARG_FILENAME, &given.soft_lock,
     "Also look for a state with no way left, and write the way into it", "FILE"},
    {"after", 0, 0, G_OPTION_ARG_FILENAME, &given.after, "Go on from where this inputs file ends", "FILE"},
    {"needs", 0, 0, G_OPTION_ARG_NONE, &given.needs, "Also find which abilities are really needed", NULL},
    {"map", 0, 0, G_OPTION_ARG_FILENAME, &given.map, "Draw the room from above; this also looks for soft locks", "PNG"},
    {"whole-game", 0, 0, G_OPTION_ARG_NONE, &given.whole_game, "Search the rooms behind the doors too", NULL},
    {"seconds", 0, 0, G_OPTION_ARG_DOUBLE, &given.seconds, "The budget of time (60)", "N"},
    {"memory", 0, 0, G_OPTION_ARG_INT, &given.memory, "The budget of memory (1024)", "MIB"},
    {"threads", 0, 0, G_OPTION_ARG_INT, &given.threads, "How many threads search (0: one for each core)", "N"},
    G_OPTION_ENTRY_NULL,
};

static volatile sig_atomic_t stopped;

static void stop(int number) {
    stopped = number;
}

static bool numbers_are_fine(void) {
    if (!(given.seconds > 0) || given.memory <= 0) {
        cli_fail("%s must be more than 0", given.memory <= 0 ? "--memory" : "--seconds");
        return false;
    }
    if (given.threads < 0 || given.threads > THREADS_MOST) {
        cli_fail("--threads must be from 0 to %d", THREADS_MOST);
        return false;
    }
    return true;
}

/* The route's recording. If that does not play, the answer is taken back. */
static char *prove(Findings *found, const Route *route, Answer *answer) {
    Report *report = &found->report;
    if (*answer != ANSWER_YES) {
        return NULL;
    }
    char *text = route_recording(found->game, route, found->options.target, route == &report->way);
    if (!text) {
        *answer = report->soft_lock = ANSWER_UNKNOWN;
        report->stop_reason = STOP_REPLAY;
    }
    return text;
}

static void search(Findings *found, const Inputs *start, char **way, char **way_to_lock) {
    Progress progress = progress_new();
    SolveOptions options = found->options;
    options.stop = &stopped;
    options.progress = progress_show;
    options.context = &progress;
    void (*on_interrupt)(int) = signal(SIGINT, stop);
    void (*on_terminate)(int) = signal(SIGTERM, stop);
    Report *report = &found->report;
    *report = solve(found->game, start, &options);
    *way = prove(found, &report->way, &report->route);
    *way_to_lock = prove(found, &report->way_to_lock, &report->soft_lock);
    found->has_needs = given.needs && report->route == ANSWER_YES;
    if (found->has_needs) {
        progress.task = "Barring abilities";
        options.seconds = MAX(options.seconds - report->effort.seconds, DBL_MIN);
        found->needs = needs_find(found->game, &report->way, &options);
    }
    signal(SIGINT, on_interrupt);
    signal(SIGTERM, on_terminate);
    progress_end(&progress);
}

static bool is_ours(const char *path) {
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, false, NULL);
    return file && g_mapped_file_get_length(file) >= strlen(SIGNATURE) &&
           memcmp(g_mapped_file_get_contents(file), SIGNATURE, strlen(SIGNATURE)) == 0;
}

/* An earlier search's file is removed once it is known to be wrong. Any other is kept, with a warning. */
static bool write_recording(const Findings *found, const char *path, const char *what, const char *text,
                            Answer answer) {
    g_autoptr(GError) error = NULL;
    if (path && text) {
        g_autofree char *target = findings_target(found);
        g_autofree char *whole = g_strdup_printf(SIGNATURE "%s %s\n%s", what, target, text);
        if (!user_file_write(path, whole, strlen(whole), &error)) {
            return !cli_fail("%s", error->message);
        }
        say("Wrote %s, %s %s.", path, what, target);
    } else if (path && answer == ANSWER_NO && is_ours(path)) {
        if (g_unlink(path) != 0) {
            return !cli_fail("cannot remove %s, which is out of date: %s", path, g_strerror(errno));
        }
        say("Removed %s, which an earlier search wrote.", path);
    } else if (path && g_file_test(path, G_FILE_TEST_EXISTS)) {
        say("%s is as it was: it is not from this search.", path);
    }
    return true;
}

static bool write_map(const Findings *found, const Inputs *start) {
    g_autoptr(GError) error = NULL;
    if (!findings_draw(found, start, given.map, &error)) {
        return !cli_fail("%s", error->message);
    }
    say("Wrote %s, the map.", given.map);
    return true;
}

static int status_of(const Findings *found) {
    const Report *report = &found->report;
    if (report->route == ANSWER_NO || report->soft_lock == ANSWER_YES) {
        return STATUS_WRONG;
    }
    bool unknown = report->route == ANSWER_UNKNOWN || found->needs.unknown || found->needs.rest.stop_reason ||
                   (found->options.soft_locks && report->soft_lock == ANSWER_UNKNOWN);
    return unknown ? STATUS_UNKNOWN : STATUS_FINE;
}

static int solve_and_report(const Game *game, const Inputs *start, Target target) {
    Findings found = {.game = game,
                      .options = {.target = target,
                                  .soft_locks = given.soft_lock || given.map,
                                  .thorough = given.map != NULL,
                                  .whole_game = given.whole_game,
                                  .seconds = given.seconds,
                                  .bytes = (size_t)given.memory << 20U,
                                  .threads = (unsigned)given.threads},
                      .barred = start->start.without};
    g_autofree char *way = NULL;
    g_autofree char *way_to_lock = NULL;
    search(&found, start, &way, &way_to_lock);
    findings_print(&found);
    const Report *report = &found.report;
    bool written = write_recording(&found, given.route, "a route to", way, report->route);
    written &= write_recording(&found, given.soft_lock, "a soft lock on the way to", way_to_lock,
                               report->route == ANSWER_NO ? ANSWER_NO : report->soft_lock);
    written &= !given.map || write_map(&found, start);
    int status = written ? status_of(&found) : STATUS_BAD_INPUT;
    report_clear(&found.report);
    needs_clear(&found.needs);
    return status;
}

/* The World at the end of the inputs. A route ends as a door is taken, so they may need the fade's ticks added. */
static World *arrive(const Game *game, Inputs *inputs) {
    g_autofree World *world = end_world(game, inputs);
    if (!world->travel.leaving || !inputs->ticks) {
        return g_steal_pointer(&world);
    }
    TfInput idle = {.settings = g_array_index(inputs->runs, InputRun, inputs->runs->len - 1).input.settings};
    inputs_append(inputs, &idle, (uint32_t)game->tuning.fade_ticks);
    return end_world(game, inputs);
}

static int run(char **arguments) {
    if (!numbers_are_fine()) {
        return STATUS_BAD_INPUT;
    }
    if (given.after && (given.needs || given.map || cli_start_given())) {
        return cli_fail("--after is its own start, and does not go with --needs or --map");
    }
    const Output outputs[] = {
        {given.route, OUTPUT_RECORDING}, {given.soft_lock, OUTPUT_RECORDING}, {given.map, OUTPUT_PICTURE}};
    if (!outputs_allowed(outputs, COUNT(outputs), arguments[0], given.after)) {
        return STATUS_BAD_INPUT;
    }
    g_auto(Problems) problems = {0};
    g_autofree Game *game = cli_load(arguments[0], &problems);
    g_autoptr(Inputs) start = given.after ? inputs_load(given.after, &problems) : inputs_new(0);
    Target target = {0};
    if (start && cli_start(&start->start, &problems) && game && start_check(game, start, &problems)) {
        start_report_losses(game, start);
        g_autofree World *world = arrive(game, start);
        g_autofree char *name = given.to ? g_utf8_make_valid(given.to, -1) : NULL;
        target_find(game, world->room, name, &target, "trefoil: --to", 0, &problems);
    }
    if (problems.count || !start) {
        problems_report(&problems);
        return STATUS_BAD_INPUT;
    }
    return solve_and_report(game, start, target);
}

const Subcommand SOLVE_SUBCOMMAND = {
    .name = "solve",
    .usage = "PATH",
    .summary = "Searches for a way through a room, and for its soft locks.",
    .least = 1,
    .most = 1,
    .options = OPTIONS,
    .starts = true,
    .run = run,
};
