#include "tools/solver/report.h"

#include "compile/target.h"
#include "os/os.h"
#include "session/console.h"
#include "solve/target.h"
#include "stored/recordings/start.h"

#include <inttypes.h>
#include <stdio.h>

#define MIB (1024.0 * 1024.0)
#define CLEAR_LINE "\r\033[K"

enum { PROGRESS_FIRST_US = 500000, PROGRESS_TERMINAL_US = 100000, PROGRESS_LOG_US = 10000000 };

/* A word at a time, since append_printable shortens long text. */
static char *printable(const char *text) {
    GString *out = g_string_new(NULL);
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    for (char **word = words; *word; word++) {
        append_printable(g_string_append(out, word == words ? "" : " "), *word);
    }
    return g_string_free(out, false);
}

void say(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *line = printable(text);
    puts(line);
}

/* "a, b and c", or "no ability". */
static char *list_abilities(const Game *game, uint32_t abilities, const char *last_joint) {
    GString *list = g_string_new(abilities ? "" : "no ability");
    for (int ability = 0; ability < ability_count(game); ability++) {
        if (abilities & ABILITY_BIT(ability)) {
            abilities &= ~ABILITY_BIT(ability);
            g_string_append(list, !list->len ? "" : abilities ? ", " : last_joint);
            g_string_append(list, ability_type(game, ability)->name);
        }
    }
    return g_string_free(list, false);
}

char *findings_target(const Findings *found) {
    g_autofree char *target = target_in_words(found->game, found->report.room, found->options.target);
    g_autofree char *barred = list_abilities(found->game, found->barred, " or ");
    g_autofree char *words = g_strconcat(target, found->barred ? " without " : NULL, barred, NULL);
    return printable(words);
}

const char *stop_reason_in_words(StopReason stop_reason) {
    switch (stop_reason) {
    case STOP_TIME:
        return "the time ran out (see --seconds)";
    case STOP_MEMORY:
        return "the memory ran out (see --memory)";
    case STOP_ASSUMPTION:
        return "an assumption could change the answer";
    case STOP_INTERRUPTED:
        return "the search was stopped";
    default:
        return "a way was found that did not replay";
    }
}

void print_assumptions(Assumptions assumed, const char *indent) {
    for (unsigned i = 0; i < ASSUMPTION_COUNT; i++) {
        if (assumed >> i & 1U) {
            say("%sIt assumes that %s.", indent, assumption_in_words((Assumption)i));
        }
    }
}

char *findings_headline(const Findings *found) {
    static const char *const LOCKS[] = {[ANSWER_UNKNOWN] = " Whether there is a soft lock is unknown.",
                                        [ANSWER_NO] = " There is no soft lock.",
                                        [ANSWER_YES] = " There is also a soft lock."};
    const Report *report = &found->report;
    g_autofree char *target = findings_target(found);
    if (report->route == ANSWER_YES) {
        return g_strdup_printf("There is a route to %s.%s", target,
                               found->options.soft_locks ? LOCKS[report->soft_lock] : "");
    }
    return g_strdup_printf(
        report->route == ANSWER_NO ? "There is no route to %s." : "Whether there is a route to %s is unknown.", target);
}

void print_moves(const Route *route, const char *indent, const char *after_last) {
    for (guint i = 0; i < route->moves->len; i++) {
        say("%s%2u. %s%s", indent, i + 1, (const char *)route->moves->pdata[i],
            i + 1 == route->moves->len ? after_last : "");
    }
}

static double seconds_of(const Route *route) {
    return route->inputs->ticks * (double)TICK_SECONDS;
}

/* Returns whether there was any. */
static bool print_followed(const Findings *found) {
    bool any = false;
    for (int32_t room = 0; room < (int32_t)found->game->rooms.count && !found->options.whole_game; room++) {
        if (found->report.followed[room] && room != found->report.room) {
            say("A door to '%s' has no way straight back, so that room was searched too.",
                game_text(found->game, game_room(found->game, room)->name));
            any = true;
        }
    }
    return any;
}

static void print_certainty(const Findings *found) {
    bool followed = print_followed(found);
    const Report *report = &found->report;
    Answer last = report->route == ANSWER_YES && found->options.soft_locks ? report->soft_lock : report->route;
    if (last == ANSWER_UNKNOWN && report->stop_reason == STOP_ASSUMPTION) {
        say("No answer, because %s.", stop_reason_in_words(report->stop_reason));
    } else if (last == ANSWER_UNKNOWN) {
        say("No answer, because %s. %" PRIu64 " states were still to be looked at.",
            stop_reason_in_words(report->stop_reason), report->effort.waiting);
    } else if (last == ANSWER_NO) {
        say("The search was exhausted at a resolution of %g: moves began on a grid of that many units.",
            (double)report->effort.resolution);
        if (report->route == ANSWER_NO && !found->options.whole_game && found->game->rooms.count > 1) {
            say("It kept to %s; --whole-game also searches the others.", followed ? "those rooms" : "this room");
        }
    } else if (found->options.thorough && report->effort.waiting) {
        say("The search ended early, so the map may lack places and dead ends.");
    }
    print_assumptions(report->assumed, "");
}

/* Names the room of the route that the party cannot get on from. */
static void print_first_need(const Findings *found, const Without *without) {
    const Game *game = found->game;
    const Inputs *inputs = found->report.way.inputs;
    g_autofree World *world = start_world(game, inputs);
    g_autofree Events *events = events_new(game);
    InputCursor cursor = {0};
    int32_t room = world->room;
    for (const TfInput *input; (input = inputs_next(inputs, &cursor)); room = world->room) {
        world_step(game, world, input, events);
        if (!without->entered[world->room]) {
            say("    It is first needed to get from '%s' to '%s'.", game_text(game, game_room(game, room)->name),
                game_text(game, world_room(game, world)->name));
            return;
        }
    }
    say("    Every room of the route can be entered without it. It is needed for the target itself.");
}

