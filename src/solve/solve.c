/* Which searches are run, and what their results are allowed to claim. */
#include "solve/route.h"

#include "solve/stakes.h"
#include "stored/recordings/start.h"

#define COARSE 1.0F
#define FINE 0.5F

/* After this many ways that did not play, more are not worth the time that each takes to find out. */
enum { FAILURES_MOST = 50 };

struct Lore {
    Memo coarse, fine;
    bool twins, unhurt; /* these still hold; see marks_new */
};

Lore *lore_new(void) {
    return g_memdup2(&(Lore){memo_new(), memo_new(), true, true}, sizeof(Lore));
}

void lore_free(Lore *lore) {
    memo_clear(&lore->coarse);
    memo_clear(&lore->fine);
    g_free(lore);
}

static void forget(Memo *memo) {
    memo_clear(memo);
    *memo = memo_new();
}

typedef struct Solver {
    const Game *game;
    Game *solo; /* the same, without followers to move */
    const Inputs *start;
    const SolveOptions *options;
    int64_t began, deadline;
    World *world; /* once its first events are over */
    Lore *lore;
    Effort spent; /* by the searches that have ended */
    Report *report;
} Solver;

static Rules rules_at(const Solver *solver, const Game *game, float resolution) {
    float beat = ceilf(resolution / (game->tuning.walk_speed * TICK_SECONDS));
    return (Rules){.game = game,
                   .target = solver->options->target,
                   .home = solver->report->room,
                   .resolution = resolution,
                   .twins = solver->lore->twins,
                   .unhurt = solver->lore->unhurt,
                   .beat = (uint32_t)clampf(beat, 2, 60)};
}

static bool starts_again(Doubt doubt) {
    return doubt == DOUBT_TWINS || doubt == DOUBT_RESPAWN;
}

static Search *begin_search(const Solver *solver, float resolution, const World *world, bool keeps_edges) {
    Lore *lore = solver->lore;
    bool confirms = world != solver->world; /* a soft lock */
    Memo *memos[] = {&lore->coarse, &lore->fine};
    /* What others have learnt must leave this search most of its memory. One that keeps edges follows its own. */
    for (size_t i = 0; i < COUNT(memos) && !confirms && !keeps_edges; i++) {
        if (solver->options->bytes && memo_bytes(memos[i]) > solver->options->bytes / 8) {
            forget(memos[i]);
        }
    }
    Rules rules = rules_at(solver, solver->solo, resolution);
    rules.exact = confirms;
    return search_new(rules, memos[resolution == FINE], solver->options, solver->deadline, world, keeps_edges);
}

static Effort effort_with(const Solver *solver, const Search *search) {
    return (Effort){.states = solver->spent.states + search->places->len,
                    .ticks = solver->spent.ticks + search->tally.ticks,
                    .waiting = search->waiting,
                    .bytes = MAX(solver->spent.bytes, search_bytes(search)),
                    .seconds = (double)(g_get_monotonic_time() - solver->began) / G_USEC_PER_SEC,
                    .resolution = search->shared.rules.resolution};
}

static Doubt advance(const Solver *solver, Search *search) {
    Doubt doubt = search_advance(search);
    if (solver->options->progress) {
        Effort effort = effort_with(solver, search);
        solver->options->progress(&effort, solver->options->context);
    }
    return doubt;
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
    pilot_wait(&pilot, 1);
    pilot_settle(&pilot);
    pilot_snap(&pilot);
    return pilot.reached;
}

/* Returns the World at the end of the route, or NULL if it did not play. */
static World *play_route(const Solver *solver, Search *search, int32_t place, bool wins, Route *route) {
    World *world = NULL;
    play_opening(solver, &world, route);
    if (!route_play(search, solver->game, world, place, wins, route)) {
        route_clear(route);
        g_clear_pointer(&world, g_free);
    } else if (!wins && following_zone(solver->game, world, world->player.body.pos) != NONE) {
        /* The search takes the respawn point to have caught up with the leader. */
        Rules rules = rules_at(solver, solver->game, COARSE);
        g_autofree Events *events = events_new(solver->game);
        Pilot pilot = pilot_new(&rules, world, events);
        pilot.route = route;
        pilot_wait(&pilot, TICKS_PER_SECOND / 2);
    }
    return world;
}

