#include "solve/timeline.h"

#include "base/bits.h"
#include "solve/map.h"

#include <float.h>
#include <string.h>

/* A state is watched for HORIZON_TICKS, and up to LONGEST_TICKS while an object in it has yet to repeat itself. What
 * still changes in the last third of that time is taken to go on for ever. */
enum { HORIZON_TICKS = 1200, LONGEST_TICKS = 80000 };

/* Timed states that differ by less than this in the time that is left may count as one. */
enum { TIME_STEP_TICKS = 30 };

typedef struct SliceHashes {
    uint64_t globals, respawn, objects;
    uint64_t named; /* the objects that an event can ask about or act on */
    uint64_t future;
} SliceHashes;

Timeline timeline_new(const Rules *rules, const Hasher *hasher) {
    return (Timeline){.rules = rules,
                      .hasher = hasher,
                      .worlds = g_ptr_array_new_with_free_func(g_free),
                      .frames = ARRAY_OF(SliceHashes),
                      .footprints = ARRAY_OF(Footprint),
                      .hashes = ARRAY_OF(ObjectHash),
                      .changes = ARRAY_OF(LastChanges),
                      .events = events_new(rules->game)};
}

void timeline_clear(Timeline *line) {
    g_ptr_array_unref(line->worlds);
    g_array_unref(line->frames);
    g_array_unref(line->footprints);
    g_array_unref(line->hashes);
    g_array_unref(line->changes);
    g_free(line->events);
}

static World *next_world(Timeline *line, const World *from) {
    const Game *game = line->rules->game;
    if (line->worlds->len == line->frames->len) {
        g_ptr_array_add(line->worlds, g_malloc(game->layout.size));
    }
    return memcpy(line->worlds->pdata[line->frames->len], from, game->layout.size);
}

/* The leader can talk to some things from beyond their boxes. */
static Area area_felt(const Game *game, const World *world, const ObjectDef *def) {
    const ObjectType *type = def_type(game, def);
    Box box = object_box(world, def);
    if (type->talk_radius) {
        Vec3 pos = object_read(world, def)->body.pos;
        box = box_union(box, box_grow((Box){pos, pos}, type->talk_radius(GAME_AT(game, char, def->props))));
    }
    return area_of(object_read(world, def)->present ? box : EMPTY_BOX);
}

static void add_frame(Timeline *line, const World *world) {
    const Game *game = line->rules->game;
    uint32_t slice = line->frames->len;
    uint32_t count = line->changes->len;
    SliceHashes frame = {.globals = globals_hash(line->hasher, world), .respawn = respawn_hash(line->hasher, world)};
    g_array_set_size(line->hashes, (slice + 1) * count);
    g_array_set_size(line->footprints, (slice + 1) * count);
    for (uint32_t i = 0; i < count; i++) {
        const ObjectDef *def = object_def(game, world, (int32_t)i);
        bool same = slice && object_untouched(game, world, line->worlds->pdata[slice - 1], def);
        ObjectHash current = *AT(line->hashes, ObjectHash, slice * count + i) =
            same ? *AT(line->hashes, ObjectHash, (slice - 1) * count + i) : object_hash(line->hasher, world, def);
        frame.objects += current.whole;
        bool felt = game->reads_nearness && def_type(game, def)->traits & TRAIT_LOOSE;
        frame.named += def->mentioned || felt || game_extensions(game) || game->scripts.have_run ? current.whole : 0;
        *AT(line->footprints, Footprint, slice * count + i) =
            (Footprint){area_felt(game, world, def), current.state, 1};
        ObjectHash before = slice ? *AT(line->hashes, ObjectHash, (slice - 1) * count + i) : current;
        LastChanges *changes = AT(line->changes, LastChanges, i);
        changes->whole = current.whole == before.whole ? changes->whole : slice;
        if (current.state != before.state) {
            line->strips.ready &= changes->state > 0;
            changes->state = slice;
            line->changing = box_union(
                line->changing, box_union(object_box(world, def), object_box(line->worlds->pdata[slice - 1], def)));
        }
    }
    g_array_append_val(line->frames, frame);
}

