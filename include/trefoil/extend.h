/* A game's own object types, steps, action commands, abilities, statuses and moves. In every descriptor, zero is the
 * default.
 *
 * Hooks run inside tf_step, on whichever thread calls it. For runs to repeat and rewind, a hook keeps all that changes
 * in its state, does no I/O, reads no clock, and uses only + - * / and sqrtf on floats. */
#ifndef TREFOIL_EXTEND_H
#define TREFOIL_EXTEND_H

#include "trefoil/trefoil.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    TF_STRUCT_MAX = 1024,      /* bytes of properties, or of an object's state */
    TF_COMMAND_STATE_MAX = 88, /* bytes of a command's state */
};

/* A flag or a counter that a file names, for tf_set_flag. */
typedef struct TfFlag {
    int32_t opaque;
} TfFlag;

/* A condition or a sum that a file gives, for tf_evaluate. */
typedef struct TfExpression {
    uint32_t opaque[2];
} TfExpression;

typedef enum TfType {
    TF_INT,        /* int32_t */
    TF_BOOL,       /* int32_t: 0 or 1 */
    TF_FLOAT,      /* float */
    TF_VEC3,       /* TfVec3 */
    TF_CHOICE,     /* int32_t: an index into `choices` */
    TF_FLAG,       /* TfFlag; not in state */
    TF_EXPRESSION, /* TfExpression; not in state */
} TfType;

/* What a field of an object's state means to the solver. */
typedef enum TfMark {
    TF_PUZZLE,     /* it tells one situation from another */
    TF_TIMER,      /* it runs out by itself */
    TF_INCIDENTAL, /* it never decides whether a room can be finished */
} TfMark;

/* A member of a struct, or an array of them. */
typedef struct TfField {
    const char *name; /* lower-case letters, digits and underscores, like every name here */
    TfType type;
    size_t offset, size;
    const char *doc; /* for the reference page, as is `unit` */
    const char *unit;
    const char *initial;        /* a property's default, as a file would write it. State starts as zero. */
    float min, max;             /* a number's range. State is held to it after each hook, and NaN becomes zero. */
    const char *const *choices; /* ends with NULL */
    bool required;              /* a property that files must give */
    TfMark mark;
} TfField;

/* The start of a TfField's initialiser: {TF_FIELD(Lamp, fuel, TF_INT), .mark = TF_TIMER}. */
#define TF_FIELD(Struct, member, of) \
    .name = #member, .type = (of), .offset = offsetof(Struct, member), .size = sizeof(((Struct *)0)->member)

/* A struct. Its fields are in its own order, cover all of it, and end with one that has no name. */
typedef struct TfStruct {
    size_t size;
    const TfField *fields;
} TfStruct;

/* One call of a hook. It is valid until the hook returns. */
typedef struct TfContext TfContext;

/* What an ability's volume is, as bits. */
enum { TF_HORN = 1, TF_HORN_DASH = 2, TF_BOOMERANG = 4, TF_HALT = 8, TF_FREEZE = 16, TF_ICICLE = 32, TF_UPROOT = 64 };

/* Only `name` is required. */
typedef struct TfObjectType {
    const char *name;
    const char *doc;
    const char *active; /* what being active means for it, for the reference page */
    const char *look;   /* the default. Its clips `idle` and `active` are played. Without one it is not drawn. */
    TfVec3 size;        /* the default; zero for 1 by 1 by 1 */
    bool solid;         /* at the start */
    bool moves;         /* tf_move works on it */
    TfStruct props, state;
    /* On entering the room, unless it is persistent and has been seen before. */
    void (*start)(TfContext *context, const void *props, void *state);
    /* Once it is woken, and then each tick until it returns false. It is woken by entering the room, by its other
     * hooks, and when its expressions or surroundings may have changed. It waits while the player is not in control. */
    bool (*update)(TfContext *context, const void *props, void *state);
    /* Each tick that the leader is in its box. */
    void (*touch)(TfContext *context, const void *props, void *state, bool entered);
    /* An ability's volume overlaps it. Returns whether it reacted, after which that action leaves it alone. */
    bool (*strike)(TfContext *context, const void *props, void *state, uint32_t tags);
    /* The player pressed jump within 2 units of it. */
    void (*interact)(TfContext *context, const void *props, void *state);
} TfObjectType;

typedef struct TfStepType {
    TfStruct args; /* the first field gives the step its name and description */
    bool waits;    /* it may take more than a tick, so it takes the party from the player */
    /* Returns whether it is done. If not, and it `waits`, it runs again in the next tick. */
    bool (*run)(TfContext *context, const void *args);
} TfStepType;

typedef enum TfOutcome { TF_PENDING, TF_SUCCESS, TF_FAIL } TfOutcome;

typedef struct TfCommandType {
    const char *name;
    const char *doc;
    const char *advice; /* shown above the prompt, such as "Hold, then let go!" */
    TfStruct params, state;
    /* Once a tick, until it returns an outcome. It is not run for a player whose commands are automatic. */
    TfOutcome (*update)(TfContext *context, const void *params, void *state);
} TfCommandType;

