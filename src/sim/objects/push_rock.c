#include "sim/objects/push_rock.h"

#include "sim/bodies.h"
#include "sim/objects/mechanisms.h"

#define JET_SPEED 5.0F /* units/s, at which a geyser lifts a cube */
#define JET_STILL 0.0005F

static const char *const MODES[] = {"rock", "ice_x", "ice_z", "ice", "rock_x", "rock_z", NULL};

static const Field PROPS[] = {
    {PROP(PushRock, mode, CHOICE), SAVED, .choices = MODES, .initial = "rock",
     .doc = "A `rock` is launched at any angle, and a cube of `ice` slides along x or z. The others keep to one axis."},
    {PROP(PushRock, launch, FLOAT), .initial = "10", .max = 1000, .unit = "units/s", .doc = "A rock's upward speed."},
    {PROP(PushRock, push, FLOAT), .initial = "6", .max = 10000, .unit = "units/s", .doc = "Its horizontal speed."},
    {PROP(PushRock, keep_height, BOOL),
     .doc = "A cube slides even when struck in mid-air, and does not fall while it slides."},
    {PROP(PushRock, tumble, BOOL), .doc = "It is drawn turning as it flies. Its box stays upright."},
    {PROP(PushRock, full_arc, BOOL),
     .doc = "A rock keeps its horizontal speed until it lands, not just to the top of its arc."},
    {PROP(PushRock, stop_at_edges, BOOL), .initial = "true", .doc = "A cube stops when it feels nothing ahead."},
    {PROP(PushRock, stop_at_steps, BOOL),
     .doc = "A sliding cube stops at any step up, so a kerb that the party walks over keeps it in."},
    {PROP(PushRock, hops_off_ice, BOOL), .doc = "A cube that is struck off ice is launched, instead of staying put."},
};

static const Field STATE_FIELDS[] = {
    {STATE(PushRockState, direction, VEC3, PUZZLE), SAVED},
    {STATE(PushRockState, sliding, BOOL, PUZZLE), SAVED},
    {STATE(PushRockState, flight, INT, TIMER), SAVED},
    {STATE(PushRockState, melt, INT, TIMER), SAVED},
};

static bool slides_when_struck(const PushRock *rock, const Object *is) {
    return push_rock_is_cube(rock) && (is->body.grounded || rock->keep_height);
}

/* Away from the striker, or as near to that as it can go. `along` settles what the two positions leave open. */
static Vec3 aim(const PushRock *rock, const Object *is, Vec3 striker, Vec3 along) {
    Vec3 away = vunit(vflat(vsub(is->body.pos, striker)), along);
    bool in_x = fabsf(away.x) == fabsf(away.z) ? fabsf(along.x) >= fabsf(along.z) : fabsf(away.x) > fabsf(away.z);
    if (rock->mode != ROCK_PLAIN && rock->mode != ROCK_ICE) {
        in_x = rock->mode == ROCK_ICE_X || rock->mode == ROCK_PLAIN_X;
    } else if (!slides_when_struck(rock, is)) {
        return away;
    }
    int axis = in_x ? 0 : 2;
    Vec3 direction = {0};
    direction.axis[axis] = (away.axis[axis] != 0 ? away.axis[axis] : along.axis[axis]) < 0 ? -1 : 1;
    return direction;
}

static bool on_ice(Sim *sim, Obj obj) {
    return sim->room->ice || trait_at(sim, TRAIT_ICE, box_middle(obj_box(obj)));
}

static bool strike(Sim *sim, Obj obj, const Strike *hit) {
    const PushRock *rock = obj.props;
    PushRockState *state = obj.state;
    object_emit(sim, obj, EVENT_STRUCK);
    object_wake(sim, obj.index);
    *state = (PushRockState){0};
    Vec3 direction = aim(rock, obj.is, (hit->by ? &hit->by->is->body : &sim->world->player.body)->pos, hit->along);
    if (!slides_when_struck(rock, obj.is) || (rock->hops_off_ice && !on_ice(sim, obj))) {
        *state = (PushRockState){.direction = direction, .flight = 1};
        body_launch(&obj.is->body, rock->launch);
    } else if (on_ice(sim, obj) && rock->push > 0) {
        *state = (PushRockState){.direction = direction, .sliding = true};
    }
    object_set_active(sim, obj, state->sliding || !obj.is->body.grounded);
    return true;
}