/* Returns false if there is nothing more to see: waiting has led to a menu, or out of the room. */
static bool extend(Timeline *line) {
    const World *last = line->worlds->pdata[line->frames->len - 1];
    Pilot pilot = pilot_new(line->rules, next_world(line, last), line->events);
    while (pilot.field_ticks < line->rules->slice_ticks && !pilot.lost && world_mode(pilot.world) == MODE_FIELD) {
        pilot.reached = false;
        pilot_wait(&pilot, line->rules->slice_ticks - pilot.field_ticks);
    }
    stats_add(&line->stats, &pilot);
    forks_pass_over(&pilot);
    line->scripted |= pilot.scripted;
    if (pilot.world->visits != last->visits || world_mode(pilot.world) != MODE_FIELD) {
        return false;
    }
    add_frame(line, pilot.world);
    return true;
}

static bool frames_alike(const Timeline *line, uint32_t a, uint32_t b) {
    const SliceHashes *first = AT(line->frames, SliceHashes, a);
    const SliceHashes *second = AT(line->frames, SliceHashes, b);
    return first->objects == second->objects && first->globals == second->globals;
}

bool timeline_loops(const Timeline *line, int32_t object) {
    uint32_t slice = object == NONE || line->stops ? 0 : AT(line->changes, LastChanges, object)->whole;
    return line->activity == ACTIVITY_CYCLIC ? slice > 0 : 3 * slice > 2 * line->end;
}

/* Whether the object has returned to an earlier state: exactly, or to the same square after leaving it. */
static bool has_repeated(const Timeline *line, int32_t object) {
    Map seen = {0};
    bool repeated = false;
    uint64_t before = 0;
    for (uint32_t slice = 0; slice <= line->end && !repeated; slice++) {
        const World *world = line->worlds->pdata[slice];
        uint64_t whole = AT(line->hashes, ObjectHash, slice * line->changes->len + (uint32_t)object)->whole;
        uint64_t rough = object_grid_hash(line->hasher, world, object_def(line->rules->game, world, object));
        repeated = map_add(&seen, mix(1, whole), slice) != slice ||
                   (rough != before && map_add(&seen, mix(2, rough), slice) != slice);
        before = rough;
    }
    map_clear(&seen);
    return repeated;
}

static bool has_more_to_show(const Timeline *line) {
    for (int32_t i = 0; i < (int32_t)line->changes->len && line->end * line->rules->slice_ticks < LONGEST_TICKS; i++) {
        if (AT(line->changes, LastChanges, i)->whole == line->end && !has_repeated(line, i)) {
            return true;
        }
    }
    return false;
}

static Activity watch(Timeline *line) {
    const Game *game = line->rules->game;
    uint32_t horizon = HORIZON_TICKS / line->rules->slice_ticks + 1;
    for (line->end = 0; line->end == 0 || line->end % horizon || has_more_to_show(line); line->end++) {
        const World *world = line->worlds->pdata[line->end];
        bool asleep = bit_next(probe_awake(game, world), line->changes->len, 0) == NONE;
        if (probe_hold_runs_out(game, world) && extend(line)) {
            continue;
        }
        if (asleep || world_mode(world) != MODE_FIELD || !extend(line) ||
            frames_alike(line, line->end, line->end + 1)) {
            line->stops = true;
            return ACTIVITY_TIMED;
        }
        if (frames_alike(line, 0, line->end + 1)) {
            line->end++;
            return ACTIVITY_CYCLIC;
        }
    }
    /* A script that is still running may do anything later. */
    EACH_BIT (index, probe_awake(game, line->worlds->pdata[line->end]), line->changes->len) {
        if (object_is_scripted(game, object_def(game, line->worlds->pdata[line->end], index))) {
            assume(line->rules, ASSUME_SCRIPTS_REST);
        }
    }
    line->activity = ACTIVITY_ENDLESS;
    for (int32_t i = 0; i < (int32_t)line->changes->len; i++) {
        if (AT(line->changes, LastChanges, i)->state && !timeline_loops(line, i)) {
            return ACTIVITY_TIMED;
        }
    }
    return ACTIVITY_ENDLESS;
}

