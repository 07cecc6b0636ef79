#include "solve/search.h"

#include <string.h>

/* A batch cannot use what the rest of it learns, so the first ones are small. */
enum { BATCH_LEAST = 2, BATCH_MOST = 512, BATCH_GROWTH = 8 };

typedef struct StandIn {
    int32_t state, spot;
} StandIn;

static uint64_t spot_key(int32_t room, Spot spot) {
    return mix(mix(0, spot), (uint64_t)room);
}

static int32_t add_spot(Search *search, int32_t room, Spot spot) {
    uint32_t index = map_add(&search->spot_index, spot_key(room, spot), search->spots->len);
    g_array_append_vals(search->spots, &(RoomSpot){room, spot}, index == search->spots->len);
    return (int32_t)index;
}

static bool has_index(const Place *place, int32_t spot) {
    return spot != NONE && (uint32_t)spot / 64 < place->words && place->spots[spot / 64] >> (uint32_t)spot % 64 & 1U;
}

bool place_has(const Search *search, const Place *place, Spot spot) {
    return has_index(place, map_get(&search->spot_index, spot_key(search_state(search, place->state)->room, spot)));
}

static int32_t place_with(const Search *search, const State *state, int32_t spot) {
    int32_t place = state->places;
    while (place != NONE && !has_index(search_place(search, place), spot)) {
        place = search_place(search, place)->next;
    }
    return place;
}

static void add_edge(Search *search, int32_t from, int32_t to) {
    const Edge *last = search->edges->len ? AT(search->edges, Edge, search->edges->len - 1) : NULL;
    if (search->keeps_edges && from != NONE && !(last && last->from == from && last->to == to)) {
        g_array_append_vals(search->edges, &(Edge){from, to}, 1);
    }
}

static Queue *queue_of(Search *search, const State *state) {
    return &search->queues[state->timed && !search->keeps_edges];
}

static void arrive(Search *search, int32_t index, Arrival arrival, bool novel) {
    State *state = search_state(search, index);
    int32_t place = place_with(search, state, arrival.spot);
    if (place != NONE) {
        add_edge(search, arrival.from, place);
        return;
    }
    if (!state->arrivals) {
        state->arrivals = ARRAY_OF(Arrival);
        search->waiting++;
        Queue *queue = queue_of(search, state);
        g_array_append_val(queue->all, index);
        if ((novel || state->novel) && !search->keeps_edges) {
            g_queue_push_tail(&queue->novel[MIN(state->achieved, RANKS - 1)], GINT_TO_POINTER(index));
        }
    }
    g_array_append_val(state->arrivals, arrival);
    search->bytes += sizeof arrival;
}

/* A state is novel if it has a flag or an object as no state before it had. With each new set of flags, plates and
 * switches, every place of a loose object is new again, so that what has been achieved is built on. */
static void judge(Search *search, State *state) {
    const Game *game = search->shared.rules.game;
    World *world = ((Explorer *)search->explorers->pdata[0])->world;
    world_unpack(game, search->base, state->world, world);
    uint32_t before = search->seen.count;
    int32_t count = (int32_t)world_room(game, world)->objects.count;
    uint64_t progress = marks_globals(search->shared.marks, world);
    for (int32_t i = 0; i < count; i++) {
        const ObjectDef *def = object_def(game, world, i);
        bool fixed = !(def_type(game, def)->traits & TRAIT_MOVES) && def->owner == NONE;
        bool achieved = fixed && object_read(world, def)->active;
        progress += achieved ? mix(2, (uint64_t)i) : 0;
        state->achieved += achieved;
    }
    for (int32_t i = 0; i < (int32_t)game->variables.count; i++) {
        state->achieved += GAME_ARRAY(game, Variable, game->variables)[i].read && world_variable(game, world, i);
    }
    map_add(&search->seen, mix(0, progress), 0);
    for (int32_t i = 0; i < count; i++) {
        const ObjectDef *def = object_def(game, world, i);
        bool loose = def_type(game, def)->traits & TRAIT_LOOSE;
        /* There is no end to where floes can be, so those count by the spots that they open. */
        if (def->owner == NONE || loose) {
            map_add(&search->seen, mix(loose ? progress : 0, object_roughly(search->shared.marks, world, def)), 0);
        }
    }
    state->novel = search->seen.count > before;
}

