/* The inputs that make up each kind of move. */
#include "solve/pilot_parts.h"

#include "base/bits.h"
#include "solve/choices/choices.h"
#include "solve/steering/air_strikes.h"
#include "solve/steering/course.h"
#include "solve/steering/lure.h"

/* The grid's points are the middles of whole squares, where a member touches a wall on a whole number. They are a
 * little off, so that no horn grazes a corner exactly and no cube is exactly on a diagonal. */
static const Vec3 GRID_ORIGIN = {{0.47F, 0, 0.483F}};

enum { SPOT_BITS = 21, SPOT_ZERO = 1 << (SPOT_BITS - 1), SPOTS_IN_A_UNIT = 8 };

/* In ticks. They keep a move finite whatever an ability does. */
enum { LONGEST_AIM = 300, LONGEST_WATCH = 900, LONGEST_WINDUP = 36000 };

#define ABILITY TF_BIT(TF_ABILITY)
#define JUMP TF_BIT(TF_JUMP)
#define CENTRED ((Stick){0})

Spot spot_of(Vec3 pos) {
    Spot spot = 0;
    for (int axis = 0; axis < 3; axis++) {
        float steps = floorf((pos.axis[axis] - GRID_ORIGIN.axis[axis]) * SPOTS_IN_A_UNIT + 0.5F);
        spot = spot << (unsigned)SPOT_BITS | (uint64_t)((int32_t)clampf(steps, -SPOT_ZERO, SPOT_ZERO - 1) + SPOT_ZERO);
    }
    return spot;
}

Vec3 spot_pos(Spot spot) {
    Vec3 pos;
    for (int axis = 2; axis >= 0; axis--, spot >>= (unsigned)SPOT_BITS) {
        pos.axis[axis] = (float)((int32_t)(spot % (1U << (unsigned)SPOT_BITS)) - SPOT_ZERO) / SPOTS_IN_A_UNIT +
                         GRID_ORIGIN.axis[axis];
    }
    return pos;
}

Vec3 nearest_grid_point(Vec3 pos, float resolution) {
    for (int axis = 0; axis < 3; axis += 2) {
        float origin = GRID_ORIGIN.axis[axis];
        pos.axis[axis] = floorf((pos.axis[axis] - origin) / resolution + 0.5F) * resolution + origin;
    }
    return pos;
}

bool spot_on_grid(Spot spot, float resolution) {
    return spot_of(nearest_grid_point(spot_pos(spot), resolution)) == spot;
}

Vec3 direction_of(int direction) {
    static const float SINES[DIRECTIONS] = {
        0, 0.38268343F,  0.70710678F,  0.92387953F,  1,  0.92387953F,  0.70710678F,  0.38268343F,
        0, -0.38268343F, -0.70710678F, -0.92387953F, -1, -0.92387953F, -0.70710678F, -0.38268343F};
    return direction == NO_DIRECTION ? vec3(0, 0, 0)
                                     : vec3(SINES[direction], 0, SINES[(direction + DIRECTIONS / 4) % DIRECTIONS]);
}

/* A partner's ability is used from behind those who have none with its gesture. Returns how many they are. */
static int32_t places_skipped(const Game *game, const World *world, int32_t ability, int32_t place) {
    const AbilityType *type = ability_type(game, ability);
    uint32_t rivals = place && type->partner && !type->prerequisite ? abilities_with_gesture(game, type->gesture) : 0;
    int32_t skipped = 0;
    while (rivals && skipped < place &&
           !(member_abilities(game, world, world->party.order[place - skipped - 1]) & rivals)) {
        skipped++;
    }
    return skipped;
}

int32_t switches_for(const Rules *rules, const World *world, int32_t ability) {
    if (ability == NONE) {
        return 0;
    }
    uint32_t needed = rules->abilities->needs[ability];
    for (int32_t place = 0; place < world->party.count; place++) {
        if ((member_abilities(rules->game, world, world->party.order[place]) & needed) == needed) {
            return place - places_skipped(rules->game, world, ability, place);
        }
    }
    return NONE;
}

/* The stick is tilted as the input is let go, because that turns the leader without moving it. */
static void tap(Pilot *pilot, Vec3 way) {
    pilot_tick(pilot, ABILITY, CENTRED);
    pilot_tick(pilot, 0, stick_along(pilot->world, way));
}

