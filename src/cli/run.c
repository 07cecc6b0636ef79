#include "cli/cli.h"

#include "compile/load.h"
#include "session/faults.h"
#include "stored/recordings/recorder.h"
#include "stored/recordings/start.h"
#include "tools/trace.h"

#include <stdio.h>

static gboolean every_tick, force;
static char *record_path;

static const GOptionEntry OPTIONS[] = {
    {"trace", 0, 0, G_OPTION_ARG_NONE, &every_tick, "Print every tick, not only the last", NULL},
    {"record", 0, 0, G_OPTION_ARG_FILENAME, &record_path, "Write the run as a recording, with new checks", "FILE"},
    {"force", 0, 0, G_OPTION_ARG_NONE, &force, "Play on when the game differs from the recording", NULL},
    G_OPTION_ENTRY_NULL,
};

static void print_tick(GString *line, const Game *game, const World *world, const Events *events) {
    trace_tick(g_string_truncate(line, 0), game, world, events);
    fwrite(line->str, 1, line->len, stdout);
}

static int replay(const Game *game, const Inputs *inputs, const char *path) {
    g_autofree World *world = start_world(game, inputs);
    g_autofree Events *events = events_new(game);
    g_autoptr(GString) line = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    Recorder *recorder = record_path ? recorder_new(game, record_path, inputs) : NULL;
    InputCursor cursor = {0};
    Checker checker = {0};
    int32_t fault = NONE;
    int status = STATUS_FINE;
    for (uint32_t tick = 1; tick <= inputs->ticks && status == STATUS_FINE; tick++) {
        const TfInput *input = inputs_next(inputs, &cursor);
        world_step(game, world, input, events);
        report_faults(game, events, &fault);
        if (every_tick) {
            print_tick(line, game, world, events);
        }
        if (!checker_tick(&checker, game, inputs, tick, world)) {
            status = cli_report_difference(&checker, path, force);
        }
        /* main reports a failure to print. */
        if ((recorder && !recorder_add(recorder, input, world, &error)) || (every_tick && ferror(stdout))) {
            break;
        }
    }
    if (!every_tick) {
        print_tick(line, game, world, events);
    }
    recorder_close(recorder, world, error ? NULL : &error);
    return error ? cli_fail("%s", error->message) : status;
}

static int run(char **arguments) {
    if (!outputs_allowed(&(Output){record_path, OUTPUT_RECORDING}, 1, arguments[0], arguments[1])) {
        return STATUS_BAD_INPUT;
    }
    g_auto(Problems) problems = {0};
    g_autofree Game *game = cli_load(arguments[0], &problems);
    g_autoptr(Inputs) inputs = inputs_load(arguments[1], &problems);
    if (!game || !inputs || !cli_start(&inputs->start, &problems) || !start_check(game, inputs, &problems)) {
        problems_report(&problems);
        return STATUS_BAD_INPUT;
    }
    start_report_losses(game, inputs);
    return replay(game, inputs, arguments[1]);
}

const Subcommand RUN_SUBCOMMAND = {
    .name = "run",
    .usage = "PATH INPUTS",
    .summary = "Plays an inputs file with no window, and prints the last tick as JSON.",
    .least = 2,
    .most = 2,
    .options = OPTIONS,
    .starts = true,
    .run = run,
};
