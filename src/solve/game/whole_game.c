#include "solve/game/whole_game.h"

#include "os/os.h"
#include "solve/game/stitch.h"
#include "solve/route.h"

/* After this many ways that did not play, more are not worth the time that each takes to find out. */
enum { FAILURES_MOST = 8 };

typedef struct GameSolver {
    const GameTask *task;
    Report *report;
    Summariser *summariser, *fine;
    uint32_t reads_known;
    Map refuted; /* the keys of Worlds that looked like soft locks, and have a way at the finer resolution */
    size_t bytes;
    int failures;
} GameSolver;

static Effort effort_of(GameSolver *solver, const GameGraph *graph) {
    const GameTask *task = solver->task;
    solver->bytes = MAX(solver->bytes, graph_bytes(graph));
    return (Effort){.states = task->spent.states + solver->summariser->effort.states + solver->fine->effort.states,
                    .ticks = task->spent.ticks + solver->summariser->effort.ticks + solver->fine->effort.ticks,
                    .waiting = graph_waiting(graph),
                    .bytes = MAX(task->spent.bytes, solver->bytes),
                    .seconds = (double)(os_now_us() - task->began) / G_USEC_PER_SEC,
                    .resolution = task->rules.resolution};
}

static uint32_t count_reads(const GameTask *task) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < reads_size(task->real); i++) {
        count += task->reads[i];
    }
    return count;
}

static StopReason advance(GameSolver *solver, GameGraph *graph) {
    const SolveOptions *options = solver->task->options;
    StopReason stop_reason = graph_advance(graph);
    Effort effort = effort_of(solver, graph);
    if (options->progress) {
        options->progress(&effort, options->context);
    }
    return !stop_reason && count_reads(solver->task) > solver->reads_known ? STOP_SCRIPT_READS : stop_reason;
}

static Stitcher begin_route(const GameSolver *solver, GameGraph *graph) {
    return stitcher_new(graph, solver->task->real, solver->task->opening, solver->task->world);
}

/* Says why a search that has ended cannot answer "no". */
static StopReason why_unsure(const GameSolver *solver, StopReason stop_reason) {
    if (stop_reason || !solver->failures) {
        return stop_reason;
    }
    StopReason late = summariser_out_of_time(solver->summariser);
    return late ? late : STOP_REPLAY;
}

static Answer find_route(GameSolver *solver, GameGraph *graph, StopReason *stop_reason) {
    for (guint looked = 0; solver->failures < FAILURES_MOST;) {
        if (looked < graph->winners->len) {
            int32_t visit = *AT(graph->winners, int32_t, looked++);
            g_auto(Stitcher) stitcher = begin_route(solver, graph);
            if (stitch_to_visit(&stitcher, visit) && stitch_to_target(&stitcher, visit)) {
                solver->report->way = stitcher.route;
                stitcher.route = (Route){0};
                solver->failures = 0;
                *stop_reason = STOP_NONE;
                return ANSWER_YES;
            }
            solver->failures++;
            *stop_reason = *stop_reason ? *stop_reason : stitcher.stop_reason;
        } else if (*stop_reason || !graph_waiting(graph)) {
            break;
        } else {
            *stop_reason = advance(solver, graph);
        }
    }
    *stop_reason = why_unsure(solver, *stop_reason);
    return *stop_reason ? ANSWER_UNKNOWN : ANSWER_NO;
}

/* A state may have no way left only because the grid is too coarse to find it, or the search took a shortcut. */
static bool is_confirmed(GameSolver *solver, const World *world, StopReason *stop_reason) {
    uint64_t key = arrival_key(solver->fine, world);
    if (map_get(&solver->refuted, key) != NONE) {
        return false;
    }
    g_autoptr(GameGraph) graph = graph_new(solver->fine, world, false);
    while (!*stop_reason && graph_waiting(graph) && !graph->winners->len) {
        *stop_reason = advance(solver, graph);
    }
    if (graph->winners->len) {
        map_add(&solver->refuted, key, 0);
    }
    return !*stop_reason && !graph->winners->len;
}

/* The first region of a summary that has no way to the target, or NONE. */
static int32_t first_lock(const RoomSummary *summary, const bool *departures) {
    g_autofree bool *can_win = summary_can_win(summary, departures);
    for (guint i = 0; i < summary->regions->len; i++) {
        if (!can_win[i]) {
            return (int32_t)i;
        }
    }
    return NONE;
}

/* Whether a Visit has a region with no way to the target. `known` has the answers for other Visits. */
static bool has_lock(const GameGraph *graph, int32_t index, const bool *can_win, Map *known) {
    const Visit *visit = graph_visit(graph, index);
    const RoomSummary *summary = graph_summary(graph, index);
    g_autofree bool *departures = g_new(bool, summary->departures->len + 1);
    uint64_t key = mix(0, (uint64_t)visit->summary);
    for (guint i = 0; i < summary->departures->len; i++) {
        int32_t next = i < visit->next->len ? *AT(visit->next, int32_t, i) : LEADS_TO_TARGET;
        /* A move that never comes to rest is no move, so it does not count as a way into a soft lock. */
        departures[i] = next < 0 || can_win[next];
    }
    for (guint i = 0; i < visit->others->len; i++) {
        Edge way = *AT(visit->others, Edge, i);
        departures[way.from] |= way.to < 0 || can_win[way.to];
    }
    for (guint i = 0; i < summary->departures->len; i++) {
        key = mix(key, departures[i]);
    }
    int32_t answer = map_get(known, key);
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it does not see that g_autofree frees. */
    return answer == NONE ? map_add(known, key, first_lock(summary, departures) != NONE) != 0 : answer != 0;
}