static uint64_t floes_in(const Timeline *line, const World *world) {
    const Game *game = line->rules->game;
    uint64_t sum = 0;
    for (int32_t i = 0; i < (int32_t)line->changes->len; i++) {
        const ObjectDef *def = object_def(game, world, i);
        sum += probe_purpose(game, def) == PURPOSE_FLOE ? object_grid_hash(line->hasher, world, def) : 0;
    }
    return sum;
}

static bool is_passing(const Timeline *line) {
    const Game *game = line->rules->game;
    const World *last = line->worlds->pdata[line->end];
    for (int32_t i = 0; i < (int32_t)line->changes->len; i++) {
        const ObjectDef *def = object_def(game, last, i);
        const Object *is = object_read(last, def);
        const Object *was = object_read(line->worlds->pdata[0], def);
        bool stays = was->present && is->present && spot_of(is->body.pos) != spot_of(was->body.pos);
        if (AT(line->changes, LastChanges, i)->state &&
            (!(def_type(game, def)->traits & TRAIT_LOOSE) || def->mentioned || stays)) {
            return false;
        }
    }
    return line->stops && !line->scripted;
}

static void set_keys(Timeline *line) {
    const Game *game = line->rules->game;
    const World *world = line->worlds->pdata[0];
    if (stops_here(line->rules, world)) {
        line->key = mix(AT(line->frames, SliceHashes, 0)->globals, persistent_hash(line->hasher, world, NONE));
        return;
    }
    if (is_hung(game, world)) {
        assume(line->rules, ASSUME_ENDLESS_EVENT);
        line->key = mix(1, (uint64_t)world->room);
        return;
    }
    /* On fixed ground the party can wait for any moment of a loop, so looping objects are left out of the key. While it
     * rides one, they count. */
    bool riding = timeline_loops(line, world->player.body.ground);
    uint64_t key = mix(AT(line->frames, SliceHashes, 0)->globals, line->other_rooms);
    for (int32_t i = 0; i < (int32_t)line->changes->len; i++) {
        bool round = AT(line->changes, LastChanges, i)->state && timeline_loops(line, i);
        const ObjectDef *def = object_def(game, world, i);
        if (probe_is_stilled(game, world, def)) {
            line->walkers |= object_read(world, def)->present;
            key += object_read(world, def)->present ? mix(3, (uint64_t)i) : 0;
        } else if (!round || riding) {
            key += object_grid_hash(line->hasher, world, def);
        }
    }
    if (line->walkers) {
        assume(line->rules, ASSUME_WALKERS);
    }
    line->key = mix(key, 0);
    line->still_objects = key - mix(AT(line->frames, SliceHashes, 0)->globals, line->other_rooms);
    line->floes = floes_in(line, world);
    line->key_without_floes = key - line->floes;
    if (line->activity == ACTIVITY_TIMED) {
        /* In a timed state, the time that is left and who leads both count. */
        line->time_left = (TimeLeft){mix(line->key, (uint64_t)world->party.order[0]),
                                     line->end * line->rules->slice_ticks / TIME_STEP_TICKS,
                                     is_passing(line) ? (probe_is_holding(world) ? 0 : line->key) | 1U : 0};
        line->key = mix(line->time_left.key, line->time_left.left);
    }
}

uint64_t timeline_shape(const Timeline *line) {
    const World *world = line->worlds->pdata[0];
    return line->still_objects + mix(line->other_rooms, globals_shape(line->hasher, world));
}

uint64_t timeline_key_plus(const Timeline *line, uint64_t change) {
    return mix(line->key_without_floes + line->floes + change, 0);
}

