/* Events: lists of steps that run inside the World. */
#ifndef SIM_SCRIPT_H
#define SIM_SCRIPT_H

#include "sim/field.h"
#include "sim/vec.h"

enum {
    SCRIPT_THREADS = 16,    /* lists of steps that can be under way at once */
    SCRIPT_BUDGET = 100000, /* steps in one tick, after which a script is taken to loop without waiting */
};

/* What a step returns, unless it returns the index of a step to go to. */
enum { STEP_DONE = NONE, STEP_WAIT = -2, STEP_END = -3 };

typedef struct Thread {
    int32_t step;   /* NONE in a free slot */
    int32_t age;    /* ticks that it has waited on this step */
    int32_t parent; /* the thread that waits for it, or NONE */
} Thread;

typedef struct Dialogue {
    int32_t line;    /* NONE while no box is open */
    int32_t speaker; /* an actor, or NONE */
    int32_t thread;  /* which opened it */
    int32_t age;
} Dialogue;

#define NO_DIALOGUE ((Dialogue){.line = NONE, .speaker = NONE, .thread = NONE})

typedef struct Script {
    int32_t running;   /* threads */
    Bool in_control;   /* it has taken the party from the player */
    Bool skipping;     /* the player has asked to skip it, so steps that only take time end at once */
    Bool chat;         /* it is only talk, so no cooldown follows it */
    int32_t speaker;   /* of lines that name none */
    int32_t commander; /* the thread whose command is running */
    Dialogue dialogue;
    Thread threads[SCRIPT_THREADS];
} Script;

extern const Record SCRIPT_RECORD;

typedef struct StepType {
    /* Its first field has the step's name: `{say: Hello, speaker: bee}` is a `say`. */
    Record args;
    bool takes_control; /* it may wait, or it moves the party */
    bool leaves_room;   /* what follows it in its own list runs in another room, and nothing else does */
    int32_t (*run)(Sim *sim, Thread *thread, const void *args);
} StepType;

/* NULL past the last type. */
const StepType *step_type(const Game *game, int32_t index);

typedef enum ScriptKind { SCRIPT_EVENT, SCRIPT_CHAT } ScriptKind;

/* Forgets any script. */
void script_clear(Script *script);

/* Starts an event when none is running. It does nothing until script_run. */
void script_queue(Script *script, int32_t first, int32_t speaker, ScriptKind kind);

/* Runs every thread until it waits or ends. */
void script_run(Sim *sim);

/* Starts a list of steps beside the caller's, in this tick. Returns false if every thread is in use. */
bool script_fork(Sim *sim, int32_t first, const Thread *parent);

/* script_queue and script_run at once. */
void script_start(Sim *sim, int32_t first, int32_t speaker, ScriptKind kind);

#endif
