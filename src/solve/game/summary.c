#include "solve/game/summary.h"

#include "solve/pilot_parts.h"
#include "solve/shortcuts/audit.h"

/* A flood of moves that are all in the cache plays no ticks, but takes about as long as this many. */
enum { REGION_WORK = 4000 };

/* About how many Worlds a worker keeps. */
enum { WORKER_WORLDS = 64 };

Summariser *summariser_new(Rules rules, const SolveOptions *options, int64_t deadline, uint8_t *uses,
                           const World *base) {
    const Game *game = rules.game;
    rules.stops_at_doors = true;
    /* A new room has a new respawn point, and may tell apart the objects that another could merge. */
    rules.ignore_respawn = true;
    rules.merge_alike = false;
    Summariser *summariser = g_new(Summariser, 1);
    *summariser = (Summariser){.rules = rules,
                               .options = options,
                               .deadline = deadline,
                               .base = base,
                               .rooms = g_new(RoomMemory, game->rooms.count),
                               .effort.resolution = rules.resolution};
    summariser->uses = uses;
    summariser->hasher = hasher_new(&summariser->rules);
    for (int32_t room = 0; room < (int32_t)game->rooms.count; room++) {
        summariser->rooms[room] = (RoomMemory){.moves = cache_new(),
                                               .used = g_new0(uint8_t, probe_part_count(game)),
                                               .merge_alike = true,
                                               .ignore_respawn = true,
                                               .exact_respawn = rules.exact_respawn};
    }
    return summariser;
}

void summariser_free(Summariser *summariser) {
    for (uint32_t room = 0; room < summariser->rules.game->rooms.count; room++) {
        cache_clear(&summariser->rooms[room].moves);
        g_free(summariser->rooms[room].used);
    }
    g_free(summariser->rooms);
    hasher_free(summariser->hasher);
    g_free(summariser);
}

StopReason summariser_out_of_time(const Summariser *summariser) {
    return out_of_time(&(SearchContext){.options = summariser->options, .deadline = summariser->deadline});
}

uint64_t arrival_key(const Summariser *summariser, const World *world) {
    const Game *game = summariser->rules.game;
    const Hasher *hasher = summariser->hasher;
    uint64_t key = mix(globals_hash(hasher, world), persistent_hash(hasher, world, world->room));
    for (int32_t i = 0; i < (int32_t)world_room(game, world)->objects.count; i++) {
        key += object_grid_hash(hasher, world, object_def(game, world, i));
    }
    return mix(mix(key, 0), spot_of(world->player.body.pos));
}

uint64_t summary_key(const Summariser *summariser, const World *world) {
    const Game *game = summariser->rules.game;
    g_autofree World *plain = world_copy(game, world);
    probe_copy_unused(game, summariser->rooms[world->room].used, plain, summariser->base);
    return arrival_key(summariser, plain);
}

World *unpacked(const Summariser *summariser, const uint32_t *packed) {
    World *world = g_malloc(summariser->rules.game->layout.size);
    world_unpack(summariser->rules.game, summariser->base, packed, world);
    return world;
}

RoomSummary *summary_new(const Summariser *summariser, const World *start, bool keeps_edges) {
    RoomSummary *summary = g_new(RoomSummary, 1);
    *summary = (RoomSummary){.room = start->room,
                             .start = world_pack(summariser->rules.game, summariser->base, start),
                             .keeps_edges = keeps_edges,
                             .departures = g_ptr_array_new_with_free_func(g_free),
                             .regions = ARRAY_OF(int32_t),
                             .edges = ARRAY_OF(Edge)};
    return summary;
}

void summary_free(RoomSummary *summary) {
    g_clear_pointer(&summary->search, search_free);
    g_free(summary->start);
    g_ptr_array_unref(summary->departures);
    map_clear(&summary->departure_index);
    g_array_unref(summary->regions);
    g_array_unref(summary->edges);
    g_free(summary);
}

/* The departures that an earlier search found were played, so they are kept. */
static void begin(const Summariser *summariser, RoomSummary *summary) {
    RoomMemory *memory = &summariser->rooms[summary->room];
    Rules rules = summariser->rules;
    rules.merge_alike = memory->merge_alike;
    rules.ignore_respawn = memory->ignore_respawn;
    rules.exact_respawn = memory->exact_respawn;
    rules.every_edge = summary->every_edge;
    rules.all_moves = summary->keeps_edges || rules.resolution < 1;
    g_autofree World *start = unpacked(summariser, summary->start);
    g_clear_pointer(&summary->search, search_free);
    summary->search =
        search_new(rules, &memory->moves, summariser->options, summariser->deadline, start, summary->keeps_edges);
    summary->search->stop_at_target &= !summary->passes_target;
    summary->round++;
    g_array_set_size(summary->regions, 0);
    g_array_unref(summary->edges);
    summary->edges = g_array_ref(summary->search->edges);
}

static int32_t add_departure(const Summariser *summariser, RoomSummary *summary, const World *world) {
    const Game *game = summariser->rules.game;
    uint64_t key = mix(globals_hash(summariser->hasher, world), persistent_hash(summariser->hasher, world, NONE));
    uint32_t index = map_add(&summary->departure_index, key, summary->departures->len);
    if (index == summary->departures->len) {
        g_ptr_array_add(summary->departures, world_pack(game, summariser->base, world));
        probe_note_changes(game, summary->search->base, world, summariser->rooms[summary->room].used);
    }
    return (int32_t)index;
}