static void set_futures(Timeline *line) {
    uint32_t count = line->changes->len;
    uint64_t future = mix(line->other_rooms, (uint64_t)((const World *)line->worlds->pdata[0])->party.order[0]);
    for (uint32_t slice = line->end + 1; line->activity == ACTIVITY_TIMED && slice-- > 0;) {
        SliceHashes *frame = AT(line->frames, SliceHashes, slice);
        /* Where watching only stopped, the timers say what is still to come. */
        uint64_t objects = slice == line->end && !line->stops ? frame->objects : 0;
        for (uint32_t i = 0; i < count; i++) {
            objects += AT(line->hashes, ObjectHash, slice * count + i)->state;
        }
        frame->future = future = mix(mix(future, frame->globals), objects);
    }
}

uint64_t timeline_future(const Timeline *line, uint32_t slice) {
    return AT(line->frames, SliceHashes, MIN(slice, line->end))->future;
}

void timeline_start(Timeline *line, const World *world) {
    g_array_set_size(line->frames, 0);
    g_array_set_size(line->footprints, 0);
    g_array_set_size(g_array_set_size(line->changes, 0), world_room(line->rules->game, world)->objects.count);
    line->other_rooms = persistent_hash(line->hasher, world, world->room);
    line->stops = line->walkers = line->scripted = line->strips.ready = false;
    line->changing = EMPTY_BOX;
    add_frame(line, next_world(line, world));
    line->activity = watch(line);
    if (line->changing.min.x > line->changing.max.x &&
        AT(line->frames, SliceHashes, line->end)->globals == AT(line->frames, SliceHashes, 0)->globals) {
        line->activity = ACTIVITY_STATIC;
        line->end = 0;
        line->stops = true;
    } else {
        assume(line->rules, ASSUME_TIMING);
    }
    set_keys(line);
    set_futures(line);
}

static uint32_t frame_for(Timeline *line, uint32_t slice) {
    if (line->stops || line->activity == ACTIVITY_CYCLIC) {
        return line->stops ? MIN(slice, line->end) : slice % line->end;
    }
    while (slice >= line->frames->len && extend(line)) {
    }
    return MIN(slice, line->frames->len - 1);
}

const World *timeline_world(Timeline *line, uint32_t slice) {
    uint32_t frame = frame_for(line, slice);
    return line->worlds->pdata[frame];
}

uint64_t timeline_globals(Timeline *line, uint32_t slice) {
    uint32_t frame = frame_for(line, slice);
    return AT(line->frames, SliceHashes, frame)->globals;
}

uint64_t timeline_respawn(Timeline *line, uint32_t slice) {
    uint32_t frame = frame_for(line, slice);
    return AT(line->frames, SliceHashes, frame)->respawn;
}

uint64_t timeline_script_hash(Timeline *line, uint32_t slice, uint32_t slices) {
    uint64_t hash = line->other_rooms;
    for (uint32_t later = 0; later <= slices; later++) {
        uint32_t frame = frame_for(line, slice + later);
        hash =
            mix(mix(hash, AT(line->frames, SliceHashes, frame)->globals), AT(line->frames, SliceHashes, frame)->named);
    }
    return hash;
}

bool timeline_differs(Timeline *line, uint32_t slice, int32_t object, ObjectHash current) {
    uint32_t frame = frame_for(line, slice);
    ObjectHash idle = *AT(line->hashes, ObjectHash, frame * line->changes->len + (uint32_t)object);
    /* A static timeline has only its first slice, so its timers are out of date. */
    bool untimed = line->activity == ACTIVITY_STATIC && AT(line->changes, LastChanges, object)->whole;
    return untimed ? current.state != idle.state : current.whole != idle.whole;
}

static uint32_t strip_of(const StripIndex *strips, int axis, float at) {
    return (uint32_t)clampf((at - strips->origin[axis]) * strips->scale[axis], 0, STRIPS - 1);
}

