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

/* An object that is present, at one slice. */
typedef struct Footprint {
    Area area;
    uint64_t hash;
} Footprint;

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
} TimeLeft;

typedef struct Timeline {
    const Rules *rules;
    const Hasher *hasher;
    Activity activity;
    uint32_t end;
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

bool timeline_loops(const Timeline *line, int32_t object);

#endif