static void sort_new_regions(const Summariser *summariser, RoomSummary *summary) {
    const Search *search = summary->search;
    g_autofree World *world = world_copy(summariser->rules.game, search->base);
    for (guint i = summary->regions->len; i < search->regions->len; i++) {
        const Region *region = search_region(search, (int32_t)i);
        world_unpack(summariser->rules.game, search->base, search_state(search, region->state)->world, world);
        int32_t kind = region->wins              ? REGION_WINS
                       : probe_is_leaving(world) ? add_departure(summariser, summary, world)
                                                 : REGION_INSIDE;
        summary->wins |= region->wins;
        g_array_append_val(summary->regions, kind);
    }
}

static void collect_uses(const Summariser *summariser, int32_t room) {
    const Game *game = summariser->rules.game;
    RoomMemory *memory = &summariser->rooms[room];
    for (uint32_t i = 0; i < reads_size(game); i++) {
        memory->used[i] |= summariser->uses[i];
    }
    probe_note_standing_uses(game, room, memory->used);
    memory->used_count = 0;
    for (uint32_t i = 0; i < probe_part_count(game); i++) {
        memory->used_count += memory->used[i];
    }
}

static size_t summary_bytes(const RoomSummary *summary) {
    const Search *search = summary->search;
    size_t bytes = summary->regions->len * sizeof(int32_t) + summary->edges->len * sizeof(Edge);
    for (guint i = 0; i < summary->departures->len; i++) {
        bytes += packed_bytes(summary->departures->pdata[i]);
    }
    if (search) {
        bytes += search_bytes(search) - cache_bytes(search->shared.cache) * 3 / 2;
        bytes += (size_t)search->workers->len * WORKER_WORLDS * search->shared.rules.game->layout.size;
    }
    return bytes;
}

static bool is_out_of_date(const RoomSummary *summary, const RoomMemory *memory) {
    const Rules *rules = &summary->search->shared.rules;
    return rules->every_edge != summary->every_edge || rules->merge_alike != memory->merge_alike ||
           rules->ignore_respawn != memory->ignore_respawn || rules->exact_respawn != memory->exact_respawn;
}

/* Whether a partial region has no way out of the room, which the exits that it lacks may give it. */
static bool lacks_edges(const RoomSummary *summary) {
    g_autofree bool *departures = memset(g_new(bool, summary->departures->len + 1), true, summary->departures->len);
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it does not see that g_autofree frees. */
    g_autofree bool *can_leave = summary_can_win(summary, departures);
    for (guint i = 0; i < summary->regions->len; i++) {
        if (!can_leave[i] && search_region(summary->search, (int32_t)i)->partial) {
            return true;
        }
    }
    return false;
}

StopReason summary_advance(Summariser *summariser, RoomSummary *summary) {
    RoomMemory *memory = &summariser->rooms[summary->room];
    memset(summariser->uses, 0, reads_size(summariser->rules.game));
    if (!summary->search || is_out_of_date(summary, memory)) {
        begin(summariser, summary);
    }
    Search *search = summary->search;
    uint64_t ticks = search->stats.ticks;
    uint64_t regions = search->regions->len;
    StopReason stop_reason = search_advance(search);
    ticks = search->stats.ticks - ticks;
    regions = search->regions->len - regions;
    summariser->effort.ticks += ticks;
    summariser->effort.states += regions;
    summary->work += ticks + regions * REGION_WORK;
    sort_new_regions(summariser, summary);
    collect_uses(summariser, summary->room);
    if (stop_reason == STOP_NOT_ALIKE) {
        memory->merge_alike = false;
        cache_empty(&memory->moves);
    }
    memory->ignore_respawn &= stop_reason != STOP_RESPAWN_MATTERS;
    if (!stop_reason && search->waiting == 0) {
        memory->exact_respawn |= !audit(search);
        summary->every_edge |= summary->keeps_edges && lacks_edges(summary);
    }
    summary->complete = !stop_reason && search->waiting == 0 && !is_out_of_date(summary, memory);
    summary->bytes = summary_bytes(summary);
    return is_out_of_date(summary, memory) ? STOP_NONE : stop_reason;
}

void summary_shrink(RoomSummary *summary) {
    g_clear_pointer(&summary->search, search_free);
    summary->bytes = summary_bytes(summary);
}

bool *summary_can_win(const RoomSummary *summary, const bool *departures) {
    bool *can_win = summary->search ? search_can_win(summary->search) : g_new0(bool, summary->regions->len + 1);
    for (guint i = 0; i < summary->regions->len; i++) {
        int32_t kind = *AT(summary->regions, int32_t, i);
        can_win[i] |= kind == REGION_WINS || (kind >= 0 && departures[kind]);
    }
    spread_backwards(summary->edges, can_win, summary->regions->len);
    return can_win;
}

World *summary_depart(const Summariser *summariser, const RoomSummary *summary, uint32_t departure,
                      const World *arrival) {
    World *world = unpacked(summariser, summary->departures->pdata[departure]);
    probe_copy_unused(summariser->rules.game, summariser->rooms[summary->room].used, world, arrival);
    return world;
}

Pilot enter_room(const Rules *rules, World *world, Events *events, Route *route, Forks forks) {
    Pilot pilot = pilot_new(rules, world, events);
    pilot.forks = forks;
    pilot.route = route;
    for (uint32_t visits = world->visits; world->visits == visits;) {
        pilot_tick(&pilot, 0, (Stick){0});
    }
    pilot_settle(&pilot);
    pilot_snap(&pilot);
    return pilot;
}
