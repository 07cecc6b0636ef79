/* Plays one move, and works out what it changed and what that depended on. */
#include "solve/relevance.h"
#include "solve/shortcuts/audit.h"
#include "solve/steering/course.h"
#include "solve/worker.h"

#include <string.h>

/* Beyond the leader's own radius: a step's edge, a snap to the ground, a shove. */
#define MARGIN 0.15F

/* Set in every effect's hash, so that it is never 0 or EFFECT_WAITED. */
#define EFFECT_BIT 2U

enum { WALL_STEPS_MOST = 64 };

/* A leader who is knocked off its feet at a steady rate may never be at rest just as a slice ends. */
enum { WAITS_MOST = 64 };

typedef struct ChangeWatch {
    Worker *worker;
    uint32_t slice;
    Box affected; /* around the objects that the move changed or struck */
} ChangeWatch;

static bool is_dynamic(const Worker *worker) {
    return worker->line.activity != ACTIVITY_STATIC;
}

static uint16_t slices_of(const Pilot *pilot) {
    return (uint16_t)MIN((pilot->field_ticks + pilot->rules->slice_ticks - 1) / pilot->rules->slice_ticks, UINT16_MAX);
}

static void note_changes(Pilot *pilot, void *context) {
    ChangeWatch *watch = context;
    Worker *worker = watch->worker;
    const SearchContext *shared = worker->shared;
    uint32_t slice = watch->slice + slices_of(pilot);
    const World *idle = timeline_world(&worker->line, slice);
    for (int32_t i = 0; pilot->world->visits == idle->visits && i < (int32_t)worker->changes->len; i++) {
        const ObjectDef *def = object_def(shared->rules.game, idle, i);
        Change *change = AT(worker->changes, Change, i);
        bool spare = def->owner == i && object_read(pilot->world, def)->gone && object_read(idle, def)->gone;
        if (spare || object_untouched(shared->rules.game, pilot->world, idle, def)) {
            change->lasts = false;
            continue;
        }
        ObjectHash hash = object_hash(shared->hasher, pilot->world, def);
        change->lasts = timeline_differs(&worker->line, slice, i, hash);
        if (change->lasts && !change->first) {
            change->first = hash.whole;
        }
        /* A strike that came to nothing may have been stopped by whatever is next to the object. */
        if (change->lasts || object_read(pilot->world, def)->strike != object_read(idle, def)->strike) {
            watch->affected =
                box_union(watch->affected, box_union(object_box(idle, def), object_box(pilot->world, def)));
        }
    }
}

/* In a static state a switch of leader changes nothing else, so it is done without playing its ticks. */
static void take_lead(Worker *worker, Pilot *pilot, int32_t switches) {

    if (is_dynamic(worker) || worker->shared->rules.game->reads_leader) {
        pilot_switch(pilot, switches);
    } else {
        probe_switch_leader(worker->world, switches);
    }
}

static Pilot play(Worker *worker, FloodNode node, PlayerMove move, ChangeWatch *watch) {
    const Rules *rules = &worker->shared->rules;
    World *world = memcpy(worker->world, timeline_world(&worker->line, node.slice), rules->game->layout.size);
    probe_place_leader(rules->game, world, spot_pos(node.spot));
    Pilot pilot = pilot_new(rules, world, worker->events);
    pilot.on_slice = watch ? note_changes : NULL;
    pilot.context = watch;
    pilot.forks.hasher = watch ? worker->shared->hasher : NULL;
    take_lead(worker, &pilot, switches_for(rules, world, move.ability));
    pilot_do(&pilot, move, spot_pos(node.spot));
    for (int waits = 1; is_dynamic(worker) && world_mode(world) == MODE_FIELD && !pilot.reached && !pilot.lost &&
                        (pilot.field_ticks % rules->slice_ticks || !pilot.field_ticks);
         waits++) {
        pilot_stay(&pilot, rules->slice_ticks - pilot.field_ticks % rules->slice_ticks);
        pilot_finish(&pilot);
        pilot.lost |= waits == WAITS_MOST;
    }
    return pilot;
}

/* A hash of the objects that the move changed, each as it was when it first changed. An object that the move did not
 * come near only reacted to another, so its value is left out. */
