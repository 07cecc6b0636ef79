#include "solve/counters/repeats.h"

#include "solve/relevance.h"
#include "solve/route.h"

#include <string.h>

enum {
    CYCLE_MOST = 32,        /* regions */
    LAPS_LEAST = 8,         /* fewer are searched one by one, which assumes nothing */
    OPAQUE_LAPS_LEAST = 48, /* the same, where skipping them would leave the answer in doubt */
    LAPS_MOST = 100000,     /* at a time */
    LAPS_TO_BE_SURE = 2,    /* that some moves are a cycle */
};

/* The move from a region to a state. */
typedef struct Passage {
    Hop hop;
    int32_t sweep; /* or NONE */
} Passage;

typedef struct Cycle {
    int32_t count;
    int32_t regions[CYCLE_MOST]; /* in order */
    const Hop *hops[CYCLE_MOST]; /* out of each, or NULL for a drop to another region of the same state */
} Cycle;

/* The laps that were played of one cycle. */
typedef struct Sweep {
    Cycle cycle;  /* without its hops */
    GArray *keys; /* uint64_t: of the state before each move, and after the last */
    Exit end;     /* without its World */
    Spot spot;
} Sweep;

struct Repeats {
    GArray *counters; /* int32_t: those that a cycle may change */
    GArray *passages, *sweeps;
    Map passage_index;
    Map sweep_index; /* see sweep_key */
    size_t bytes;
};

static void sweep_clear(void *sweep) {
    g_array_unref(((Sweep *)sweep)->keys);
}

Repeats *repeats_new(const Rules *rules) {
    Repeats *repeats = g_new(Repeats, 1);
    *repeats = (Repeats){.counters = ARRAY_OF(int32_t), .passages = ARRAY_OF(Passage), .sweeps = ARRAY_OF(Sweep)};
    g_array_set_clear_func(repeats->sweeps, sweep_clear);
    for (int32_t i = 0; i < counter_of_health(rules->game); i++) {
        if (counter_matters(rules, i) && scale_can_repeat(counter_scale(rules, i))) {
            g_array_append_val(repeats->counters, i);
        }
    }
    return repeats;
}

void repeats_free(Repeats *repeats) {
    g_array_unref(repeats->counters);
    g_array_unref(repeats->passages);
    g_array_unref(repeats->sweeps);
    map_clear(&repeats->passage_index);
    map_clear(&repeats->sweep_index);
    g_free(repeats);
}

size_t repeats_bytes(const Repeats *repeats) {
    return repeats->bytes + 2 * (repeats->passages->len * sizeof(Passage) + repeats->sweeps->len * sizeof(Sweep)) +
           map_bytes(&repeats->passage_index) + map_bytes(&repeats->sweep_index);
}

static uint64_t passage_key(int32_t from, uint64_t key) {
    return mix(mix(0, (uint64_t)from), key);
}

static const Passage *passage_to(const Search *search, const Region *region) {
    const Repeats *repeats = search->repeats;
    int32_t index =
        map_get(&repeats->passage_index, passage_key(region->parent, search_state(search, region->state)->key));
    return index == NONE ? NULL : AT(repeats->passages, Passage, index);
}

/* The work on one exit. Each array has an element for each of the counters. */
typedef struct Lapper {
    Search *search;
    World *world;
    guint count;
    int64_t *values, *steps;
    Cycle cycle;
    int64_t laps;  /* that can follow the first before anything could tell, or INT64_MAX */
    guint changes; /* how many counters a lap changes */
    bool opaque;
    bool mixed; /* something else changes one of them too */
} Lapper;

static const Scale *scale_at(const Lapper *lapper, guint index) {
    return counter_scale(&lapper->search->shared.rules, *AT(lapper->search->repeats->counters, int32_t, index));
}

static int64_t value_at(const Lapper *lapper, const World *world, guint index) {
    int32_t counter = *AT(lapper->search->repeats->counters, int32_t, index);
    return scale_merge(scale_at(lapper, index), probe_counter(lapper->search->shared.rules.game, world, counter));
}

