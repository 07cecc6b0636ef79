#include "solve/timeline.h"

#include "base/bits.h"
#include "sim/objects/types.h"
#include "solve/map.h"

#include <string.h>

/* A state is watched for the first of these, and for longer while something in it has yet to repeat itself. What still
 * changes in the last third of that time is taken to go on for ever. */
enum { HORIZON_TICKS = 1200, LONGEST_TICKS = 80000 };

/* Timed states that differ by less than this in the time that is left may count as one. */
enum { TIME_STEP_TICKS = 30 };

typedef struct Frame {
    uint64_t globals, respawn, objects;
    uint64_t named;        /* the objects that an event can ask about or act on */
    uint32_t first, count; /* Things */
} Frame;

Timeline timeline_new(const Rules *rules, const Marks *marks) {
    return (Timeline){.rules = rules,
                      .marks = marks,
                      .worlds = g_ptr_array_new_with_free_func(g_free),
                      .frames = ARRAY_OF(Frame),
                      .things = ARRAY_OF(Thing),
                      .prints = ARRAY_OF(Print),
                      .changes = ARRAY_OF(Changes),
                      .events = events_new(rules->game)};
}

void timeline_clear(Timeline *line) {
    g_ptr_array_unref(line->worlds);
    g_array_unref(line->frames);
    g_array_unref(line->things);
    g_array_unref(line->prints);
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
    uint32_t beat = line->frames->len;
    uint32_t count = line->changes->len;
    Frame frame = {.globals = marks_globals(line->marks, world),
                   .respawn = marks_respawn(line->marks, world),
                   .first = line->things->len};
    g_array_set_size(line->prints, (beat + 1) * count);
    g_array_set_size(line->things, frame.first + count);
    for (uint32_t i = 0; i < count; i++) {
        const ObjectDef *def = object_def(game, world, (int32_t)i);
        bool same = beat && object_untouched(game, world, line->worlds->pdata[beat - 1], def);
        Print print = *AT(line->prints, Print, beat * count + i) =
            same ? *AT(line->prints, Print, (beat - 1) * count + i) : object_print(line->marks, world, def);
        frame.objects += print.whole;
        bool felt = game->reads_nearness && def_type(game, def)->traits & TRAIT_LOOSE;
        frame.named += def->mentioned || felt || game_extensions(game) ? print.whole : 0;
        *AT(line->things, Thing, frame.first + frame.count) = (Thing){area_of(object_box(world, def)), print.steady};
        frame.count += (uint32_t)object_read(world, def)->present;
        Print before = beat ? *AT(line->prints, Print, (beat - 1) * count + i) : print;
        Changes *changes = AT(line->changes, Changes, i);
        changes->whole = print.whole == before.whole ? changes->whole : beat;
        if (print.steady != before.steady) {
            changes->steady = beat;
            line->stir = box_union(line->stir,
                                   box_union(object_box(world, def), object_box(line->worlds->pdata[beat - 1], def)));
        }
    }
    g_array_set_size(line->things, frame.first + frame.count);
    g_array_append_val(line->frames, frame);
}

/* Returns false if there is nothing more to see: waiting has led to a menu, or out of the room. */
static bool extend(Timeline *line) {
    const World *last = line->worlds->pdata[line->frames->len - 1];
    Pilot pilot = pilot_new(line->rules, next_world(line, last), line->events);
    while (pilot.field_ticks < line->rules->beat && !pilot.lost && world_mode(pilot.world) == MODE_FIELD) {
        pilot.reached = false;
        pilot_wait(&pilot, line->rules->beat - pilot.field_ticks);
    }
    tally_add(&line->tally, &pilot);
    if (pilot.world->visits != last->visits || world_mode(pilot.world) != MODE_FIELD) {
        return false;
    }
    add_frame(line, pilot.world);
    return true;
}