static uint64_t object_effect(Worker *worker, const Pilot *pilot, const World *idle, Box near) {
    const SearchContext *shared = worker->shared;
    uint64_t effect = 0;
    for (int32_t i = 0; i < (int32_t)worker->changes->len; i++) {
        const ObjectDef *def = object_def(shared->rules.game, idle, i);
        Change change = *AT(worker->changes, Change, i);
        if (change.lasts) {
            bool direct = pilot->scripted || box_overlaps(near, object_box(idle, def)) || def->owner != NONE;
            effect = (effect + (direct ? change.first : 0)) | EFFECT_BIT;
        }
    }
    return effect;
}

static uint64_t effect_of(Worker *worker, const Pilot *pilot, FloodNode node, PlayerMove move, Box near) {
    const World *world = pilot->world;
    uint32_t slice = node.slice + slices_of(pilot);
    const World *idle = timeline_world(&worker->line, slice);
    uint64_t globals = globals_hash(worker->shared->hasher, world);
    if (world->visits != idle->visits || world_mode(world) != MODE_FIELD || move.kind == MOVE_PRESS) {
        return mix(globals, move.kind == MOVE_PRESS ? move.amount : 0) | EFFECT_BIT;
    }
    uint64_t effect = object_effect(worker, pilot, idle, near);
    /* Holding something in place is of no use unless an object reacts to it. */
    bool pointless = !effect && move.kind == MOVE_TAP &&
                     ability_type(worker->shared->rules.game, move.ability)->gesture == GESTURE_TAP_AND_HOLD;
    if (globals != timeline_globals(&worker->line, slice) && !pointless) {
        /* The globals go into the hash only after an event. Any other move has the same effect in every state that has
         * the same objects near it. */
        uint64_t stance = (uint64_t)world->player.state << 1U | probe_is_holding(world);
        uint64_t changed = 0;
        if (pilot->scripted) {
            changed = globals;
        } else if (pilot->touched) {
            changed = respawn_hash(worker->shared->hasher, world);
        }
        effect = mix(mix(effect, stance), changed) | EFFECT_BIT;
    }
    return effect;
}

/* Rounds outwards to half units, so that one move has few different areas in the cache. */
static Area rounded(Box box) {
    return (Area){floorf(box.min.x * 2) / 2, ceilf(box.max.x * 2) / 2, floorf(box.min.z * 2) / 2,
                  ceilf(box.max.z * 2) / 2};
}

/* Whether the leader would be in a solid there, at every height up to `top`. */
static bool faces_wall(const Game *game, const World *world, Vec3 ahead, float top) {
    int steps = (int)minf(top / (game->tuning.member_height / 8), WALL_STEPS_MOST) + 1;
    for (int step = 0; step <= steps; step++) {
        if (probe_leader_fits(game, world, vraise(ahead, top * (float)step / (float)steps))) {
            return false;
        }
    }
    return steps <= WALL_STEPS_MOST;
}

