#include "solve/game/graph.h"

#include "solve/relevance.h"

/* How many Visits follow their departures in one piece of work. */
enum { LINKS = 32 };

/* The shares of the time. Most games go on through the newest room, and the others keep the search complete. */
static const uint64_t SHARES[STRATEGY_COUNT] = {
    [STRATEGY_NEWEST_ROOM] = 24, [STRATEGY_MOST_PROGRESS] = 3, [STRATEGY_LEAST_WORK] = 1};

static int32_t progress_of(const Rules *rules, const World *world) {
    const Game *game = rules->game;
    int32_t progress = __builtin_popcount(world->party.abilities);
    for (int32_t i = VARIABLE_BERRIES + 1; i < (int32_t)game->variables.count; i++) {
        const Variable *variable = &GAME_ARRAY(game, Variable, game->variables)[i];
        progress += variable_matters(rules, i) && world_variable(game, world, i) != variable->initial;
    }
    for (int32_t i = 0; i < (int32_t)game->items.count; i++) {
        progress += item_matters(rules, i) && world_item_count(game, world, i) > 0;
    }
    return progress;
}

/* A search for a route builds on its gains first, so it does not try each order in which they can be had. */
static int compare_visits(const void *first, const void *second, void *context) {
    const GameGraph *graph = context;
    int32_t a = GPOINTER_TO_INT(first);
    int32_t b = GPOINTER_TO_INT(second);
    int32_t ahead = graph->keeps_edges ? 0 : graph_visit(graph, b)->progress - graph_visit(graph, a)->progress;
    return ahead ? ahead : a - b;
}

static void enqueue(GameGraph *graph, int32_t index) {
    if (!graph_visit(graph, index)->queued) {
        graph_visit(graph, index)->queued = true;
        g_sequence_insert_sorted(graph->unlinked, GINT_TO_POINTER(index), compare_visits, graph);
    }
}

/* Gives a Visit the summary that holds for it, which may be a new one. */
static void attach(GameGraph *graph, int32_t index, const World *world) {
    Visit *visit = graph_visit(graph, index);
    GraphRoom *room = &graph->rooms[visit->room];
    int32_t summary =
        (int32_t)map_add(&room->summary_index, summary_key(graph->summariser, world), graph->summaries->len);
    if (summary == visit->summary) {
        return;
    }
    if (summary == (int32_t)graph->summaries->len) {
        g_ptr_array_add(graph->summaries, summary_new(graph->summariser, world, graph->keeps_edges));
        g_array_append_val(room->summaries, summary);
        g_array_append_vals(graph->open, &(OpenSummary){summary, 0}, 1);
    }
    visit->summary = summary;
    g_array_set_size(visit->next, 0);
    g_array_set_size(visit->others, 0);
    for (guint i = 0; i < graph->open->len && !graph->keeps_edges; i++) {
        OpenSummary *open = AT(graph->open, OpenSummary, i);
        open->progress = open->summary == summary ? MAX(open->progress, visit->progress) : open->progress;
    }
    enqueue(graph, index);
}

/* Once a room has used more of the World, Visits that shared a summary may differ. The departures that they have
 * followed were found before the difference was looked at, so the Visits that they led to are real. */
static void catch_up(GameGraph *graph, int32_t index) {
    GraphRoom *room = &graph->rooms[index];
    if (room->used_count == graph->summariser->rooms[index].used_count) {
        return;
    }
    room->used_count = graph->summariser->rooms[index].used_count;
    map_empty(&room->summary_index);
    for (guint i = 0; i < room->summaries->len; i++) {
        int32_t summary = *AT(room->summaries, int32_t, i);
        g_autofree World *start = unpacked(graph->summariser, ((RoomSummary *)graph->summaries->pdata[summary])->start);
        map_add(&room->summary_index, summary_key(graph->summariser, start), (uint32_t)summary);
    }
    for (guint i = 0; i < room->visits->len; i++) {
        int32_t visit = *AT(room->visits, int32_t, i);
        g_autofree World *world = unpacked(graph->summariser, graph_visit(graph, visit)->world);
        attach(graph, visit, world);
    }
}

static int32_t add_visit(GameGraph *graph, const World *world, int32_t parent) {
    const Summariser *summariser = graph->summariser;
    uint64_t key = arrival_key(summariser, world);
    int32_t index = (int32_t)map_add(&graph->visit_index, key, graph->visits->len);
    if (index == (int32_t)graph->visits->len) {
        catch_up(graph, world->room);
        Visit visit = {.key = key,
                       .world = world_pack(summariser->rules.game, summariser->base, world),
                       .room = world->room,
                       .parent = parent,
                       .progress = progress_of(&summariser->rules, world),
                       .summary = NONE,
                       .next = ARRAY_OF(int32_t),
                       .others = ARRAY_OF(Edge)};
        graph->bytes += 4 * sizeof visit + packed_bytes(visit.world);
        g_array_append_val(graph->visits, visit);
        graph->newest = graph->rooms[visit.room].visits->len ? graph->newest : index;
        g_array_append_val(graph->rooms[visit.room].visits, index);
        attach(graph, index, world);
    }
    return index;
}

