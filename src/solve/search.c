#include "solve/search.h"

#include "solve/counters/repeats.h"
#include "solve/shortcuts/promise.h"

#include <string.h>

/* A job cannot use the cache entries of the other jobs in its batch, so the first batches are small. */
enum { BATCH_LEAST = 2, BATCH_MOST = 512, BATCH_GROWTH = 8 };

typedef struct Representative {
    int32_t state, spot;
} Representative;

typedef struct PutOff {
    int32_t state;
    Arrival arrival;
} PutOff;

static uint64_t spot_key(int32_t room, Spot spot) {
    return mix(mix(0, spot), (uint64_t)room);
}

static int32_t add_spot(Search *search, int32_t room, Spot spot) {
    uint32_t index = map_add(&search->spot_index, spot_key(room, spot), search->spots->len);
    if (index == search->spots->len) {
        g_array_append_vals(search->spots, &(RoomSpot){room, spot}, 1);
    }
    return (int32_t)index;
}

static bool has_index(const Region *region, int32_t spot) {
    return spot != NONE && (uint32_t)spot / 64 < region->words && region->spots[spot / 64] >> (uint32_t)spot % 64 & 1U;
}

bool region_has(const Search *search, const Region *region, Spot spot) {
    return has_index(region, map_get(&search->spot_index, spot_key(search_state(search, region->state)->room, spot)));
}

static int32_t region_with(const Search *search, const State *state, int32_t spot) {
    int32_t region = state->regions;
    while (region != NONE && !has_index(search_region(search, region), spot)) {
        region = search_region(search, region)->next;
    }
    return region;
}

static void add_edge(Search *search, int32_t from, int32_t to) {
    const Edge *last = search->edges->len ? AT(search->edges, Edge, search->edges->len - 1) : NULL;
    if (search->keeps_edges && from != NONE && !(last && last->from == from && last->to == to)) {
        g_array_append_vals(search->edges, &(Edge){from, to}, 1);
    }
}

static Queue *queue_of(Search *search, const State *state) {
    return &search->queues[state->timed && !search->keeps_edges ? QUEUE_TIMED : QUEUE_UNTIMED];
}

static void arrive(Search *search, int32_t index, Arrival arrival, bool novel) {
    State *state = search_state(search, index);
    int32_t region = region_with(search, state, arrival.spot);
    if (region != NONE) {
        add_edge(search, arrival.from, region);
        return;
    }
    if (!state->arrivals) {
        state->arrivals = ARRAY_OF(Arrival);
        search->waiting++;
        Queue *queue = queue_of(search, state);
        g_array_append_val(queue->all, index);
        if ((novel || state->novel) && !search->keeps_edges) {
            uint64_t rank = (uint64_t)(UINT16_MAX - MIN(state->achieved, UINT16_MAX)) << 16U |
                            (uint64_t)minf(state->distance, UINT16_MAX);
            heap_push(&queue->novel, rank << 32U | (queue->all->len - 1));
        }
    }
    g_array_append_val(state->arrivals, arrival);
    search->bytes += sizeof arrival;
}

/* Tells the workers that no other World is wanted for the state. */
static void fix_world(Search *search, const State *state) {
    map_add(&search->fixed, state->key, 0);
}

static int32_t add_state(Search *search, Exit *exit) {
    uint32_t index = map_add(&search->state_index, exit->key, search->states->len);
    if (index == search->states->len) {
        g_assert(exit->world);
        State state = {
            .key = exit->key, .world = exit->world, .room = exit->room, .timed = exit->timed, .regions = NONE};
        state.passing = exit->timed && exit->time_left.passing;
        exit->world = NULL;
        search->bytes += packed_bytes(state.world);
        if (!search->keeps_edges) {
            rate_novelty(search, &state);
        }
        if (state.timed || is_familiar(search, state.world)) {
            fix_world(search, &state);
        }
        g_array_append_val(search->states, state);
    }
    return (int32_t)index;
}