static int32_t add_state(Search *search, Exit *exit) {
    uint32_t index = map_add(&search->state_index, exit->key, search->states->len);
    if (index == search->states->len) {
        g_assert(exit->world);
        State state = {
            .key = exit->key, .world = exit->world, .room = exit->room, .timed = exit->timed, .places = NONE};
        exit->world = NULL;
        search->bytes += packed_bytes(state.world);
        if (!search->keeps_edges) {
            judge(search, &state);
        }
        g_array_append_val(search->states, state);
    }
    return (int32_t)index;
}

Search *search_new(Rules rules, Memo *memo, const SolveOptions *options, int64_t deadline, const World *world,
                   bool keeps_edges) {
    Search *search = g_new(Search, 1);
    *search = (Search){.shared = {rules, marks_new(&rules), memo, options, deadline},
                       .base = world_copy(rules.game, world),
                       .keeps_edges = keeps_edges,
                       .hasty = !keeps_edges && !options->thorough,
                       .explorers = g_ptr_array_new_with_free_func((GDestroyNotify)explorer_free),
                       .states = ARRAY_OF(State),
                       .places = ARRAY_OF(Place),
                       .edges = ARRAY_OF(Edge),
                       .stand_ins = ARRAY_OF(StandIn),
                       .spots = ARRAY_OF(RoomSpot)};
    for (size_t i = 0; i < COUNT(search->queues); i++) {
        search->queues[i] = (Queue){.all = ARRAY_OF(int32_t)};
    }
    for (unsigned i = 0; i < (options->threads ? options->threads : g_get_num_processors()); i++) {
        g_ptr_array_add(search->explorers, explorer_new(&search->shared));
    }
    Explorer *explorer = search->explorers->pdata[0];
    timeline_start(&explorer->line, world);
    Exit start = {.key = explorer->line.key, .room = world->room, .world = world_pack(rules.game, world, world)};
    arrive(search, add_state(search, &start),
           (Arrival){add_spot(search, world->room, spot_of(world->player.body.pos)), NONE}, false);
    return search;
}

void search_free(Search *search) {
    for (guint i = 0; i < search->states->len; i++) {
        g_free(search_state(search, (int32_t)i)->world);
        g_clear_pointer(&search_state(search, (int32_t)i)->arrivals, g_array_unref);
    }
    for (guint i = 0; i < search->places->len; i++) {
        g_free(search_place(search, (int32_t)i)->spots);
    }
    g_ptr_array_unref(search->explorers);
    GArray *arrays[] = {search->states, search->places,        search->edges,
                        search->spots,  search->queues[0].all, search->queues[1].all};
    for (int rank = 0; rank < RANKS; rank++) {
        g_queue_clear(&search->queues[0].novel[rank]);
        g_queue_clear(&search->queues[1].novel[rank]);
    }
    for (size_t i = 0; i < COUNT(arrays); i++) {
        g_array_unref(arrays[i]);
    }
    map_clear(&search->state_index);
    map_clear(&search->spot_index);
    map_clear(&search->seen);
    map_clear(&search->soonest);
    map_clear(&search->floes);
    g_array_unref(search->stand_ins);
    marks_free(search->shared.marks);
    g_free(search->base);
    g_free(search);
}

size_t search_bytes(const Search *search) {
    /* An array may have as much again to grow into, and each state and place has allocations of its own. */
    size_t arrays = search->states->len * (sizeof(State) + 32) + search->places->len * (sizeof(Place) + 16) +
                    search->edges->len * sizeof(Edge) + search->spots->len * sizeof(RoomSpot) + search->waiting * 64;
    return search->bytes + 2 * arrays + memo_bytes(search->shared.memo) * 3 / 2 + map_bytes(&search->state_index) +
           map_bytes(&search->spot_index) + map_bytes(&search->seen) + map_bytes(&search->soonest) +
           map_bytes(&search->floes);
}