/* Makes a gesture that begins with a tap. */
static void tap_ability(Pilot *pilot, const AbilityType *type, Vec3 way) {
    tap(pilot, way);
    if (type->gesture == GESTURE_SECOND_PRESS) {
        pilot_tick(pilot, ABILITY, CENTRED);
    } else if (type->gesture == GESTURE_TAP_AND_HOLD) {
        for (int tick = 0; tick < LONGEST_WINDUP && !pilot->interrupted && probe_action_is_pending(pilot->world);
             tick++) {
            pilot_tick(pilot, ABILITY, CENTRED);
        }
        pilot_wait(pilot, 2);
    }
}

/* Waits out the wind-up, dashes for `ticks` and until it is on the ground, and then stops with the jump input. */
static void dash(Pilot *pilot, const AbilityType *type, Vec3 way, int ticks) {
    const World *world = pilot->world;
    tap_ability(pilot, type, way);
    while (leader_is(world, IS_ACTION) && !pilot->interrupted) {
        pilot_tick(pilot, 0, CENTRED);
    }
    for (; leader_is(world, IS_DASHING) && !pilot->interrupted && (ticks > 0 || !world->player.body.grounded);
         ticks--) {
        pilot_tick(pilot, 0, CENTRED);
    }
    pilot->arrived = leader_is(world, IS_DASHING);
    if (pilot->arrived) {
        pilot_tick(pilot, JUMP, CENTRED);
    }
}

/* Whether the leader stands in the first part of a hold in which it can then move. */
static bool is_winding_up(const Pilot *pilot) {
    const Game *game = pilot->rules->game;
    return leader_is(pilot->world, IS_HOLD) && leader_state(game, pilot->world)->stands &&
           !ability_stands(ability_in_use(game, pilot->world));
}

/* Holds until the ability begins, and turns along `way` as it does. It jumps `jump_before` ticks before that, unless
 * that is 0. */
static void begin_hold(Pilot *pilot, int32_t jump_before, Vec3 way) {
    for (int32_t left = pilot->rules->game->tuning.hold_ticks; left > 0 && !pilot->interrupted; left--) {
        pilot_tick(pilot, ABILITY | (left == jump_before ? JUMP : 0),
                   left == 1 ? stick_along(pilot->world, way) : CENTRED);
    }
}

/* Begins a hold in which the leader is to move, and waits until it can. */
static void hold(Pilot *pilot, int32_t jump_before, Vec3 way) {
    begin_hold(pilot, jump_before, way);
    for (int tick = 0; tick < LONGEST_WINDUP && is_winding_up(pilot) && !pilot->interrupted; tick++) {
        pilot_tick(pilot, ABILITY, CENTRED);
    }
}

void pilot_let_go(Pilot *pilot) {
    pilot->letting_go = true;
    for (int tick = 0; tick < LONGEST_AIM && !pilot->reached && (tick == 0 || leader_is(pilot->world, IS_HOLD));
         tick++) {
        pilot_tick(pilot, 0, CENTRED);
    }
    pilot->letting_go = false;
}

/* Counts what scripts have spawned and is still at work, such as a lit bomb, unless the party could make use of it. */
static int count_passing(const Game *game, const World *world) {
    int count = 0;
    EACH_BIT (index, probe_awake(game, world), world_room(game, world)->objects.count) {
        const ObjectDef *def = object_def(game, world, index);
        const ObjectType *type = def_type(game, def);
        const Object *is = object_read(world, def);
        count += def->owner == index && is->present && !is->solid && !type->touch && !(type->traits & TRAIT_HEAVY);
    }
    return count;
}

/* What a tap leaves behind is watched until it has gone. Otherwise each place to leave it in would be a state. */
static void tap_and_watch(Pilot *pilot, PlayerMove move, Vec3 way) {
    const Game *game = pilot->rules->game;
    bool watches = pilot->rules->abilities->own & ABILITY_BIT(move.ability) && move.amount != TAP_AND_GO;
    int before = watches ? count_passing(game, pilot->world) : 0;
    tap_ability(pilot, ability_type(game, move.ability), way);
    for (int tick = 0; move.amount == TAP_AND_WALK && tick < LONGEST_AIM && !pilot->interrupted &&
                       (ability_in_use(game, pilot->world) || !pilot->world->player.body.grounded);
         tick++) {
        pilot_tick(pilot, 0, stick_along(pilot->world, way));
    }
    if (watches) {
        pilot_finish(pilot);
    }
    for (int tick = 0; watches && tick < LONGEST_WATCH && !pilot->reached && !pilot->lost &&
                       world_mode(pilot->world) == MODE_FIELD && count_passing(game, pilot->world) > before;
         tick++) {
        pilot->left_behind = true;
        pilot_wait(pilot, 1);
    }
}

