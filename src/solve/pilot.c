/* One tick at a time: steering, waiting, and noticing what happens. */
#include "solve/pilot_parts.h"
#include "solve/target.h"

#include "base/bits.h"
#include "solve/map.h"

enum {
    PATIENCE_TICKS = 900, /* for the leader to land, and for objects to stop */
    EVENT_TICKS = 72000,  /* for an event to end */
    READING_TICKS = 45,   /* that a route leaves each line up for */
    BOUNCES = 3,
};

#define NEAR_ENOUGH 0.04F

Pilot pilot_new(const Rules *rules, World *world, Events *events) {
    Vec3 pos = world->player.body.pos;
    return (Pilot){.rules = rules, .world = world, .events = events, .bounds = {pos, pos}};
}

static bool has_control(const World *world) {
    return world_mode(world) == MODE_FIELD;
}

bool is_hung(const Game *game, const World *world) {
    return !has_control(world) && !world->ended && !probe_at_menu(game, world);
}

/* Whether something other than its own feet may be moving the leader. */
static bool is_carried(const Pilot *pilot) {
    const Game *game = pilot->rules->game;
    int32_t ground = pilot->world->player.body.ground;
    return pilot->events->touched || (ground != NONE && bit_get(probe_awake(game, pilot->world), ground));
}

static void note_error(const Rules *rules, const Event *event) {
    if (!rules->error || g_atomic_pointer_get(rules->error)) {
        return;
    }
    ScriptError *error = g_new(ScriptError, 1);
    if (!g_atomic_pointer_compare_and_exchange(rules->error, NULL, error)) {
        g_free(error);
        return;
    }
    /* Nothing reads it until the threads have ended. */
    const ScriptPlace *place = event->place;
    *error = (ScriptError){g_strdup(event->text), g_strdup(place->file), g_strdup(place->traceback), place->line};
}

static void note_sights(const Rules *rules, const World *world, const Events *events) {
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == EVENT_SAY && (uint32_t)event->value < rules->game->lines.count) {
            g_atomic_int_set(&rules->sights->lines[event->value], true);
        }
    }
    for (int32_t i = 0; i < (int32_t)rules->game->items.count; i++) {
        if (world_item_count(rules->game, world, i) > 0 && !g_atomic_int_get(&rules->sights->items[i])) {
            g_atomic_int_set(&rules->sights->items[i], true);
        }
    }
}

static void notice(Pilot *pilot) {
    const Rules *rules = pilot->rules;
    const Events *events = pilot->events;
    const World *world = pilot->world;
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        pilot->interrupted |= event->kind == EVENT_RESPAWN;
        pilot->touched |= event->kind == EVENT_RESPAWN;
        if (event->kind == EVENT_RESPAWN && !pilot->respawned && !pilot->forks.gave_up) {
            pilot->respawned = true;
            pilot->fall = box_union(pilot->bounds, events->struck);
            pilot->sent = world->player.respawn;
        }
        pilot->scripted |= event->kind == EVENT_INTERACT;
        pilot->shattered |= event->kind == EVENT_SHATTER;
        if (event->kind == EVENT_FAULT && event->place) {
            note_error(rules, event);
        }
    }
    if (rules->sights) {
        note_sights(rules, world, events);
    }
    if (rules->entered && !g_atomic_int_get(&rules->entered[world->room])) {
        g_atomic_int_set(&rules->entered[world->room], true);
    }
    pilot->reached |= target_reached(rules->game, rules->home, rules->target, world, events);
    pilot->scripted |= events->scripted;
    if (events->unforeseen) {
        assume(rules, ASSUME_SCRIPTS);
    }
    pilot->interrupted |= !has_control(world) || pilot->reached;
    pilot->touched |= events->touched;
    pilot->carried = is_carried(pilot);
    pilot->bounds =
        box_union(box_union(pilot->bounds, events->struck), (Box){world->player.body.pos, world->player.body.pos});
}