GameGraph *graph_new(Summariser *summariser, const World *start, bool keeps_edges) {
    const Game *game = summariser->rules.game;
    GameGraph *graph = g_new(GameGraph, 1);
    *graph = (GameGraph){.summariser = summariser,
                         .keeps_edges = keeps_edges,
                         .visits = ARRAY_OF(Visit),
                         .summaries = g_ptr_array_new_with_free_func((GDestroyNotify)summary_free),
                         .rooms = g_new(GraphRoom, game->rooms.count),
                         .open = ARRAY_OF(OpenSummary),
                         .unlinked = g_sequence_new(NULL),
                         .winners = ARRAY_OF(int32_t),
                         .events = events_new(game)};
    for (uint32_t room = 0; room < game->rooms.count; room++) {
        graph->rooms[room] = (GraphRoom){.visits = ARRAY_OF(int32_t), .summaries = ARRAY_OF(int32_t)};
    }
    add_visit(graph, start, NONE);
    return graph;
}

void graph_free(GameGraph *graph) {
    for (guint i = 0; i < graph->visits->len; i++) {
        g_free(graph_visit(graph, (int32_t)i)->world);
        g_array_unref(graph_visit(graph, (int32_t)i)->next);
        g_array_unref(graph_visit(graph, (int32_t)i)->others);
    }
    for (uint32_t room = 0; room < graph->summariser->rules.game->rooms.count; room++) {
        g_array_unref(graph->rooms[room].visits);
        g_array_unref(graph->rooms[room].summaries);
        map_clear(&graph->rooms[room].summary_index);
    }
    g_array_unref(graph->visits);
    g_ptr_array_unref(graph->summaries);
    g_free(graph->rooms);
    map_clear(&graph->visit_index);
    g_array_unref(graph->open);
    g_sequence_free(graph->unlinked);
    g_array_unref(graph->winners);
    g_free(graph->events);
    g_free(graph);
}

uint64_t graph_waiting(const GameGraph *graph) {
    return graph->open->len + (uint64_t)g_sequence_get_length(graph->unlinked);
}

size_t graph_bytes(const GameGraph *graph) {
    size_t bytes = graph->bytes + map_bytes(&graph->visit_index);
    for (uint32_t room = 0; room < graph->summariser->rules.game->rooms.count; room++) {
        bytes += cache_bytes(&graph->summariser->rooms[room].moves) * 3 / 2;
    }
    return bytes;
}

typedef struct Enterings {
    GameGraph *graph;
    const World *leaving;
    int32_t parent; /* of the Visits that it adds, or NONE to add none */
    GArray *all;
} Enterings;

static NextFork enter(void *context, uint32_t outcomes, uint32_t decided, bool is_new) {
    const Enterings *ways = context;
    GameGraph *graph = ways->graph;
    Summariser *summariser = graph->summariser;
    g_autofree World *world = world_copy(summariser->rules.game, ways->leaving);
    Pilot pilot = enter_room(&summariser->rules, world, graph->events, NULL,
                             (Forks){.outcomes = outcomes, .decided = decided, .hasher = summariser->hasher});
    summariser->effort.ticks += pilot.ticks;
    Entering way = {outcomes, pilot.reached ? LEADS_TO_TARGET : LEADS_NOWHERE};
    if (is_new && !pilot.reached && !pilot.lost) {
        way.leads = ways->parent == NONE ? map_get(&graph->visit_index, arrival_key(summariser, world))
                                         : add_visit(graph, world, ways->parent);
    }
    g_array_append_vals(ways->all, &way, is_new ? 1 : 0);
    return pilot.forks.next;
}

static GArray *enter_every_way(GameGraph *graph, const World *leaving, int32_t parent) {
    Enterings ways = {graph, leaving, parent, ARRAY_OF(Entering)};
    NextFork first = enter(&ways, 0, 0, true);
    if (first.ways) {
        walk_forks(&graph->summariser->rules, first, enter, &ways);
    }
    return ways.all;
}

GArray *graph_find(GameGraph *graph, const World *world) {
    return enter_every_way(graph, world, NONE);
}

