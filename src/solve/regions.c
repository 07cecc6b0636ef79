#include "solve/regions.h"

#include <string.h>

/* A timed state may allow the same change at many slices. Only this many of the earliest are followed up. */
enum { MOMENTS = 2 };

uint32_t *world_pack(const Game *game, const World *base, const World *world) {
    const uint32_t *before = WORLD_READ(base, uint32_t, 0);
    const uint32_t *words = WORLD_READ(world, uint32_t, 0);
    uint32_t size = game->layout.size / (uint32_t)sizeof *words;
    uint32_t count = 0;
    for (uint32_t i = 0; i < size; i++) {
        count += words[i] != before[i];
    }
    uint32_t *packed = g_new(uint32_t, 1 + 2 * (size_t)count);
    uint32_t *next = packed;
    *next++ = count;
    for (uint32_t i = 0; i < size; i++) {
        if (words[i] != before[i]) {
            *next++ = i;
            *next++ = words[i];
        }
    }
    return packed;
}

void world_unpack(const Game *game, const World *base, const uint32_t *packed, World *world) {
    memcpy(world, base, game->layout.size);
    for (size_t i = 0; i < packed[0]; i++) {
        memcpy((char *)world + packed[1 + 2 * i] * sizeof *packed, &packed[2 + 2 * i], sizeof *packed);
    }
}

void spread_backwards(GArray *edges, bool *marked, uint32_t vertices) {
    size_t stride = g_array_get_element_size(edges) / sizeof(int32_t);
    const int32_t *ends = (const int32_t *)(void *)edges->data;
    int32_t *last_in = g_new(int32_t, 2 * (size_t)vertices + edges->len + 1);
    int32_t *queue = last_in + vertices;
    int32_t *earlier_in = queue + vertices;
    uint32_t end = 0;
    for (uint32_t i = 0; i < vertices; i++) {
        last_in[i] = NONE;
        if (marked[i]) {
            queue[end++] = (int32_t)i;
        }
    }
    for (guint i = 0; i < edges->len; i++) {
        int32_t to = ends[i * stride + 1];
        earlier_in[i] = last_in[to];
        last_in[to] = (int32_t)i;
    }
    for (uint32_t next = 0; next < end; next++) {
        for (int32_t edge = last_in[queue[next]]; edge != NONE; edge = earlier_in[edge]) {
            int32_t from = ends[(size_t)edge * stride];
            if (!marked[from]) {
                marked[from] = true;
                queue[end++] = from;
            }
        }
    }
    g_free(last_in);
}

/* For each node, whether it is in the first node's region: it has a way back there, or it is at a later slice. */
static bool *find_region(const Worker *worker) {
    bool *inside = g_new0(bool, worker->nodes->len + 1);
    /* A flood that stopped at the target has not found the ways back, so a way to the target counts instead. */
    for (guint i = 0; worker->won && worker->stop_at_target && i < worker->effects->len; i++) {
        const Transition *tried = AT(worker->effects, Transition, i);
        inside[tried->from] |= tried->result.reached;
    }
    for (uint32_t i = 0; i < worker->sources; i++) {
        inside[i] = true;
    }
    spread_backwards(worker->steps, inside, worker->nodes->len);
    for (guint i = 0; i < worker->nodes->len; i++) {
        inside[i] |= AT(worker->nodes, FloodNode, i)->slice > 0;
    }
    return inside;
}

static uint32_t source_of(const Worker *worker, const Transition *tried) {
    return AT(worker->nodes, FloodNode, tried->from)->source;
}

typedef struct SortedEffect {
    uint32_t rank; /* equal for moves that have the same effect */
    uint32_t moment, source, index;
} SortedEffect;

static int compare(uint32_t a, uint32_t b) {
    return a < b ? -1 : a > b ? 1 : 0;
}

static int compare_effects(const void *first, const void *second) {
    const SortedEffect *a = first;
    const SortedEffect *b = second;
    if (a->rank != b->rank) {
        return compare(a->rank, b->rank);
    }
    if (a->moment != b->moment) {
        return compare(a->moment, b->moment);
    }
    return a->source != b->source ? compare(a->source, b->source) : compare(a->index, b->index);
}

/* The region's effects, sorted so that equal ones are side by side. */
static GArray *sorted_effects(const Worker *worker, const bool *inside) {
    GArray *sorted = g_array_sized_new(false, false, sizeof(SortedEffect), worker->effects->len);
    Map ranks = {0};
    for (guint i = 0; i < worker->effects->len; i++) {
        const Transition *tried = AT(worker->effects, Transition, i);
        if (inside[tried->from] && !tried->result.reached) {
            SortedEffect effect = {map_add(&ranks, mix(0, tried->result.effect), i), moment_of(worker, tried),
                                   source_of(worker, tried), i};
            g_array_append_val(sorted, effect);
        }
    }
    map_clear(&ranks);
    g_array_sort(sorted, compare_effects);
    return sorted;
}