static bool frames_alike(const Timeline *line, uint32_t a, uint32_t b) {
    const Frame *first = AT(line->frames, Frame, a);
    const Frame *second = AT(line->frames, Frame, b);
    return first->objects == second->objects && first->globals == second->globals;
}

bool timeline_goes_round(const Timeline *line, int32_t object) {
    uint32_t beat = object == NONE || line->stops ? 0 : AT(line->changes, Changes, object)->whole;
    return line->tempo == TEMPO_CYCLIC ? beat > 0 : 3 * beat > 2 * line->end;
}

/* Whether the object has been as it once was: exactly, or roughly after being otherwise. */
static bool has_repeated(const Timeline *line, int32_t object) {
    Map seen = {0};
    bool repeated = false;
    uint64_t before = 0;
    for (uint32_t beat = 0; beat <= line->end && !repeated; beat++) {
        const World *world = line->worlds->pdata[beat];
        uint64_t whole = AT(line->prints, Print, beat * line->changes->len + (uint32_t)object)->whole;
        uint64_t rough = object_roughly(line->marks, world, object_def(line->rules->game, world, object));
        repeated = map_add(&seen, mix(1, whole), beat) != beat ||
                   (rough != before && map_add(&seen, mix(2, rough), beat) != beat);
        before = rough;
    }
    map_clear(&seen);
    return repeated;
}

static bool has_more_to_show(const Timeline *line) {
    for (int32_t i = 0; i < (int32_t)line->changes->len && line->end * line->rules->beat < LONGEST_TICKS; i++) {
        if (AT(line->changes, Changes, i)->whole == line->end && !has_repeated(line, i)) {
            return true;
        }
    }
    return false;
}

static Tempo watch(Timeline *line) {
    const Game *game = line->rules->game;
    uint32_t horizon = HORIZON_TICKS / line->rules->beat + 1;
    for (line->end = 0; line->end == 0 || line->end % horizon || has_more_to_show(line); line->end++) {
        const World *world = line->worlds->pdata[line->end];
        bool asleep = bit_next(WORLD_READ(world, uint32_t, game->layout.awake), line->changes->len, 0) == NONE;
        if (asleep || world_mode(world) != MODE_FIELD || !extend(line) ||
            frames_alike(line, line->end, line->end + 1)) {
            line->stops = true;
            return TEMPO_TIMED;
        }
        if (frames_alike(line, 0, line->end + 1)) {
            line->end++;
            return TEMPO_CYCLIC;
        }
    }
    line->tempo = TEMPO_ENDLESS;
    for (int32_t i = 0; i < (int32_t)line->changes->len; i++) {
        if (AT(line->changes, Changes, i)->steady && !timeline_goes_round(line, i)) {
            return TEMPO_TIMED;
        }
    }
    return TEMPO_ENDLESS;
}

static uint64_t floes_in(const Timeline *line, const World *world) {
    const Game *game = line->rules->game;
    uint64_t sum = 0;
    for (int32_t i = 0; i < (int32_t)line->changes->len; i++) {
        const ObjectDef *def = object_def(game, world, i);
        sum += def_type(game, def) == &FLOE ? object_roughly(line->marks, world, def) : 0;
    }
    return sum;
}

static void set_keys(Timeline *line) {
    const Game *game = line->rules->game;
    const World *world = line->worlds->pdata[0];
    if (is_hung(game, world)) {
        line->key = mix(1, (uint64_t)world->room);
        return;
    }
    /* On the ground the party can wait for any moment of a round. On what goes round, it cannot. */
    bool riding = timeline_goes_round(line, world->player.body.ground);
    uint64_t key = mix(AT(line->frames, Frame, 0)->globals, line->elsewhere);
    for (int32_t i = 0; i < (int32_t)line->changes->len; i++) {
        bool round = AT(line->changes, Changes, i)->steady && timeline_goes_round(line, i);
        key += !round || riding ? object_roughly(line->marks, world, object_def(game, world, i)) : 0;
    }
    line->key = mix(key, 0);
    line->floes = floes_in(line, world);
    line->bare = key - line->floes;
    if (line->tempo == TEMPO_TIMED) {
        /* With time short, how much is left counts, and who leads. */
        line->clock =
            (Clock){mix(line->key, (uint64_t)world->party.order[0]), line->end * line->rules->beat / TIME_STEP_TICKS};
        line->key = mix(line->clock.key, line->clock.left);
    }
}

