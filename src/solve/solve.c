/* Which searches are run, and what their results are allowed to claim. */
#include "solve/route.h"

#include "os/os.h"
#include "solve/choices/openings.h"
#include "solve/game/whole_game.h"
#include "solve/relevance.h"
#include "solve/shortcuts/audit.h"
#include "stored/recordings/start.h"

#define COARSE 1.0F
#define FINE 0.5F

/* After this many ways that did not play, more are not worth the time that each takes to find out. */
enum { FAILURES_MOST = 50 };

/* After starting again this often for what scripts read, it takes them to read everything. */
enum { RESTARTS_MOST = 24 };

struct SolveCache {
    MoveCache coarse, fine;
    bool merge_alike, ignore_respawn; /* whether these assumptions still hold; see hasher_new */
    bool exact_respawn;               /* a respawn zone has been cut in two, so its points are told apart */
    Assumptions assumed;              /* kept here, since a move that is not played again notes nothing */
    GByteArray *reads;                /* see script_reads.h */
    uint64_t relevance;               /* the hash of that under which the moves were played */
    bool walkers_move;                /* there was no route while they stood */
};

SolveCache *solve_cache_new(void) {
    return g_memdup2(&(SolveCache){cache_new(), cache_new(), true, true, false, 0, g_byte_array_new(), 0, false},
                     sizeof(SolveCache));
}

void solve_cache_free(SolveCache *cache) {
    cache_clear(&cache->coarse);
    cache_clear(&cache->fine);
    g_byte_array_unref(cache->reads);
    g_free(cache);
}

static void forget(MoveCache *cache) {
    cache_clear(cache);
    *cache = cache_new();
}

static void forget_moves(SolveCache *cache) {
    forget(&cache->coarse);
    forget(&cache->fine);
}

typedef struct Solver {
    const Game *game;
    Game *solo; /* a copy in which followers do not move, which is quicker to step */
    AbilityTable abilities;
    const Inputs *start;
    OpeningWay opening;
    const SolveOptions *options;
    int64_t began, deadline;
    World *world; /* once its first events are over */
    Relevance *relevance;
    SolveCache *cache;
    uint32_t reads_known; /* how many of the cache's `reads` were set when `solo` was last told of them */
    int restarts;
    bool every_edge; /* see Rules */
    Effort spent;    /* by the searches that have ended */
    Report *report;
} Solver;

static Rules rules_at(const Solver *solver, const Game *game, float resolution) {
    float slice = ceilf(resolution / (game->tuning.walk_speed * TICK_SECONDS));
    return (Rules){.game = game,
                   .abilities = &solver->abilities,
                   .relevance = solver->relevance,
                   .target = solver->options->target,
                   .home = solver->report->room,
                   .followed = solver->report->followed,
                   .entered = solver->report->entered,
                   .sights = solver->options->sights,
                   .resolution = resolution,
                   .merge_alike = solver->cache->merge_alike,
                   .ignore_respawn = solver->cache->ignore_respawn,
                   .assumed = &solver->cache->assumed,
                   .error = &solver->report->error,
                   .slice_ticks = (uint32_t)clampf(slice, 2, 60)};
}

static uint32_t count_reads(const Solver *solver) {
    uint32_t count = 0;
    for (guint i = 0; i < reads_size(solver->game); i++) {
        count += solver->cache->reads->data[i];
    }
    return count;
}

static void watch_scripts(Solver *solver) {
    GByteArray *reads = solver->cache->reads;
    while (reads->len < 2 * reads_size(solver->game)) {
        g_byte_array_append(reads, &(guint8){0}, 1);
    }
    if (solver->restarts++ == RESTARTS_MOST) {
        memset(reads->data, 1, reads->len);
    }
    probe_watch_scripts(solver->solo, reads->data);
    solver->reads_known = count_reads(solver);
}

static bool starts_again(StopReason stop_reason) {
    return stop_reason == STOP_SCRIPT_READS || stop_reason == STOP_NOT_ALIKE || stop_reason == STOP_RESPAWN_MATTERS ||
           stop_reason == STOP_ONE_WAY || stop_reason == STOP_EDGES_MATTER;
}

