#include "cli/cli.h"

enum { TRIALS_MOST = 1000000, TURNS_MOST = 10000 };

/* As text, so that what was not given can be told. */
static struct {
    char *trials, *policy, *commands, *blocks, *super_blocks, *turns, *seed, *threads;
    gboolean json;
} given;

static const GOptionEntry OPTIONS[] = {
    {"trials", 0, 0, G_OPTION_ARG_STRING, &given.trials, "Play it this many times with no window, and report", "N"},
    {"policy", 0, 0, G_OPTION_ARG_STRING, &given.policy, "How trials choose: attack, random or sensible (sensible)",
     "NAME"},
    {"commands", 0, 0, G_OPTION_ARG_STRING, &given.commands, "How often an action command succeeds (80)", "PERCENT"},
    {"blocks", 0, 0, G_OPTION_ARG_STRING, &given.blocks, "How often a hit is blocked (50)", "PERCENT"},
    {"super-blocks", 0, 0, G_OPTION_ARG_STRING, &given.super_blocks, "How often a block is a super block (0)",
     "PERCENT"},
    {"turns", 0, 0, G_OPTION_ARG_STRING, &given.turns, "Count a longer battle as unfinished (100)", "N"},
    {"seed", 0, 0, G_OPTION_ARG_STRING, &given.seed, "The seed of the trials (0)", "N"},
    {"threads", 0, 0, G_OPTION_ARG_STRING, &given.threads, "How many threads play (0: one for each core)", "N"},
    {"json", 0, 0, G_OPTION_ARG_NONE, &given.json, "Print the report as JSON", NULL},
    G_OPTION_ENTRY_NULL,
};

/* Clears `fine` after a message. */
static gint64 number(const char *option, const char *text, gint64 otherwise, gint64 least, gint64 most, bool *fine) {
    gint64 value = otherwise;
    if (text && !g_ascii_string_to_signed(text, 10, least, most, &value, NULL)) {
        tool_fail("--%s %s: expected a whole number from %" G_GINT64_FORMAT " to %" G_GINT64_FORMAT, option, text,
                  least, most);
        *fine = false;
    }
    return value;
}

static int run_trials(const char *game, StartOptions start) {
    const char *stray = cli_option_given(PLAY_OPTIONS);
    if (stray) {
        return tool_fail("--%s does not go with --trials, which has no window", stray);
    }
    bool fine = true;
    TrialsCommand command = {.game = game,
                             .start = start,
                             .policy = given.policy ? given.policy : "sensible",
                             .json = given.json,
                             .extensions = cli_extensions()};
    command.trials = (int)number("trials", given.trials, 0, 1, TRIALS_MOST, &fine);
    command.commands = (int)number("commands", given.commands, 80, 0, 100, &fine);
    command.blocks = (int)number("blocks", given.blocks, 50, 0, 100, &fine);
    command.super_blocks = (int)number("super-blocks", given.super_blocks, 0, 0, 100, &fine);
    command.turns = (int)number("turns", given.turns, 100, 1, TURNS_MOST, &fine);
    command.seed = (uint32_t)number("seed", given.seed, 0, 0, UINT32_MAX, &fine);
    command.threads = (int)number("threads", given.threads, 0, 0, THREADS_MOST, &fine);
    return fine ? tool_trials(&command) : STATUS_BAD_INPUT;
}

static int run(char **arguments) {
    StartOptions start = cli_start_options();
    if (start.values[START_BATTLE]) {
        return tool_fail("--battle is for other commands; here the enemies come after PATH");
    }
    g_autofree char *enemies = g_strjoinv(",", arguments + 1);
    char *values[] = {enemies, NULL};
    start.values[START_BATTLE] = values;
    if (given.trials) {
        return run_trials(arguments[0], start);
    }
    const char *stray = cli_option_given(OPTIONS);
    return stray ? tool_fail("--%s needs --trials", stray) : cli_play(arguments[0], start);
}

const Subcommand BATTLE_SUBCOMMAND = {
    .name = "battle",
    .usage = "PATH ENEMIES",
    .summary = "Starts any battle in a window, or plays it many times and reports how it went.",
    .least = 2,
    .most = G_MAXINT,
    .options = OPTIONS,
    .plays = true,
    .starts = true,
    .run = run,
};