/* Sets how long each of an object's footprints lasts, and returns the area that holds them all. */
static Area sweep(Timeline *line, uint32_t object) {
    uint32_t count = line->changes->len;
    Footprint *first = AT(line->footprints, Footprint, object);
    if (!AT(line->changes, LastChanges, object)->state) {
        first->lasts = UINT32_MAX;
        return first->area;
    }
    if (!line->stops) {
        first->lasts = 1;
        return (Area){-FLT_MAX, FLT_MAX, -FLT_MAX, FLT_MAX};
    }
    Footprint *next = first + (size_t)line->end * count;
    next->lasts = UINT32_MAX / 2;
    Area all = next->area;
    for (; next > first; next -= count) {
        Footprint *print = next - count;
        print->lasts = print->hash == next->hash ? next->lasts + 1 : 1;
        all = (Area){minf(all.min_x, print->area.min_x), maxf(all.max_x, print->area.max_x),
                     minf(all.min_z, print->area.min_z), maxf(all.max_z, print->area.max_z)};
    }
    return all;
}

static void index_strips(Timeline *line) {
    StripIndex *strips = &line->strips;
    const World *world = line->worlds->pdata[0];
    Box all = {world->player.body.pos, world->player.body.pos};
    for (int32_t i = 0; i < (int32_t)line->changes->len; i++) {
        Vec3 pos = object_read(world, object_def(line->rules->game, world, i))->body.pos;
        all = box_union(all, (Box){pos, pos});
    }
    all = box_grow(all, 4);
    *strips = (StripIndex){.ready = true,
                           .origin = {all.min.x, all.min.z},
                           .scale = {STRIPS / (all.max.x - all.min.x), STRIPS / (all.max.z - all.min.z)}};
    for (uint32_t i = 0; i < line->changes->len; i++) {
        Area area = sweep(line, i);
        uint64_t bit = area.min_x <= area.max_x ? 1ULL << i % 64 : 0;
        strips->begun[0][strip_of(strips, 0, area.min_x)] |= bit;
        strips->begun[1][strip_of(strips, 1, area.min_z)] |= bit;
        strips->unended[0][strip_of(strips, 0, area.max_x)] |= bit;
        strips->unended[1][strip_of(strips, 1, area.max_z)] |= bit;
    }
    for (int axis = 0; axis < 2; axis++) {
        for (int i = 1; i < STRIPS; i++) {
            strips->begun[axis][i] |= strips->begun[axis][i - 1];
            strips->unended[axis][STRIPS - 1 - i] |= strips->unended[axis][STRIPS - i];
        }
    }
}

/* One object's share of timeline_context. */
static uint64_t history_hash(Timeline *line, uint32_t object, Area area, uint32_t slice, uint32_t slices) {
    const Footprint *first = AT(line->footprints, Footprint, object);
    if (first->lasts == UINT32_MAX) {
        return areas_meet(first->area, area) ? first->hash : 0;
    }
    uint64_t hash = 0;
    uint64_t before = 0;
    for (uint32_t later = 0; later <= slices;) {
        uint32_t frame = frame_for(line, slice + later);
        const Footprint *print = AT(line->footprints, Footprint, frame * line->changes->len + object);
        uint64_t now = areas_meet(print->area, area) ? print->hash : 0;
        hash += now == before ? 0 : later ? mix(now, later) : now;
        before = now;
        later += print->lasts;
    }
    return hash;
}

uint64_t timeline_context(Timeline *line, Area area, uint32_t slice, uint32_t slices) {
    const StripIndex *strips = &line->strips;
    if (!line->stops) {
        frame_for(line, slice + slices);
    }
    if (!strips->ready) {
        index_strips(line);
    }
    uint64_t hash = 0;
    for (uint64_t near =
             strips->begun[0][strip_of(strips, 0, area.max_x)] & strips->unended[0][strip_of(strips, 0, area.min_x)] &
             strips->begun[1][strip_of(strips, 1, area.max_z)] & strips->unended[1][strip_of(strips, 1, area.min_z)];
         near; near &= near - 1) {
        for (uint32_t i = (uint32_t)__builtin_ctzll(near); i < line->changes->len; i += 64) {
            hash += history_hash(line, i, area, slice, slices);
        }
    }
    return hash;
}