void pilot_tick(Pilot *pilot, uint32_t keys, Stick stick) {
    World *world = pilot->world;
    TfInput input = {.keyboard = keys | (probe_is_holding(world) && !pilot->letting_go ? TF_BIT(TF_ABILITY) : 0),
                     .stick_x = stick.x,
                     .stick_y = stick.y,
                     .settings = {.commands = TF_COMMANDS_AUTO,
                                  .battles = TF_BATTLES_WON,
                                  .enemies = pilot->enemies_roam ? TF_ENEMIES_ROAM : TF_ENEMIES_STILL}};
    forks_step(pilot, &input);
    pilot->ticks++;
    notice(pilot);
    if (pilot->route) {
        inputs_append(pilot->route->inputs, &input, 1);
        if (world->room == pilot->rules->home) {
            g_array_append_val(pilot->route->trail, world->player.body.pos);
        }
    }
    if (has_control(world) && ++pilot->field_ticks % pilot->rules->slice_ticks == 0 && pilot->on_slice) {
        pilot->on_slice(pilot, pilot->context);
    }
}

static Stick on_screen(const World *world, Vec3 way) {
    /* Directions that are held keep their course when the camera turns, so let go of them for a tick. */
    if (probe_steering_is_stale(world)) {
        return (Stick){0};
    }
    Vec3 forward = yaw_direction(world->view.yaw);
    return (Stick){vdot(way, vright(forward)), vdot(way, forward)};
}

Stick stick_along(const World *world, Vec3 way) {
    Stick stick = on_screen(world, way);
    float most = maxf(maxf(fabsf(stick.x), fabsf(stick.y)), 1e-9F);
    stick = (Stick){stick.x / most, stick.y / most};
    return (Stick){fabsf(stick.x) < STICK_DEAD_ZONE ? 0 : stick.x, fabsf(stick.y) < STICK_DEAD_ZONE ? 0 : stick.y};
}

static float stride(const Pilot *pilot) {
    return probe_stride(pilot->rules->game, pilot->world);
}

/* A tilt inside the dead zone would do nothing. To be exact, it overshoots instead and comes back in the next tick. */
static float out_of_dead_zone(float tilt, bool exactly) {
    if (fabsf(tilt) >= STICK_DEAD_ZONE) {
        return tilt;
    }
    return exactly && fabsf(tilt) > 0.005F ? tilt + copysignf(1.5F * STICK_DEAD_ZONE, tilt) : 0;
}

Stick stick_towards(const Pilot *pilot, Vec3 left, bool exactly) {
    if (vlength(left) > stride(pilot)) {
        return stick_along(pilot->world, left);
    }
    Stick stick = on_screen(pilot->world, vscale(left, 1 / stride(pilot)));
    return (Stick){out_of_dead_zone(stick.x, exactly), out_of_dead_zone(stick.y, exactly)};
}

static void approach(Pilot *pilot, Vec3 point, uint32_t keys, float within) {
    const World *world = pilot->world;
    float best = INFINITY;
    float highest = -INFINITY;
    for (int stalled = 0; !pilot->interrupted;) {
        Vec3 pos = world->player.body.pos;
        float distance = vlength(vflat(vsub(point, pos)));
        stalled = distance < best - 0.05F * stride(pilot) || pos.y > highest + 0.005F ? 0 : stalled + 1;
        best = minf(best, distance);
        highest = maxf(highest, pos.y);
        if (distance <= within || stalled > (within < NEAR_ENOUGH ? 2 : 1) || (keys && !leader_is(world, IS_FLYING))) {
            pilot->arrived = distance <= stride(pilot);
            pilot->blocked = !pilot->arrived && stalled;
            return;
        }
        pilot_tick(pilot, keys, stick_towards(pilot, vflat(vsub(point, pos)), within < NEAR_ENOUGH));
    }
}

void pilot_approach(Pilot *pilot, Vec3 point, uint32_t keys) {
    approach(pilot, point, keys, NEAR_ENOUGH);
}

void pilot_centre(Pilot *pilot, Vec3 point) {
    pilot->interrupted = pilot->reached;
    approach(pilot, point, 0, 0.001F);
}

void pilot_land(Pilot *pilot, Vec3 point) {
    const Player *player = &pilot->world->player;
    int bounces = 0;
    for (int tick = 0; !player->body.grounded && !pilot->interrupted; tick++) {
        Vec3 left = vflat(vsub(point, player->body.pos));
        float rise = player->body.rise;
        pilot_tick(pilot, 0, stick_towards(pilot, left, false));
        Vec3 still = vflat(vsub(point, player->body.pos));
        /* A wind may carry it past. */
        pilot->arrived |= vlength(left) <= stride(pilot) || vdot(left, still) < 0;
        pilot->blocked = !pilot->arrived && vlength(left) - vlength(still) < 0.8F * stride(pilot);
        if ((pilot->arrived || pilot->blocked) && player->body.rise > maxf(rise, 0)) {
            bounces++;
        }
        pilot->lost = bounces > BOUNCES || tick > PATIENCE_TICKS;
        pilot->interrupted |= pilot->lost;
    }
}