static void add_spot(Job *job, Span *spots, Spot spot) {
    if (spots->count == 0) {
        spots->offset = job->spots->len;
    }
    spots->count++;
    g_array_append_val(job->spots, spot);
}

/* Turns one flood into regions and exits. */
typedef struct RegionBuilder {
    Worker *worker;
    const World *base;
    const Map *known;
    Job *job;
    uint32_t first; /* the index of this flood's first FoundRegion */
    Map seen;
} RegionBuilder;

static void add_exit(RegionBuilder *builder, Exit exit) {
    if (exit.spots.count > 0) {
        g_array_append_val(builder->job->exits, exit);
        AT(builder->job->regions, FoundRegion, exit.region)->leaves = true;
    }
}

/* Adds the exit without playing it, if it is a push that was played in another state and leads to a known one. */
static bool follow_known_push(RegionBuilder *builder, const SortedEffect *alike, size_t count) {
    Worker *worker = builder->worker;
    Exit exit = {.region = builder->first + alike->source, .room = timeline_world(&worker->line, 0)->room};
    const Transition *first = AT(worker->effects, Transition, alike->index);
    uint64_t change = 0;
    Box rest;
    if (!recall_push(worker, first, &change, &rest)) {
        return false;
    }
    exit.key = timeline_key_plus(&worker->line, change);
    if (map_get(builder->known, exit.key) == NONE) {
        return false;
    }
    uint64_t shape = timeline_shape(&worker->line);
    exit.hop = (Hop){*AT(worker->nodes, FloodNode, first->from), first->move, shape, shape + change};
    map_empty(&builder->seen);
    for (size_t i = 0; i < count; i++) {
        Spot spot = AT(worker->effects, Transition, alike[i].index)->result.to;
        if (map_add(&builder->seen, mix(0, spot), (uint32_t)i) != i) {
            continue;
        }
        if (i > 0 &&
            box_contains(box_grow(rest, worker->shared->rules.game->tuning.member_radius * 0.7F), spot_pos(spot))) {
            g_array_set_size(builder->job->spots, exit.spots.offset);
            return false;
        }
        add_spot(builder->job, &exit.spots, spot);
    }
    add_exit(builder, exit);
    return true;
}

/* Plays the first of some moves that have the same effect. The others differ only in where they leave the leader. */
static void follow_up(RegionBuilder *builder, const SortedEffect *alike, size_t count) {
    Worker *worker = builder->worker;
    const Rules *rules = &worker->shared->rules;
    const Transition *first = AT(worker->effects, Transition, alike->index);
    Pilot pilot = play_effect(worker, first);
    AT(builder->job->regions, FoundRegion, builder->first + alike->source)->wins |= pilot.reached;
    if (pilot.reached || pilot.lost || (worker->away && !is_followed(rules, pilot.world->room))) {
        return;
    }
    Exit exit = {.region = builder->first + alike->source,
                 .key = worker->after.key,
                 .room = pilot.world->room,
                 .timed = worker->after.activity == ACTIVITY_TIMED,
                 .time_left = worker->after.time_left};
    exit.hop = (Hop){*AT(worker->nodes, FloodNode, first->from), first->move, timeline_shape(&worker->line),
                     timeline_shape(&worker->after)};
    if (worker->line.floes && worker->after.floes != worker->line.floes && !exit.timed &&
        pilot.world->visits == timeline_world(&worker->line, 0)->visits) {
        exit.floe = mix(mix(0, worker->after.key_without_floes), worker->after.floes - worker->line.floes) | 1U;
    }
    exit.world = map_get(builder->known, exit.key) == NONE ? world_pack(rules->game, builder->base, pilot.world) : NULL;
    Spot spot = pilot_spot(&pilot);
    add_spot(builder->job, &exit.spots, spot);
    map_empty(&builder->seen);
    map_add(&builder->seen, mix(mix(0, spot), exit.region), 0);
    bool stayed = spot == first->result.to && world_mode(pilot.world) == MODE_FIELD;
    for (size_t i = 1; i < count && stayed; i++) {
        if (builder->first + alike[i].source != exit.region) {
            add_exit(builder, exit);
            exit.region = builder->first + alike[i].source;
            exit.world = NULL;
            exit.spots = (Span){0};
        }
        const MoveResult *result = &AT(worker->effects, Transition, alike[i].index)->result;
        /* The effect may have filled the spot, as when a cube comes to rest there or a gate closes. */
        bool riding = result->effect != EFFECT_WAITED && timeline_loops(&worker->line, result->ground);
        if (!riding && map_add(&builder->seen, mix(mix(0, result->to), exit.region), (uint32_t)i) == i &&
            probe_leader_fits(rules->game, pilot.world, spot_pos(result->to))) {
            add_spot(builder->job, &exit.spots, result->to);
        }
    }
    add_exit(builder, exit);
}