/* No row says when a hold strikes, so it is held until an object reacts. */
static void aimed_hold(Pilot *pilot, PlayerMove move, Vec3 way) {
    const World *world = pilot->world;
    int32_t limit = pilot->rules->abilities->reach[move.ability].ticks;
    begin_hold(pilot, 0, way);
    for (int32_t left = limit ? limit : LONGEST_AIM; left > 0 && leader_is(world, IS_HOLD) && !pilot->interrupted;
         left--) {
        if (!move.amount && probe_strike_landed(pilot->rules->game, world)) {
            break;
        }
        pilot_tick(pilot, ABILITY, CENTRED);
        if (left == 1 && !limit && !probe_strike_landed(pilot->rules->game, world)) {
            assume(pilot->rules, ASSUME_SHORT_HOLDS);
        }
    }
    pilot_let_go(pilot);
}

/* Runs until the last tick in which a jump works. Returns false if no edge comes. */
static bool run_up(Pilot *pilot, Vec3 way) {
    const World *world = pilot->world;
    const Tuning *tuning = &pilot->rules->game->tuning;
    for (uint32_t tick = 0; world->player.body.grounded && !pilot->interrupted; tick++) {
        if (tick >
            pilot->rules->slice_ticks + (uint32_t)(3 * tuning->member_radius / (tuning->walk_speed * TICK_SECONDS))) {
            return false;
        }
        pilot_tick(pilot, 0, stick_along(world, way));
    }
    while (probe_can_delay_jump(pilot->rules->game, world) && !pilot->interrupted) {
        pilot_tick(pilot, 0, stick_along(world, way));
    }
    return !pilot->interrupted;
}

static void leap(Pilot *pilot, Vec3 way, Vec3 point) {
    if (run_up(pilot, way)) {
        pilot_tick(pilot, JUMP, stick_along(pilot->world, way));
        pilot_land(pilot, point);
    }
}

/* The ability input must go down before the jump, so the run-up is timed on a copy of the World. */
static void soar(Pilot *pilot, Vec3 way, int32_t window) {
    const Tuning *tuning = &pilot->rules->game->tuning;
    g_autofree World *copy = world_copy(pilot->rules->game, pilot->world);
    Pilot trial = pilot_new(pilot->rules, copy, pilot->events);
    int32_t run = run_up(&trial, way) ? (int32_t)trial.ticks : 0;
    pilot->bounds = box_union(pilot->bounds, trial.bounds);
    for (int32_t left = MAX(tuning->hold_ticks, run + window); run && left > 0 && !pilot->interrupted; left--) {
        pilot_tick(pilot, (left <= tuning->hold_ticks ? ABILITY : 0) | (left == window ? JUMP : 0),
                   left <= run + window ? stick_along(pilot->world, way) : CENTRED);
    }
}

void pilot_begin_ability(Pilot *pilot, PlayerMove move, Vec3 way) {
    const AbilityType *type = ability_type(pilot->rules->game, move.ability);
    int32_t window = pilot->rules->abilities->reach[move.ability].window;
    if (type->gesture != GESTURE_HOLD) {
        tap_ability(pilot, type, way);
    } else if (move.kind == MOVE_SOAR) {
        soar(pilot, way, window);
    } else {
        hold(pilot, move.kind == MOVE_FLY ? window : 0, way);
    }
}

static void fly(Pilot *pilot, PlayerMove move, Vec3 point) {
    pilot_begin_ability(pilot, move, direction_of(move.kind == MOVE_SOAR ? move.direction : NO_DIRECTION));
    while (move.direction == NO_DIRECTION && leader_is(pilot->world, IS_FLYING) && !pilot->interrupted) {
        pilot_tick(pilot, ABILITY, CENTRED);
    }
    pilot_approach(pilot, point, ABILITY);
    if (!pilot->blocked && !pilot->interrupted) {
        pilot_tick(pilot, 0, CENTRED);
        pilot_land(pilot, point);
    }
}