/* Returns whether it has a spot that no place had before. */
static bool add_place(Search *search, const Job *job, const Fold *fold) {
    State *state = search_state(search, job->state);
    uint32_t before = search->seen.count;
    Place place = {.state = job->state, .next = state->places, .parent = NONE, .wins = fold->wins};
    place.words = (search->spots->len + fold->spots.count + 63) / 64;
    place.spots = g_new0(uint64_t, place.words);
    for (uint32_t i = 0; i < fold->spots.count; i++) {
        int32_t spot = add_spot(search, state->room, *AT(job->spots, Spot, fold->spots.offset + i));
        place.spots[spot / 64] |= 1ULL << (uint32_t)spot % 64;
        if (!search->keeps_edges) {
            map_add(&search->seen, mix(1, (uint64_t)spot), 0);
        }
    }
    for (guint i = state->arrivals->len; i-- > 0;) {
        const Arrival *arrival = AT(state->arrivals, Arrival, i);
        place.parent = has_index(&place, arrival->spot) ? arrival->from : place.parent;
    }
    /* A door with no way straight back may still lead round to one. */
    place.excused = state->room != search->shared.rules.home && !search->shared.options->whole_game && !fold->leaves;
    state->places = (int32_t)search->places->len;
    search->bytes += place.words * sizeof *place.spots;
    g_array_append_val(search->places, place);
    if (fold->shares) {
        add_edge(search, state->places, state->places - 1);
        add_edge(search, state->places - 1, state->places);
    }
    return search->seen.count > before;
}

/* Whether the party has stood there in the same timed state with more time left. It could then have waited, so nothing
 * new can come of this. */
static bool is_late(Search *search, Clock clock, int32_t spot) {
    return !map_raise(&search->soonest, mix(clock.key, (uint64_t)spot), clock.left);
}

/* There is no end to the ways of laying floes. The search for soft locks assumes that older floes matter only as a way
 * to the newest, so the first state in which a floe was added at some place stands for all that differ from it only in
 * older floes. Returns whether the move has been led there. */
static bool repeats_floe(Search *search, const Job *job, Exit *exit, int32_t from) {
    if (!search->keeps_edges || !exit->floe) {
        return false;
    }
    int32_t known = map_get(&search->floes, exit->floe);
    if (known == NONE) {
        map_add(&search->floes, exit->floe, search->stand_ins->len);
        StandIn first = {add_state(search, exit),
                         add_spot(search, exit->room, *AT(job->spots, Spot, exit->spots.offset))};
        g_array_append_val(search->stand_ins, first);
        return false;
    }
    StandIn first = *AT(search->stand_ins, StandIn, known);
    if (search_state(search, first.state)->key == exit->key) {
        return false;
    }
    search->skipped = true;
    arrive(search, first.state, (Arrival){first.spot, from}, false);
    return true;
}

static void take_exit(Search *search, const Job *job, Exit *exit, int32_t from, bool novel) {
    int32_t state = add_state(search, exit);
    for (uint32_t i = 0; i < exit->spots.count; i++) {
        int32_t spot = add_spot(search, exit->room, *AT(job->spots, Spot, exit->spots.offset + i));
        /* A timed place that loses a move this way still has the one of waiting. */
        if (exit->timed && is_late(search, exit->clock, spot) && search_state(search, job->state)->timed &&
            place_with(search, search_state(search, state), spot) == NONE) {
            search->skipped = true;
        } else {
            arrive(search, state, (Arrival){spot, from}, novel);
        }
    }
}

static void merge(Search *search, Job *job) {
    for (guint i = 0; i < job->lessons->len; i++) {
        memo_add(search->shared.memo, AT(job->lessons, Lesson, i));
    }
    search->skipped |= job->sparing && search_state(search, job->state)->timed;
    int32_t first = (int32_t)search->places->len;
    bool novel = false;
    for (guint i = 0; i < job->folds->len; i++) {
        novel |= add_place(search, job, AT(job->folds, Fold, i));
    }
    /* Others in this batch may have added to its arrivals, and those may be on spots that it has yet to cover. */
    g_autoptr(GArray) arrivals = g_steal_pointer(&search_state(search, job->state)->arrivals);
    search->waiting--;
    search->bytes -= arrivals->len * sizeof(Arrival);
    for (guint i = 0; i < arrivals->len; i++) {
        arrive(search, job->state, *AT(arrivals, Arrival, i), novel);
    }
    for (guint i = 0; i < job->exits->len; i++) {
        Exit *exit = AT(job->exits, Exit, i);
        if (!repeats_floe(search, job, exit, first + (int32_t)exit->fold)) {
            take_exit(search, job, exit, first + (int32_t)exit->fold, novel);
        }
    }
}