static Search *begin_search(const Solver *solver, float resolution, const World *world, bool keeps_edges) {
    SolveCache *cache = solver->cache;
    bool confirms = world != solver->world; /* a soft lock */
    MoveCache *caches[] = {&cache->coarse, &cache->fine};
    /* Entries from earlier searches must leave this one most of its memory. The search for soft locks keeps them, since
     * they come from the search for a route just before it. */
    for (size_t i = 0; i < COUNT(caches) && !confirms && !keeps_edges; i++) {
        if (solver->options->bytes && cache_bytes(caches[i]) > solver->options->bytes / 8) {
            forget(caches[i]);
        }
    }
    Rules rules = rules_at(solver, solver->solo, resolution);
    rules.all_moves = resolution == FINE || keeps_edges;
    rules.exact_respawn = confirms || cache->exact_respawn;
    rules.every_edge = solver->every_edge || solver->options->thorough;
    return search_new(rules, resolution == FINE ? &cache->fine : &cache->coarse, solver->options, solver->deadline,
                      world, keeps_edges);
}

static Effort effort_with(const Solver *solver, const Search *search) {
    return (Effort){.states = solver->spent.states + search->regions->len,
                    .ticks = solver->spent.ticks + search->stats.ticks,
                    .waiting = search->waiting,
                    .bytes = MAX(solver->spent.bytes, search_bytes(search)),
                    .seconds = (double)(os_now_us() - solver->began) / G_USEC_PER_SEC,
                    .resolution = search->shared.rules.resolution};
}

static StopReason advance(const Solver *solver, Search *search) {
    StopReason stop_reason = search_advance(search);
    if (solver->options->progress) {
        Effort effort = effort_with(solver, search);
        solver->options->progress(&effort, solver->options->context);
    }
    if (stop_reason == STOP_ONE_WAY) {
        solver->report->followed[search->stranded_in] = true;
    }
    bool goes_on = !stop_reason || starts_again(stop_reason);
    return goes_on && count_reads(solver) > solver->reads_known ? STOP_SCRIPT_READS : stop_reason;
}

/* Plays from the very start. Returns whether the target was reached before there was a move to make. */
static bool play_opening(const Solver *solver, World **world, Route *route) {
    Rules rules = rules_at(solver, solver->game, COARSE);
    g_autofree Events *events = events_new(solver->game);
    *world = end_world(solver->game, solver->start);
    *route = route_new(solver->start);
    route_append(route, solver->start);
    Pilot pilot = pilot_new(&rules, *world, events);
    pilot.route = route;
    rules.relevance = solver->opening.relevance;
    pilot.forks.outcomes = solver->opening.outcomes;
    pilot_open(&pilot);
    return pilot.reached;
}

/* Returns the World at the end of the route, or NULL if it did not play. */
static World *play_route(const Solver *solver, Search *search, int32_t region, bool wins, Route *route) {
    World *world = NULL;
    play_opening(solver, &world, route);
    if (!route_play(search, solver->game, world, region, wins, route)) {
        route_clear(route);
        g_clear_pointer(&world, g_free);
    } else if (!wins) {
        Rules rules = rules_at(solver, solver->game, COARSE);
        route_wait_for_respawn(&rules, world, route);
    }
    return world;
}

/* Searches until a route plays. Without `route`, a way in the graph is enough. */
static Answer find_route(const Solver *solver, Search *search, Route *route, StopReason *stop_reason) {
    int failures = 0;
    for (guint looked = 0; failures < FAILURES_MOST;) {
        if (looked < search->regions->len) {
            if (search_region(search, (int32_t)looked++)->wins) {
                g_autofree World *end = route ? play_route(solver, search, (int32_t)looked - 1, true, route) : NULL;
                if (end || !route) {
                    return ANSWER_YES;
                }
                failures++;
            }
        } else if (*stop_reason || search->waiting == 0) {
            break;
        } else {
            *stop_reason = advance(solver, search);
        }
    }
    if (!*stop_reason && failures) {
        StopReason late = out_of_time(&search->shared);
        *stop_reason = late ? late : STOP_REPLAY;
    }
    return *stop_reason ? ANSWER_UNKNOWN : ANSWER_NO;
}

/* A state may have no way left only because the grid is too coarse to find it. */
static Answer confirm_lock(Solver *solver, const World *world, StopReason *stop_reason) {
    g_autoptr(Search) search = begin_search(solver, FINE, world, false);
    /* The way in has been played, so luck that was left out before it does not bear on the soft lock. */
    Assumptions before = solver->cache->assumed;
    solver->cache->assumed &= ~(1U << ASSUME_SAMPLES | 1U << ASSUME_FORKS);
    Answer way = find_route(solver, search, NULL, stop_reason);
    solver->cache->assumed |= way == ANSWER_NO ? 0 : before;
    solver->spent = effort_with(solver, search);
    return way == ANSWER_UNKNOWN ? ANSWER_UNKNOWN : way == ANSWER_YES ? ANSWER_NO : ANSWER_YES;
}

