/* The flood: a breadth-first search of the nodes that moves lead to within one state. */
#include "solve/worker.h"

#include "os/os.h"
#include "solve/steering/steering.h"

enum { ROUNDS_PLANNED = 4 }; /* how many rounds of an endless state a route may wait through */

/* While a timer runs, a party that waits on a spot tries its moves this often. That is well within ASSUME_TIMING. */
enum { CHANCE_TICKS = 15 };

StopReason out_of_time(const SearchContext *shared) {
    if (shared->options->should_stop && shared->options->should_stop()) {
        return STOP_INTERRUPTED;
    }
    return os_now_us() > shared->deadline ? STOP_TIME : STOP_NONE;
}

Worker *worker_new(const SearchContext *shared) {
    const Game *game = shared->rules.game;
    Worker *worker = g_new(Worker, 1);
    *worker = (Worker){.shared = shared,
                       .line = timeline_new(&shared->rules, shared->hasher),
                       .after = timeline_new(&shared->rules, shared->hasher),
                       .world = g_malloc(game->layout.size),
                       .events = events_new(game),
                       .steering = steering_new(&shared->rules),
                       .own_cache = cache_new(),
                       .new_entries = ARRAY_OF(CacheEntry),
                       .looked = ARRAY_OF(uint64_t),
                       .nodes = ARRAY_OF(FloodNode),
                       .steps = ARRAY_OF(Transition),
                       .effects = ARRAY_OF(Transition),
                       .strikable = ARRAY_OF(Strikable),
                       .changes = ARRAY_OF(Change)};
    return worker;
}

void worker_free(Worker *worker) {
    timeline_clear(&worker->line);
    timeline_clear(&worker->after);
    choices_clear(&worker->choices);
    steering_free(worker->steering);
    g_free(worker->world);
    g_free(worker->events);
    cache_clear(&worker->own_cache);
    map_clear(&worker->node_index);
    map_clear(&worker->tried);
    map_clear(&worker->waited);
    g_free(worker->agenda.keys);
    GArray *arrays[] = {worker->new_entries, worker->nodes,   worker->steps, worker->effects,
                        worker->strikable,   worker->changes, worker->looked};
    for (size_t i = 0; i < COUNT(arrays); i++) {
        g_array_unref(arrays[i]);
    }
    g_free(worker);
}

void worker_start(Worker *worker, const World *world) {
    const SearchContext *shared = worker->shared;
    const Game *game = shared->rules.game;
    timeline_start(&worker->line, world);
    cache_empty(&worker->own_cache);
    worker->flooded = NULL;
    worker->met_flooded = worker->unhurried = false;
    g_array_set_size(worker->looked, 0);
    worker->fall_result = (MoveResult){0};
    g_array_set_size(worker->new_entries, 0);
    worker->away = !is_followed(&shared->rules, world->room);

    bool dynamic = worker->line.activity != ACTIVITY_STATIC;
    uint64_t stance = (uint64_t)world->player.state << 2U | (uint64_t)probe_is_holding(world) << 1U | dynamic;
    stance = stance << 1U | worker->line.scripted;
    stance = mix(mix((uint64_t)world->room, stance), game->reads_leader ? (uint64_t)world->party.order[0] + 1 : 0);
    for (int32_t ability = NONE; ability < shared->rules.abilities->count; ability++) {
        int32_t switches = MAX(switches_for(&shared->rules, world, ability), 0);
        /* What one member can do makes no difference to another, or to a walk or a jump. */
        bool uses = ability != NONE || probe_is_holding(world) || world->player.state != STATE_FREE;
        worker->party_hashes[ability + 1] =
            mix(mix(stance, uses ? member_abilities(game, world, world->party.order[switches]) : 0),
                dynamic || game->reads_leader ? (uint64_t)switches : 0);
    }
    find_strikable(worker, world, true);
}

static int32_t add_node(Worker *worker, FloodNode node) {
    uint32_t index = map_add(&worker->node_index, mix(mix(0, node.spot), node.slice), worker->nodes->len);
    if (index == worker->nodes->len) {
        g_array_append_val(worker->nodes, node);
    }
    return (int32_t)index;
}

/* The slice under which a node is stored, or NONE if it is too late to be worth trying moves from. */
static int64_t filed_slice(const Worker *worker, uint32_t slice, int32_t ground) {
    const Timeline *line = &worker->line;
    if (line->activity == ACTIVITY_ENDLESS) {
        bool skips = slice >= line->end && !worker->planning && !timeline_loops(line, ground);
        uint32_t limit = line->end * (worker->planning ? ROUNDS_PLANNED : 2);
        if (skips) {
            return 0;
        }
        return slice < limit ? (int64_t)slice : NONE;
    }
    if (line->activity == ACTIVITY_CYCLIC) {
        return slice % line->end;
    }
    return line->stops ? MIN(slice, line->end) : slice;
}

void add_transition(Worker *worker, int32_t from, PlayerMove move, MoveResult result) {
    FloodNode node = *AT(worker->nodes, FloodNode, from);
    Transition tried = {.from = from, .to = NONE, .move = move, .result = result};
    if (tried.result.effect || tried.result.reached) {
        g_array_append_val(worker->effects, tried);
        worker->won |= tried.result.reached;
    } else if (!tried.result.lost && (tried.result.to != node.spot || move.kind == MOVE_WAIT)) {
        int64_t slice = filed_slice(worker, node.slice + tried.result.slices, tried.result.ground);
        if (slice != NONE) {
            tried.to = add_node(worker, (FloodNode){tried.result.to, (uint32_t)slice, node.source});
            g_array_append_val(worker->steps, tried);
            if (move.kind == MOVE_WAIT && tried.result.to == node.spot) {
                map_add(&worker->waited, mix(mix(0, node.spot), (uint64_t)slice), 0);
            }
        }
    }
}