void timeline_start(Timeline *line, const World *world) {
    g_array_set_size(line->frames, 0);
    g_array_set_size(line->things, 0);
    g_array_set_size(g_array_set_size(line->changes, 0), world_room(line->rules->game, world)->objects.count);
    line->stops = false;
    line->elsewhere = marks_elsewhere(line->marks, world);
    line->stir = EMPTY_BOX;
    add_frame(line, next_world(line, world));
    line->tempo = watch(line);
    if (line->stir.min.x > line->stir.max.x &&
        AT(line->frames, Frame, line->end)->globals == AT(line->frames, Frame, 0)->globals) {
        line->tempo = TEMPO_CALM;
        line->end = 0;
        line->stops = true;
    }
    set_keys(line);
}

static uint32_t frame_for(Timeline *line, uint32_t beat) {
    if (line->stops || line->tempo == TEMPO_CYCLIC) {
        return line->stops ? MIN(beat, line->end) : beat % line->end;
    }
    while (beat >= line->frames->len && extend(line)) {
    }
    return MIN(beat, line->frames->len - 1);
}

const World *timeline_world(Timeline *line, uint32_t beat) {
    uint32_t frame = frame_for(line, beat);
    return line->worlds->pdata[frame];
}

uint64_t timeline_globals(Timeline *line, uint32_t beat) {
    uint32_t frame = frame_for(line, beat);
    return AT(line->frames, Frame, frame)->globals;
}

uint64_t timeline_respawn(Timeline *line, uint32_t beat) {
    uint32_t frame = frame_for(line, beat);
    return AT(line->frames, Frame, frame)->respawn;
}

uint64_t timeline_story(Timeline *line, uint32_t beat, uint32_t beats) {
    uint64_t hash = line->elsewhere;
    for (uint32_t later = 0; later <= beats; later++) {
        uint32_t frame = frame_for(line, beat + later);
        hash = mix(mix(hash, AT(line->frames, Frame, frame)->globals), AT(line->frames, Frame, frame)->named);
    }
    return hash;
}

bool timeline_differs(Timeline *line, uint32_t beat, int32_t object, Print print) {
    uint32_t frame = frame_for(line, beat);
    Print idle = *AT(line->prints, Print, frame * line->changes->len + (uint32_t)object);
    /* A calm timeline does not keep up with its timers. */
    bool untimed = line->tempo == TEMPO_CALM && AT(line->changes, Changes, object)->whole;
    return untimed ? print.steady != idle.steady : print.whole != idle.whole;
}

static uint64_t things_in(Timeline *line, Area area, uint32_t beat) {
    uint32_t index = frame_for(line, beat);
    const Frame *frame = AT(line->frames, Frame, index);
    uint64_t hash = 0;
    for (uint32_t i = frame->first; i < frame->first + frame->count; i++) {
        const Thing *thing = AT(line->things, Thing, i);
        hash += areas_meet(thing->area, area) ? thing->hash : 0;
    }
    return hash;
}

uint64_t timeline_context(Timeline *line, Area area, uint32_t beat, uint32_t beats) {
    uint64_t before = things_in(line, area, beat);
    uint64_t hash = before;
    for (uint32_t later = 1; later <= beats && areas_meet(area, area_of(line->stir)); later++) {
        uint64_t now = things_in(line, area, beat + later);
        hash += now == before ? 0 : mix(now, later);
        before = now;
    }
    return hash;
}