/* The first region with no way to the target, or NONE. Regions are in order, so its parent has a way. */
static int32_t first_lock(const Search *search) {
    g_autofree bool *can_win = search_can_win(search);
    for (guint i = 0; i < search->regions->len; i++) {
        if (!can_win[i]) {
            return (int32_t)i;
        }
    }
    return NONE;
}

static Answer find_soft_lock(Solver *solver, Search *search, StopReason *stop_reason) {
    int failures = 0;
    /* Looking for a lock walks the whole graph, so it is done only each time that the graph has grown by half. */
    for (guint look_at = 0; failures < FAILURES_MOST;) {
        if (starts_again(*stop_reason)) {
            return ANSWER_UNKNOWN;
        }
        bool ended = *stop_reason || search->waiting == 0;
        int32_t lock = ended || search->regions->len >= look_at ? first_lock(search) : NONE;
        if (lock == NONE && search->regions->len >= look_at) {
            look_at = search->regions->len * 3 / 2 + 1;
        }
        if (lock == NONE && ended) {
            break;
        }
        if (lock == NONE) {
            *stop_reason = advance(solver, search);
            continue;
        }
        if (search_region(search, lock)->partial) {
            *stop_reason = *stop_reason ? *stop_reason : STOP_EDGES_MATTER;
            return ANSWER_UNKNOWN;
        }
        g_autofree World *world = play_route(solver, search, lock, false, &solver->report->way_to_lock);
        bool fine = !search->skipped && search->shared.rules.ignore_respawn &&
                    (solver->options->coarse || search->shared.rules.resolution == FINE);
        Answer locked = !world ? ANSWER_NO : fine ? ANSWER_YES : confirm_lock(solver, world, stop_reason);
        if (locked == ANSWER_YES) {
            *stop_reason = STOP_NONE;
            return ANSWER_YES;
        }
        route_clear(&solver->report->way_to_lock);
        if (locked == ANSWER_UNKNOWN || out_of_time(&search->shared)) {
            break;
        }
        if (!world) {
            failures++;
        }
        search_region(search, lock)->exempt = true;
    }
    if (!*stop_reason && (search->waiting || failures)) {
        *stop_reason = out_of_time(&search->shared);
    }
    if (!*stop_reason && failures) {
        *stop_reason = STOP_REPLAY;
    }
    if (!*stop_reason && first_lock(search) != NONE) {
        *stop_reason = STOP_TIME;
    }
    return *stop_reason ? ANSWER_UNKNOWN : ANSWER_NO;
}

/* Finds the positions that loose objects have only in regions with no way to the target. */
static void find_dead_ends(const Search *search, GArray *boxes) {
    const Game *game = search->shared.rules.game;
    g_autofree bool *can_win = search_can_win(search);
    g_autofree World *world = world_copy(game, search->base);
    Map seen = {0};
    /* The regions that can win go first, so a position that is new in the second pass is in none of them. */
    for (int pass = 0; pass < 2; pass++) {
        bool winnable = pass == 0;
        for (guint i = 0; i < search->regions->len; i++) {
            const State *state = search_state(search, search_region(search, (int32_t)i)->state);
            if (can_win[i] != winnable || state->room != search->shared.rules.home) {
                continue;
            }
            world_unpack(game, search->base, state->world, world);
            for (int32_t index = 0; index < (int32_t)world_room(game, world)->objects.count; index++) {
                const ObjectDef *def = object_def(game, world, index);
                uint32_t before = seen.count;
                if (def_type(game, def)->traits & TRAIT_LOOSE && object_read(world, def)->present) {
                    map_add(&seen, mix(0, spot_of(object_read(world, def)->body.pos)), 0);
                }
                Box box = object_box(world, def);
                if (!winnable && seen.count > before) {
                    g_array_append_val(boxes, box);
                }
            }
        }
    }
    map_clear(&seen);
}

static void note_reached(Report *report, const Search *search) {
    g_array_set_size(report->reached, 0);
    for (guint i = 0; i < search->spots->len; i++) {
        Vec3 pos = spot_pos(AT(search->spots, RoomSpot, i)->spot);
        if (AT(search->spots, RoomSpot, i)->room == report->room) {
            g_array_append_val(report->reached, pos);
        }
    }
}