/* Returns whether any of them wins. */
static bool add_regions(RegionBuilder *builder, const bool *inside) {
    const Worker *worker = builder->worker;
    Job *job = builder->job;
    for (uint32_t source = 0; source < worker->sources; source++) {
        FoundRegion region = {.shares = source > 0};
        add_spot(job, &region.spots, AT(worker->nodes, FloodNode, source)->spot);
        for (guint i = 1; worker->sources == 1 && i < worker->nodes->len; i++) {
            if (inside[i] && AT(worker->nodes, FloodNode, i)->slice == 0) {
                add_spot(job, &region.spots, AT(worker->nodes, FloodNode, i)->spot);
            }
        }
        g_array_append_val(job->regions, region);
    }
    bool wins = false;
    for (guint i = 0; worker->won && i < worker->effects->len; i++) {
        const Transition *tried = AT(worker->effects, Transition, i);
        if (inside[tried->from] && tried->result.reached) {
            AT(job->regions, FoundRegion, builder->first + source_of(worker, tried))->wins = true;
            wins = true;
        }
    }
    return wins;
}

static void build_regions(RegionBuilder *builder) {
    Worker *worker = builder->worker;
    builder->first = builder->job->regions->len;
    g_autofree bool *inside = find_region(worker);
    if (add_regions(builder, inside) && worker->stop_at_target) {
        /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it does not see that g_autofree frees. */
        return;
    }
    /* A drop with no way back up leads to another region of the same state. */
    Exit drops = {.region = builder->first, .key = worker->line.key, .room = timeline_world(&worker->line, 0)->room};
    for (guint i = 0; i < worker->steps->len; i++) {
        const Transition *step = AT(worker->steps, Transition, i);
        if (inside[step->from] && !inside[step->to] && !is_too_far_away(worker, step->result.to)) {
            add_spot(builder->job, &drops.spots, step->result.to);
        }
    }
    add_exit(builder, drops);

    g_autoptr(GArray) sorted = sorted_effects(worker, inside);
    for (guint first = 0, end = 0, moments = 0; first < sorted->len; first = end) {
        const SortedEffect *effect = AT(sorted, SortedEffect, first);
        while (end < sorted->len && AT(sorted, SortedEffect, end)->rank == effect->rank &&
               AT(sorted, SortedEffect, end)->moment == effect->moment) {
            end++;
        }
        moments = first > 0 && effect[-1].rank == effect->rank ? moments + 1 : 0;
        if (moments < MOMENTS && !follow_known_push(builder, effect, end - first)) {
            follow_up(builder, effect, end - first);
        }
    }
}

void job_run(Worker *worker, const World *base, const Map *known, Job *job) {
    worker->stats = worker->line.stats = worker->after.stats = (PlayStats){0};
    world_unpack(worker->shared->rules.game, base, job->world, worker->world);
    worker_start(worker, worker->world);
    worker->stop_at_target = job->stop_at_target;
    worker->skip_retries = job->skip_retries;
    worker->flooded = job->flooded;
    worker->unhurried = job->unhurried;
    RegionBuilder builder = {.worker = worker, .base = base, .known = known, .job = job};
    Map covered = {0};
    /* In a timed state no spot has a way back to another, so all the starts share one flood. */
    uint32_t together = worker->line.activity == ACTIVITY_TIMED ? job->starts->len : 1;
    job->done = true;
    for (guint i = 0; i < job->starts->len && job->done; i += together) {
        const Spot *start = AT(job->starts, Spot, i);
        if (map_get(&covered, mix(0, *start)) != NONE) {
            continue;
        }
        job->done = worker_flood(worker, start, together);
        if (job->done) {
            build_regions(&builder);
            Span spots = AT(job->regions, FoundRegion, builder.first)->spots;
            for (uint32_t spot = 0; spot < spots.count && i + together < job->starts->len; spot++) {
                map_add(&covered, mix(0, *AT(job->spots, Spot, spots.offset + spot)), 0);
            }
        }
    }
    map_clear(&covered);
    map_clear(&builder.seen);
    g_array_append_vals(job->new_entries, worker->new_entries->data, worker->new_entries->len);
    /* A flood that has won may have stopped before the nodes that these lead to. */
    g_array_append_vals(job->looked, worker->looked->data,
                        worker->won && job->stop_at_target ? 0 : worker->looked->len);
    job->holding = probe_is_holding(timeline_world(&worker->line, 0));
    job->met_flooded = worker->met_flooded;
    job->stats = stats_sum(worker->stats, stats_sum(worker->line.stats, worker->after.stats));
}
