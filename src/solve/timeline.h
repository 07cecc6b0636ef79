/* What a World does while the party stands still, beat by beat. Most do nothing. */
#ifndef SOLVE_TIMELINE_H
#define SOLVE_TIMELINE_H

#include "solve/marks.h"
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

/* An object that is present, at one beat. */
typedef struct Thing {
    Area area;
    uint64_t hash;
} Thing;

/* The last beats at which an object changed, or 0. */
typedef struct Changes {
    uint32_t steady, whole;
} Changes;

/* Of what pilots have played. */
typedef struct Tally {
    uint64_t ticks;
    bool shattered, respawned;
} Tally;

static inline Tally tally_sum(Tally a, Tally b) {
    return (Tally){a.ticks + b.ticks, a.shattered || b.shattered, a.respawned || b.respawned};
}

static inline void tally_add(Tally *tally, const Pilot *pilot) {
    *tally = tally_sum(*tally, (Tally){pilot->ticks, pilot->shattered, pilot->respawned});
}

typedef enum Tempo {
    TEMPO_CALM,    /* timers may run, but nothing comes of it */
    TEMPO_TIMED,   /* something is running out, and at `end` it has */
    TEMPO_CYCLIC,  /* `end` is exactly like the start */
    TEMPO_ENDLESS, /* things go round for ever, and `end` is only where watching them stopped */
} Tempo;

/* What is needed to tell that one timed state only repeats another. */
typedef struct Clock {
    uint64_t key;  /* of the state, whatever time is left */
    uint32_t left; /* in steps of time */
} Clock;

typedef struct Timeline {
    const Rules *rules;
    const Marks *marks;
    Tempo tempo;
    uint32_t end;
    bool stops;     /* nothing changes after `end` */
    Box stir;       /* around all that changes */
    uint64_t key;   /* tells this state of the puzzle from others; it leaves out what goes round for ever */
    Clock clock;    /* of a timed state */
    uint64_t floes; /* the sum of their hashes */
    uint64_t bare;  /* the key without floes or time */
    uint64_t elsewhere;
    Tally tally;
    GPtrArray *worlds; /* some are spare */
    GArray *frames, *things, *prints;
    GArray *changes; /* for each object */
    Events *events;
} Timeline;

Timeline timeline_new(const Rules *rules, const Marks *marks);
void timeline_clear(Timeline *line);

void timeline_start(Timeline *line, const World *world);

/* The World lasts until the next start. */
const World *timeline_world(Timeline *line, uint32_t beat);
uint64_t timeline_globals(Timeline *line, uint32_t beat);
uint64_t timeline_respawn(Timeline *line, uint32_t beat);

/* Whether an object is not as it is in the timeline at that beat. */
bool timeline_differs(Timeline *line, uint32_t beat, int32_t object, Print print);

/* A hash of the objects in an area at a beat, and of how they change in the beats that follow. */
uint64_t timeline_context(Timeline *line, Area area, uint32_t beat, uint32_t beats);

/* A hash of all that an event can read, from a beat through those that follow. */
uint64_t timeline_story(Timeline *line, uint32_t beat, uint32_t beats);

bool timeline_goes_round(const Timeline *line, int32_t object);

#endif