static void press(Pilot *pilot, PlayerMove move, Vec3 from) {
    Vec3 way = direction_of(move.direction);
    Vec3 point = vmad(from, way, move.amount);
    Vec3 aim = vmad(way, vright(way), (float)move.bend / BENDS);
    switch (move.kind) {
    case MOVE_WAIT:
        pilot_wait(pilot, 1);
        pilot_stay(pilot, pilot->rules->slice_ticks - 1);
        break;
    case MOVE_WALK:
        point = vmad(nearest_grid_point(from, pilot->rules->resolution), way,
                     (float)(1 + move.amount) * pilot->rules->resolution);
        point = nearest_grid_point(point, pilot->rules->resolution);
        pilot_approach(pilot, point, 0);
        break;
    case MOVE_JUMP:
        if (move.ability != NONE) {
            move.amount = TAKE_OFF_JUMP;
            pilot_steer(pilot, move, point);
            break;
        }
        pilot_tick(pilot, JUMP, stick_along(pilot->world, way));
        pilot_land(pilot, point);
        break;
    case MOVE_LEAP:
        leap(pilot, way, move.amount ? point : vmad(from, way, 1000));
        break;
    case MOVE_FLY:
    case MOVE_GLIDE:
    case MOVE_SOAR:
        fly(pilot, move, point);
        break;
    case MOVE_TAP:
        tap_and_watch(pilot, move, aim);
        break;
    case MOVE_LURE:
        pilot_lure(pilot, move, from);
        break;
    case MOVE_STEER:
        pilot_steer(pilot, move, point);
        break;
    case MOVE_AIR_TAP:
        pilot_air_tap(pilot, move);
        break;
    case MOVE_DASH:
        dash(pilot, ability_type(pilot->rules->game, move.ability), way, 10 * move.amount);
        break;
    case MOVE_HOLD:
        hold(pilot, 0, way);
        break;
    case MOVE_AIMED_HOLD:
        aimed_hold(pilot, move, aim);
        break;
    case MOVE_RELEASE:
        pilot->letting_go = true;
        pilot_tick(pilot, leader_is(pilot->world, IS_SUBMARINE) ? ABILITY : 0, CENTRED);
        pilot_tick(pilot, 0, CENTRED);
        pilot->letting_go = false;
        break;
    case MOVE_HELP:
        pilot_tick(pilot, TF_BIT(TF_HELP), CENTRED);
        break;
    case MOVE_MENU:
        pilot_use_menu(pilot, move);
        break;
    case MOVE_SWITCH:
        pilot_switch(pilot, 1);
        break;
    default:
        pilot_tick(pilot, TF_BIT(move.amount), CENTRED);
    }
}

/* Whether walking to a point simply gets there, tried on a copy of the World. */
static bool is_plain_walk(Pilot *pilot, Vec3 point) {
    const Game *game = pilot->rules->game;
    g_autofree World *copy = world_copy(game, pilot->world);
    Pilot trial = pilot_new(pilot->rules, copy, pilot->events);
    pilot_approach(&trial, point, 0);
    pilot->bounds = box_union(pilot->bounds, trial.bounds);
    pilot->ticks += trial.ticks;
    return trial.arrived && !trial.interrupted && copy->player.body.grounded &&
           fabsf(copy->player.body.pos.y - point.y) <= pilot->rules->resolution;
}

void pilot_snap(Pilot *pilot) {
    const Body *body = &pilot->world->player.body;
    float resolution = pilot->rules->resolution;
    if (pilot->reached || pilot->lost || world_mode(pilot->world) != MODE_FIELD ||
        spot_on_grid(spot_of(body->pos), resolution)) {
        return;
    }
    Vec3 nearest = nearest_grid_point(body->pos, resolution);
    Vec3 off = vsub(body->pos, nearest);
    Vec3 in_x = vec3(copysignf(resolution, off.x), 0, 0);
    Vec3 in_z = vec3(0, 0, copysignf(resolution, off.z));
    bool x_first = fabsf(off.x) > fabsf(off.z);
    const Vec3 corners[] = {nearest, vadd(nearest, x_first ? in_x : in_z), vadd(nearest, x_first ? in_z : in_x),
                            vadd(nearest, vadd(in_x, in_z))};
    for (size_t i = 0; i < COUNT(corners); i++) {
        if (is_plain_walk(pilot, corners[i])) {
            Pilot was = *pilot;
            pilot->interrupted = false;
            pilot_approach(pilot, corners[i], 0);
            pilot_finish(pilot);
            pilot->arrived = was.arrived;
            pilot->blocked = was.blocked;
            pilot->interrupted = was.interrupted;
            return;
        }
    }
}

void pilot_do(Pilot *pilot, PlayerMove move, Vec3 from) {
    pilot->interrupted = pilot->reached;
    pilot->arrived = pilot->blocked = false;
    pilot->forks.outcomes = move.outcomes;
    pilot->forks.decided = pilot->forks.met + move.decided;
    pilot->scripted |= move.outcomes || move.kind == MOVE_HELP || move.kind == MOVE_MENU;
    press(pilot, move, from);
    bool fell = !pilot->world->player.body.grounded;
    pilot_finish(pilot);
    pilot->interrupted |= fell && move.kind == MOVE_WALK;
    bool moved = move.kind != MOVE_WAIT && spot_of(pilot->world->player.body.pos) != spot_of(from);
    if (moved && (move.kind != MOVE_WALK || pilot->interrupted)) {
        pilot_snap(pilot);
    }
}
