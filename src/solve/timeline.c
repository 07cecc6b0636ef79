#include "solve/timeline.h"

#include "base/bits.h"
#include "solve/map.h"

#include <string.h>

/* A state is watched for HORIZON_TICKS, and up to LONGEST_TICKS while an object in it has yet to repeat itself. What
 * still changes in the last third of that time is taken to go on for ever. */
enum { HORIZON_TICKS = 1200, LONGEST_TICKS = 80000 };

/* Timed states that differ by less than this in the time that is left may count as one. */
enum { TIME_STEP_TICKS = 30 };

typedef struct SliceHashes {
    uint64_t globals, respawn, objects;
    uint64_t named;        /* the objects that an event can ask about or act on */
    uint32_t first, count; /* Footprints */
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

static void add_frame(Timeline *line, const World *world) {
    const Game *game = line->rules->game;
    uint32_t slice = line->frames->len;
    uint32_t count = line->changes->len;
    SliceHashes frame = {.globals = globals_hash(line->hasher, world),
                         .respawn = respawn_hash(line->hasher, world),
                         .first = line->footprints->len};
    g_array_set_size(line->hashes, (slice + 1) * count);
    g_array_set_size(line->footprints, frame.first + count);
    for (uint32_t i = 0; i < count; i++) {
        const ObjectDef *def = object_def(game, world, (int32_t)i);
        bool same = slice && object_untouched(game, world, line->worlds->pdata[slice - 1], def);
        ObjectHash current = *AT(line->hashes, ObjectHash, slice * count + i) =
            same ? *AT(line->hashes, ObjectHash, (slice - 1) * count + i) : object_hash(line->hasher, world, def);
        frame.objects += current.whole;
        bool felt = game->reads_nearness && def_type(game, def)->traits & TRAIT_LOOSE;
        frame.named += def->mentioned || felt || game_extensions(game) || game->scripts.have_run ? current.whole : 0;
        if (object_read(world, def)->present) {
            *AT(line->footprints, Footprint, frame.first + frame.count++) =
                (Footprint){area_of(object_box(world, def)), current.state};
        }
        ObjectHash before = slice ? *AT(line->hashes, ObjectHash, (slice - 1) * count + i) : current;
        LastChanges *changes = AT(line->changes, LastChanges, i);
        changes->whole = current.whole == before.whole ? changes->whole : slice;
        if (current.state != before.state) {
            changes->state = slice;
            line->changing = box_union(
                line->changing, box_union(object_box(world, def), object_box(line->worlds->pdata[slice - 1], def)));
        }
    }
    g_array_set_size(line->footprints, frame.first + frame.count);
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
        key += !round || riding ? object_grid_hash(line->hasher, world, object_def(game, world, i)) : 0;
    }
    line->key = mix(key, 0);
    line->still_objects = key - mix(AT(line->frames, SliceHashes, 0)->globals, line->other_rooms);
    line->floes = floes_in(line, world);
    line->key_without_floes = key - line->floes;
    if (line->activity == ACTIVITY_TIMED) {
        /* In a timed state, the time that is left and who leads both count. */
        line->time_left = (TimeLeft){mix(line->key, (uint64_t)world->party.order[0]),
                                     line->end * line->rules->slice_ticks / TIME_STEP_TICKS};
        line->key = mix(line->time_left.key, line->time_left.left);
    }
}

uint64_t timeline_shape(const Timeline *line) {
    const World *world = line->worlds->pdata[0];
    return line->still_objects + mix(line->other_rooms, globals_shape(line->hasher, world));
}

void timeline_start(Timeline *line, const World *world) {
    g_array_set_size(line->frames, 0);
    g_array_set_size(line->footprints, 0);
    g_array_set_size(g_array_set_size(line->changes, 0), world_room(line->rules->game, world)->objects.count);
    line->stops = line->scripted = false;
    line->other_rooms = persistent_hash(line->hasher, world, world->room);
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

static uint64_t footprints_hash(Timeline *line, Area area, uint32_t slice) {
    uint32_t index = frame_for(line, slice);
    const SliceHashes *frame = AT(line->frames, SliceHashes, index);
    uint64_t hash = 0;
    for (uint32_t i = frame->first; i < frame->first + frame->count; i++) {
        const Footprint *thing = AT(line->footprints, Footprint, i);
        hash += areas_meet(thing->area, area) ? thing->hash : 0;
    }
    return hash;
}

uint64_t timeline_context(Timeline *line, Area area, uint32_t slice, uint32_t slices) {
    uint64_t before = footprints_hash(line, area, slice);
    uint64_t hash = before;
    for (uint32_t later = 1; later <= slices && areas_meet(area, area_of(line->changing)); later++) {
        uint64_t now = footprints_hash(line, area, slice + later);
        hash += now == before ? 0 : mix(now, later);
        before = now;
    }
    return hash;
}