Search *search_new(Rules rules, MoveCache *cache, const SolveOptions *options, int64_t deadline, const World *world,
                   bool keeps_edges) {
    Search *search = g_new(Search, 1);
    *search = (Search){.shared = {rules, hasher_new(&rules), cache, options, deadline},
                       .base = world_copy(rules.game, world),
                       .keeps_edges = keeps_edges,
                       .stranded_in = NONE,
                       .stop_at_target = !keeps_edges && !options->thorough,
                       .workers = g_ptr_array_new_with_free_func((GDestroyNotify)worker_free),
                       .states = ARRAY_OF(State),
                       .regions = ARRAY_OF(Region),
                       .edges = ARRAY_OF(Edge),
                       .representatives = ARRAY_OF(Representative),
                       .repeats = repeats_new(&rules),
                       .put_off = keeps_edges && !options->thorough ? ARRAY_OF(PutOff) : NULL,
                       .spots = ARRAY_OF(RoomSpot)};
    for (size_t i = 0; i < COUNT(search->queues); i++) {
        search->queues[i] = (Queue){.all = ARRAY_OF(int32_t)};
    }
    for (unsigned i = 0; i < (options->threads ? options->threads : g_get_num_processors()); i++) {
        g_ptr_array_add(search->workers, worker_new(&search->shared));
    }
    Worker *worker = search->workers->pdata[0];
    timeline_start(&worker->line, world);
    Exit start = {.key = worker->line.key, .room = world->room, .world = world_pack(rules.game, world, world)};
    arrive(search, add_state(search, &start),
           (Arrival){add_spot(search, world->room, spot_of(world->player.body.pos)), NONE}, false);
    return search;
}

void search_free(Search *search) {
    for (guint i = 0; i < search->states->len; i++) {
        g_free(search_state(search, (int32_t)i)->world);
        g_clear_pointer(&search_state(search, (int32_t)i)->arrivals, g_array_unref);
    }
    for (guint i = 0; i < search->regions->len; i++) {
        g_free(search_region(search, (int32_t)i)->spots);
    }
    g_ptr_array_unref(search->workers);
    GArray *arrays[] = {search->states,
                        search->regions,
                        search->edges,
                        search->spots,
                        search->queues[QUEUE_UNTIMED].all,
                        search->queues[QUEUE_TIMED].all};
    g_free(search->queues[QUEUE_UNTIMED].novel.keys);
    g_free(search->queues[QUEUE_TIMED].novel.keys);
    g_clear_pointer(&search->put_off, g_array_unref);
    for (size_t i = 0; i < COUNT(arrays); i++) {
        g_array_unref(arrays[i]);
    }
    map_clear(&search->state_index);
    map_clear(&search->spot_index);
    map_clear(&search->seen);
    map_clear(&search->soonest);
    map_clear(&search->flooded);
    map_clear(&search->fixed);
    map_clear(&search->places);
    map_clear(&search->floes);
    g_array_unref(search->representatives);
    repeats_free(search->repeats);
    hasher_free(search->shared.hasher);
    g_free(search->base);
    g_free(search);
}

size_t search_bytes(const Search *search) {
    /* An array may have room for twice its length, and each state and region has allocations of its own. */
    size_t arrays = search->states->len * (sizeof(State) + 32) + search->regions->len * (sizeof(Region) + 16) +
                    search->edges->len * sizeof(Edge) + search->spots->len * sizeof(RoomSpot) + search->waiting * 64;
    return search->bytes + 2 * arrays + cache_bytes(search->shared.cache) * 3 / 2 + map_bytes(&search->state_index) +
           map_bytes(&search->spot_index) + map_bytes(&search->seen) + map_bytes(&search->soonest) +
           map_bytes(&search->floes) + repeats_bytes(search->repeats) + map_bytes(&search->flooded) +
           map_bytes(&search->fixed) + map_bytes(&search->places);
}

/* Returns whether it has a spot that no region had before. */
static bool add_region(Search *search, const Job *job, const FoundRegion *found) {
    State *state = search_state(search, job->state);
    uint32_t before = search->seen.count;
    Region region = {
        .state = job->state, .next = state->regions, .parent = NONE, .wins = found->wins, .partial = job->met_flooded};
    region.words = (search->spots->len + found->spots.count + 63) / 64;
    region.spots = g_new0(uint64_t, region.words);
    for (uint32_t i = 0; i < found->spots.count; i++) {
        int32_t spot = add_spot(search, state->room, *AT(job->spots, Spot, found->spots.offset + i));
        region.spots[spot / 64] |= 1ULL << (uint32_t)spot % 64;
        if (!search->keeps_edges) {
            map_add(&search->seen, mix(1, (uint64_t)spot), 0);
        }
    }
    for (guint i = state->arrivals->len; i-- > 0;) {
        const Arrival *arrival = AT(state->arrivals, Arrival, i);
        region.parent = has_index(&region, arrival->spot) ? arrival->from : region.parent;
    }
    if (!is_followed(&search->shared.rules, state->room) && !found->leaves && !found->wins) {
        search->stranded_in = state->room;
    }
    region.after_passing =
        state->passing || (region.parent != NONE && search_region(search, region.parent)->after_passing);
    state->regions = (int32_t)search->regions->len;
    search->bytes += region.words * sizeof *region.spots;
    g_array_append_val(search->regions, region);
    if (found->shares) {
        add_edge(search, state->regions, state->regions - 1);
        add_edge(search, state->regions - 1, state->regions);
    }
    return search->seen.count > before;
}