static CacheEntry play_and_record(Worker *worker, FloodNode node, PlayerMove move) {
    ChangeWatch watch = {worker, node.slice, EMPTY_BOX};
    g_array_set_size(g_array_set_size(worker->changes, 0), worker->line.changes->len);
    Pilot pilot = play(worker, node, move, &watch);
    stats_add(&worker->stats, &pilot);
    note_changes(&pilot, &watch);
    if (pilot.lost && !audit_has_way_down(&pilot)) {
        assume(pilot.rules, ASSUME_WAY_DOWN);
    }
    Box near = box_grow(pilot.bounds, worker->shared->rules.game->tuning.member_radius + MARGIN);
    const Body *body = &pilot.world->player.body;
    MoveResult result = {.to = pilot_spot(&pilot),
                         .fork = pilot.forks.next,
                         .ground = body->ground,
                         .slices = slices_of(&pilot),
                         .reached = pilot.reached,
                         .arrived = pilot.arrived,
                         .blocked = pilot.blocked,
                         .scripted = pilot.scripted,
                         .respawned = pilot.respawned,
                         .left_behind = pilot.left_behind,
                         .lost = pilot.lost};
    result.effect = pilot.reached || pilot.lost ? 0 : effect_of(worker, &pilot, node, move, near);
    result.plain = pilot.arrived && !pilot.interrupted && !result.effect;
    result.fell = pilot.respawned && !is_dynamic(worker) && !result.effect && !pilot.scripted && !pilot.lost &&
                  !pilot.reached && spot_of(pilot.sent) == spot_of(timeline_world(&worker->line, 0)->player.respawn);
    if (move.kind == MOVE_WALK && pilot.blocked && !pilot.interrupted && !pilot.touched && !result.effect) {
        const Game *game = worker->shared->rules.game;
        float radius = game->tuning.member_radius;
        Vec3 ahead = vmad(body->pos, direction_of(move.direction), 0.8F * radius);
        result.high = faces_wall(game, pilot.world, ahead, probe_highest_climb(game, false));
        result.walled = result.high && faces_wall(game, pilot.world, ahead, probe_highest_climb(game, true));
        near = box_union(near, box_grow((Box){ahead, ahead}, 0.7F * radius));
    }
    if (result.fell) {
        near = box_grow(pilot.fall, 2 * worker->shared->rules.game->tuning.member_radius + MARGIN);
        worker->fall_result = result;
    }
    Dependencies depends = {.area = rounded(box_union(near, box_grow(watch.affected, MARGIN))),
                            .slices = is_dynamic(worker) ? result.slices : 0,
                            .respawn = pilot.touched,
                            .sent = pilot.respawned && !result.fell,
                            .script = pilot.scripted || pilot.reached};
    return (CacheEntry){
        .depends = depends, .context = context_hash(&worker->line, depends, node.slice), .result = result};
}

static uint64_t hash_move(const Worker *worker, FloodNode node, PlayerMove move) {
    uint64_t bytes = (uint64_t)(uint8_t)move.ability << 32U | (uint64_t)(uint8_t)move.bend << 24U |
                     (uint64_t)move.kind << 16U | (uint64_t)move.direction << 8U | move.amount;
    uint64_t hash =
        mix(mix(worker->party_hashes[move.ability + 1], node.spot), move.course ? bytes ^ move.course->hash : bytes);
    if (move.decided || move.outcomes || move.subject) {
        /* A party that gives up goes back to where it came in. */
        hash = mix(mix(hash, spot_of(((const World *)worker->line.worlds->pdata[0])->player.entrance)),
                   (uint64_t)move.outcomes << 32U | (uint64_t)move.subject << 8U | move.decided);
    }
    return hash;
}

static MoveResult cached_result(Worker *worker, FloodNode node, PlayerMove move) {
    if (move.kind == MOVE_PRESS) {
        return play_and_record(worker, node, move).result;
    }
    uint64_t move_hash = hash_move(worker, node, move);
    const MoveResult *known = cache_find(worker->shared->cache, move_hash, &worker->line, node.slice, &worker->cursor);
    known = known ? known : cache_find(&worker->own_cache, move_hash, &worker->line, node.slice, &worker->own_cursor);
    /* The first fall in each state is played, to see where falls lead. */
    if (known && (!known->fell || worker->fall_result.fell)) {
        return *known;
    }
    CacheEntry entry = play_and_record(worker, node, move);
    entry.move_hash = move_hash;
    cache_add(&worker->own_cache, &entry);
    g_array_append_val(worker->new_entries, entry);
    return entry.result;
}

MoveResult attempt(Worker *worker, FloodNode node, PlayerMove move) {
    const Rules *rules = &worker->shared->rules;
    MoveResult result = cached_result(worker, node, move);
    if (result.fell) {
        result.to = worker->fall_result.to;
        result.ground = worker->fall_result.ground;
    }
    /* In such a zone the respawn point would have followed the leader to this spot, so a fall leads nowhere new. */
    if (result.respawned && !result.effect && !rules->exact_respawn) {
        const World *world = timeline_world(&worker->line, node.slice);
        int32_t zone = probe_respawn_zone(rules->game, world, spot_pos(node.spot));
        result.lost |= zone != NONE;
        if (zone != NONE && probe_respawn_zone(rules->game, world, world->player.respawn) != zone) {
            assume(rules, ASSUME_RESPAWN_FOLLOWS);
        }
    }
    return result;
}

