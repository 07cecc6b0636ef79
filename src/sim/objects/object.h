/* The objects of a room. A type is one file and one row in types.h: its properties, state, update and reactions. */
#ifndef SIM_OBJECTS_OBJECT_H
#define SIM_OBJECTS_OBJECT_H

#include "sim/extensions.h"
#include "sim/objects/tags.h"
#include "sim/sim.h"

/* What every object has in the World. Its type's state comes directly after. */
typedef struct Object {
    Body body;
    Bool present; /* false while its `when` fails, or it is gone */
    Bool gone;
    Bool solid;
    Bool active;
    Bool trapped;   /* a coil holds it: it is not moved, struck or touched */
    Bool seen;      /* its room has been entered since it was last reset */
    Bool greeted;   /* `touch` has been told of the leader's current visit */
    Bool pending;   /* its `on_active` waits for the running event to end */
    Bool owed;      /* its `on_active` was cut short, and runs again when the room is next entered */
    int32_t strike; /* the action that last struck it */
    int32_t slot;   /* its place among the movers */
} Object;

extern const Record OBJECT_RECORD;

/* One object during a tick. */
typedef struct Obj {
    int32_t index;
    const ObjectDef *def;
    const struct ObjectType *type;
    const void *props;
    Object *is;
    void *state;
} Obj;

/* An upright box, turned to face along `along`. */
typedef struct Strike {
    uint32_t tags;
    int32_t action; /* see Player.strike; negative for a blow that is over at once */
    Vec3 middle, along;
    Vec3 size;     /* width, height and length */
    const Obj *by; /* or NULL for the leader */
} Strike;

enum {
    TRAIT_SOLID = 1U << 0U,    /* it starts solid */
    TRAIT_MOVES = 1U << 1U,    /* its box may leave the place where it starts */
    TRAIT_LOOSE = 1U << 2U,    /* a body, which other solids carry and shove */
    TRAIT_HEAVY = 1U << 3U,    /* it presses plates */
    TRAIT_HORNABLE = 1U << 4U, /* the "!" shows near it, if a tap can strike it */
    TRAIT_ICE = 1U << 5U,      /* cubes are on ice inside it */
    TRAIT_ROCK_LIMIT = 1U << 6U,
    TRAIT_DIGGABLE = 1U << 7U,  /* not solid to a digging party, which cannot come up inside it */
    TRAIT_KEEP_DIG = 1U << 8U,  /* a dig goes on inside it without the input */
    TRAIT_WATER = 1U << 9U,     /* the submarine floats in it */
    TRAIT_HAZARD = 1U << 10U,   /* no respawn ends inside it */
    TRAIT_INTERIOR = 1U << 11U, /* talk does not cross its bounds */
    TRAIT_CONVEYOR = 1U << 12U,
    TRAIT_ROAMS = 1U << 13U,   /* it wanders, and leaves the leader alone during `safe_ticks` */
    TRAIT_WATCHES = 1U << 14U, /* it is stirred by any flag or object, as if it had an expression */
};

/* Objects that come with another: a lake's floes, or the block that a droplet freezes into. They start gone, at their
 * owner's place, and their owner brings them in. */
typedef struct Parts {
    const struct ObjectType *type;
    uint32_t count;
    Vec3 size;
    const char *props; /* as a file would write them; optional */
} Parts;

/* Only `name` and `doc` are required. None of the hooks is called while the object is not present, except `update`. */
typedef struct ObjectType {
    const char *name;
    const char *doc;
    const char *active;         /* what `active` means for it */
    const char *look;           /* the default, for a type that the front end has no style for */
    const char *texture, *side; /* or else it is drawn as a box with these */
    Vec3 size;                  /* the default */
    uint32_t pool;              /* how many of it every room has, gone until they are spawned */
    bool liquid;                /* its box is drawn as water */
    uint32_t traits;
    uint32_t tags;   /* that it answers to by default */
    bool part_only;  /* no file names it */
    bool persistent; /* the default of that key */
    Record props, state;
    Reaction reactions[REACTIONS_MAX]; /* if a strike can do more than one thing to it */
    const void *initial;               /* its state at the start, or NULL for zeros */
    Parts (*parts)(const ObjectDef *def, const void *props);
    /* On entering the room, once every object is in its place. Not for a persistent object seen before. */
    void (*start)(Sim *sim, Obj obj);
    /* Each tick while it is awake; see object_wake. Returns whether it stays awake. */
    bool (*update)(Sim *sim, Obj obj);
    /* After bodies have moved, if something that it may depend on changed: an object beside it, whether the leader is
     * in it, or for a type with an expression among its properties, any flag or object. */
    void (*sense)(Sim *sim, Obj obj);
    /* Each tick that the leader is in its box and in the player's control. */
    void (*touch)(Sim *sim, Obj obj, bool entered);
    /* A strike with one of its `tags` overlaps it. Returns whether it reacted, after which that action leaves it alone.
     */
    bool (*strike)(Sim *sim, Obj obj, const Strike *strike);
    /* Only a behaviour has this, and no other hook: it starts, or has a tick. See sim/creatures/creature.h. */
    void (*behave)(Sim *sim, Obj creature, Obj part, bool starts);
    /* A battle that it began is over. */
    void (*battle_ended)(Sim *sim, Obj obj, Result result);
    /* Fleeing or giving up has cut its event short, so it is to be as it was before. Without this it stays active, and
     * is `owed`. After a warp, `sim` is in another room. */
    void (*rearm)(Sim *sim, Obj obj, Cause cause);
    /* Fits the state from a save to today's properties, or returns false to start afresh. `was` has those that are
     * SAVED as they were; without this hook, it starts afresh if they differ. The room has not been entered. */
    bool (*resume)(const Sim *sim, Obj obj, const void *was);
    /* For things to talk to: how near the leader must be, and what jump then does. */
    float (*talk_radius)(const void *props);
    void (*interact)(Sim *sim, Obj obj);
    /* Optional, for those of them that jump may pass over. They still have help. */
    bool (*is_mute)(const void *props);
} ObjectType;