/* The search for a route goes wherever looks promising. The one for soft locks must go everywhere, nearest first. */
static void search_rooms(Solver *solver, float resolution) {
    Report *report = solver->report;
    const SolveOptions *options = solver->options;
    g_autoptr(Search) search = begin_search(solver, resolution, solver->world, false);
    report->stop_reason = STOP_NONE;
    report->route = find_route(solver, search, &report->way, &report->stop_reason);
    report->stop_reason = report->route == ANSWER_YES ? STOP_NONE : report->stop_reason;
    if (report->route == ANSWER_YES && options->soft_locks) {
        solver->spent = effort_with(solver, search);
        search_free(search);
        search = begin_search(solver, resolution, solver->world, true);
        report->soft_lock = find_soft_lock(solver, search, &report->stop_reason);
        while (options->thorough && search->waiting && !advance(solver, search)) {
        }
        find_dead_ends(search, report->dead_ends);
    }
    if ((report->route == ANSWER_NO || report->soft_lock == ANSWER_NO) && !audit(search)) {
        report->stop_reason = STOP_RESPAWN_MATTERS;
    }
    note_reached(report, search);
    report->effort = solver->spent = effort_with(solver, search);
}

static void search_game(Solver *solver, float resolution) {
    Route opening = {0};
    g_autofree World *world = NULL;
    play_opening(solver, &world, &opening);
    GameTask task = {.rules = rules_at(solver, solver->solo, resolution),
                     .fine = rules_at(solver, solver->solo, FINE),
                     .real = solver->game,
                     .options = solver->options,
                     .began = solver->began,
                     .deadline = solver->deadline,
                     .reads = solver->cache->reads->data,
                     .opening = &opening,
                     .world = world,
                     .spent = solver->spent};
    task.fine.exact_respawn = true;
    search_whole_game(&task, solver->report);
    solver->spent = solver->report->effort;
    route_clear(&opening);
}

static void search_once(Solver *solver, float resolution) {
    Report *report = solver->report;
    const SolveOptions *options = solver->options;
    Rules rules = rules_at(solver, solver->solo, resolution);
    g_autoptr(Relevance) relevance = solver->relevance = relevance_new(&rules, options->whole_game, solver->world);
    /* A move that changed nothing that mattered may do so now. */
    if (solver->cache->relevance != relevance_hash(relevance)) {
        solver->cache->relevance = relevance_hash(relevance);
        forget_moves(solver->cache);
    }
    /* A map shows every state of the first room, which summaries do not keep. */
    if (options->whole_game && solver->game->rooms.count > 1 && !options->thorough) {
        search_game(solver, resolution);
    } else {
        search_rooms(solver, resolution);
    }
    if (count_reads(solver) > solver->reads_known && !starts_again(report->stop_reason)) {
        /* A route that has played is one, whatever was ignored. Nothing else that the search found can be trusted. */
        report->route = report->route == ANSWER_YES ? ANSWER_YES : ANSWER_UNKNOWN;
        report->soft_lock = ANSWER_UNKNOWN;
        route_clear(&report->way_to_lock);
        bool answered = report->route == ANSWER_YES && !options->soft_locks;
        report->stop_reason = report->stop_reason || answered ? report->stop_reason : STOP_SCRIPT_READS;
    }
}

static void catch_up_with_scripts(Solver *solver) {
    if (count_reads(solver) > solver->reads_known) {
        forget_moves(solver->cache);
        watch_scripts(solver);
    }
}

static void search_at(Solver *solver, float resolution) {
    Report *report = solver->report;
    catch_up_with_scripts(solver);
    search_once(solver, resolution);
    while (starts_again(report->stop_reason)) {
        solver->cache->merge_alike &= report->stop_reason != STOP_NOT_ALIKE;
        solver->cache->exact_respawn |= report->stop_reason == STOP_RESPAWN_MATTERS && !solver->cache->ignore_respawn;
        solver->cache->ignore_respawn &= report->stop_reason != STOP_RESPAWN_MATTERS;
        solver->every_edge |= report->stop_reason == STOP_EDGES_MATTER;
        if (report->stop_reason == STOP_NOT_ALIKE) {
            forget_moves(solver->cache);
        }
        catch_up_with_scripts(solver);
        route_clear(&report->way);
        report->soft_lock = ANSWER_UNKNOWN;
        g_array_set_size(report->dead_ends, 0);
        search_once(solver, resolution);
    }
}