static void job_clear(void *element) {
    Job *job = element;
    for (guint i = 0; i < job->exits->len; i++) {
        g_free(AT(job->exits, Exit, i)->world);
    }
    GArray *arrays[] = {job->entries, job->folds, job->exits, job->spots, job->lessons};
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
               .hasty = search->hasty,
               .sparing = search->keeps_edges,
               .entries = ARRAY_OF(Spot),
               .folds = ARRAY_OF(Fold),
               .exits = ARRAY_OF(Exit),
               .spots = ARRAY_OF(Spot),
               .lessons = ARRAY_OF(Lesson)};
    for (guint i = 0; i < state->arrivals->len; i++) {
        g_array_append_val(job.entries, AT(search->spots, RoomSpot, AT(state->arrivals, Arrival, i)->spot)->spot);
    }
    g_array_append_val(jobs, job);
}

/* Half is what is oldest, which finds short routes. Half is what is novel and has achieved most, which finds long ones.
 */
static void take_jobs(const Search *search, Queue *queue, GArray *jobs, guint size) {
    Map taken = {0};
    for (int rank = RANKS - 1; rank >= 0; rank--) {
        while (jobs->len < size / 2 && queue->novel[rank].length) {
            add_job(search, jobs, &taken, GPOINTER_TO_INT(g_queue_pop_head(&queue->novel[rank])));
        }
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
    bool timed_first = search->queues[1].ticks < search->queues[0].ticks;
    for (int turn = 0; turn < 2 && jobs->len == 0; turn++) {
        Queue *queue = &search->queues[timed_first != turn];
        take_jobs(search, queue, jobs, CLAMP(queue->next / BATCH_GROWTH, BATCH_LEAST, BATCH_MOST));
    }
    return jobs;
}

typedef struct Shift {
    const Search *search;
    GArray *jobs;
    gint *next;
    Explorer *explorer;
    GThread *thread;
} Shift;

static void *work(void *context) {
    const Shift *shift = context;
    for (guint i; (i = (guint)g_atomic_int_add(shift->next, 1)) < shift->jobs->len;) {
        job_run(shift->explorer, shift->search->base, &shift->search->state_index, AT(shift->jobs, Job, i));
    }
    return NULL;
}

static void run_jobs(const Search *search, GArray *jobs) {
    guint count = CLAMP(jobs->len, 1, search->explorers->len);
    Shift *shifts = g_new(Shift, count);
    gint next = 0;
    for (guint i = 0; i < count; i++) {
        shifts[i] = (Shift){search, jobs, &next, search->explorers->pdata[i], NULL};
        shifts[i].thread = i ? g_thread_new("solve", work, &shifts[i]) : NULL;
    }
    work(shifts);
    for (guint i = 1; i < count; i++) {
        g_thread_join(shifts[i].thread);
    }
    g_free(shifts);
}

Doubt search_advance(Search *search) {
    size_t most = search->shared.options->bytes;
    if (most && search_bytes(search) > most) {
        return DOUBT_MEMORY;
    }
    g_autoptr(GArray) jobs = next_batch(search);
    run_jobs(search, jobs);
    bool done = true;
    for (guint i = 0; i < jobs->len; i++) {
        Job *job = AT(jobs, Job, i);
        search->tally = tally_sum(search->tally, job->tally);
        queue_of(search, search_state(search, job->state))->ticks += job->tally.ticks;
        done &= job->done;
        if (job->done) {
            merge(search, job);
        }
    }
    if (!done) {
        Doubt late = out_of_time(&search->shared);
        return late ? late : DOUBT_MEMORY;
    }
    if (search->tally.respawned && search->shared.rules.unhurt) {
        return DOUBT_RESPAWN;
    }
    return search->tally.shattered && marks_have_twins(search->shared.marks) ? DOUBT_TWINS : DOUBT_NONE;
}

bool *search_hopes(const Search *search) {
    bool *hopes = g_new0(bool, search->places->len + 1);
    for (guint i = 0; i < search->places->len; i++) {
        hopes[i] = search_place(search, (int32_t)i)->wins || search_place(search, (int32_t)i)->excused;
    }
    for (guint i = 0; i < search->states->len; i++) {
        const GArray *arrivals = search_state(search, (int32_t)i)->arrivals;
        for (guint j = 0; arrivals && j < arrivals->len; j++) {
            hopes[MAX(AT(arrivals, Arrival, j)->from, 0)] = true;
        }
    }
    spread_backwards(search->edges, hopes, search->places->len);
    return hopes;
}