extern const ObjectType *const BUILT_IN_OBJECTS[];
extern const uint32_t BUILT_IN_OBJECT_COUNT;

/* NULL past the last type. */
static inline const ObjectType *object_type(const Game *game, int32_t index) {
    return (uint32_t)index < BUILT_IN_OBJECT_COUNT
               ? BUILT_IN_OBJECTS[index]
               : extension_type(game, EXTENSION_OBJECT, (uint32_t)index - BUILT_IN_OBJECT_COUNT);
}

/* Whether a file can name it. One of a game's own hides a built-in type of its name, so that a later release may add
 * any. */
bool object_type_has_name(const Game *game, int32_t index);

/* What files call it, or "" if they cannot name it. NULL past the last type. */
static inline const char *object_type_name(const Game *game, int32_t index) {
    const ObjectType *type = object_type(game, index);
    return !type ? NULL : object_type_has_name(game, index) ? type->name : "";
}

/* Reading objects. These take the index of an object of the current room. */

static inline const ObjectDef *object_def(const Game *game, const World *world, int32_t index) {
    return room_object(game, world_room(game, world), index);
}

static inline const Object *object_read(const World *world, const ObjectDef *def) {
    return WORLD_READ(world, Object, def->state);
}

static inline const void *object_read_state(const World *world, const ObjectDef *def) {
    return object_read(world, def) + 1;
}

static inline Box object_box(const World *world, const ObjectDef *def) {
    return box_at(object_read(world, def)->body.pos, def->size);
}

static inline const ObjectType *def_type(const Game *game, const ObjectDef *def) {
    return object_type(game, def->type);
}

/* Whether one of the game's scripts adds its type. */
bool object_is_scripted(const Game *game, const ObjectDef *def);

/* The present objects whose boxes overlap or touch `box`. */
uint32_t objects_near(const Game *game, const World *world, Box box, IdList *found); /* returns its work */

static inline void sim_objects_near(Sim *sim, Box box, IdList *found) {
    add_work(sim, objects_near(sim->game, sim->world, box, found));
}

bool any_has_trait(const Game *game, const World *world, const IdList *objects, uint32_t traits);

/* Changing them. */

/* Gives its type's state the initial values. */
void object_init_state(const ObjectType *type, void *state);

Obj object_get(Sim *sim, int32_t index);

/* Its first part. */
static inline Obj object_part(Sim *sim, Obj obj) {
    return object_get(sim, (int32_t)obj.def->parts.offset);
}

static inline Box obj_box(Obj obj) {
    return box_at(obj.is->body.pos, obj.def->size);
}

/* Has `update` called from the next time that objects decide. */
void object_wake(Sim *sim, int32_t index);

/* Has `sense` called when overlaps next fire. */
void object_stir(Sim *sim, int32_t index);

/* Returns whether that was a change. Turning active starts `on_active`. */
bool object_set_active(Sim *sim, Obj obj, bool active);

/* Returns false, and changes nothing, if it would turn solid around a body. Try again in a later tick. */
bool object_set_solid(Sim *sim, Obj obj, bool solid);

/* Takes it out of the room, or brings it back. A solid one comes back once no body is in its way. */
void object_set_gone(Sim *sim, Obj obj, bool gone);

/* Makes it present or not, as its `when` and `gone` say. Returns false if it has to wait for a body to move. */
bool object_refresh(Sim *sim, Obj obj);

/* Puts a TRAIT_MOVES object somewhere else at once, carrying and shoving nothing. */
void object_teleport(Sim *sim, Obj obj, Vec3 pos);

/* One of a pool. Like a part it starts gone, but it is its own owner. */
static inline bool object_is_pooled(Obj obj) {
    return obj.def->owner == obj.index;
}

/* The first of a type's pool that is not in use, or NONE. */
int32_t pool_spare(Sim *sim, int32_t type);

/* Whether it is gone, and none of its parts stands in for it. */
bool object_is_removed(Sim *sim, Obj obj);

/* Gives an object that is gone its first state, at `pos` if it can move. object_begin then brings it in and starts it.
 */
void object_renew(Sim *sim, Obj obj, Vec3 pos);
void object_begin(Sim *sim, Obj obj);

/* Whether the leader was in its box when overlaps last fired. */
bool object_touched(const Sim *sim, int32_t index);

/* Whether an object with one of these traits overlaps the box by more than a touch, or holds the point. */
bool trait_within(Sim *sim, uint32_t traits, Box box);
bool trait_at(Sim *sim, uint32_t traits, Vec3 point);

/* The same for a member standing at `pos`. Returns the object, or NONE. */
int32_t trait_around(Sim *sim, uint32_t traits, Vec3 pos);

void object_emit(Sim *sim, Obj obj, EventKind kind);

/* Delivers an ability's volume to what it overlaps. Returns whether anything reacted. */
bool objects_strike(Sim *sim, const Strike *strike);

/* The same, but it spares what any solid hides from `origin`, unless that is NULL. */
bool objects_strike_from(Sim *sim, const Strike *strike, const Vec3 *origin);

/* Takes the leader to have been in the volumes around it all along: those of one type, or with NULL, all. */
void objects_greet(Sim *sim, const ObjectType *only);

/* The phases of a tick, and the start of a room. */
void objects_enter(Sim *sim);
void objects_update(Sim *sim);
void objects_overlap(Sim *sim);

/* Starts the `on_active` of one object that has been waiting for its turn. */
void objects_start_pending(Sim *sim);

#endif