/* Returns whether the cycle that begins in this state has enough laps to be worth skipping. */
static bool measure(Lapper *lapper, const State *first) {
    world_unpack(lapper->search->shared.rules.game, lapper->search->base, first->world, lapper->world);
    lapper->laps = INT64_MAX;
    lapper->changes = 0;
    lapper->opaque = lapper->mixed = false;
    for (guint i = 0; i < lapper->count; i++) {
        const Scale *scale = scale_at(lapper, i);
        int64_t before = value_at(lapper, lapper->world, i);
        lapper->steps[i] = lapper->values[i] - before;
        if (lapper->steps[i]) {
            int64_t laps = scale_repeats(scale, before, lapper->steps[i]);
            lapper->laps = MIN(lapper->laps, laps == INT64_MAX ? laps : laps - 1);
            lapper->changes++;
            lapper->opaque |= scale->opaque;
            lapper->mixed |= scale->steps->len > 1;
        }
    }
    return lapper->changes && lapper->laps >= (lapper->opaque ? OPAQUE_LAPS_LEAST : LAPS_LEAST);
}

static bool arrives_in(const Search *search, const Job *job, const Exit *exit, const Region *region) {
    for (uint32_t i = 0; i < exit->spots.count; i++) {
        if (region_has(search, region, *AT(job->spots, Spot, exit->spots.offset + i))) {
            return true;
        }
    }
    return false;
}

/* Looks back along the way to the exit, for a region that it would lead back to but for the counters. */
static bool find_cycle(Lapper *lapper, const Job *job, const Exit *exit, int32_t from) {
    const Search *search = lapper->search;
    Cycle *cycle = &lapper->cycle;
    const Hop *hop = &exit->hop;
    uint64_t shape = 0;
    for (bool has_values = false; cycle->count < CYCLE_MOST && !(hop && hop->move.course);) {
        memmove(cycle->regions + 1, cycle->regions, (size_t)cycle->count * sizeof *cycle->regions);
        memmove((void *)(cycle->hops + 1), (void *)cycle->hops, (size_t)cycle->count * sizeof *cycle->hops);
        cycle->regions[0] = from;
        cycle->hops[0] = hop;
        cycle->count++;
        const Region *region = search_region(search, from);
        shape = hop ? hop->shape_before : shape;
        if (shape == exit->hop.shape_after && arrives_in(search, job, exit, region)) {
            if (!has_values) {
                world_unpack(search->shared.rules.game, search->base, exit->world, lapper->world);
            }
            for (guint i = 0; i < lapper->count && !has_values; i++) {
                lapper->values[i] = value_at(lapper, lapper->world, i);
            }
            has_values = true;
            if (measure(lapper, search_state(search, region->state))) {
                return true;
            }
        }
        from = region->parent;
        const Passage *passage = from == NONE ? NULL : passage_to(search, region);
        if (from == NONE || (passage ? passage->sweep != NONE : search_region(search, from)->state != region->state)) {
            return false;
        }
        hop = passage ? &passage->hop : NULL;
    }
    return false;
}

/* Sweeps of one counter between the same two marks all end within a step of each other, so the first stands for the
 * rest. Otherwise each mix of two cycles would end on a new value. */
static uint64_t sweep_key(const Lapper *lapper, const Exit *exit) {
    uint64_t key = mix(0, lapper->changes == 1 ? exit->hop.shape_after : exit->key);
    for (guint i = 0; i < lapper->count; i++) {
        int64_t step = lapper->steps[i];
        key = mix(key, step ? scale_interval(scale_at(lapper, i), lapper->values[i]) : (uint64_t)lapper->values[i]);
        key = mix(key, (uint64_t)step);
    }
    return mix(key, 0);
}

/* Plays one lap from the lapper's World, and only if it is like the others, adds it to the sweep. `intervals` is a hash
 * of those that the counters pass through in a lap, or 0 before the first. */
