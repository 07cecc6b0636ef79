/* Plays one move, and works out what it changed and what that depended on. */
#include "solve/explore.h"
#include "solve/stakes.h"

#include <string.h>

/* Beyond the leader's own radius: a step's edge, a snap to the ground, a shove. */
#define MARGIN 0.15F

typedef struct Watch {
    Explorer *explorer;
    uint32_t beat;
    Box stirred; /* around the objects that the move had anything to do with */
} Watch;

static bool is_lively(const Explorer *explorer) {
    return explorer->line.tempo != TEMPO_CALM;
}

static uint16_t beats_of(const Pilot *pilot) {
    return (uint16_t)MIN((pilot->field_ticks + pilot->rules->beat - 1) / pilot->rules->beat, UINT16_MAX);
}

static void note_changes(Pilot *pilot, void *context) {
    Watch *watch = context;
    Explorer *explorer = watch->explorer;
    const Shared *shared = explorer->shared;
    uint32_t beat = watch->beat + beats_of(pilot);
    const World *idle = timeline_world(&explorer->line, beat);
    for (int32_t i = 0; pilot->world->visits == idle->visits && i < (int32_t)explorer->changes->len; i++) {
        const ObjectDef *def = object_def(shared->rules.game, idle, i);
        Change *change = AT(explorer->changes, Change, i);
        if (object_untouched(shared->rules.game, pilot->world, idle, def)) {
            change->lasts = false;
            continue;
        }
        Print print = object_print(shared->marks, pilot->world, def);
        change->lasts = timeline_differs(&explorer->line, beat, i, print);
        change->first = change->first || !change->lasts ? change->first : print.whole;
        /* A strike that came to nothing may have been stopped by whatever is next to the object. */
        if (change->lasts || object_read(pilot->world, def)->strike != object_read(idle, def)->strike) {
            watch->stirred = box_union(watch->stirred, box_union(object_box(idle, def), object_box(pilot->world, def)));
        }
    }
}

/* Where no time passes, nothing is lost by taking the lead without playing the switches. */
static void take_lead(Explorer *explorer, Pilot *pilot, int32_t switches) {
    Party *party = &explorer->world->party;
    if (is_lively(explorer) || explorer->shared->rules.game->reads_leader) {
        pilot_switch(pilot, switches);
        return;
    }
    Party was = *party;
    for (int32_t place = 0; place < party->count; place++) {
        party->order[place] = party->shown[place] = was.order[(place + switches) % party->count];
    }
}

static Pilot play(Explorer *explorer, Stand stand, Deed deed, Watch *watch) {
    const Rules *rules = &explorer->shared->rules;
    World *world = memcpy(explorer->world, timeline_world(&explorer->line, stand.beat), rules->game->layout.size);
    put_leader(rules->game, world, stand.spot);
    Pilot pilot = pilot_new(rules, world, explorer->events);
    pilot.on_beat = watch ? note_changes : NULL;
    pilot.context = watch;
    take_lead(explorer, &pilot, switches_for(rules->game, world, deed_ability(deed)));
    pilot_do(&pilot, deed, spot_pos(stand.spot));
    while (is_lively(explorer) && world_mode(world) == MODE_FIELD && !pilot.reached && !pilot.lost &&
           (pilot.field_ticks % rules->beat || !pilot.field_ticks)) {
        pilot_stay(&pilot, rules->beat - pilot.field_ticks % rules->beat);
        pilot_finish(&pilot);
    }
    return pilot;
}

/* The objects that it changed, as they were when they first did. Those that it did not come near only followed. */
static uint64_t object_effect(Explorer *explorer, const Pilot *pilot, const World *idle, Box near) {
    const Shared *shared = explorer->shared;
    uint64_t effect = 0;
    for (int32_t i = 0; i < (int32_t)explorer->changes->len; i++) {
        const ObjectDef *def = object_def(shared->rules.game, idle, i);
        Change change = *AT(explorer->changes, Change, i);
        if (change.lasts) {
            bool direct = pilot->scripted || box_overlaps(near, object_box(idle, def)) || def->owner != NONE;
            effect = (effect + (direct ? change.first : 0)) | 2U;
        }
    }
    return effect;
}

static uint64_t effect_of(Explorer *explorer, const Pilot *pilot, Stand stand, Deed deed, Box near) {
    const World *world = pilot->world;
    uint32_t beat = stand.beat + beats_of(pilot);
    const World *idle = timeline_world(&explorer->line, beat);
    uint64_t globals = marks_globals(explorer->shared->marks, world);
    if (world->visits != idle->visits || world_mode(world) != MODE_FIELD || deed.kind == DEED_PRESS) {
        return mix(globals, deed.kind == DEED_PRESS ? deed.amount : 0) | 2U;
    }
    uint64_t effect = object_effect(explorer, pilot, idle, near);
    bool pointless = !effect && deed.kind == DEED_TAP && deed.amount == ABILITY_HALT;
    if (globals != timeline_globals(&explorer->line, beat) && !pointless) {
        /* Only an event's changes can differ between states with the same objects near. */
        uint64_t stance = (uint64_t)world->player.state << 1U | is_holding(world);
        effect = mix(mix(effect, stance), pilot->scripted  ? globals
                                          : pilot->touched ? marks_respawn(explorer->shared->marks, world)
                                                           : 0) |
                 2U;
    }
    return effect;
}