static int32_t first_real_lock(const Stitcher *arrival, const RoomSummary *summary, const bool *can_win) {
    g_autofree bool *departures = g_new(bool, summary->departures->len + 1);
    for (guint i = 0; i < summary->departures->len; i++) {
        g_autofree World *world = summary_depart(arrival->graph->summariser, summary, i, arrival->world);
        g_autoptr(GArray) ways = graph_find(arrival->graph, world);
        departures[i] = false;
        for (guint way = 0; way < ways->len; way++) {
            int32_t next = AT(ways, Entering, way)->leads;
            departures[i] |= next < 0 || can_win[next];
        }
    }
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it does not see that g_autofree frees. */
    return first_lock(summary, departures);
}

/* Plays the way into a region that seems to have no way left. Returns whether it is a soft lock. */
static bool try_lock(GameSolver *solver, const Stitcher *arrival, const RoomSummary *summary, int32_t region,
                     StopReason *stop_reason) {
    g_auto(Stitcher) way = stitcher_new(arrival->graph, arrival->real, &arrival->route, arrival->world);
    if (!stitch_to_region(&way, summary, region) || way.reached) {
        solver->failures++;
        return false;
    }
    Rules rules = solver->summariser->rules;
    rules.game = way.real;
    route_wait_for_respawn(&rules, way.world, &way.route);
    if (!is_confirmed(solver, way.world, stop_reason)) {
        return false;
    }
    solver->report->way_to_lock = way.route;
    way.route = (Route){0};
    return true;
}

/* The shared summary only says that there seems to be a soft lock. The way into it needs a search of the Visit's own.
 */
static bool inspect(GameSolver *solver, GameGraph *graph, int32_t visit, const bool *can_win, StopReason *stop_reason) {
    g_auto(Stitcher) arrival = begin_route(solver, graph);
    if (!stitch_to_visit(&arrival, visit) || arrival.reached) {
        solver->failures++;
        *stop_reason = arrival.stop_reason;
        return false;
    }
    const RoomSummary *shared = graph_summary(graph, visit);
    g_autoptr(RoomSummary) own = summary_new(solver->summariser, arrival.world, true);
    own->every_edge = true;
    while (!*stop_reason && !own->complete && (shared->complete || own->regions->len < shared->regions->len)) {
        *stop_reason = summary_advance(solver->summariser, own);
    }
    while (!*stop_reason && solver->failures < FAILURES_MOST) {
        int32_t region = first_real_lock(&arrival, own, can_win);
        if (region == NONE) {
            break;
        }
        if (try_lock(solver, &arrival, own, region, stop_reason)) {
            return true;
        }
        search_region(own->search, region)->exempt = true;
    }
    return false;
}

/* Looks at each Visit, the nearest first. */
static bool look_for_lock(GameSolver *solver, GameGraph *graph, StopReason *stop_reason) {
    g_autofree bool *can_win = graph_can_win(graph);
    Map known = {0};
    bool found = false;
    for (int32_t i = 0; i < (int32_t)graph->visits->len && !found && !*stop_reason && solver->failures < FAILURES_MOST;
         i++) {
        found = has_lock(graph, i, can_win, &known) && inspect(solver, graph, i, can_win, stop_reason);
    }
    map_clear(&known);
    return found;
}

static Answer find_soft_lock(GameSolver *solver, GameGraph *graph, StopReason *stop_reason) {
    /* Looking walks the whole graph, so it is done only each time that the graph has grown by half. */
    for (uint64_t look_at = 0, first = solver->summariser->effort.states; !*stop_reason;) {
        *stop_reason = advance(solver, graph);
        uint64_t size = solver->summariser->effort.states - first + graph->visits->len;
        if (!*stop_reason && (size >= look_at || !graph_waiting(graph))) {
            look_at = size * 3 / 2 + 1;
            solver->failures = 0;
            if (look_for_lock(solver, graph, stop_reason)) {
                return ANSWER_YES;
            }
            if (!graph_waiting(graph)) {
                break;
            }
        }
    }
    *stop_reason = why_unsure(solver, *stop_reason);
    return *stop_reason ? ANSWER_UNKNOWN : ANSWER_NO;
}

void search_whole_game(const GameTask *task, Report *report) {
    uint8_t *uses = task->reads + reads_size(task->real);
    g_autoptr(Summariser) summariser = summariser_new(task->rules, task->options, task->deadline, uses, task->world);
    g_autoptr(Summariser) fine = summariser_new(task->fine, task->options, task->deadline, uses, task->world);
    GameSolver solver = {
        .task = task, .report = report, .summariser = summariser, .fine = fine, .reads_known = count_reads(task)};
    g_autoptr(GameGraph) graph = graph_new(summariser, task->world, false);
    report->stop_reason = STOP_NONE;
    report->route = find_route(&solver, graph, &report->stop_reason);
    report->effort = effort_of(&solver, graph);
    if (report->route == ANSWER_YES && task->options->soft_locks) {
        graph_free(graph);
        graph = graph_new(summariser, task->world, true);
        report->soft_lock = find_soft_lock(&solver, graph, &report->stop_reason);
        report->effort = effort_of(&solver, graph);
    }
    map_clear(&solver.refuted);
}
