#include "tools/solver/expect.h"

#include "compile/expectations.h"
#include "document/folder.h"
#include "os/os.h"
#include "os/user_file.h"
#include "session/output.h"
#include "solve/target.h"
#include "tools/solver/report.h"
#include "tools/tools.h"

#include <stdio.h>
#include <string.h>

typedef enum ClaimStatus { HELD, BROKEN, UNKNOWN, VERDICT_COUNT } ClaimStatus;

static const char *const VERDICT_NAMES[] = {"held", "broken", "unknown"};

typedef struct Tester {
    const Game *game;
    const ExpectOptions *options;
    unsigned counts[VERDICT_COUNT];
    unsigned resting_on[ASSUMPTION_COUNT]; /* how many of the claims that held */
    bool unwritten;                        /* a route could not be written */
    /* The expectation in hand. */
    const Expectation *expectation;
    const char *room;
    uint32_t number;
    double seconds;
    SolveCache *cache; /* of the expectation */
} Tester;

/* What a search showed of a claim. */
typedef struct ClaimResult {
    ClaimStatus verdict;
    const char *why;    /* or NULL */
    const Route *route; /* that breaks it, or NULL */
    const Inputs *start;
    const Report *report;
} ClaimResult;

static void append_argument(GString *command, const char *option, const char *value) {
    g_string_append_printf(command, " %s%s", option, *option ? " " : "");
    if (g_regex_match_simple("[[:cntrl:]]|\\xC2[\\x80-\\x9F]", value, G_REGEX_RAW, 0)) {
        g_autofree char *escaped = g_strescape(value, NULL);
        g_autoptr(GString) text = g_string_new(escaped);
        g_string_replace(text, "'", "\\'", 0);
        g_string_append_printf(command, "$'%s'", text->str);
    } else {
        g_autofree char *quoted = os_shell_word(value);
        bool plain = g_regex_match_simple("^[A-Za-z0-9_.,/:=+-]+$", value, G_REGEX_RAW, 0);
        g_string_append(command, plain ? value : quoted);
    }
}

/* `trefoil SUBCOMMAND PATH` */
static GString *command_new(const Tester *tester, const char *subcommand) {
    GString *command = g_string_new("trefoil");
    g_autofree char *path = g_strconcat(*tester->options->path == '-' ? "./" : "", tester->options->path, NULL);
    append_argument(command, "", subcommand);
    append_argument(command, "", path);
    return command;
}

/* The same search on its own. Each line of a start's header is an option of the same name. */
static GString *solve_command(const Tester *tester, const Start *start, bool soft_lock) {
    GString *command = command_new(tester, "solve");
    g_autoptr(GString) header = g_string_new("");
    start_format(header, start);
    g_auto(GStrv) lines = g_strsplit(header->str, "\n", 0);
    for (char **line = lines; *line && **line; line++) {
        g_auto(GStrv) parts = g_strsplit(*line + 1, " ", 2);
        g_autofree char *option = g_strconcat("--", parts[0], NULL);
        append_argument(command, option, parts[1]);
    }
    if (tester->expectation->to) {
        append_argument(command, "--to", game_text(tester->game, tester->expectation->to));
    }
    g_string_append_printf(command, " --seconds %g %s", tester->seconds,
                           soft_lock ? "--soft-lock soft-lock.inputs" : "--route route.inputs");
    return command;
}

/* Returns the command that plays it, or NULL. */
static GString *write_route(Tester *tester, const Route *route, bool locks, const char *claim) {
    g_autofree char *name = g_strdup_printf("%s-%u-%s.inputs", tester->room, tester->number, claim);
    g_autofree char *path = g_build_filename(tester->options->routes, g_strdelimit(name, " ", '-'), NULL);
    g_autofree char *text = route_recording(tester->game, route, tester->expectation->target, !locks);
    if (!text) {
        return NULL;
    }
    Problems problems = {0};
    if (!outputs_allowed(&(Output){path, OUTPUT_RECORDING}, 1, tester->options->path, NULL, &problems)) {
        problems_report(&problems);
        tester->unwritten = true;
        return NULL;
    }
    g_autoptr(GError) error = NULL;
    if (!user_file_write(path, text, strlen(text), &error)) {
        tester->unwritten = true;
        tool_fail("%s", error->message);
        return NULL;
    }
    GString *command = command_new(tester, "play");
    append_argument(command, "--inputs", path);
    return command;
}

static char *file_of(const Tester *tester) {
    const char *path = tester->options->path;
    if (tester->game->lone) {
        return g_strdup(path);
    }
    g_autofree char *folder = folder_of(path);
    return g_build_filename(folder, game_text(tester->game, tester->expectation->file), NULL);
}

static void tell(Tester *tester, const char *claim, ClaimResult finding) {
    const Expectation *expectation = tester->expectation;
    g_autofree char *file = file_of(tester);
    const char *name = game_text(tester->game, expectation->name);
    const char *to = game_text(tester->game, expectation->to);
    g_autoptr(GString) line = g_string_new("");
    g_string_printf(line, "%s:%u: %s: %s%s%s", file, expectation->line, VERDICT_NAMES[finding.verdict], name,
                    *name ? ": " : "", claim);
    g_string_append_printf(line, *to ? " (to %s)" : "%s", to);
    if (finding.verdict == UNKNOWN) {
        g_string_append_printf(line, ": %s", stop_reason_in_words(finding.report->stop_reason));
    } else if (finding.why) {
        g_string_append_printf(line, ": %s at resolution %g", finding.why, finding.report->effort.resolution);
    }
    say("%s", line->str);
    tester->counts[finding.verdict]++;
    if (finding.verdict != HELD) {
        print_assumptions(finding.report->assumed, "    ");
    }
    for (unsigned i = 0; finding.verdict == HELD && finding.why && i < ASSUMPTION_COUNT; i++) {
        tester->resting_on[i] += finding.report->assumed >> i & 1U;
    }

    const Route *route = finding.route;
    bool locks = route == &finding.report->way_to_lock;
    if (route) {
        say("    %s%s", locks ? "The last of these moves leaves no way" : "There is a way",
            route->moves->len ? ":" : ", which changes nothing in the room.");
        print_moves(route, "    ", "");
    }
    if (finding.verdict == BROKEN) {
        g_autoptr(GString) command = route && tester->options->routes ? write_route(tester, route, locks, claim) : NULL;
        command = command ? command : solve_command(tester, &finding.start->start, locks);
        /* Not through `say`, which shortens long words. */
        printf("    To see it: %s\n", command->str);
    }
    fflush(stdout);
}

