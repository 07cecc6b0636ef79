/* What a World does while the party stands still, recorded once in each slice of time. Most do nothing. */
#ifndef SOLVE_TIMELINE_H
#define SOLVE_TIMELINE_H

#include "solve/hash.h"
#include "solve/pilot.h"

/* A part of the room, seen from above. */
typedef struct Area {
    float min_x, max_x, min_z, max_z;
} Area;

static inline Area area_of(Box box) {
    return (Area){box.min.x, box.max.x, box.min.z, box.max.z};
}

static inline bool areas_meet(Area a, Area b) {
    return (a.min_x <= b.max_x) & (a.max_x >= b.min_x) & (a.min_z <= b.max_z) & (a.max_z >= b.min_z);
}

/* An object at one slice. One that is not present has an empty area. */
typedef struct Footprint {
    Area area;
    uint64_t hash;
    uint32_t lasts; /* it is the same for at least this many slices, this one included */
} Footprint;

enum { STRIPS = 64 };

/* Finds the objects that may be in an area at any slice. The room is cut into strips along x and along z, and object N
 * has bit N % 64. */
typedef struct StripIndex {
    bool ready;
    float origin[2], scale[2];
    uint64_t begun[2][STRIPS];   /* those that begin in this strip or before */
    uint64_t unended[2][STRIPS]; /* those that end in this strip or after */
} StripIndex;

/* The last slices at which an object changed, or 0. */
typedef struct LastChanges {
    uint32_t state, whole;
} LastChanges;

/* What pilots have played: how many ticks, and whether anything broke an assumption of hasher_new. */
typedef struct PlayStats {
    uint64_t ticks;
    bool shattered, respawned;
} PlayStats;

static inline PlayStats stats_sum(PlayStats a, PlayStats b) {
    return (PlayStats){a.ticks + b.ticks, a.shattered || b.shattered, a.respawned || b.respawned};
}

static inline void stats_add(PlayStats *stats, const Pilot *pilot) {
    *stats = stats_sum(*stats, (PlayStats){pilot->ticks, pilot->shattered, pilot->respawned});
}

typedef enum Activity {
    ACTIVITY_STATIC,  /* timers may run, but nothing else changes */
    ACTIVITY_TIMED,   /* something is running out, and at `end` it has */
    ACTIVITY_CYCLIC,  /* `end` is exactly like the start */
    ACTIVITY_ENDLESS, /* objects loop for ever, and `end` is only where watching them stopped */
} Activity;

/* Enough to tell that a timed state is an earlier one with less time left. */
typedef struct TimeLeft {
    uint64_t key;  /* of the state, whatever time is left */
    uint32_t left; /* in units of TIME_STEP_TICKS */
    /* If all that happens is that loose objects come and go, as when a block thaws: the key, whoever leads, or 1 during
     * a hold. Or else 0. */
    uint64_t passing;
} TimeLeft;

typedef struct Timeline {
    const Rules *rules;
    const Hasher *hasher;
    Activity activity;
    uint32_t end;
    bool walkers;               /* someone in the room has been made to stand, and where is left out of the key */
    bool stops;                 /* nothing changes after `end` */
    bool scripted;              /* a script is at work in it, and may be watching the leader */
    Box changing;               /* around all that changes */
    uint64_t key;               /* identifies this state of the puzzle; it leaves out objects that loop for ever */
    TimeLeft time_left;         /* of a timed state */
    uint64_t floes;             /* the sum of their hashes */
    uint64_t key_without_floes; /* it also leaves out the time */
    uint64_t other_rooms;
    uint64_t still_objects; /* the sum of the hashes of those that are in the key */
    PlayStats stats;
    GPtrArray *worlds; /* World: one for each slice, and spares from earlier states */
    GArray *frames, *footprints, *hashes;
    GArray *changes; /* for each object */
    Events *events;
    StripIndex strips;
} Timeline;

Timeline timeline_new(const Rules *rules, const Hasher *hasher);
void timeline_clear(Timeline *line);

void timeline_start(Timeline *line, const World *world);

/* Like its key, but without the time that is left, or the counters that a cycle may change. */
uint64_t timeline_shape(const Timeline *line);

/* The World stays valid until the next timeline_start. */
const World *timeline_world(Timeline *line, uint32_t slice);
uint64_t timeline_globals(Timeline *line, uint32_t slice);
uint64_t timeline_respawn(Timeline *line, uint32_t slice);

/* Whether an object is not as it is in the timeline at that slice. */
bool timeline_differs(Timeline *line, uint32_t slice, int32_t object, ObjectHash hash);

/* A hash of the objects in an area at a slice, and of how they change in the slices that follow. */
uint64_t timeline_context(Timeline *line, Area area, uint32_t slice, uint32_t slices);

/* A hash of all that an event can read, from a slice through those that follow. */
uint64_t timeline_script_hash(Timeline *line, uint32_t slice, uint32_t slices);

/* Of a timed state. It is equal for two slices, of any timelines, after which the room does just the same. */
uint64_t timeline_future(const Timeline *line, uint32_t slice);

/* The key of a static state that differs from this one by `change` in `key_without_floes`. */
uint64_t timeline_key_plus(const Timeline *line, uint64_t change);

bool timeline_loops(const Timeline *line, int32_t object);

#endif