/* Searches until a route plays. Without `route`, a way in the graph is enough. */
static Answer find_route(const Solver *solver, Search *search, Route *route, Doubt *doubt) {
    int failures = 0;
    for (guint looked = 0; failures < FAILURES_MOST;) {
        if (looked < search->places->len) {
            if (search_place(search, (int32_t)looked++)->wins) {
                g_autofree World *end = route ? play_route(solver, search, (int32_t)looked - 1, true, route) : NULL;
                if (end || !route) {
                    return ANSWER_YES;
                }
                failures++;
            }
        } else if (*doubt || search->waiting == 0) {
            break;
        } else {
            *doubt = advance(solver, search);
        }
    }
    Doubt late = out_of_time(&search->shared);
    *doubt = *doubt || !failures ? *doubt : late ? late : DOUBT_REPLAY;
    return *doubt ? ANSWER_UNKNOWN : ANSWER_NO;
}

/* A state may have no way left only because the grid is too coarse to find it. */
static Answer confirm_lock(Solver *solver, const World *world, Doubt *doubt) {
    g_autoptr(Search) search = begin_search(solver, FINE, world, false);
    Answer way = find_route(solver, search, NULL, doubt);
    solver->spent = effort_with(solver, search);
    return way == ANSWER_UNKNOWN ? ANSWER_UNKNOWN : way == ANSWER_YES ? ANSWER_NO : ANSWER_YES;
}

/* The first place without hope that is reached from one with it, or NONE. */
static int32_t first_lock(const Search *search) {
    g_autofree bool *hopes = search_hopes(search);
    for (guint i = 0; i < search->places->len; i++) {
        if (!hopes[i]) {
            return (int32_t)i;
        }
    }
    return NONE;
}

static Answer find_soft_lock(Solver *solver, Search *search, Doubt *doubt) {
    int failures = 0;
    /* Looking takes as long as the graph is large, so it is done each time that has grown by half. */
    for (guint look_at = 0; failures < FAILURES_MOST;) {
        if (starts_again(*doubt)) {
            return ANSWER_UNKNOWN;
        }
        bool ended = *doubt || search->waiting == 0;
        int32_t lock = ended || search->places->len >= look_at ? first_lock(search) : NONE;
        look_at = search->places->len >= look_at && lock == NONE ? search->places->len * 3 / 2 + 1 : look_at;
        if (lock == NONE && ended) {
            break;
        }
        if (lock == NONE) {
            *doubt = advance(solver, search);
            continue;
        }
        g_autofree World *world = play_route(solver, search, lock, false, &solver->report->ruin);
        bool fine = !search->skipped && search->shared.rules.unhurt &&
                    (solver->options->coarse || search->shared.rules.resolution == FINE);
        Answer locked = !world ? ANSWER_NO : fine ? ANSWER_YES : confirm_lock(solver, world, doubt);
        if (locked == ANSWER_YES) {
            *doubt = DOUBT_NONE;
            return ANSWER_YES;
        }
        route_clear(&solver->report->ruin);
        if (locked == ANSWER_UNKNOWN || out_of_time(&search->shared)) {
            break;
        }
        failures += !world;
        search_place(search, lock)->excused = true;
    }
    Doubt late = search->waiting || failures ? out_of_time(&search->shared) : DOUBT_NONE;
    *doubt = *doubt                       ? *doubt
             : late                       ? late
             : failures                   ? DOUBT_REPLAY
             : first_lock(search) != NONE ? DOUBT_TIME
                                          : DOUBT_NONE;
    return *doubt ? ANSWER_UNKNOWN : ANSWER_NO;
}