static Report search(Tester *tester, const Inputs *start, bool soft_locks, bool finishes) {
    if (os_interrupted()) {
        return (Report){.stop_reason = STOP_INTERRUPTED};
    }
    Progress progress = progress_new();
    g_autoptr(GString) task = g_string_new("Searching ");
    append_printable(task, tester->room);
    progress.task = task->str;
    SolveOptions options = {.target = tester->expectation->target,
                            .soft_locks = soft_locks,
                            .seconds = tester->seconds,
                            .bytes = (size_t)tester->options->memory << 20U,
                            .cache = tester->cache,
                            .should_stop = os_interrupted,
                            .progress = progress_show,
                            .context = &progress};
    Report report =
        verdicts_solve(tester->options->verdicts, tester->game, start, &options, finishes ? ANSWER_YES : ANSWER_NO);
    progress_end(&progress);
    return report;
}

static ClaimResult judge_route(const Inputs *start, const Report *report, bool wanted) {
    ClaimResult finding = {.verdict = UNKNOWN, .start = start, .report = report};
    if (report->route != ANSWER_UNKNOWN) {
        bool found = report->route == ANSWER_YES;
        finding.verdict = found == wanted ? HELD : BROKEN;
        finding.why = found ? NULL : "no route";
        finding.route = found && !wanted ? &report->way : NULL;
    }
    return finding;
}

/* With no route, the start itself has no way left. */
static ClaimResult judge_soft_lock(const Inputs *start, const Report *report) {
    if (report->route != ANSWER_YES) {
        return judge_route(start, report, true);
    }
    ClaimResult finding = {.verdict = UNKNOWN, .start = start, .report = report};
    if (report->soft_lock == ANSWER_YES) {
        finding.verdict = BROKEN;
        finding.route = &report->way_to_lock;
    } else if (report->soft_lock == ANSWER_NO) {
        finding.verdict = HELD;
        finding.why = "none";
    }
    return finding;
}

static void test_need(Tester *tester, const Inputs *start, int ability) {
    g_autoptr(Inputs) barred = inputs_new_like(start);
    barred->start.without |= ABILITY_BIT(ability);
    start_name_abilities(&barred->start, tester->game);
    g_auto(Report) report = search(tester, barred, false, false);
    g_autofree char *claim = g_strconcat("needs ", ability_type(tester->game, ability)->name, NULL);
    ClaimResult finding = judge_route(barred, &report, false);
    finding.why = finding.why ? "no route without it" : NULL;
    tell(tester, claim, finding);
}

static void test_expectation(Tester *tester) {
    const Expectation *expectation = tester->expectation;
    if (expectation->skip) {
        say("not checked: the room '%s' skips a claim: %s", tester->room, game_text(tester->game, expectation->skip));
        return;
    }
    g_autoptr(Inputs) start = expectation_start(tester->game, expectation);
    tester->seconds = expectation->seconds > 0 ? expectation->seconds : tester->options->seconds;
    g_autoptr(SolveCache) cache = solve_cache_new();
    tester->cache = cache;
    g_auto(Report) report = search(tester, start, expectation->no_soft_lock, expectation->can_finish);
    print_script_error(tester->game, &report);
    tell(tester, expectation->can_finish ? "can be finished" : "cannot be finished",
         judge_route(start, &report, expectation->can_finish));
    if (expectation->no_soft_lock) {
        tell(tester, "has no soft lock", judge_soft_lock(start, &report));
    }
    EACH_ABILITY (ability, expectation->needs) {
        test_need(tester, start, ability);
    }
}

int expect_test(const Game *game, const ExpectOptions *options) {
    Tester tester = {.game = game, .options = options};
    os_catch_interruptions(INTERRUPTION_HANDLED);
    for (int32_t index = 0; index < (int32_t)game->rooms.count; index++) {
        const Room *room = game_room(game, index);
        if (options->room != NONE && options->room != index) {
            continue;
        }
        tester.room = game_text(game, room->name);
        if (!room->expectations.count) {
            say("not checked: the room '%s' has no goal and no expectations", tester.room);
        }
        for (tester.number = 1; tester.number <= room->expectations.count; tester.number++) {
            tester.expectation = &GAME_ARRAY(game, Expectation, room->expectations)[tester.number - 1];
            test_expectation(&tester);
        }
    }
    os_release_interruptions();
    for (unsigned i = 0; i < ASSUMPTION_COUNT; i++) {
        if (tester.resting_on[i]) {
            say("assumed for %u of the claims that held: %s", tester.resting_on[i], assumption_in_words((Assumption)i));
        }
    }
    say("%u held, %u broken, %u unknown", tester.counts[HELD], tester.counts[BROKEN], tester.counts[UNKNOWN]);
    return tester.unwritten         ? STATUS_BAD_INPUT
           : tester.counts[BROKEN]  ? STATUS_WRONG
           : tester.counts[UNKNOWN] ? STATUS_UNKNOWN
                                    : STATUS_FINE;
}
