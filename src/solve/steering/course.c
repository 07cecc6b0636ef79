#include "solve/steering/course.h"

#include "solve/pilot_parts.h"

enum {
    LONGEST_FLIGHT = 1800, /* ticks */
    STALLED_IN_AIR = 20,   /* ticks without moving, after which it gives up */
    STALLED_ON_FOOT = 2,
};

#define LOOK_AHEAD 4.0F /* how far off a waypoint may be for the corner before it to be cut */
#define PASSED 0.2F     /* how near a waypoint counts as being there */

static const Body *body_of(const Flight *flight) {
    return &flight->pilot->world->player.body;
}

static Vec3 way_to(const Flight *flight, const Waypoint *point) {
    Vec3 pos = body_of(flight)->pos;
    return vec3(point->x - pos.x, 0, point->z - pos.z);
}

static bool may_leave(const Flight *flight) {
    const Waypoint *point = flight->next;
    float height = body_of(flight)->pos.y;
    if (point->throws || height < point->low || height > point->high) {
        return false;
    }
    if (vlength(way_to(flight, point)) < (flight->stalled ? 3 * PASSED : PASSED)) {
        return true;
    }
    Vec3 way = way_to(flight, point + 1);
    return vlength(way) < LOOK_AHEAD &&
           probe_line_is_clear(flight->pilot->rules->game, flight->pilot->world, body_of(flight)->pos, way);
}

static void cut_corners(Flight *flight) {
    while (flight->next < flight->last && may_leave(flight)) {
        flight->next++;
    }
}

Flight flight_begin(Pilot *pilot, PlayerMove move, const Waypoint *points, uint32_t count) {
    const AbilityType *type = move.ability == NONE ? NULL : ability_type(pilot->rules->game, move.ability);
    Flight flight = {.pilot = pilot,
                     .move = move,
                     .next = points,
                     .last = points + count - 1,
                     .will_jump = move.amount != TAKE_OFF_STEP,
                     .presses = type && type->gesture == GESTURE_AIR_JUMP,
                     .holds = type && type->gesture == GESTURE_HOLD,
                     .rose_from = pilot->world->player.body.pos.y};
    cut_corners(&flight);
    if (type && !flight.presses) {
        Vec3 way = vunit(way_to(&flight, flight.next), direction_of(0));
        bool flies = ability_kinds(type) & IS_FLYING;
        static const MoveKind FLIGHTS[] = {
            [TAKE_OFF_JUMP] = MOVE_FLY, [TAKE_OFF_LEAP] = MOVE_SOAR, [TAKE_OFF_STEP] = MOVE_GLIDE};
        move.kind = (uint8_t)(flies ? FLIGHTS[move.amount] : MOVE_GLIDE);
        pilot_begin_ability(pilot, move, way);
        flight.will_jump &= !flies;
    }
    return flight;
}

static bool is_time_to_jump(const Flight *flight) {
    const Pilot *pilot = flight->pilot;
    if (flight->move.amount == TAKE_OFF_JUMP) {
        return true;
    }
    return body_of(flight)->grounded ? flight->stalled > 0 : !probe_can_delay_jump(pilot->rules->game, pilot->world);
}

/* An ability that keeps the leader busy may last only while jump is down. Any other leaves room for another press. */
static bool wants_air_press(const Flight *flight) {
    const World *world = flight->pilot->world;
    const Body *body = body_of(flight);
    bool down = world->input.held & TF_BIT(TF_JUMP);
    if (leader_is(world, IS_ACTION) || body->rise > 0) {
        return down;
    }
    return !down && !body->grounded && (flight->move.bend == AIR_PRESS_HIGH || body->pos.y <= flight->rose_from);
}

static bool has_spring_ahead(const Flight *flight) {
    for (const Waypoint *point = flight->next; point < flight->last; point++) {
        if (point->throws) {
            return vlength(way_to(flight, point)) < LOOK_AHEAD;
        }
    }
    return false;
}