/* Outwards to half units, so that a move has few different extents. */
static Area rounded(Box box) {
    return (Area){floorf(box.min.x * 2) / 2, ceilf(box.max.x * 2) / 2, floorf(box.min.z * 2) / 2,
                  ceilf(box.max.z * 2) / 2};
}

static Lesson learn(Explorer *explorer, Stand stand, Deed deed) {
    Watch watch = {explorer, stand.beat, EMPTY_BOX};
    g_array_set_size(g_array_set_size(explorer->changes, 0), explorer->line.changes->len);
    Pilot pilot = play(explorer, stand, deed, &watch);
    tally_add(&explorer->tally, &pilot);
    note_changes(&pilot, &watch);
    Box near = box_grow(pilot.region, explorer->shared->rules.game->tuning.member_radius + MARGIN);
    const Body *body = &pilot.world->player.body;
    Upshot upshot = {.to = pilot_spot(&pilot),
                     .ground = body->ground,
                     .beats = beats_of(&pilot),
                     .reached = pilot.reached,
                     .arrived = pilot.arrived,
                     .blocked = pilot.blocked,
                     .scripted = pilot.scripted,
                     .respawned = pilot.respawned,
                     .lost = pilot.lost};
    upshot.effect = pilot.reached || pilot.lost ? 0 : effect_of(explorer, &pilot, stand, deed, near);
    upshot.plain = pilot.arrived && !pilot.upset && !upshot.effect;
    upshot.fell = pilot.respawned && !is_lively(explorer) && !upshot.effect && !pilot.scripted && !pilot.lost &&
                  !pilot.reached && spot_of(pilot.sent) == spot_of(timeline_world(&explorer->line, 0)->player.respawn);
    if (upshot.fell) {
        near = box_grow(pilot.fall, 2 * explorer->shared->rules.game->tuning.member_radius + MARGIN);
        explorer->rescue = upshot;
    }
    Extent extent = {.area = rounded(box_union(near, box_grow(watch.stirred, MARGIN))),
                     .beats = is_lively(explorer) ? upshot.beats : 0,
                     .respawn = pilot.touched,
                     .sent = pilot.respawned && !upshot.fell,
                     .story = pilot.scripted || pilot.reached};
    return (Lesson){.extent = extent, .context = extent_context(&explorer->line, extent, stand.beat), .upshot = upshot};
}

static Upshot recall(Explorer *explorer, Stand stand, Deed deed) {
    if (deed.kind == DEED_PRESS) {
        return learn(explorer, stand, deed).upshot;
    }
    uint64_t move = mix(mix(explorer->movers[deed_ability(deed) + 1], stand.spot),
                        (uint64_t)(uint8_t)deed.bend << 24U | (uint64_t)deed.kind << 16U |
                            (uint64_t)deed.direction << 8U | deed.amount);
    const Upshot *known = memo_find(explorer->shared->memo, move, &explorer->line, stand.beat);
    known = known ? known : memo_find(&explorer->own, move, &explorer->line, stand.beat);
    /* The first fall in each state is played, to see where falls lead. */
    if (known && (!known->fell || explorer->rescue.fell)) {
        return *known;
    }
    Lesson lesson = learn(explorer, stand, deed);
    lesson.move = move;
    memo_add(&explorer->own, &lesson);
    g_array_append_val(explorer->lessons, lesson);
    return lesson.upshot;
}

Upshot attempt(Explorer *explorer, Stand stand, Deed deed) {
    const Rules *rules = &explorer->shared->rules;
    Upshot upshot = recall(explorer, stand, deed);
    if (upshot.fell) {
        upshot.to = explorer->rescue.to;
        upshot.ground = explorer->rescue.ground;
    }
    /* The point would have followed the leader here, so it is no way to anywhere else. */
    upshot.lost |=
        upshot.respawned && !upshot.effect && !rules->exact &&
        following_zone(rules->game, timeline_world(&explorer->line, stand.beat), spot_pos(stand.spot)) != NONE;
    return upshot;
}

Pilot play_effect(Explorer *explorer, const Try *effect) {
    Stand stand = *AT(explorer->stands, Stand, effect->from);
    Pilot pilot = play(explorer, stand, effect->deed, NULL);
    pilot_settle(&pilot);
    tally_add(&explorer->tally, &pilot);
    if (!pilot.reached && !pilot.lost) {
        timeline_start(&explorer->after, pilot.world);
    }
    return pilot;
}