static void follow_departures(GameGraph *graph, int32_t index) {
    catch_up(graph, graph_visit(graph, index)->room);
    graph_visit(graph, index)->queued = false;
    const RoomSummary *summary = graph_summary(graph, index);
    GArray *next = graph_visit(graph, index)->next;
    g_autofree World *arrival = unpacked(graph->summariser, graph_visit(graph, index)->world);
    bool wins = summary->wins;
    while (next->len < summary->departures->len) {
        g_autofree World *world = summary_depart(graph->summariser, summary, next->len, arrival);
        g_autoptr(GArray) ways = enter_every_way(graph, world, index);
        for (guint i = 0; i < ways->len; i++) {
            Edge way = {(int32_t)next->len, AT(ways, Entering, i)->leads};
            wins |= way.to == LEADS_TO_TARGET;
            g_array_append_vals(graph_visit(graph, index)->others, &way, i > 0 && way.to != LEADS_NOWHERE ? 1 : 0);
        }
        g_array_append_val(next, AT(ways, Entering, 0)->leads);
    }
    if (wins) {
        g_array_append_val(graph->winners, index);
    }
}

/* The place in `open` of the summary that a strategy would take, or NONE. */
static int32_t choice_of(const GameGraph *graph, Strategy strategy) {
    int32_t best = NONE;
    int32_t most = 0;
    uint64_t least = 0;
    for (int32_t i = 0; i < (int32_t)graph->open->len; i++) {
        const OpenSummary *open = AT(graph->open, OpenSummary, i);
        uint64_t work = ((const RoomSummary *)graph->summaries->pdata[open->summary])->work;
        int32_t progress = strategy == STRATEGY_MOST_PROGRESS ? open->progress : 0;
        bool fits = strategy != STRATEGY_NEWEST_ROOM || open->summary == graph_visit(graph, graph->newest)->summary;
        if (fits && (best == NONE || progress > most || (progress == most && work < least))) {
            best = i;
            most = progress;
            least = work;
        }
    }
    return best;
}

static Strategy next_strategy(const GameGraph *graph) {
    Strategy next = STRATEGY_LEAST_WORK;
    for (Strategy other = STRATEGY_LEAST_WORK; other-- > 0;) {
        if (graph->spent[other] / SHARES[other] <= graph->spent[next] / SHARES[next] &&
            choice_of(graph, other) != NONE) {
            next = other;
        }
    }
    return next;
}

static StopReason search_more(GameGraph *graph) {
    Strategy strategy = graph->keeps_edges ? STRATEGY_LEAST_WORK : next_strategy(graph);
    guint place = graph->keeps_edges ? 0 : (guint)choice_of(graph, strategy);
    int32_t index = AT(graph->open, OpenSummary, place)->summary;
    RoomSummary *summary = graph->summaries->pdata[index];
    const RoomSummary before = *summary;
    guint departures = summary->departures->len;
    StopReason stop_reason = summary_advance(graph->summariser, summary);
    graph->spent[strategy] += summary->work - before.work;
    if (summary->complete) {
        g_array_remove_index(graph->open, place);
    }
    if (summary->complete && graph->keeps_edges) {
        summary_shrink(summary);
    }
    graph->bytes += summary->bytes - before.bytes;
    catch_up(graph, summary->room);
    const GArray *visits = graph->rooms[summary->room].visits;
    for (guint i = 0; i < visits->len && (summary->departures->len > departures || summary->wins > before.wins); i++) {
        if (graph_visit(graph, *AT(visits, int32_t, i))->summary == index) {
            enqueue(graph, *AT(visits, int32_t, i));
        }
    }
    return stop_reason;
}

StopReason graph_advance(GameGraph *graph) {
    const Summariser *summariser = graph->summariser;
    if (summariser->options->bytes && graph_bytes(graph) > summariser->options->bytes) {
        return STOP_MEMORY;
    }
    StopReason stop_reason = graph->open->len ? search_more(graph) : STOP_NONE;
    for (int i = 0; i < LINKS && !g_sequence_is_empty(graph->unlinked); i++) {
        GSequenceIter *first = g_sequence_get_begin_iter(graph->unlinked);
        int32_t visit = GPOINTER_TO_INT(g_sequence_get(first));
        g_sequence_remove(first);
        follow_departures(graph, visit);
    }
    return stop_reason || !graph_waiting(graph) ? stop_reason : summariser_out_of_time(summariser);
}

bool *graph_can_win(const GameGraph *graph) {
    bool *can_win = g_new0(bool, graph->visits->len + 1);
    g_autoptr(GArray) edges = ARRAY_OF(Edge);
    for (int32_t i = 0; i < (int32_t)graph->visits->len; i++) {
        const Visit *visit = graph_visit(graph, i);
        const RoomSummary *summary = graph_summary(graph, i);
        can_win[i] = visit->queued || summary->wins || !summary->complete;
        for (guint j = 0; j < visit->next->len + visit->others->len; j++) {
            Edge edge = {i, j < visit->next->len ? *AT(visit->next, int32_t, j)
                                                 : AT(visit->others, Edge, j - visit->next->len)->to};
            can_win[i] |= edge.to == LEADS_TO_TARGET;
            g_array_append_vals(edges, &edge, edge.to >= 0 ? 1 : 0);
        }
    }
    spread_backwards(edges, can_win, graph->visits->len);
    return can_win;
}
