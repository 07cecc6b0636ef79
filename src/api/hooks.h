/* The engine's types whose hooks call a program's own. */
#ifndef API_HOOKS_H
#define API_HOOKS_H

#include "sim/objects/object.h"
#include "trefoil/extend.h"

/* In each, `type` comes first, so that a hook can find the rest. */
typedef struct OwnObject {
    ObjectType type;
    TfObjectType own;
} OwnObject;

typedef struct OwnStep {
    StepType type;
    TfStepType own;
} OwnStep;

typedef struct OwnCommand {
    CommandType type;
    TfCommandType own;
    Record state; /* the program's, which follows a Gauge in the type's */
} OwnCommand;

/* Each sets the hooks of `type`. */
void hook_object(OwnObject *object);
void hook_step(OwnStep *step);
void hook_command(OwnCommand *command);

#endif