/* Whether the party has stood there in the same timed state with more time left. It could then have waited, so nothing
 * new can come of this. */
static bool is_late(Search *search, TimeLeft time_left, int32_t spot) {
    return !map_raise(&search->soonest, mix(time_left.key, (uint64_t)spot), time_left.left);
}

/* Floes can be laid in too many ways to try. The search for soft locks assumes that older floes matter only as a way to
 * the newest, so the first state with a new floe at some position represents all that differ from it only in older
 * floes. Returns whether the exit was redirected to that state. */
static bool repeats_floe(Search *search, const Job *job, Exit *exit, int32_t from) {
    if (!search->keeps_edges || !exit->floe) {
        return false;
    }
    int32_t known = map_get(&search->floes, exit->floe);
    if (known == NONE) {
        map_add(&search->floes, exit->floe, search->representatives->len);
        Representative first = {add_state(search, exit),
                                add_spot(search, exit->room, *AT(job->spots, Spot, exit->spots.offset))};
        g_array_append_val(search->representatives, first);
        return false;
    }
    Representative first = *AT(search->representatives, Representative, known);
    if (search_state(search, first.state)->key == exit->key) {
        return false;
    }
    search->skipped = true;
    assume(&search->shared.rules, ASSUME_FLOES);
    arrive(search, first.state, (Arrival){first.spot, from}, false);
    return true;
}

/* A block that will thaw can be pushed about in very many ways. The search for soft locks tries it on each square once,
 * at the first chance, and puts off the other ways of getting it there until such a block comes to matter. */
static bool puts_off(Search *search, const Job *job, const Exit *exit, int32_t state) {
    if (!search->put_off || !search_state(search, state)->passing) {
        return false;
    }
    bool first = map_add(&search->seen, exit->time_left.passing, (uint32_t)state) == (uint32_t)state &&
                 search_state(search, state)->regions == NONE;
    return !first && search_state(search, job->state)->passing;
}

/* Whether the newest region, which was first reached through a passing state, is a lasting change or new ground. A
 * single spot is mostly one that the block or its owner takes up at other times. */
static bool shows_passing_matters(const Search *search, const Job *job, const FoundRegion *found) {
    const Region *region = search_region(search, (int32_t)search->regions->len - 1);
    const State *state = search_state(search, region->state);
    return region->after_passing && !state->timed && !job->holding && (region->next == NONE || found->spots.count > 1);
}

static void take_up_passing(Search *search) {
    g_autoptr(GArray) put_off = g_steal_pointer(&search->put_off);
    search->bytes -= put_off->len * sizeof(PutOff);
    for (guint i = 0; i < put_off->len; i++) {
        arrive(search, AT(put_off, PutOff, i)->state, AT(put_off, PutOff, i)->arrival, false);
    }
}

/* Lets the exit's World stand for a state that is still waiting, if the cache has more for it. Returns how many
 * arrivals the state had then, or 0. */
static guint swap_world(Search *search, State *state, Exit *exit) {
    if (!exit->world || !state->arrivals || map_get(&search->fixed, state->key) != NONE ||
        !is_familiar(search, exit->world)) {
        return 0;
    }
    search->bytes += packed_bytes(exit->world) - packed_bytes(state->world);
    g_free(state->world);
    state->world = g_steal_pointer(&exit->world);
    fix_world(search, state);
    return state->arrivals->len;
}