static bool play_lap(Lapper *lapper, Sweep *sweep, uint64_t *intervals) {
    Search *search = lapper->search;
    Worker *worker = search->workers->pdata[0];
    const World *world = lapper->world;
    uint64_t keys[CYCLE_MOST];
    uint64_t passed = 0;
    Spot spot = 0;
    for (int32_t i = 0; i < lapper->cycle.count; i++) {
        const Hop *hop = lapper->cycle.hops[i];
        keys[i] = i ? keys[i - 1] : *AT(sweep->keys, uint64_t, sweep->keys->len - 1);
        if (!hop) {
            continue;
        }
        worker->stats = worker->line.stats = worker->after.stats = (PlayStats){0};
        worker_start(worker, world);
        g_array_append_val(g_array_set_size(worker->nodes, 0), hop->from);
        Pilot pilot = play_effect(worker, &(Transition){.from = 0, .to = NONE, .move = hop->move});
        search->stats =
            stats_sum(stats_sum(search->stats, worker->stats), stats_sum(worker->line.stats, worker->after.stats));
        if (pilot.reached || pilot.lost || timeline_shape(&worker->after) != hop->shape_after) {
            return false;
        }
        world = pilot.world;
        spot = pilot_spot(&pilot);
        keys[i] = worker->after.key;
        for (guint j = 0; j < lapper->count; j++) {
            passed = mix(passed, scale_interval(scale_at(lapper, j), value_at(lapper, world, j))) | 1U;
        }
    }
    bool alike = !*intervals || passed == *intervals;
    for (guint i = 0; i < lapper->count; i++) {
        alike &= value_at(lapper, world, i) == value_at(lapper, lapper->world, i) + lapper->steps[i];
    }
    if (alike) {
        *intervals = passed;
        memcpy(lapper->world, world, search->shared.rules.game->layout.size);
        g_array_append_vals(sweep->keys, keys, (guint)lapper->cycle.count);
        sweep->end = (Exit){.key = worker->after.key,
                            .timed = worker->after.activity == ACTIVITY_TIMED,
                            .time_left = worker->after.time_left};
        sweep->spot = spot;
    }
    return alike;
}

static void lead_to(Job *job, Exit *exit, const Exit *end, Spot spot) {
    /* Of the exits that lead to one state, only the first may have its World. */
    Exit *next = exit + 1;
    if (exit != AT(job->exits, Exit, job->exits->len - 1) && next->key == exit->key && !next->world) {
        next->world = g_steal_pointer(&exit->world);
    }
    g_clear_pointer(&exit->world, g_free);
    exit->key = end->key;
    exit->timed = end->timed;
    exit->time_left = end->time_left;
    exit->floe = 0;
    exit->spots = (Span){job->spots->len, 1};
    g_array_append_val(job->spots, spot);
}

/* Returns the new Sweep, or NONE. */
static int32_t sweep_cycle(Lapper *lapper, Job *job, Exit *exit) {
    Search *search = lapper->search;
    Repeats *repeats = search->repeats;
    const Rules *rules = &search->shared.rules;
    const Region *first = search_region(search, lapper->cycle.regions[0]);
    int32_t index = map_get(&repeats->sweep_index, sweep_key(lapper, exit));
    const Sweep *known = index == NONE ? NULL : AT(repeats->sweeps, Sweep, index);
    known = known && region_has(search, first, known->spot) ? known : NULL;
    bool endless = lapper->laps == INT64_MAX && lapper->opaque;
    g_autoptr(GArray) keys = g_array_append_val(ARRAY_OF(uint64_t), exit->key);
    Sweep sweep = {.cycle = lapper->cycle, .keys = keys};
    world_unpack(rules->game, search->base, exit->world, lapper->world);
    int64_t wanted = known || endless ? LAPS_TO_BE_SURE : MIN(lapper->laps, LAPS_MOST);
    int64_t laps = 0;
    uint64_t intervals = 0;
    while (laps < wanted && !out_of_time(&search->shared) && play_lap(lapper, &sweep, &intervals)) {
        laps++;
    }
    if (laps < LAPS_TO_BE_SURE || !region_has(search, first, sweep.spot)) {
        return NONE;
    }
    search->skipped = true;
    if (lapper->opaque || lapper->mixed) {
        assume(rules, lapper->opaque ? ASSUME_ARITHMETIC : ASSUME_REPEATS);
    }
    if (endless) {
        lead_to(job, exit, &(Exit){.key = search_state(search, first->state)->key}, sweep.spot);
        return NONE;
    }
    if (known) {
        lead_to(job, exit, &known->end, known->spot);
        return NONE;
    }
    if (laps == lapper->laps) {
        map_add(&repeats->sweep_index, sweep_key(lapper, exit), repeats->sweeps->len);
    }
    lead_to(job, exit, &sweep.end, sweep.spot);
    exit->world = world_pack(rules->game, search->base, lapper->world);
    repeats->bytes += 2 * (size_t)keys->len * sizeof(uint64_t);
    g_array_ref(keys);
    g_array_append_val(repeats->sweeps, sweep);
    return (int32_t)repeats->sweeps->len - 1;
}

