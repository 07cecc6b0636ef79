#include "solve/choices/openings.h"

#include "os/os.h"
#include "solve/relevance.h"
#include "solve/route.h"
#include "stored/recordings/start.h"

typedef struct WayIn {
    uint32_t outcomes;
    Route route;
} WayIn;

void pilot_open(Pilot *pilot) {
    pilot_wait(pilot, 1);
    pilot_settle(pilot);
    pilot_snap(pilot);
}

typedef struct WaysIn {
    const Rules *rules;
    const Inputs *start;
    Hasher *hasher; /* once there is a fork */
    GArray *ways;   /* WayIn */
    Map ends;
} WaysIn;

static NextFork play_way_in(WaysIn *all, uint32_t outcomes, uint32_t decided) {
    const Game *game = all->rules->game;
    g_autofree World *world = end_world(game, all->start);
    g_autofree Events *events = events_new(game);
    WayIn way = {outcomes, route_new(all->start)};
    route_append(&way.route, all->start);
    Pilot pilot = pilot_new(all->rules, world, events);
    pilot.route = &way.route;
    pilot.forks.outcomes = outcomes;
    pilot.forks.decided = decided;
    pilot.forks.hasher = all->hasher;
    pilot_open(&pilot);
    /* What only a script reads is not known yet, so every flag and item counts. */
    uint64_t end = all->hasher ? mix(situation_hash(all->hasher, game, world), probe_holdings_hash(game, world)) : 0;
    end = mix(mix(end, spot_of(world->player.body.pos)), pilot.reached);
    if (all->hasher && map_add(&all->ends, end, all->ways->len) == all->ways->len) {
        g_array_append_val(all->ways, way);
    } else {
        route_clear(&way.route);
    }
    return pilot.forks.next;
}

static NextFork play_fork(void *all, uint32_t outcomes, uint32_t decided, bool is_new) {
    (void)is_new;
    return play_way_in(all, outcomes, decided);
}

/* Empty if there is no fork. */
static GArray *find_ways_in(const Rules *rules, const Inputs *start) {
    WaysIn all = {.rules = rules, .start = start, .ways = ARRAY_OF(WayIn)};
    if (play_way_in(&all, 0, 0).ways) {
        all.hasher = hasher_new(rules);
        walk_forks(rules, play_way_in(&all, 0, 0), play_fork, &all);
        hasher_free(all.hasher);
    }
    map_clear(&all.ends);
    return all.ways;
}

static void swap_routes(Route *a, Route *b) {
    Route was = *a;
    *a = *b;
    *b = was;
}

/* A route needs one opening that has it. A soft lock is in any that has one, or that has no route. */
static Report solve_each(const Rules *rules, const Inputs *start, SolveOptions options, GArray *ways) {
    double seconds = options.seconds;
    int64_t began = os_now_us();
    Report all = {0};
    Route lock = {0};
    Effort effort = {0};
    Assumptions assumed = 0;
    StopReason stop_reason = STOP_NONE;
    for (guint i = 0; i < ways->len && !(all.route == ANSWER_YES && (!options.soft_locks || lock.inputs)); i++) {
        options.seconds = seconds > 0 ? MAX(seconds - effort.seconds, 1e-6) : 0;
        Report one =
            solve_opening(rules->game, start, &options, (OpeningWay){rules->relevance, AT(ways, WayIn, i)->outcomes});
        effort = (Effort){.states = effort.states + one.effort.states,
                          .ticks = effort.ticks + one.effort.ticks,
                          .waiting = effort.waiting + one.effort.waiting,
                          .bytes = MAX(effort.bytes, one.effort.bytes),
                          .seconds = (double)(os_now_us() - began) / G_USEC_PER_SEC,
                          .resolution = one.effort.resolution};
        assumed |= one.assumed;
        stop_reason = stop_reason ? stop_reason : one.stop_reason;
        if (!lock.inputs && (one.route == ANSWER_NO || one.soft_lock == ANSWER_YES)) {
            swap_routes(&lock, one.route == ANSWER_NO ? &AT(ways, WayIn, i)->route : &one.way_to_lock);
        }
        for (uint32_t room = 0; all.entered && room < rules->game->rooms.count; room++) {
            all.entered[room] = one.entered[room] = all.entered[room] | one.entered[room];
        }
        if (i == 0 || (all.route != ANSWER_YES && one.route != ANSWER_NO)) {
            report_clear(&all);
            all = one;
        } else {
            report_clear(&one);
        }
    }
    if (all.route == ANSWER_YES && options.soft_locks) {
        all.soft_lock = lock.inputs ? ANSWER_YES : stop_reason ? ANSWER_UNKNOWN : ANSWER_NO;
        swap_routes(&all.way_to_lock, &lock);
    }
    bool answered = all.route == ANSWER_YES && (!options.soft_locks || all.soft_lock == ANSWER_YES);
    all.stop_reason = answered ? STOP_NONE : stop_reason;
    all.assumed = !answered ? assumed : options.soft_locks ? assumed & ~assumptions_in_doubt(assumed) : 0;
    all.effort = effort;
    route_clear(&lock);
    return all;
}

Report solve(const Game *game, const Inputs *start, const SolveOptions *options) {
    g_autofree World *first = end_world(game, start);
    AbilityTable abilities = ability_table(game);
    g_autoptr(SolveCache) own_cache = solve_cache_new();
    SolveOptions shared = *options;
    shared.cache = options->cache ? options->cache : own_cache;
    Rules rules = opening_rules(game, &abilities, &shared, first->room);
    g_autoptr(Relevance) relevance = relevance_new(&rules, true, first);
    rules.relevance = relevance;
    g_autoptr(GArray) ways = find_ways_in(&rules, start);
    Report report = ways->len > 1 ? solve_each(&rules, start, shared, ways)
                                  : solve_opening(game, start, &shared, (OpeningWay){relevance, 0});
    for (guint i = 0; i < ways->len; i++) {
        route_clear(&AT(ways, WayIn, i)->route);
    }
    prefer_real_luck(&rules, &report.way, true);
    prefer_real_luck(&rules, &report.way_to_lock, false);
    return report;
}
