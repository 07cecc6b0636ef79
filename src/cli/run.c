#include "cli/cli.h"

#include "cli/trace.h"
#include "content/faults.h"
#include "content/inputs.h"
#include "content/load.h"
#include "content/start.h"

#include <stdio.h>

static gboolean every_tick;

static const GOptionEntry OPTIONS[] = {
    {"trace", 0, 0, G_OPTION_ARG_NONE, &every_tick, "Print every tick, not only the last", NULL},
    G_OPTION_ENTRY_NULL,
};

static void print_tick(GString *line, const Game *game, const World *world, const Events *events) {
    trace_tick(g_string_truncate(line, 0), game, world, events);
    fwrite(line->str, 1, line->len, stdout);
}

static void replay(const Game *game, const Inputs *inputs) {
    g_autofree World *world = start_world(game, inputs);
    g_autofree Events *events = events_new(game);
    g_autoptr(GString) line = g_string_new(NULL);
    InputCursor cursor = {0};
    int32_t fault = NONE;
    for (const TfInput *input; (input = inputs_next(inputs, &cursor));) {
        world_step(game, world, input, events);
        report_faults(game, events, &fault);
        if (every_tick) {
            print_tick(line, game, world, events);
            if (ferror(stdout)) {
                return; /* main reports it */
            }
        }
    }
    if (!every_tick) {
        print_tick(line, game, world, events);
    }
}

static int run(char **arguments) {
    g_auto(Problems) problems = {0};
    g_autofree Game *game = game_load(arguments[0], &problems);
    g_autoptr(Inputs) inputs = inputs_load(arguments[1], &problems);
    if (!game || !inputs || !start_check(game, inputs, &problems)) {
        problems_report(&problems);
        return STATUS_BAD_INPUT;
    }
    replay(game, inputs);
    return STATUS_FINE;
}

const Subcommand RUN_SUBCOMMAND = {
    .name = "run",
    .usage = "PATH INPUTS",
    .summary = "Plays an inputs file with no window, and prints the last tick as JSON.",
    .least = 2,
    .most = 2,
    .options = OPTIONS,
    .run = run,
};