/* One call of a status's hook. Fighters are ids, which last for a battle, and 0 is nobody. */
typedef struct TfStatusCall {
    const char *hook; /* its name, as scripts have it */
    int32_t holder;
    int32_t fighter; /* whom it happens to, which is the holder unless the hook watches others */
    int32_t other;   /* the other side of a hit, the healer, the attacker, the target or the source */
    int32_t value;   /* what a question asks about, a hit's amount, the health gained, or a status's turns */
    int32_t turns, stacks;
    const char *subject; /* the name of the status, item, order or result that it is about, or NULL */
    bool blocked;        /* the hit was */
    const void *opaque;
} TfStatusCall;

typedef struct TfStatusType {
    const char *name;
    const char *keys; /* what a file could say of it, as a YAML mapping such as "{turns: 3}" */
    TfStruct state;   /* for each holder */
    /* Those that it has, such as "turn_end", "allies.hurt" or "foes.fell". It ends with NULL. */
    const char *const *hooks;
    /* For questions, `aim`, `deal` and `take`. Returns the new `value`; for `allows`, 0 forbids the order. */
    int32_t (*ask)(const TfGame *game, const TfWorld *world, const TfStatusCall *call, const void *state);
    /* For occasions. Returning false from `inflict` refuses the status, from `use_item` keeps the item, and from
     * `action_start` calls the move off. */
    bool (*act)(TfContext *context, const TfStatusCall *call, void *state);
} TfStatusType;

typedef struct TfMoveType {
    const char *name;
    const char *keys; /* likewise */
    /* In place of its usual hits. It is called with stage 0, 1, 2 and so on, until it returns true. Each call comes
     * when the last one's tf_approach, tf_wind_up or tf_strike is over, or else in the next tick. */
    bool (*run)(TfContext *context, int32_t user, int32_t target, int32_t stage);
} TfMoveType;

/* What the player does to use an ability. */
typedef enum TfGesture {
    TF_TAP,          /* a tap of the ability input */
    TF_SECOND_PRESS, /* another press of it, soon after a tap */
    TF_HOLD,         /* holding it */
    TF_AIR_JUMP,     /* a press of jump in the air */
} TfGesture;

/* Only `name` is required. The engine holds what its hooks change about the leader, and undoes it when it ends. */
typedef struct TfAbilityType {
    const char *name;
    const char *title, *hint; /* what players read: its name, and how to use it */
    const char *look;         /* drawn on its user */
    const char *clip;         /* that its user plays, and that look too */
    const char *after;        /* for a second press: the tap that it follows */
    TfGesture gesture;
    int32_t window;        /* for a second press: the most ticks after the tap; zero for 15 */
    int32_t air_uses;      /* how often it can begin before the leader lands again; zero for no limit */
    int32_t ticks;         /* the longest that it lasts; zero for no limit */
    uint32_t strikes_with; /* the tags of tf_strike_ahead, such as TF_HORN */
    float reach;           /* for the solver: how far ahead it strikes */
    bool partner;          /* a member can use it from anywhere in the line, and is then seen doing so */
    bool stands;           /* the directions do nothing meanwhile */
    bool passive;          /* the player can still jump, talk and switch, and another ability takes its place */
    bool gathers;          /* the followers go along at the leader's place */
    TfStruct state;        /* of one use */
    /* Why it cannot begin, in words that last as long as the game, or NULL. It must change nothing. */
    const char *(*refuse)(TfContext *context);
    void (*start)(TfContext *context, void *state);
    /* In each tick, from the first, before the leader moves. Without this or `ticks`, all but a hold last one tick. */
    void (*update)(TfContext *context, void *state);
    /* For a hold: in each tick in which the input is up, until it calls tf_finish. Without it, letting go ends it. */
    void (*release)(TfContext *context, void *state);
} TfAbilityType;

/* Each is NULL, or an array that ends with an entry of zeros. */
struct TfExtensions {
    const TfObjectType *objects;
    const TfStepType *steps;
    const TfCommandType *commands;
};

/* All that a program adds. Each pointer may be NULL, and each array ends with an entry of zeros. */
typedef struct TfTypes {
    size_t size; /* sizeof(TfTypes), so that a later release can add to it */
    const TfExtensions *extensions;
    const TfAbilityType *abilities;
    const TfStatusType *statuses;
    const TfMoveType *moves;
} TfTypes;

/* As tf_game_load, with all of those. */
TfGame *tf_game_load_types(const char *path, const TfTypes *types, char **errors);

/* For any hook. */

/* The game, for the calls that read. */
const TfGame *tf_game(const TfContext *context);

/* The world in the middle of its tick, for the calls that read, such as tf_held and tf_member. */
const TfWorld *tf_world(const TfContext *context);

/* Whether one of the ten inputs was pressed in this tick and is still unused. If so, nothing after this sees it. */
bool tf_take_press(TfContext *context, TfKey key);

/* A number from the world's generator, from `low` to `high` with both included; `low` if that is the greater. */
int32_t tf_random(TfContext *context, int32_t low, int32_t high);

