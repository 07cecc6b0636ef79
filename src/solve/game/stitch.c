#include "solve/game/stitch.h"

#include "solve/route.h"

/* How many ways through one room are played, before giving up on a summary. */
enum { WAYS_TRIED = 6 };

Stitcher stitcher_new(GameGraph *graph, const Game *real, const Route *opening, const World *world) {
    Stitcher stitcher = {.graph = graph, .real = real, .world = world_copy(real, world)};
    stitcher.route = route_new(opening->inputs);
    stitcher.route.after = opening->after;
    route_extend(&stitcher.route, opening);
    return stitcher;
}

void stitcher_clear(Stitcher *stitcher) {
    g_clear_pointer(&stitcher->world, g_free);
    route_clear(&stitcher->route);
}

bool stitch_to_region(Stitcher *stitcher, const RoomSummary *summary, int32_t region) {
    bool wins = *AT(summary->regions, int32_t, region) == REGION_WINS;
    if (!route_play(summary->search, stitcher->real, stitcher->world, region, wins, &stitcher->route)) {
        return false;
    }
    stitcher->reached = wins;
    if (wins || !probe_is_leaving(stitcher->world)) {
        return true;
    }
    Rules rules = stitcher->graph->summariser->rules;
    rules.game = stitcher->real;
    g_autofree World *before = world_copy(rules.game, stitcher->world);
    Pilot pilot = enter_room(&rules, stitcher->world, stitcher->graph->events, &stitcher->route,
                             (Forks){.outcomes = stitcher->outcomes});
    g_ptr_array_add(stitcher->route.moves,
                    move_in_words(rules.game, before, stitcher->world, (PlayerMove){.ability = NONE}));
    stitcher->reached = pilot.reached;
    return !pilot.lost;
}

/* Changes the stitcher only if that leads to `next`, which is a Visit or LEADS_TO_TARGET. */
static bool try_region(Stitcher *stitcher, const RoomSummary *summary, int32_t region, int32_t next) {
    const GameGraph *graph = stitcher->graph;
    g_auto(Stitcher) trial = stitcher_new(stitcher->graph, stitcher->real, &stitcher->route, stitcher->world);
    trial.outcomes = stitcher->outcomes;
    if (!stitch_to_region(&trial, summary, region) ||
        !(trial.reached ||
          (next >= 0 && arrival_key(graph->summariser, trial.world) == graph_visit(graph, next)->key))) {
        return false;
    }
    Stitcher old = *stitcher;
    *stitcher = trial;
    trial = old;
    return true;
}

/* If it does, this sets the stitcher's `outcomes`. */
static bool leads_to(Stitcher *stitcher, const RoomSummary *summary, int32_t region, int32_t next) {
    int32_t kind = *AT(summary->regions, int32_t, region);
    if (kind < 0) {
        return kind == REGION_WINS && next == LEADS_TO_TARGET;
    }
    g_autofree World *world = summary_depart(stitcher->graph->summariser, summary, (uint32_t)kind, stitcher->world);
    g_autoptr(GArray) ways = graph_find(stitcher->graph, world);
    for (guint i = 0; i < ways->len; i++) {
        if (AT(ways, Entering, i)->leads == next) {
            stitcher->outcomes = AT(ways, Entering, i)->outcomes;
            return true;
        }
    }
    return false;
}

/* With `searches`, it takes the summary further until it has a way that plays. */
static bool cross_by(Stitcher *stitcher, RoomSummary *summary, int32_t next, bool searches) {
    int tried = 0;
    for (guint region = 0; tried < WAYS_TRIED && !stitcher->stop_reason;) {
        if (region < summary->regions->len) {
            bool leads = leads_to(stitcher, summary, (int32_t)region++, next);
            if (leads && try_region(stitcher, summary, (int32_t)region - 1, next)) {
                return true;
            }
            tried += leads;
        } else if (searches && !summary->complete) {
            uint32_t round = summary->round;
            stitcher->stop_reason = summary_advance(stitcher->graph->summariser, summary);
            region = summary->round == round ? region : 0;
        } else {
            break;
        }
    }
    return false;
}

/* A summary's search is of use only if it began in the very state that the route is in. Any other room is searched
 * again, which is quick since its moves are in the cache. */
static bool cross(Stitcher *stitcher, int32_t visit, int32_t next) {
    Summariser *summariser = stitcher->graph->summariser;
    RoomSummary *shared = graph_summary(stitcher->graph, visit);
    if (shared->search && arrival_key(summariser, shared->search->base) == graph_visit(stitcher->graph, visit)->key &&
        cross_by(stitcher, shared, next, false)) {
        return true;
    }
    g_autoptr(RoomSummary) own = summary_new(summariser, stitcher->world, false);
    own->passes_target = next != LEADS_TO_TARGET;
    return cross_by(stitcher, own, next, true);
}

bool stitch_to_visit(Stitcher *stitcher, int32_t visit) {
    g_autoptr(GArray) chain = ARRAY_OF(int32_t);
    for (; visit != NONE; visit = graph_visit(stitcher->graph, visit)->parent) {
        g_array_append_val(chain, visit);
    }
    for (guint i = chain->len - 1; i > 0 && !stitcher->reached; i--) {
        if (!cross(stitcher, *AT(chain, int32_t, i), *AT(chain, int32_t, i - 1))) {
            return false;
        }
    }
    return true;
}

bool stitch_to_target(Stitcher *stitcher, int32_t visit) {
    return stitcher->reached || cross(stitcher, visit, LEADS_TO_TARGET);
}