void repeat_cycle(Search *search, Job *job, Exit *exit, int32_t from) {
    Repeats *repeats = search->repeats;
    guint count = repeats->counters->len;
    if (!count || exit->key == search_state(search, job->state)->key) {
        return;
    }
    Passage passage = {exit->hop, NONE};
    if (exit->world && map_get(&search->state_index, exit->key) == NONE) {
        int64_t *numbers = g_new0(int64_t, 2 * (size_t)count);
        World *world = g_malloc(search->shared.rules.game->layout.size);
        Lapper lapper = {.search = search, .world = world, .count = count, .values = numbers, .steps = numbers + count};
        passage.sweep = find_cycle(&lapper, job, exit, from) ? sweep_cycle(&lapper, job, exit) : NONE;
        g_free(numbers);
        g_free(world);
    }
    uint32_t fresh = repeats->passages->len;
    if (map_add(&repeats->passage_index, passage_key(from, exit->key), fresh) == fresh) {
        g_array_append_val(repeats->passages, passage);
    }
}

/* Plays on to a state that the search passed through, and did not keep. `like` is its region in the first lap. */
static bool play_to_key(Search *search, const Rules *real, World *world, int32_t like, uint64_t key, Route *route,
                        bool *reached) {
    Region region = *search_region(search, like);
    State state = *search_state(search, region.state);
    state.key = key;
    region.state = (int32_t)search->states->len;
    g_array_append_val(search->states, state);
    bool played = *reached || route_play_to_region(search, real, world, &region, route, reached);
    g_array_set_size(search->states, (guint)region.state);
    return played;
}

/* Planning a lap takes far longer than playing one, so the inputs of the last are tried first. */
static bool play_again(Search *search, const Rules *real, World *world, const Inputs *lap, uint64_t key) {
    Worker *worker = search->workers->pdata[0];
    g_autofree World *trial = world_copy(real->game, world);
    InputCursor cursor = {0};
    for (const TfInput *input; (input = inputs_next(lap, &cursor));) {
        world_step(real->game, trial, input, worker->events);
    }
    timeline_start(&worker->after, trial);
    bool alike = worker->after.key == key && spot_of(trial->player.body.pos) == spot_of(world->player.body.pos) &&
                 (probe_is_ready(real->game, trial) || probe_at_menu(real->game, trial));
    if (alike) {
        memcpy(world, trial, real->game->layout.size);
    }
    return alike;
}

bool play_laps(Search *search, const Rules *real, World *world, const Region *region, Route *route, bool *reached) {
    const Passage *passage = passage_to(search, region);
    if (!passage || passage->sweep == NONE) {
        return true;
    }
    const Sweep *sweep = AT(search->repeats->sweeps, Sweep, passage->sweep);
    const uint64_t *keys = AT(sweep->keys, uint64_t, 0);
    guint length = (guint)sweep->cycle.count;
    guint laps = (sweep->keys->len - 1) / length;
    bool played = play_to_key(search, real, world, sweep->cycle.regions[0], *keys, route, reached);
    Route lap = {0};
    for (guint done = 0; played && !*reached && done < laps; done++, keys += length) {
        bool last = done + 1 == laps;
        if (last || !lap.inputs || !play_again(search, real, world, lap.inputs, keys[length])) {
            route_clear(&lap);
            lap = route_new(route->inputs);
            for (guint i = 1; played && i + last <= length; i++) {
                played = play_to_key(search, real, world, sweep->cycle.regions[i % length], keys[i], &lap, reached);
            }
            g_array_append_vals(route->trail, lap.trail->data, lap.trail->len);
            route->abilities |= lap.abilities;
        }
        route_append(route, lap.inputs);
    }
    route_clear(&lap);
    g_ptr_array_add(route->moves, g_strdup_printf("the same, %u more times", laps - 1));
    return played;
}
