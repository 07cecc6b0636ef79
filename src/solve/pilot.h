/* The pilot plays one move at a time, as a player would: it watches the World and chooses each tick's input. */
#ifndef SOLVE_PILOT_H
#define SOLVE_PILOT_H

#include "solve/abilities.h"
#include "solve/choices/forks.h"
#include "solve/solve.h"

/* A position of the leader, rounded to an eighth of a unit and packed into one word. */
typedef uint64_t Spot;

Spot spot_of(Vec3 pos);
Vec3 spot_pos(Spot spot);
Vec3 nearest_grid_point(Vec3 pos, float resolution);
bool spot_on_grid(Spot spot, float resolution);

typedef enum MoveKind {
    MOVE_WAIT,
    MOVE_WALK,       /* to the grid's next point, or `amount` squares past it; with no direction, to the nearest */
    MOVE_JUMP,       /* `amount` units; with no direction it is also how to talk */
    MOVE_LEAP,       /* from the last moment at an edge: `amount` units, or with 0 as far as it goes */
    MOVE_FLY,        /* `amount` units, from the top of a jump; with no direction, it hovers */
    MOVE_GLIDE,      /* the same, from the ground */
    MOVE_SOAR,       /* the same, from a leap */
    MOVE_STEER,      /* through the air along its `course`; see steering/course.h */
    MOVE_LURE,       /* see steering/lure.h */
    MOVE_TAP,        /* any gesture that begins with a tap and leaves the leader where it is */
    MOVE_AIR_TAP,    /* see steering/air_strikes.h */
    MOVE_DASH,       /* for `amount` tens of ticks */
    MOVE_HOLD,       /* the input then stays down until a MOVE_RELEASE */
    MOVE_AIMED_HOLD, /* holds until something reacts, or with an `amount` for as long as it can, and lets go */
    MOVE_RELEASE,    /* lets go of a hold, or taps to leave the submarine */
    MOVE_SWITCH,
    MOVE_HELP,
    /* Picks the `subject` in the pause menu's tab `amount`: an Item, a Member or a page's row. `bend` is the Member
     * that it is for, or -1 minus the one that takes it off. */
    MOVE_MENU,
    MOVE_PRESS, /* `amount` is the TfKey, at a menu */
} MoveKind;

enum { DIRECTIONS = 16, NO_DIRECTION = DIRECTIONS };

/* Zero for NO_DIRECTION. */
Vec3 direction_of(int direction);

typedef struct Course Course;

typedef struct PlayerMove {
    uint8_t kind, direction, amount;
    /* To the right. A strike is aimed off by this many BENDS. */
    int8_t bend;
    int8_t ability;  /* that it uses, or NONE */
    uint8_t decided; /* how many forks it is past; see NextFork */
    uint16_t subject;
    uint32_t outcomes;    /* see choices/forks.h */
    const Course *course; /* optional; it lasts until the next flood */
} PlayerMove;

/* The `amount` of a MOVE_TAP with one of the game's own abilities. */
enum {
    TAP_AND_WATCH, /* it waits until what the tap has left behind is gone */
    TAP_AND_WALK,  /* the same, but it first walks on for as long as the ability lasts */
    TAP_AND_GO,    /* it does not wait */
};

enum { BENDS = 128 }; /* in 45 degrees */

typedef struct Relevance Relevance;

/* The settings of one search. */
typedef struct Rules {
    const Game *game;
    const AbilityTable *abilities;
    const Relevance *relevance;
    Target target;
    int32_t home; /* the first room */
    /* For each room, whether it is searched. In any other, the party only looks for the way back. NULL is all. */
    const bool *followed;
    bool stops_at_doors;  /* play ends as the party begins to leave for another room */
    gint *entered;        /* optional; for each room, set once a pilot has been in it */
    const Sights *sights; /* optional */
    float resolution;
    bool merge_alike, ignore_respawn; /* see hasher_new */
    uint32_t slice_ticks; /* how long walking one square takes; the search counts time in slices of this length */
    bool all_moves;       /* also those that seldom matter, which only the first search for a route leaves out */
    bool every_edge;      /* the search for soft locks has no partial regions */
    bool exact_respawn;   /* see respawn_hash */
    Assumptions *assumed; /* optional; see assume */
    ScriptError **error;  /* optional; set to the first that is met */
} Rules;

/* Notes that the search has met something that the assumption could hide. Any thread may call it. */
static inline void assume(const Rules *rules, Assumption assumption) {
    if (rules->assumed && !((Assumptions)g_atomic_int_get(rules->assumed) >> assumption & 1U)) {
        g_atomic_int_or(rules->assumed, 1U << assumption);
    }
}

static inline bool is_followed(const Rules *rules, int32_t room) {
    return !rules->followed || rules->followed[room];
}

static inline bool stops_here(const Rules *rules, const World *world) {
    return rules->stops_at_doors && probe_is_leaving(world);
}

/* How many switches make a member with the ability the leader, or NONE if the party cannot use it. */
int32_t switches_for(const Rules *rules, const World *world, int32_t ability);

struct Pilot {
    const Rules *rules;
    World *world;
    Events *events;
    Route *route; /* optional: what is played is added to it */
    /* Optional: called after each slice of time in the field. */
    void (*on_slice)(Pilot *pilot, void *context);
    void *context;
    uint32_t ticks, field_ticks;
    Box bounds;    /* all that the leader and its abilities came near */
    Box fall;      /* the same, up to its first respawn */
    Vec3 sent;     /* the respawn point at that time */
    bool reached;  /* the target */
    bool scripted; /* an event ran, which may have depended on anything */
    bool touched;  /* a volume acted on the leader, or it respawned */
    bool carried;  /* in the last tick, by a volume or by its ground */
    bool respawned;
    bool shattered;   /* an object went back to where it began */
    bool interrupted; /* the move was cut short */
    bool arrived;     /* at where the move was aimed */
    bool blocked;
    bool lost;        /* the leader never came to rest */
    bool hung;        /* an event does not end */
    bool left_behind; /* a tap left something that it waited for */
    bool enemies_roam;
    bool letting_go;
    Forks forks;
};

Pilot pilot_new(const Rules *rules, World *world, Events *events);

/* After a move: whether an event has the controls, and will never give them back. */
bool is_hung(const Game *game, const World *world);

/* Plays a move that was planned from `from`, until the leader is ready for another. */
void pilot_do(Pilot *pilot, PlayerMove move, Vec3 from);

void pilot_wait(Pilot *pilot, uint32_t field_ticks);
/* Waits like pilot_wait, but walks against whatever carries the leader, to stay on a point of the grid. */
void pilot_stay(Pilot *pilot, uint32_t field_ticks);

/* Where the leader counts as being. */
Spot pilot_spot(const Pilot *pilot);

void pilot_switch(Pilot *pilot, int32_t times);

/* Walks to a nearby point of the grid, if there is one to stand on. This keeps the number of spots small. */
void pilot_snap(Pilot *pilot);

/* Walks exactly to a point nearby. */
void pilot_centre(Pilot *pilot, Vec3 point);

/* Plays through any event, and waits until the leader or a menu is ready for another move. */
void pilot_finish(Pilot *pilot);

/* The same, and also waits for loose objects to come to rest. */
void pilot_settle(Pilot *pilot);

#endif