MoveResult try_move(Worker *worker, int32_t from, PlayerMove move) {
    MoveResult result = attempt(worker, *AT(worker->nodes, FloodNode, from), move);
    add_transition(worker, from, move, result);
    if (result.fork.ways) {
        try_outcomes(worker, from, move, result);
    }
    return result;
}

/* Whether the flood has outgrown one thread's share of the memory. An array may have room for twice its length. */
static bool is_too_large(const Worker *worker) {
    const SolveOptions *options = worker->shared->options;
    size_t arrays = worker->nodes->len * sizeof(FloodNode) +
                    (worker->steps->len + worker->effects->len) * sizeof(Transition) +
                    worker->new_entries->len * sizeof(CacheEntry) + cache_bytes(&worker->own_cache);
    return options->bytes &&
           2 * arrays > options->bytes / (options->threads ? options->threads : g_get_num_processors());
}

/* Timed states that begin differently often go on alike, as when a timer is started from another spot. */
static bool was_flooded(Worker *worker, FloodNode node) {
    if (!worker->flooded || worker->away || worker->line.activity != ACTIVITY_TIMED || node.slice >= worker->line.end) {
        return false;
    }
    uint64_t key = mix(timeline_future(&worker->line, node.slice), node.spot);
    if (map_get(worker->flooded, key) != NONE) {
        return worker->met_flooded = true;
    }
    g_array_append_val(worker->looked, key);
    return false;
}

/* Whether the party has waited there, and can as well wait on for the next chance. */
static bool is_between_chances(const Worker *worker, FloodNode node) {
    const Timeline *line = &worker->line;
    uint32_t stride = (CHANCE_TICKS + line->rules->slice_ticks - 1) / line->rules->slice_ticks;
    if (line->activity != ACTIVITY_TIMED || worker->planning || node.slice == 0 || node.slice >= line->end ||
        (line->end - node.slice) % stride == 0) {
        return false;
    }
    return map_get(&worker->waited, mix(mix(0, node.spot), node.slice)) != NONE;
}

static void visit(Worker *worker, int32_t index) {
    FloodNode node = *AT(worker->nodes, FloodNode, index);
    bool flooded = was_flooded(worker, node);
    if (flooded ? worker->skip_retries : is_between_chances(worker, node)) {
        try_move(worker, index, (PlayerMove){.kind = MOVE_WAIT, .direction = NO_DIRECTION, .ability = NONE});
    } else if (!flooded) {
        look_from(worker, index);
    }
}

/* The next node to visit, or NONE. While a timer runs they are taken in order of time, so that each spot's first
 * chance comes first. */
static int32_t next_node(Worker *worker, guint visited) {
    if (worker->line.activity != ACTIVITY_TIMED) {
        return visited < worker->nodes->len ? (int32_t)visited : NONE;
    }
    while (worker->agenda.size + visited < worker->nodes->len) {
        guint index = worker->agenda.size + visited;
        heap_push(&worker->agenda, (uint64_t)AT(worker->nodes, FloodNode, index)->slice << 32U | index);
    }
    return worker->agenda.size ? (int32_t)(uint32_t)heap_pop(&worker->agenda) : NONE;
}

/* A spot between the grid's points, from which the party can walk to one, is made a region with just that exit. Few
 * moves lead back to it, so flooding the room from there would mostly find just that. */
static bool steps_onto_grid(Worker *worker) {
    float resolution = worker->shared->rules.resolution;
    FloodNode node = *AT(worker->nodes, FloodNode, 0);
    if (worker->planning || worker->line.activity != ACTIVITY_STATIC || spot_on_grid(node.spot, resolution) ||
        world_mode(timeline_world(&worker->line, 0)) != MODE_FIELD) {
        return false;
    }
    PlayerMove walk = {.kind = MOVE_WALK, .direction = NO_DIRECTION, .ability = NONE};
    MoveResult result = attempt(worker, node, walk);
    return result.plain && spot_on_grid(result.to, resolution) && try_move(worker, 0, walk).plain;
}

bool worker_flood(Worker *worker, const Spot *from, uint32_t count) {
    map_empty(&worker->node_index);
    map_empty(&worker->tried);
    map_empty(&worker->waited);
    worker->agenda.size = 0;
    g_array_set_size(worker->nodes, 0);
    g_array_set_size(worker->steps, 0);
    g_array_set_size(worker->effects, 0);
    for (uint32_t i = 0; i < count; i++) {
        add_node(worker, (FloodNode){from[i], 0, worker->nodes->len});
    }
    worker->sources = worker->nodes->len;
    worker->won = false;
    choices_start(worker);
    steering_start(worker->steering);
    if (steps_onto_grid(worker)) {
        return true;
    }
    for (guint visited = 0; !(worker->won && worker->stop_at_target); visited++) {
        int32_t index = next_node(worker, visited);
        index = index == NONE && steer_somewhere_new(worker) ? next_node(worker, visited) : index;
        if (index == NONE) {
            break;
        }
        if (visited % 32 == 0 && (out_of_time(worker->shared) || is_too_large(worker))) {
            return false;
        }
        visit(worker, index);
    }
    return !steering_was_cut_short(worker->steering);
}

uint32_t moment_of(const Worker *worker, const Transition *effect) {
    bool counts = worker->line.activity == ACTIVITY_TIMED && effect->result.effect != EFFECT_WAITED;
    return counts ? AT(worker->nodes, FloodNode, effect->from)->slice + effect->result.slices : 0;
}
