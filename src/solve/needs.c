#include "solve/needs.h"

#include "solve/route.h"
#include "solve/target.h"

void effort_add(Effort *total, const Effort *more) {
    total->states += more->states;
    total->ticks += more->ticks;
    total->seconds += more->seconds;
    total->bytes = MAX(total->bytes, more->bytes);
    total->waiting = more->waiting;
    total->resolution = more->resolution;
}

/* Replays the route with each ability barred in turn. That also finds passive abilities, which no move names. */
static uint32_t abilities_used(const Game *game, const Route *way, Target target) {
    g_autoptr(Inputs) barred = route_inputs(way);
    uint32_t used = 0;
    for (int ability = 0; ability < ability_count(game); ability++) {
        barred->start.without = way->inputs->start.without | ABILITY_BIT(ability);
        used |= inputs_reach(game, barred, target) ? 0 : ABILITY_BIT(ability);
    }
    return used;
}

/* It takes one of `shares` equal parts of the time that is left. */
static Without search_without(const Game *game, const Route *way, const SolveOptions *given, uint32_t barred,
                              int shares, Effort *spent) {
    SolveOptions options = *given;
    options.soft_locks = options.thorough = false;
    options.seconds = given->seconds > 0 ? MAX((given->seconds - spent->seconds) / shares, DBL_MIN) : 0;
    g_autoptr(Inputs) start = inputs_new_like(way->inputs);
    start->start.without |= barred;
    g_auto(Report) report = solve(game, start, &options);
    effort_add(spent, &report.effort);
    Without without = {report.route,   report.stop_reason,
                       report.assumed, report.effort.resolution,
                       report.way,     g_steal_pointer(&report.entered)};
    report.way = (Route){0};
    return without;
}

Needs needs_find(const Game *game, const Route *way, const SolveOptions *given) {
    g_autoptr(SolveCache) cache = solve_cache_new();
    SolveOptions sharing = *given;
    sharing.cache = cache;
    const SolveOptions *options = &sharing;
    Needs needs = {.used = abilities_used(game, way, options->target)};
    needs.unknown = needs.used;
    /* The second round gives the slow searches the time that the quick ones left. */
    for (int round = 0; round < 2; round++) {
        int shares = __builtin_popcount(needs.unknown);
        for (int ability = 0; ability < ability_count(game); ability++) {
            Without *without = &needs.each[ability];
            uint32_t bit = ABILITY_BIT(ability);
            if (needs.unknown & bit && (round == 0 || without->stop_reason == STOP_TIME)) {
                g_free(without->entered);
                *without = search_without(game, way, options, bit, shares--, &needs.effort);
                needs.needed |= without->route == ANSWER_NO ? bit : 0;
                needs.unknown &= without->route == ANSWER_UNKNOWN ? ~0U : ~bit;
            }
        }
    }
    if (!needs.unknown && needs.used != needs.needed) {
        needs.rest = search_without(game, way, options, all_abilities(game) & ~needs.needed, 1, &needs.effort);
    }
    return needs;
}

void needs_clear(Needs *needs) {
    for (int ability = 0; ability < ABILITIES_MAX; ability++) {
        route_clear(&needs->each[ability].way);
        g_clear_pointer(&needs->each[ability].entered, g_free);
    }
    route_clear(&needs->rest.way);
    g_clear_pointer(&needs->rest.entered, g_free);
}