static void take_exit(Search *search, const Job *job, Exit *exit, int32_t from, bool novel) {
    int32_t state = add_state(search, exit);
    guint older = swap_world(search, search_state(search, state), exit);
    bool later = puts_off(search, job, exit, state);
    for (uint32_t i = 0; i < exit->spots.count; i++) {
        int32_t spot = add_spot(search, exit->room, *AT(job->spots, Spot, exit->spots.offset + i));
        /* The region that loses this edge still has the edge for waiting. */
        if (exit->timed && is_late(search, exit->time_left, spot) && search_state(search, job->state)->timed &&
            region_with(search, search_state(search, state), spot) == NONE) {
            search->skipped = true;
        } else if (later) {
            g_array_append_vals(search->put_off, &(PutOff){state, {spot, from}}, 1);
            search->bytes += sizeof(PutOff);
        } else {
            arrive(search, state, (Arrival){spot, from}, novel);
        }
    }
    if (older) {
        /* A route follows the first arrival, which must be one that leads to just this World. */
        GArray *arrivals = search_state(search, state)->arrivals;
        g_autofree Arrival *first = g_memdup2(arrivals->data, older * sizeof(Arrival));
        g_array_append_vals(g_array_remove_range(arrivals, 0, older), first, older);
    }
}

static void merge(Search *search, Job *job) {
    for (guint i = 0; i < job->new_entries->len; i++) {
        cache_add(search->shared.cache, AT(job->new_entries, CacheEntry, i));
    }
    if (job->unhurried) {
        assume(&search->shared.rules, ASSUME_PASSING);
    }
    search->skipped |= job->skip_retries && search_state(search, job->state)->timed;
    for (guint i = 0; i < job->looked->len; i++) {
        map_add(&search->flooded, *AT(job->looked, uint64_t, i), 0);
    }
    int32_t first = (int32_t)search->regions->len;
    bool novel = false;
    bool matters = false;
    for (guint i = 0; i < job->regions->len; i++) {
        novel |= add_region(search, job, AT(job->regions, FoundRegion, i));
        matters |= search->put_off && shows_passing_matters(search, job, AT(job->regions, FoundRegion, i));
    }
    /* Other jobs of this batch may have added arrivals, on spots that this job did not cover. */
    g_autoptr(GArray) arrivals = g_steal_pointer(&search_state(search, job->state)->arrivals);
    search->waiting--;
    search->bytes -= arrivals->len * sizeof(Arrival);
    for (guint i = 0; i < arrivals->len; i++) {
        arrive(search, job->state, *AT(arrivals, Arrival, i), novel);
    }
    for (guint i = 0; i < job->exits->len; i++) {
        Exit *exit = AT(job->exits, Exit, i);
        repeat_cycle(search, job, exit, first + (int32_t)exit->region);
        if (!repeats_floe(search, job, exit, first + (int32_t)exit->region)) {
            take_exit(search, job, exit, first + (int32_t)exit->region, novel);
        }
    }
    if (matters) {
        take_up_passing(search);
    }
}

static void job_clear(void *element) {
    Job *job = element;
    for (guint i = 0; i < job->exits->len; i++) {
        g_free(AT(job->exits, Exit, i)->world);
    }
    GArray *arrays[] = {job->starts, job->regions, job->exits, job->spots, job->new_entries, job->looked};
    for (size_t i = 0; i < COUNT(arrays); i++) {
        g_array_unref(arrays[i]);
    }
}

static void add_job(const Search *search, GArray *jobs, Map *taken, int32_t index) {
    const State *state = search_state(search, index);
    if (!state->arrivals || map_add(taken, mix(0, (uint64_t)index), jobs->len) != jobs->len) {
        return;
    }
    Job job = {.state = index,
               .world = state->world,
               .stop_at_target = search->stop_at_target,
               .skip_retries = search->keeps_edges,
               .flooded = search->keeps_edges && search->shared.rules.every_edge ? NULL : &search->flooded,
               .unhurried = search->put_off && state->passing,
               .looked = ARRAY_OF(uint64_t),
               .starts = ARRAY_OF(Spot),
               .regions = ARRAY_OF(FoundRegion),
               .exits = ARRAY_OF(Exit),
               .spots = ARRAY_OF(Spot),
               .new_entries = ARRAY_OF(CacheEntry)};
    for (guint i = 0; i < state->arrivals->len; i++) {
        g_array_append_val(job.starts, AT(search->spots, RoomSpot, AT(state->arrivals, Arrival, i)->spot)->spot);
    }
    g_array_append_val(jobs, job);
}

/* Half of a batch is the oldest states, which finds short routes. The other half is the novel states that have achieved
 * most, which finds long ones. */