void push_rock_shatter(Sim *sim, Obj obj) {
    object_emit(sim, obj, EVENT_SHATTER);
    *(PushRockState *)obj.state = (PushRockState){0};
    object_set_active(sim, obj, false);
    object_set_gone(sim, obj, true);
    if (obj.def->owner != NONE) {
        object_wake(sim, obj.def->owner);
        return;
    }
    object_teleport(sim, obj, obj.def->at);
    object_set_gone(sim, obj, false);
}

bool push_rock_bring(Sim *sim, Obj obj, Vec3 pos) {
    const Player *player = &sim->world->player;
    Vec3 size = obj.def->size;
    Vec3 away = vunit(vflat(vsub(pos, player->body.pos)), player->heading);
    for (int quarter = 0; quarter <= 4; quarter++) {
        Vec3 at = vmad(pos, away, size.x * (float)quarter / 4);
        /* Its feet may be in a slope, which settling mends. */
        float feet = minf(sim->tuning->step_height, size.y / 2);
        Form upper = box_form(vsub(size, vec3(0.01F, feet, 0.01F)));
        if (!solid_within(sim, upper, vraise(at, feet - 0.005F), obj.index) &&
            !body_within(sim, box_at(at, size), obj.index)) {
            object_set_gone(sim, obj, true);
            *(PushRockState *)obj.state = (PushRockState){0};
            object_teleport(sim, obj, at);
            object_set_gone(sim, obj, false);
            return true;
        }
    }
    return false;
}

static void stop(PushRockState *state) {
    state->direction = vec3(0, 0, 0);
    state->sliding = false;
}

static bool feels_something_ahead(Sim *sim, Obj obj, Vec3 direction) {
    const Tuning *tuning = sim->tuning;
    Vec3 base =
        vraise(vmad(obj.is->body.pos, direction, tuning->probe_ahead), tuning->probe_height - tuning->probe_radius);
    return solid_within(sim, capsule_form(tuning->probe_radius, 2 * tuning->probe_radius), base, obj.index);
}

static Move plan(Sim *sim, Obj obj, bool ice) {
    const PushRock *rock = obj.props;
    PushRockState *state = obj.state;
    Move move = falling(sim);
    float part = 1; /* of this tick, for which it keeps its horizontal speed */
    if (state->sliding) {
        part = ice && (!rock->stop_at_edges || feels_something_ahead(sim, obj, state->direction)) ? 1 : 0;
    } else if (state->flight > sim->tuning->arc_ticks) {
        part = 0;
    } else if (!rock->full_arc) {
        part = clampf(obj.is->body.rise / (move.gravity * TICK_SECONDS), 0, 1);
    }
    if (part == 0) {
        stop(state);
    }
    move.walk = vscale(state->direction, rock->push * TICK_SECONDS * part);
    move.no_slide = state->sliding;
    move.no_step = state->sliding && rock->stop_at_steps;
    move.hover = state->sliding && rock->keep_height;
    return move;
}

static void travel(Sim *sim, Obj obj, bool ice) {
    PushRockState *state = obj.state;
    Move move = plan(sim, obj, ice);
    Moved moved = object_move(sim, obj, &move);
    if (state->sliding && moved.blocked) {
        stop(state);
    }
    if (move.hover) {
        /* Where there is ground under it, it never left it. */
        object_settle(sim, obj);
    }
    if (moved.landed) {
        if (state->flight == 0 || state->flight > sim->tuning->thud_delay) {
            object_emit(sim, obj, EVENT_THUD);
        }
        state->direction = state->sliding ? state->direction : vec3(0, 0, 0);
        state->flight = 0;
    }
    if (state->flight > 0 && state->flight < INT32_MAX) {
        state->flight++;
    }
}

/* A geyser takes a cube that is not on its way up from a strike. Returns whether one has it, and sets whether it moved.
 */