static void print_without(const Findings *found, const char *what, const Without *without) {
    if (without->route == ANSWER_YES) {
        g_autofree char *uses = list_abilities(found->game, without->way.abilities, " and ");
        say("  %s: can be done without, by a route of %.1f s that uses %s", what, seconds_of(&without->way), uses);
        print_moves(&without->way, "    ", "");
    } else if (without->route == ANSWER_NO) {
        say("  %s: needed; the search without was exhausted at a resolution of %g", what, (double)without->resolution);
        if (found->options.whole_game && found->game->rooms.count > 1) {
            print_first_need(found, without);
        }
    } else {
        say("  %s: unknown, because %s", what, stop_reason_in_words(without->stop_reason));
    }
    print_assumptions(without->assumed, "    ");
}

static void print_needs(const Findings *found) {
    const Needs *needs = &found->needs;
    g_autofree char *needed = list_abilities(found->game, needs->needed, " and ");
    g_autofree char *unknown = list_abilities(found->game, needs->unknown, " or ");
    putchar('\n');
    if (needs->unknown && needs->needed) {
        say("It needs %s, and may need %s.", needed, unknown);
    } else if (needs->unknown) {
        say("It may need %s.", unknown);
    } else if (needs->rest.route == ANSWER_NO && needs->needed) {
        say("It needs %s, and at least one more ability, but no particular one.", needed);
    } else if (needs->rest.route == ANSWER_NO) {
        say("It needs at least one ability, but no particular one.");
    } else if (needs->rest.stop_reason) {
        say("It needs %s in particular, and may need one of the others.", needed);
    } else {
        say("It needs %s.", needed);
    }
    bool rest_is_news = needs->rest.route == ANSWER_YES || needs->rest.stop_reason;
    for (int ability = 0; ability < ability_count(found->game); ability++) {
        const Without *without = &needs->each[ability];
        if (needs->used & ABILITY_BIT(ability)) {
            print_without(found, ability_type(found->game, ability)->name, without);
            rest_is_news &= needs->rest.stop_reason || without->route != ANSWER_YES ||
                            without->way.abilities != needs->rest.way.abilities;
        }
    }
    if (rest_is_news) {
        print_without(found, needs->needed ? "all the others at once" : "all abilities at once", &needs->rest);
    }
}

static void print_effort(const Findings *found) {
    Effort effort = found->report.effort;
    effort_add(&effort, &found->needs.effort);
    double seconds = MAX(effort.seconds, 1e-6);
    putchar('\n');
    say("%" PRIu64 " states and %" PRIu64
        " simulated ticks in %.2f s (%.0f states and %.0f ticks a second), in %.0f MiB.",
        effort.states, effort.ticks, effort.seconds, (double)effort.states / seconds, (double)effort.ticks / seconds,
        ceil((double)effort.bytes / MIB));
}

void print_script_error(const Game *game, const Report *report) {
    const ScriptError *error = report->error;
    if (error) {
        g_auto(Console) console = {0};
        ScriptPlace place = {error->file, error->line, error->traceback};
        console_fault(&console, game, &(Event){.kind = EVENT_FAULT, .text = error->message, .place = &place});
    }
}

void findings_print(const Findings *found) {
    const Report *report = &found->report;
    g_autofree char *headline = findings_headline(found);
    print_script_error(found->game, report);
    say("%s", headline);
    print_certainty(found);
    if (report->error) {
        say("A script had an error during the search, at %s:%d. The answer may change once that is fixed.",
            report->error->file, report->error->line);
    }
    if (report->route == ANSWER_YES) {
        g_autofree char *uses = list_abilities(found->game, report->way.abilities, " and ");
        putchar('\n');
        say("The route takes %.1f s and uses %s%s", seconds_of(&report->way), uses, report->way.moves->len ? ":" : ".");
        print_moves(&report->way, " ", "");
    }
    if (report->soft_lock == ANSWER_YES) {
        putchar('\n');
        say("The way into the soft lock takes %.1f s%s", seconds_of(&report->way_to_lock),
            report->way_to_lock.moves->len ? ":" : ".");
        print_moves(&report->way_to_lock, " ", "  <- after this there is no way left");
    }
    if (found->has_needs) {
        print_needs(found);
    }
    print_effort(found);
}

Progress progress_new(void) {
    int64_t now = os_now_us();
    bool terminal = os_has_terminal();
    return (Progress){"Searching", now, now + (terminal ? PROGRESS_FIRST_US : PROGRESS_LOG_US), terminal, false};
}

void progress_show(const Effort *effort, void *context) {
    Progress *progress = context;
    int64_t now = os_now_us();
    if (now < progress->due) {
        return;
    }
    progress->due = now + (progress->terminal ? PROGRESS_TERMINAL_US : PROGRESS_LOG_US);
    progress->shown = true;
    fprintf(stderr, "%s%s: %.0f s, %" PRIu64 " states, %" PRIu64 " waiting, %.0f MiB%s",
            progress->terminal ? CLEAR_LINE : "", progress->task, (double)(now - progress->began) / G_USEC_PER_SEC,
            effort->states, effort->waiting, ceil((double)effort->bytes / MIB), progress->terminal ? " " : "\n");
}

void progress_end(const Progress *progress) {
    if (progress->terminal && progress->shown) {
        fputs(CLEAR_LINE, stderr);
    }
}