static void take_jobs(const Search *search, Queue *queue, GArray *jobs, guint size) {
    Map taken = {0};
    while (jobs->len < size / 2 && queue->novel.size) {
        add_job(search, jobs, &taken, *AT(queue->all, int32_t, (uint32_t)heap_pop(&queue->novel)));
    }
    while (jobs->len < size && queue->next < queue->all->len) {
        add_job(search, jobs, &taken, *AT(queue->all, int32_t, queue->next++));
    }
    map_clear(&taken);
}

/* The two queues get about the same time. */
static GArray *next_batch(Search *search) {
    GArray *jobs = ARRAY_OF(Job);
    g_array_set_clear_func(jobs, job_clear);
    int first = search->queues[QUEUE_TIMED].ticks < search->queues[QUEUE_UNTIMED].ticks ? QUEUE_TIMED : QUEUE_UNTIMED;
    for (int turn = 0; turn < QUEUE_COUNT && jobs->len == 0; turn++) {
        Queue *queue = &search->queues[(first + turn) % QUEUE_COUNT];
        take_jobs(search, queue, jobs, CLAMP(queue->next / BATCH_GROWTH, BATCH_LEAST, BATCH_MOST));
    }
    return jobs;
}

typedef struct WorkerThread {
    const Search *search;
    GArray *jobs;
    gint *next;
    Worker *worker;
    GThread *thread;
} WorkerThread;

static void *work(void *context) {
    const WorkerThread *thread = context;
    for (guint i; (i = (guint)g_atomic_int_add(thread->next, 1)) < thread->jobs->len;) {
        job_run(thread->worker, thread->search->base, &thread->search->fixed, AT(thread->jobs, Job, i));
    }
    return NULL;
}

static void run_jobs(const Search *search, GArray *jobs) {
    guint count = MAX(MIN(jobs->len, search->workers->len), 1);
    WorkerThread *threads = g_new(WorkerThread, count);
    gint next = 0;
    for (guint i = 0; i < count; i++) {
        threads[i] = (WorkerThread){search, jobs, &next, search->workers->pdata[i], NULL};
        threads[i].thread = i ? g_thread_new("solve", work, &threads[i]) : NULL;
    }
    work(threads);
    for (guint i = 1; i < count; i++) {
        g_thread_join(threads[i].thread);
    }
    g_free(threads);
}

StopReason search_advance(Search *search) {
    size_t most = search->shared.options->bytes;
    if (most && search_bytes(search) > most) {
        return STOP_MEMORY;
    }
    g_autoptr(GArray) jobs = next_batch(search);
    for (guint i = 0; i < jobs->len; i++) {
        fix_world(search, search_state(search, AT(jobs, Job, i)->state));
    }
    run_jobs(search, jobs);
    bool done = true;
    for (guint i = 0; i < jobs->len; i++) {
        Job *job = AT(jobs, Job, i);
        search->stats = stats_sum(search->stats, job->stats);
        queue_of(search, search_state(search, job->state))->ticks += job->stats.ticks;
        done &= job->done;
        if (job->done) {
            merge(search, job);
        }
    }
    if (!done) {
        StopReason late = out_of_time(&search->shared);
        return late ? late : STOP_MEMORY;
    }
    /* A route may do without that room, so its search goes there last. */
    if (search->stranded_in != NONE && (search->keeps_edges || search->waiting == 0)) {
        return STOP_ONE_WAY;
    }
    if (search->stats.respawned && search->shared.rules.ignore_respawn) {
        return STOP_RESPAWN_MATTERS;
    }
    return search->stats.shattered && hasher_merges_objects(search->shared.hasher) ? STOP_NOT_ALIKE : STOP_NONE;
}

bool *search_can_win(const Search *search) {
    bool *can_win = g_new0(bool, search->regions->len + 1);
    for (guint i = 0; i < search->regions->len; i++) {
        can_win[i] = search_region(search, (int32_t)i)->wins || search_region(search, (int32_t)i)->exempt;
    }
    for (guint i = 0; i < search->states->len; i++) {
        const GArray *arrivals = search_state(search, (int32_t)i)->arrivals;
        for (guint j = 0; arrivals && j < arrivals->len; j++) {
            can_win[MAX(AT(arrivals, Arrival, j)->from, 0)] = true;
        }
    }
    spread_backwards(search->edges, can_win, search->regions->len);
    return can_win;
}