/* The value of an expression, or 1 for one that the file leaves out. Read flags this way, so that the engine knows. */
int32_t tf_evaluate(const TfContext *context, TfExpression expression);

/* Sets a flag or a counter. It does nothing for one that the file leaves out. */
void tf_set_flag(TfContext *context, TfFlag flag, int32_t value);

/* Emits a "sound" event, which plays sounds/NAME.wav. `name` must last as long as the game. */
void tf_sound(TfContext *context, const char *name);

/* In a step, a command or an ability, 1 in its first tick, 2 in the next, and so on. Otherwise 0. */
int32_t tf_age(const TfContext *context);

/* For an object's hooks. Elsewhere they do nothing, and return zero. */

/* The object itself. */
TfObject tf_self(const TfContext *context);

/* Returns whether that was a change. Turning active starts the object's `on_active`. */
bool tf_set_active(TfContext *context, bool active);

/* Returns false, and changes nothing, if it would turn solid around a body. */
bool tf_set_solid(TfContext *context, bool solid);

/* Moves an object that `moves`, through walls, carrying and shoving bodies. Returns false, and moves nothing, if that
 * would crush one, or a coordinate is beyond 100,000. */
bool tf_move(TfContext *context, TfVec3 to);

/* For an ability's hooks, other than `refuse`. Elsewhere they do nothing, and return zero. */

/* Ends the ability once the hook has returned. */
void tf_finish(TfContext *context);

typedef enum TfLeaderValue {
    TF_LEADER_SPEED,      /* of its walk, from 0 to 16 times the usual */
    TF_LEADER_GRAVITY,    /* likewise */
    TF_LEADER_FALL_SPEED, /* the fastest that it falls, up to 120 units a second */
    TF_LEADER_VISIBLE,    /* with 0, creatures do not notice it */
} TfLeaderValue;

/* Changes the leader until the ability ends. */
void tf_leader_set(TfContext *context, TfLeaderValue which, float value);

/* Gives the leader a velocity for this tick, in units a second. Solids stop it. Unless it hovers, it falls as usual. */
void tf_leader_drive(TfContext *context, TfVec3 velocity, bool hovers);

/* Throws the leader upward at a speed, as a jump does. */
void tf_leader_launch(TfContext *context, float speed);

/* Returns false if that shape does not fit here. After the ability, the party grows back as soon as there is room. */
bool tf_leader_resize(TfContext *context, float radius, float height);

/* Strikes a box in front of the leader with the ability's tags. Returns whether anything reacted. */
bool tf_strike_ahead(TfContext *context, TfVec3 size);

/* For a command's hook. Elsewhere they do nothing, and return zero. */

/* Has the prompt show one of the ten inputs, beside a bar that is filled from 0 to 1. */
void tf_prompt(TfContext *context, TfKey key, float part);

/* Sets the command's score, from 0 to 100. Without it, success scores 100 and failure 0. */
void tf_score(TfContext *context, int32_t score);

/* By how many ticks tf_age is before (negative) or after a window, or 0 inside it. Both ends are included. The window
 * follows the player's settings for wider windows and display lag. */
int32_t tf_window(const TfContext *context, int32_t first, int32_t last);

/* For battles. With a fighter that has gone, or a name that the game lacks, they do nothing and return zero. */

/* The id of the fighter that tf_fighter has at this index. */
int32_t tf_fighter_id(const TfWorld *world, int index);

/* Its "hp", "max_hp", "attack" or "defence" without statuses, "turns" or "is_enemy". */
int32_t tf_fighter_value(const TfWorld *world, int32_t fighter, const char *name);

/* Its stacks of a status. */
int32_t tf_fighter_has(const TfGame *game, const TfWorld *world, int32_t fighter, const char *status);

/* Whether the hit that a hook is about has a tag. */
bool tf_hit_has(const TfGame *game, const TfStatusCall *call, const char *tag);

/* Takes health, with no attacker and no defence. `tag` may be NULL, here and below. */
void tf_hurt(TfContext *context, int32_t fighter, int32_t amount, const char *tag);

/* Returns the health gained. */
int32_t tf_heal(TfContext *context, int32_t fighter, int32_t amount);

/* With 0 turns, for the status's own. Returns whether it took hold. */
bool tf_inflict(TfContext *context, int32_t fighter, const char *status, int32_t turns);

/* Ends a status, or all that have a tag. Returns whether there were any. */
bool tf_cure(TfContext *context, int32_t fighter, const char *status);

/* Has the fighter make a named move once the current one is over. Returns whether it will. */
bool tf_queue(TfContext *context, int32_t fighter, const char *move, int32_t target);

/* Lands a hit, and returns its damage. In the stage after tf_wind_up, it is the one that the party may have blocked. */
int32_t tf_strike(TfContext *context, int32_t user, int32_t target, int32_t amount, const char *tag);

/* For a move's hook, one in a stage. The fighter walks up to the target, or winds up to hit it. */
void tf_approach(TfContext *context, int32_t user, int32_t target);
void tf_wind_up(TfContext *context, int32_t user, int32_t target);

#ifdef __cplusplus
}
#endif

#endif