/* A push is cached under a hash of its own. Its `effect` is what it adds to the sum in the state's key, its `ground` is
 * the object, and `to` is where that comes to rest. */
static uint64_t hash_push(const Worker *worker, const Transition *effect) {
    return mix(hash_move(worker, *AT(worker->nodes, FloodNode, effect->from), effect->move), 1);
}

/* The one loose object that has moved, if nothing else that is solid has changed. Otherwise NONE. */
static int32_t only_pushed(const Worker *worker, const World *idle, const World *world) {
    const Game *game = worker->shared->rules.game;
    int32_t pushed = NONE;
    for (int32_t i = 0; i < (int32_t)worker->changes->len; i++) {
        const ObjectDef *def = object_def(game, world, i);
        if (AT(worker->changes, Change, i)->lasts &&
            (object_read(idle, def)->solid || object_read(world, def)->solid)) {
            if (pushed != NONE || !(def_type(game, def)->traits & TRAIT_LOOSE)) {
                return NONE;
            }
            pushed = i;
        }
    }
    return pushed;
}

static void remember_push(Worker *worker, const Transition *effect, const Pilot *pilot, Box affected) {
    const Game *game = worker->shared->rules.game;
    const World *idle = timeline_world(&worker->line, 0);
    Timeline *after = &worker->after;
    if (after->activity != ACTIVITY_STATIC || pilot->scripted || pilot->touched || pilot->shattered ||
        effect->move.kind == MOVE_PRESS || pilot->world->visits != idle->visits ||
        pilot_spot(pilot) != effect->result.to || timeline_globals(after, 0) != timeline_globals(&worker->line, 0) ||
        after->floes != worker->line.floes) {
        return;
    }
    int32_t pushed = only_pushed(worker, idle, pilot->world);
    if (pushed == NONE) {
        return;
    }
    /* What it sets off may also depend on what else is there, as with a plate that two rocks are on. */
    Box near = box_union(box_grow(pilot->bounds, game->tuning.member_radius + MARGIN), box_grow(affected, 2 * MARGIN));
    Box all = near;
    for (int32_t i = 0; i < (int32_t)worker->changes->len; i++) {
        const ObjectDef *def = object_def(game, idle, i);
        all = def->mentioned && box_overlaps(near, object_box(idle, def)) ? box_union(all, object_box(idle, def)) : all;
    }
    CacheEntry entry = {.move_hash = hash_push(worker, effect),
                        .depends = {.area = rounded(all), .script = true},
                        .result = {.to = spot_of(object_read(pilot->world, object_def(game, idle, pushed))->body.pos),
                                   .effect = after->key_without_floes - worker->line.key_without_floes,
                                   .ground = pushed}};
    entry.context = context_hash(&worker->line, entry.depends, 0);
    g_array_append_val(worker->new_entries, entry);
}

bool recall_push(Worker *worker, const Transition *effect, uint64_t *change, Box *rest) {
    const MoveResult *push = is_dynamic(worker) ? NULL
                                                : cache_find(worker->shared->cache, hash_push(worker, effect),
                                                             &worker->line, 0, &worker->cursor);
    if (push) {
        *change = push->effect;
        *rest = box_at(spot_pos(push->to),
                       object_def(worker->shared->rules.game, timeline_world(&worker->line, 0), push->ground)->size);
    }
    return push != NULL;
}

Pilot play_effect(Worker *worker, const Transition *effect) {
    FloodNode node = *AT(worker->nodes, FloodNode, effect->from);
    ChangeWatch watch = {worker, node.slice, EMPTY_BOX};
    g_array_set_size(g_array_set_size(worker->changes, 0), worker->line.changes->len);
    Pilot pilot = play(worker, node, effect->move, is_dynamic(worker) ? NULL : &watch);
    pilot.forks.in_event = false;
    pilot_settle(&pilot);
    forks_pass_over(&pilot);
    stats_add(&worker->stats, &pilot);
    if (!pilot.reached && !pilot.lost) {
        timeline_start(&worker->after, pilot.world);
        if (pilot.on_slice) {
            note_changes(&pilot, &watch);
            remember_push(worker, effect, &pilot, watch.affected);
        }
    }
    pilot.on_slice = NULL;
    pilot.context = NULL;
    return pilot;
}