/* Positions of loose objects that no place with hope has. */
static void find_dead_ends(const Search *search, GArray *boxes) {
    const Game *game = search->shared.rules.game;
    g_autofree bool *hopes = search_hopes(search);
    g_autofree World *world = world_copy(game, search->base);
    Map seen = {0};
    for (int hopeful = 1; hopeful >= 0; hopeful--) {
        for (guint i = 0; i < search->places->len; i++) {
            const State *state = search_state(search, search_place(search, (int32_t)i)->state);
            if (hopes[i] != hopeful || state->room != search->shared.rules.home) {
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
                g_array_append_vals(boxes, &box, !hopeful && seen.count > before);
            }
        }
    }
    map_clear(&seen);
}

static void note_reached(Report *report, const Search *search) {
    g_array_set_size(report->reached, 0);
    for (guint i = 0; i < search->spots->len; i++) {
        Vec3 pos = spot_pos(AT(search->spots, RoomSpot, i)->spot);
        g_array_append_vals(report->reached, &pos, AT(search->spots, RoomSpot, i)->room == report->room);
    }
}

/* The search for a route goes wherever looks promising. The one for soft locks must go everywhere, nearest first. */
static void search_once(Solver *solver, float resolution) {
    Report *report = solver->report;
    const SolveOptions *options = solver->options;
    g_autoptr(Search) search = begin_search(solver, resolution, solver->world, false);
    report->doubt = DOUBT_NONE;
    report->route = find_route(solver, search, &report->way, &report->doubt);
    report->doubt = report->route == ANSWER_YES ? DOUBT_NONE : report->doubt;
    if (report->route == ANSWER_YES && options->soft_locks) {
        solver->spent = effort_with(solver, search);
        search_free(search);
        search = begin_search(solver, resolution, solver->world, true);
        report->soft_lock = find_soft_lock(solver, search, &report->doubt);
        while (options->thorough && search->waiting && !advance(solver, search)) {
        }
        find_dead_ends(search, report->dead_ends);
    }
    note_reached(report, search);
    report->effort = solver->spent = effort_with(solver, search);
}

static void search_at(Solver *solver, float resolution) {
    Report *report = solver->report;
    search_once(solver, resolution);
    while (starts_again(report->doubt)) {
        solver->lore->twins &= report->doubt != DOUBT_TWINS;
        solver->lore->unhurt &= report->doubt != DOUBT_RESPAWN;
        if (report->doubt == DOUBT_TWINS) {
            forget(&solver->lore->coarse);
            forget(&solver->lore->fine);
        }
        route_clear(&report->way);
        g_array_set_size(report->dead_ends, 0);
        search_once(solver, resolution);
    }
}

Report solve(const Game *game, const Inputs *start, const SolveOptions *options) {
    Report report = {.reached = ARRAY_OF(Vec3), .dead_ends = ARRAY_OF(Box), .effort.resolution = COARSE};
    g_autofree Game *solo = g_memdup2(game, game->size);
    solo->solo = true;
    g_autoptr(Lore) own = lore_new();
    Solver solver = {.game = game,
                     .solo = solo,
                     .start = start,
                     .options = options,
                     .lore = options->lore ? options->lore : own,
                     .began = g_get_monotonic_time(),
                     .report = &report};
    solver.deadline =
        options->seconds > 0 ? solver.began + (int64_t)(MIN(options->seconds, 1e9) * G_USEC_PER_SEC) : INT64_MAX;
    g_autofree World *first = end_world(game, start);
    report.room = first->room;
    if (play_opening(&solver, &solver.world, &report.way)) {
        report.route = ANSWER_YES;
        report.soft_lock = ANSWER_NO;
    } else {
        route_clear(&report.way);
        search_at(&solver, COARSE);
        if (!options->coarse && report.route != ANSWER_YES && (!report.doubt || report.doubt == DOUBT_REPLAY)) {
            search_at(&solver, FINE);
        }
    }
    g_free(solver.world);
    return report;
}

void report_clear(Report *report) {
    route_clear(&report->way);
    route_clear(&report->ruin);
    g_clear_pointer(&report->reached, g_array_unref);
    g_clear_pointer(&report->dead_ends, g_array_unref);
}