static bool ride_jet(Sim *sim, Obj obj, bool *moved) {
    PushRockState *state = obj.state;
    Vec3 from = obj.is->body.pos;
    Vec3 top;
    if ((state->flight > 0 && obj.is->body.rise > 0) || !geyser_lifts(sim, from, &top)) {
        return false;
    }
    *state = (PushRockState){.melt = state->melt};
    Vec3 way = vsub(top, from);
    if (vlength(way) > JET_STILL) {
        way = vscale(way, minf(JET_SPEED * TICK_SECONDS / vlength(way), 1));
        object_move(sim, obj, &(Move){.walk = vflat(way), .hover = true, .climb = way.y, .no_slide = true});
    }
    obj.is->body.rise = 0;
    *moved = vdistance(obj.is->body.pos, from) > JET_STILL;
    return true;
}

static bool update(Sim *sim, Obj obj) {
    PushRockState *state = obj.state;
    if (!obj.is->present || obj.is->trapped) {
        return false;
    }
    bool cube = push_rock_is_cube(obj.props);
    bool ice = !cube || on_ice(sim, obj);
    if (!ice && world_mode(sim->world) == MODE_FIELD) {
        state->melt++;
    }
    Box from = obj_box(obj);
    bool lifted = false;
    bool in_jet = cube && ride_jet(sim, obj, &lifted);
    if (!in_jet) {
        travel(sim, obj, ice);
    }

    const Body *body = &obj.is->body;
    /* One that begins inside a limit would otherwise shatter for ever. */
    bool left_home = !vzero(vflat(vsub(body->pos, obj.def->at)));
    bool at_limit = cube && left_home && trait_within(sim, TRAIT_ROCK_LIMIT, box_union(from, obj_box(obj)));
    if (at_limit || state->melt > sim->tuning->melt_ticks || body->pos.y < sim->room->fall_limit) {
        push_rock_shatter(sim, obj);
        return true;
    }
    object_set_active(sim, obj, in_jet ? lifted : state->sliding || !body->grounded);
    return obj.is->active || (body->restless && !in_jet) || !ice;
}

/* The ice under a resting cube may have gone, or a limit appeared. */
static void sense(Sim *sim, Obj obj) {
    if (push_rock_is_cube(obj.props)) {
        object_wake(sim, obj.index);
    }
}

bool push_rock_arrow(const Game *game, const World *world, const ObjectDef *def, Vec3 *direction) {
    const Object *is = object_read(world, def);
    *direction = aim(GAME_AT(game, PushRock, def->props), is, world->player.body.pos, world->player.heading);
    return is->present && !is->active && !is->trapped && world_mode(world) == MODE_FIELD &&
           tap_tags(game, leader_abilities(game, world)) & object_tags(game, def) &&
           vdistance(is->body.pos, world->player.body.pos) < game->tuning.hint_distance;
}

bool push_rock_shaking(const Game *game, const World *world, const ObjectDef *def) {
    const PushRockState *state = object_read_state(world, def);
    if (state->melt == 0 || state->melt <= game->tuning.melt_ticks - game->tuning.melt_shake_ticks) {
        return false;
    }
    Vec3 middle = box_middle(object_box(world, def));
    IdList near;
    objects_near(game, world, (Box){middle, middle}, &near);
    return !any_has_trait(game, world, &near, TRAIT_ICE);
}

/* It stays where it is, but may not be able to go on as it was going. */
static bool resume(const Sim *sim, Obj obj, const void *was) {
    (void)sim;
    if (((const PushRock *)was)->mode != ((const PushRock *)obj.props)->mode) {
        *(PushRockState *)obj.state = (PushRockState){0};
    }
    return true;
}

const ObjectType PUSH_ROCK = {
    .name = "push_rock",
    .doc = "A solid rock that the horn launches, or an ice cube that it sends sliding.",
    .active = "it is moving",
    .size = {{2, 2, 2}},
    .traits = TRAIT_SOLID | TRAIT_MOVES | TRAIT_LOOSE | TRAIT_HEAVY | TRAIT_HORNABLE,
    .tags = TAG_HORN,
    .props = {RECORD(PushRock, PROPS)},
    .state = {RECORD(PushRockState, STATE_FIELDS)},
    .update = update,
    .sense = sense,
    .strike = strike,
    .resume = resume,
};
