/* The engine's types whose hooks call a program's own. */
#ifndef EXTEND_HOOKS_H
#define EXTEND_HOOKS_H

#include "sim/battle/moves/move.h"
#include "sim/battle/statuses/status.h"
#include "sim/objects/object.h"
#include "trefoil/extend.h"

struct TfContext {
    Sim *sim;
    const Obj *obj;                   /* in an object's hook */
    Gauge *gauge;                     /* in a command's */
    Thread *thread;                   /* in a step's */
    const struct OwnAbility *ability; /* in an ability's */
    const Strike *blow;               /* in an object's `strike` */
    int32_t age;
    bool moved; /* the object has walked or flown, and so has had its gravity */
};

/* In each, `type` comes first, so that a hook can find the rest. */
typedef struct OwnObject {
    ObjectType type;
    TfObjectType own;
    uint32_t row; /* its place among a game's scripts' types, as in the others */
    float wakes_within;
    bool updates_in_events;
    bool sleeps; /* its state begins with a Bool that says whether it does */
} OwnObject;

typedef struct OwnStep {
    StepType type;
    TfStepType own;
    uint32_t row;
} OwnStep;

typedef struct OwnCommand {
    CommandType type;
    TfCommandType own;
    Record state;        /* the program's, which follows a Gauge in the type's */
    const void *initial; /* that state at the start, or NULL for zeros */
    uint32_t row;
} OwnCommand;

typedef struct OwnStatus {
    StatusType type;
    TfStatusType own;
    uint32_t rows[WATCHES]; /* of a script's hooks */
} OwnStatus;

typedef struct OwnMove {
    MoveType type;
    TfMoveType own;
} OwnMove;

typedef struct AbilityRefusal {
    const char *name, *text;
} AbilityRefusal;

typedef struct OwnAbility {
    AbilityType type;
    StateType state_type;
    TfAbilityType own;
    Record state;
    const void *initial;
    const AbilityRefusal *refusals; /* a script's */
    uint32_t refusal_count;
    uint32_t row;
} OwnAbility;

/* Each sets the hooks of `type`. */
void hook_object(OwnObject *object);
void hook_step(OwnStep *step);
void hook_command(OwnCommand *command);
void hook_move(OwnMove *move);
void hook_ability(OwnAbility *ability); /* once it is at its final address */

/* Returns the name of a hook that is unknown or has no function, or NULL. */
const char *hook_status(OwnStatus *status);

/* Holds each field to its range. */
void tidy_state(const Record *record, void *state);

/* The event that tf_sound emits. */
Event sound_event(const TfContext *context, const char *name);

#endif
