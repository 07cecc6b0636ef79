#include "cli/cli.h"

#include "content/load.h"
#include "content/start.h"
#include "solve/solve.h"

#include <stdio.h>

static struct {
    char *route, *soft_lock;
    double seconds;
    int threads;
} given = {.seconds = 60};

static const GOptionEntry OPTIONS[] = {
    {"route", 0, 0, G_OPTION_ARG_FILENAME, &given.route, "Write the way through as an inputs file", "FILE"},
    {"soft-lock", 0, 0, G_OPTION_ARG_FILENAME, &given.soft_lock,
     "Also look for a state with no way left, and write the way into it", "FILE"},
    {"seconds", 0, 0, G_OPTION_ARG_DOUBLE, &given.seconds, "The budget (60)", "N"},
    {"threads", 0, 0, G_OPTION_ARG_INT, &given.threads, "How many threads search (one for each core)", "N"},
    G_OPTION_ENTRY_NULL,
};

static void tell(const char *what, const Route *route, const char *path) {
    printf("%s: %u ticks\n", what, route->inputs->ticks);
    for (guint i = 0; i < route->moves->len; i++) {
        printf("  %u. %s\n", i + 1, (const char *)route->moves->pdata[i]);
    }
    g_autofree char *text = inputs_format(route->inputs);
    if (path) {
        g_file_set_contents(path, text, -1, NULL);
    }
}

static int run(char **arguments) {
    g_auto(Problems) problems = {0};
    g_autofree Game *game = cli_load(arguments[0], &problems);
    g_autoptr(Inputs) start = inputs_new(0);
    if (!cli_start(&start->start, &problems) || !game || !start_check(game, start, &problems)) {
        problems_report(&problems);
        return STATUS_BAD_INPUT;
    }
    SolveOptions options = {
        .soft_locks = given.soft_lock, .seconds = given.seconds, .threads = (unsigned)given.threads};
    g_auto(Report) report = solve(game, start, &options);
    if (report.route == ANSWER_YES) {
        tell("route", &report.way, given.route);
    }
    if (report.soft_lock == ANSWER_YES) {
        tell("soft lock", &report.ruin, given.soft_lock);
    }
    printf("route %d lock %d doubt %d res %g: %lu states, %lu ticks, %zu MB, %.2f s\n", report.route, report.soft_lock,
           report.doubt, report.effort.resolution, report.effort.states, report.effort.ticks,
           report.effort.bytes >> 20U, report.effort.seconds);
    return report.route == ANSWER_NO || report.soft_lock == ANSWER_YES ? STATUS_WRONG
           : report.doubt                                              ? STATUS_UNKNOWN
                                                                       : STATUS_FINE;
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