/* Keeps the assumptions that bear on the answer, and takes the answer back if one of them could change it. A route that
 * has played rests on none. */
static void weigh_assumptions(Report *report, const SolveOptions *options, Assumptions noted) {
    Answer lock = options->soft_locks && report->effort.states ? report->soft_lock : ANSWER_UNKNOWN;
    if (report->route == ANSWER_NO || lock == ANSWER_YES) {
        report->assumed = noted & assumptions_hiding(HIDES_ROUTE);
    } else if (lock == ANSWER_NO) {
        report->assumed = noted & assumptions_hiding(HIDES_LOCK);
    }
    if (assumptions_in_doubt(report->assumed)) {
        report->assumed = assumptions_in_doubt(report->assumed);
        report->route = report->route == ANSWER_NO ? ANSWER_UNKNOWN : report->route;
        report->soft_lock = ANSWER_UNKNOWN;
        report->stop_reason = STOP_ASSUMPTION;
        route_clear(&report->way_to_lock);
        g_array_set_size(report->dead_ends, 0);
    }
}

Rules opening_rules(const Game *game, const AbilityTable *abilities, const SolveOptions *options, int32_t room) {
    Solver solver = {.options = options, .cache = options->cache, .report = &(Report){.room = room}};
    Rules rules = rules_at(&solver, game, COARSE);
    rules.abilities = abilities;
    rules.error = NULL;
    return rules;
}

static bool found_no_route(const Report *report) {
    return report->route != ANSWER_YES && (!report->stop_reason || report->stop_reason == STOP_REPLAY);
}

static void search_both_grids(Solver *solver) {
    search_at(solver, COARSE);
    if (!solver->options->coarse && found_no_route(solver->report)) {
        search_at(solver, FINE);
    }
}

Report solve_opening(const Game *game, const Inputs *start, const SolveOptions *options, OpeningWay opening) {
    Report report = {.reached = ARRAY_OF(Vec3), .dead_ends = ARRAY_OF(Box), .effort.resolution = COARSE};
    g_autofree Game *solo = g_memdup2(game, game->size);
    probe_skip_followers(solo);
    Solver solver = {.game = game,
                     .solo = solo,
                     .abilities = ability_table(game),
                     .start = start,
                     .options = options,
                     .opening = opening,
                     .cache = options->cache,
                     .began = os_now_us(),
                     .report = &report};
    solver.deadline =
        options->seconds > 0 ? solver.began + (int64_t)(MIN(options->seconds, 1e9) * G_USEC_PER_SEC) : INT64_MAX;
    watch_scripts(&solver);
    probe_still_walkers(solo, game, !solver.cache->walkers_move);
    g_autofree World *first = end_world(game, start);
    report.room = first->room;
    report.followed = memset(g_new(bool, game->rooms.count), options->whole_game, game->rooms.count);
    report.followed[report.room] = true;
    report.entered = g_new0(gint, game->rooms.count);
    if (play_opening(&solver, &solver.world, &report.way)) {
        report.route = ANSWER_YES;
        report.soft_lock = ANSWER_NO;
    } else {
        route_clear(&report.way);
        search_both_grids(&solver);
        /* They may have a way to offer only elsewhere on their rounds. */
        if (found_no_route(&report) && solver.cache->assumed >> ASSUME_WALKERS & 1U) {
            solver.cache->assumed &= ~(1U << ASSUME_WALKERS);
            solver.cache->walkers_move = true;
            probe_still_walkers(solo, game, false);
            forget_moves(solver.cache);
            search_both_grids(&solver);
        }
    }
    weigh_assumptions(&report, options, solver.cache->assumed);
    catch_up_with_scripts(&solver); /* for the next search that shares the cache */
    g_free(solver.world);
    return report;
}

void report_clear(Report *report) {
    route_clear(&report->way);
    route_clear(&report->way_to_lock);
    g_clear_pointer(&report->followed, g_free);
    g_clear_pointer(&report->entered, g_free);
    g_clear_pointer(&report->reached, g_array_unref);
    g_clear_pointer(&report->dead_ends, g_array_unref);
    if (report->error) {
        g_free(report->error->message);
        g_free(report->error->file);
        g_free(report->error->traceback);
        g_clear_pointer(&report->error, g_free);
    }
}
