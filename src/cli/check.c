#include "cli/cli.h"

#include "stored/recordings/start.h"
#include "tools/check/checks.h"
#include "tools/solver/expect.h"

#include <errno.h>

enum { DEFAULT_SECONDS = 60, DEFAULT_MEMORY = 1024 };

static struct {
    gboolean solve;
    char *room, *routes;
    double seconds;
    int memory;
} given = {.seconds = DEFAULT_SECONDS, .memory = DEFAULT_MEMORY};

static const GOptionEntry OPTIONS[] = {
    {"solve", 0, 0, G_OPTION_ARG_NONE, &given.solve, "Also test each room's expectations with the solver", NULL},
    {"room", 0, 0, G_OPTION_ARG_FILENAME, &given.room, "Test only this room's", "NAME"},
    {"seconds", 0, 0, G_OPTION_ARG_DOUBLE, &given.seconds, "The budget of a search that has none of its own (60)", "N"},
    {"memory", 0, 0, G_OPTION_ARG_INT, &given.memory, "The budget of memory (1024)", "MIB"},
    {"routes", 0, 0, G_OPTION_ARG_FILENAME, &given.routes, "Write the routes that break claims in this folder", "DIR"},
    G_OPTION_ENTRY_NULL,
};

/* The room that --room names, or NONE. */
static int32_t given_room(const Game *game, Problems *problems) {
    if (!given.room) {
        return NONE;
    }
    g_autoptr(Inputs) start = inputs_new(0);
    g_autofree char *name = g_utf8_make_valid(given.room, -1);
    start_read(&start->start, START_ROOM, name, "trefoil", 0, problems);
    g_autofree World *world = !problems->count && start_check(game, start, problems) ? start_world(game, start) : NULL;
    return world ? world->room : NONE;
}

Game *check_game(const char *path, CheckResult *verdict) {
    Problems *problems = verdict->mistakes;
    g_auto(Mentions) mentions = mentions_new();
    problems->observer = &mentions.observer;
    Game *game = cli_load(path, problems);
    problems->observer = NULL;
    if (mentions.draft) {
        check_arrivals(&mentions, verdict);
        check_walkers(&mentions, verdict);
    }
    if (game || mentions.all->len) {
        check_art(path, &mentions, verdict);
    }
    /* The part with a mistake may be the one that uses a thing. */
    if (game) {
        check_unused(&mentions, verdict);
        check_speakers(&mentions, verdict);
        check_cut_text(path, &mentions, verdict);
        check_endless(&mentions, verdict);
    }
    return game;
}

static int check(char **arguments) {
    if (!given.solve &&
        (given.room || given.routes || given.seconds != DEFAULT_SECONDS || given.memory != DEFAULT_MEMORY)) {
        return cli_fail("--room, --seconds, --memory and --routes go with --solve");
    }
    if (!(given.seconds > 0) || given.memory <= 0) {
        return cli_fail("%s must be more than 0", given.memory <= 0 ? "--memory" : "--seconds");
    }
    g_auto(Problems) problems = {0};
    CheckResult verdict = {.mistakes = &problems};
    g_autofree Game *game = check_game(arguments[0], &verdict);
    problems_report(&verdict.warnings);
    ExpectOptions options = {arguments[0], !problems.count ? given_room(game, &problems) : NONE, given.seconds,
                             given.memory, given.routes};
    if (problems.count) {
        problems_report(&problems);
        return STATUS_BAD_INPUT;
    }
    if (given.routes && g_mkdir_with_parents(given.routes, 0777) != 0) {
        return cli_fail("cannot make the folder %s: %s", given.routes, g_strerror(errno));
    }
    return given.solve ? expect_test(game, &options) : STATUS_FINE;
}

const Subcommand CHECK_SUBCOMMAND = {
    .name = "check",
    .usage = "PATH",
    .summary = "Reports every mistake in the files, and with --solve tests the rooms' expectations.",
    .least = 1,
    .most = 1,
    .options = OPTIONS,
    .run = check,
};