static uint32_t keys_for(Flight *flight) {
    Pilot *pilot = flight->pilot;
    bool there = vlength(way_to(flight, flight->next)) < PASSED && body_of(flight)->pos.y >= flight->next->low;
    pilot->arrived |= there && flight->next == flight->last;
    /* It lets go to come down, on its landing or on a spring. */
    bool drops = pilot->arrived || (there && flight->next->throws);
    pilot->letting_go |= drops && flight->holds;
    uint32_t keys = flight->holds && !pilot->letting_go && leader_is(pilot->world, IS_HOLD) ? TF_BIT(TF_ABILITY) : 0;
    if (flight->will_jump) {
        flight->will_jump = !is_time_to_jump(flight);
        return keys | (flight->will_jump ? 0 : TF_BIT(TF_JUMP));
    }
    return keys | (flight->presses && !drops && wants_air_press(flight) ? TF_BIT(TF_JUMP) : 0);
}

bool flight_advance(Flight *flight) {
    Pilot *pilot = flight->pilot;
    const Body *body = body_of(flight);
    Body was = *body;
    bool was_down = pilot->world->input.held & TF_BIT(TF_JUMP);
    uint32_t keys = keys_for(flight);
    bool pressed = keys & TF_BIT(TF_JUMP) && !was_down;
    pilot_tick(pilot, keys, stick_towards(pilot, way_to(flight, flight->next), false));
    if (pressed && !was.grounded) {
        const AbilityType *used = ability_in_use(pilot->rules->game, pilot->world);
        flight->presses &= !pilot->events->refused[TF_JUMP];
        flight->rose_from = was.pos.y;
        if (used && pilot->route) {
            pilot->route->abilities |= ABILITY_BIT(ability_index(pilot->rules->game, used));
        }
    } else if (!pressed && pilot->events->touched && body->rise > maxf(was.rise, 0) && has_spring_ahead(flight)) {
        while (!flight->next++->throws) {
        }
        flight->rose_from = body->pos.y;
        flight->will_jump = false;
    }
    flight->stalled = vdistance(was.pos, body->pos) < 0.002F ? flight->stalled + 1 : 0;
    flight->airborne |= !body->grounded && !flight->will_jump;
    cut_corners(flight);
    bool busy = ability_in_use(pilot->rules->game, pilot->world);
    bool waits = flight->next->throws || body->pos.y > flight->next->high || (busy && !flight->holds);
    bool stuck = !waits && flight->stalled > (body->grounded ? STALLED_ON_FOOT : STALLED_IN_AIR);
    bool landed = body->grounded && flight->airborne && !leader_is(pilot->world, IS_FLYING);
    /* Over its landing it is only waiting to come down, which may never happen. */
    bool bounces = pilot->arrived && !pressed && body->rise > maxf(was.rise, 0);
    return !pilot->interrupted && !stuck && !landed && !bounces && ++flight->ticks < LONGEST_FLIGHT;
}

void pilot_steer(Pilot *pilot, PlayerMove move, Vec3 point) {
    Waypoint only = waypoint_at(point);
    const Waypoint *points = move.course ? move.course->points : &only;
    uint32_t count = move.course ? move.course->count : 1;
    Flight flight = flight_begin(pilot, move, points, count);
    while (!pilot->interrupted && flight_advance(&flight)) {
    }
    /* It has looked ahead to these. */
    for (const Waypoint *seen = points; seen <= MIN(flight.next + 1, flight.last); seen++) {
        Vec3 pos = vec3(seen->x, pilot->world->player.body.pos.y, seen->z);
        pilot->bounds = box_union(pilot->bounds, (Box){pos, pos});
        pilot->fall = pilot->respawned ? box_union(pilot->fall, (Box){pos, pos}) : pilot->fall;
    }
    if (flight.holds) {
        pilot_let_go(pilot);
    }
}
