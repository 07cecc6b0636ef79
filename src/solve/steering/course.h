/* A move that is steered through the air, from one waypoint to the next. */
#ifndef SOLVE_STEERING_COURSE_H
#define SOLVE_STEERING_COURSE_H

#include "solve/pilot.h"

typedef struct Waypoint {
    float x, z;
    float low, high; /* the leader waits there until it is between these heights */
    bool throws;     /* it waits there until it is thrown up */
} Waypoint;

struct Course {
    uint64_t hash;
    uint32_t count;
    Waypoint points[];
};

/* The `amount` of a MOVE_STEER. */
typedef enum TakeOff {
    TAKE_OFF_JUMP,
    TAKE_OFF_LEAP, /* a jump at the last moment */
    TAKE_OFF_STEP, /* no jump */
} TakeOff;

/* Its `bend`: when it presses jump in the air. */
typedef enum AirPress {
    AIR_PRESS_HIGH, /* at the top of each rise, for height */
    AIR_PRESS_FAR,  /* once it is back down where that rise began, for distance */
} AirPress;

/* A MOVE_STEER under way. */
typedef struct Flight {
    Pilot *pilot;
    PlayerMove move;
    const Waypoint *next, *last;
    bool will_jump, presses, holds, airborne;
    float rose_from;
    int stalled, ticks;
} Flight;

static inline Waypoint waypoint_at(Vec3 pos) {
    return (Waypoint){pos.x, pos.z, -INFINITY, INFINITY, false};
}

/* Begins the move's ability, unless that is used in the air. The points must outlast the Flight. */
Flight flight_begin(Pilot *pilot, PlayerMove move, const Waypoint *points, uint32_t count);

/* Plays a tick. False once the move is over. */
bool flight_advance(Flight *flight);

/* Plays a whole move. One without a course goes straight for `point`. */
void pilot_steer(Pilot *pilot, PlayerMove move, Vec3 point);

#endif
