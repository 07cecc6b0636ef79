/* `trefoil solve`: one search, its report, and the files that prove it. */
#include "tools/tools.h"

#include "compile/target.h"
#include "os/os.h"
#include "os/user_file.h"
#include "session/output.h"
#include "solve/target.h"
#include "stored/recordings/start.h"
#include "tools/solver/report.h"
#include "tools/solver/unreachable.h"

#include <errno.h>
#include <string.h>

/* How the files that we write begin. */
#define SIGNATURE "# trefoil solve: "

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

static void search(const SolveCommand *command, Findings *found, const Inputs *start, char **way, char **way_to_lock) {
    Progress progress = progress_new();
    SolveOptions options = found->options;
    options.should_stop = os_interrupted;
    options.progress = progress_show;
    options.context = &progress;
    os_catch_interruptions(INTERRUPTION_HANDLED);
    Report *report = &found->report;
    *report = solve(found->game, start, &options);
    *way = prove(found, &report->way, &report->route);
    *way_to_lock = prove(found, &report->way_to_lock, &report->soft_lock);
    found->has_needs = command->needs && report->route == ANSWER_YES;
    if (found->has_needs) {
        progress.task = "Barring abilities";
        options.seconds = MAX(options.seconds - report->effort.seconds, DBL_MIN);
        found->needs = needs_find(found->game, &report->way, &options);
    }
    os_release_interruptions();
    progress_end(&progress);
}

/* An earlier search's file is removed once it is known to be wrong. Any other is kept, with a warning. */
static bool write_recording(const Findings *found, const char *path, const char *what, const char *text,
                            Answer answer) {
    g_autoptr(GError) error = NULL;
    if (path && text) {
        g_autofree char *target = findings_target(found);
        g_autofree char *whole = g_strdup_printf(SIGNATURE "%s %s\n%s", what, target, text);
        if (!user_file_write(path, whole, strlen(whole), &error)) {
            return !tool_fail("%s", error->message);
        }
        say("Wrote %s, %s %s.", path, what, target);
    } else if (path && answer == ANSWER_NO && os_starts_with(path, SIGNATURE)) {
        if (!os_remove(path)) {
            return !tool_fail("cannot remove %s, which is out of date: %s", path, g_strerror(errno));
        }
        say("Removed %s, which an earlier search wrote.", path);
    } else if (path && os_info(path).kind != PATH_NONE) {
        say("%s is as it was: it is not from this search.", path);
    }
    return true;
}

static bool write_map(const Findings *found, const Inputs *start, const char *path) {
    g_autoptr(GError) error = NULL;
    if (!findings_draw(found, start, path, &error)) {
        return !tool_fail("%s", error->message);
    }
    say("Wrote %s, the map.", path);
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

static int solve_and_report(const SolveCommand *command, const Game *game, const Inputs *start, Target target) {
    Findings found = {.game = game,
                      .options = {.target = target,
                                  .soft_locks = command->soft_lock || command->map,
                                  .thorough = command->map != NULL,
                                  .whole_game = command->whole_game,
                                  .seconds = command->seconds,
                                  .bytes = (size_t)command->memory << 20U,
                                  .threads = (unsigned)command->threads},
                      .barred = start->start.without};
    g_autofree char *way = NULL;
    g_autofree char *way_to_lock = NULL;
    search(command, &found, start, &way, &way_to_lock);
    findings_print(&found);
    const Report *report = &found.report;
    bool written = write_recording(&found, command->route, "a route to", way, report->route);
    written &= write_recording(&found, command->soft_lock, "a soft lock on the way to", way_to_lock,
                               report->route == ANSWER_NO ? ANSWER_NO : report->soft_lock);
    written &= !command->map || write_map(&found, start, command->map);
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

int tool_solve(const SolveCommand *command) {
    const Output outputs[] = {
        {command->route, OUTPUT_RECORDING}, {command->soft_lock, OUTPUT_RECORDING}, {command->map, OUTPUT_PICTURE}};
    g_auto(Problems) problems = {0};
    if (!outputs_allowed(outputs, COUNT(outputs), command->game, command->after, &problems)) {
        return tool_fail_with(&problems);
    }
    g_autofree Game *game = game_load_extended(command->game, command->extensions, &problems);
    g_autoptr(Inputs) start = command->after ? inputs_load(command->after, &problems) : inputs_new(0);
    Target target = {0};
    if (start && start_options_apply(&command->start, &start->start, &problems) && game &&
        start_check(game, start, &problems)) {
        start_report_losses(game, start);
        g_autofree World *world = arrive(game, start);
        g_autofree char *name = command->to ? g_utf8_make_valid(command->to, -1) : NULL;
        if (!command->unreachable) {
            target_find(game, world->room, name, &target, "trefoil: --to", 0, &problems);
        }
    }
    if (problems.count || !start) {
        return tool_fail_with(&problems);
    }
    return command->unreachable ? report_unreachable(command, game, start)
                                : solve_and_report(command, game, start, target);
}