void pilot_finish(Pilot *pilot) {
    const World *world = pilot->world;
    uint32_t field_from = pilot->field_ticks;
    int bounces = 0;
    for (int tick = 0; !pilot->reached && !pilot->lost && !pilot->hung && !probe_is_ready(pilot->rules->game, world);
         tick++) {
        bool jump_down = world->input.held & TF_BIT(TF_JUMP);
        if (world->ended || stops_here(pilot->rules, world) ||
            (probe_at_menu(pilot->rules->game, world) && !(world->input.held & INPUT_BITS))) {
            return;
        }
        const Dialogue *dialogue = &world->script.dialogue;
        bool read = dialogue->thread != NONE && !probe_at_menu(pilot->rules->game, world) &&
                    (!pilot->route || dialogue->age >= READING_TICKS);
        float rise = world->player.body.rise;
        pilot_tick(pilot, read && !jump_down ? TF_BIT(TF_JUMP) : 0, (Stick){0});
        if (has_control(world) && world->player.body.rise > maxf(rise, 0)) {
            bounces++;
        }
        pilot->lost = bounces > BOUNCES || pilot->field_ticks - field_from > PATIENCE_TICKS;
        pilot->hung = tick > EVENT_TICKS && is_hung(pilot->rules->game, world);
    }
}

static void pass_time(Pilot *pilot, uint32_t field_ticks, const Vec3 *point) {
    uint32_t until = pilot->field_ticks + field_ticks;
    while (pilot->field_ticks < until && !pilot->reached && !pilot->lost && has_control(pilot->world)) {
        Vec3 left = point ? vflat(vsub(*point, pilot->world->player.body.pos)) : vec3(0, 0, 0);
        pilot_tick(pilot, 0, stick_towards(pilot, left, false));
        if (!has_control(pilot->world) || (point && !pilot->world->player.body.grounded)) {
            point = NULL;
            pilot_finish(pilot);
        }
    }
}

void pilot_wait(Pilot *pilot, uint32_t field_ticks) {
    pass_time(pilot, field_ticks, NULL);
}

void pilot_stay(Pilot *pilot, uint32_t field_ticks) {
    Vec3 point = nearest_grid_point(pilot->world->player.body.pos, pilot->rules->resolution);
    pass_time(pilot, field_ticks, pilot->carried ? &point : NULL);
}

Spot pilot_spot(const Pilot *pilot) {
    Vec3 pos = pilot->world->player.body.pos;
    return spot_of(pilot->carried ? nearest_grid_point(pos, pilot->rules->resolution) : pos);
}

void pilot_switch(Pilot *pilot, int32_t times) {
    for (int32_t i = 0; i < times && !pilot->interrupted; i++) {
        pilot_tick(pilot, TF_BIT(TF_SWITCH), (Stick){0});
        pilot_tick(pilot, 0, (Stick){0});
        pilot_finish(pilot);
    }
}

/* A hash of the positions of the loose objects that are moving by themselves, or 0 if there are none. */
static uint64_t loose_places(const Game *game, const World *world) {
    const uint32_t *awake = probe_awake(game, world);
    uint64_t hash = 0;
    EACH_BIT (index, awake, world_room(game, world)->objects.count) {
        const ObjectDef *def = object_def(game, world, index);
        const Body *body = &object_read(world, def)->body;
        if (def_type(game, def)->traits & TRAIT_LOOSE && (body->ground == NONE || !bit_get(awake, body->ground))) {
            for (int axis = 0; axis < 3; axis++) {
                hash = mix(hash, (uint64_t)(int64_t)(body->pos.axis[axis] * 4096));
            }
        }
    }
    return hash;
}

void pilot_settle(Pilot *pilot) {
    uint64_t before = 0;
    for (int tick = 0; tick < PATIENCE_TICKS; tick++) {
        pilot_finish(pilot);
        uint64_t now = loose_places(pilot->rules->game, pilot->world);
        if (now == 0 || now == before || pilot->reached || pilot->lost || !has_control(pilot->world)) {
            return;
        }
        before = now;
        pilot_tick(pilot, 0, (Stick){0});
    }
}
