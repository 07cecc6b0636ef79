/* The interpreter for a game's events: cutscenes, talk and whatever else is written as steps or in Yarn. The loader
 * compiles them all into one array of Steps in the Game, each with a StepType and its arguments. The World holds only
 * the Script: a fixed array of Threads, each the index of the step that it is on, and the dialogue and camera that
 * they share. In each tick every thread runs until a step waits. There is no stack, so a snapshot can be taken in the
 * middle of any event. */
#ifndef SIM_SCRIPT_SCRIPT_H
#define SIM_SCRIPT_SCRIPT_H

#include "base/field.h"
#include "sim/game.h"

#define SCRIPT_THREADS 16    /* lists of steps that can be under way at once */
#define SCRIPT_BUDGET 100000 /* steps in one tick, after which a script is taken to loop without waiting */

/* A skipped cutscene is played, not guessed at, so it ends as it would have: this many ticks of it in each one. */
enum { SKIP_PACE = 600 };

/* What a step returns, unless it returns the index of a step to go to. END ends its thread, and STOP every thread. */
enum { STEP_DONE = NONE, STEP_WAIT = -2, STEP_END = -3, STEP_STOP = -4 };

typedef struct Thread {
    int32_t step;     /* NONE in a free slot */
    int32_t age;      /* ticks that it has waited on this step */
    int32_t parent;   /* the thread that waits for it, or NONE */
    int32_t deadline; /* the age at which its step gives up, for one that may be blocked */
} Thread;

typedef struct Dialogue {
    int32_t line;    /* NONE while no line is shown */
    int32_t speaker; /* an actor, or NONE */
    int32_t thread;  /* which opened it, or NONE while it is closed */
    int32_t age;
    int32_t cursor; /* in a choice; see choose.h */
    int32_t page;   /* in a shop; see menus.h */
} Dialogue;

#define NO_DIALOGUE ((Dialogue){.line = NONE, .speaker = NONE, .thread = NONE})

/* What an event changes of the camera's shot. */
typedef struct Framing {
    View view; /* a distance of 0 is not given */
    Bool has_yaw, has_pitch, has_point;
    int32_t focus; /* an actor, or NONE */
    Vec3 at;
} Framing;

typedef struct Script {
    int32_t running;        /* threads */
    Bool in_control;        /* it has taken the party from the player */
    Bool skipping;          /* the player has asked to skip it; see SKIP_PACE */
    Bool chat;              /* it is only talk, so no cooldown follows it */
    int32_t speaker;        /* of lines that name none */
    int32_t aimed;          /* the Member on whom the item whose steps these are was used, or NONE */
    int32_t command_thread; /* the thread whose command is running */
    Dialogue dialogue;
    Framing camera;
    Thread threads[SCRIPT_THREADS];
} Script;

extern const Record SCRIPT_RECORD;

typedef struct StepType {
    /* Its first field has the step's name: `{say: Hello, speaker: bee}` is a `say`. */
    Record args;
    bool takes_control; /* it may wait, or it moves the party */
    bool leaves_room;   /* what follows it in its own list runs in another room, and nothing else does */
    bool is_talk;       /* running it leaves Script.chat set */
    bool yields;        /* it is newer than some games, so a game's own step may take its name */
    int32_t (*run)(Sim *sim, Thread *thread, const void *args);
} StepType;

/* NULL past the last type. */
const StepType *step_type(const Game *game, int32_t index);

/* False for one whose name a game's own step has taken. */
bool step_type_has_name(const Game *game, int32_t index);

typedef enum ScriptKind { SCRIPT_EVENT, SCRIPT_CHAT } ScriptKind;

/* Forgets any script. */
void script_clear(Script *script);

/* Starts an event when none is running. It does nothing until script_run. */
void script_queue(Script *script, int32_t first, int32_t speaker, ScriptKind kind);

/* Whether `pause` would skip now: an event that is more than talk has control, and asks nothing of the player. */
bool script_skippable(const Game *game, const World *world);

/* Runs every thread until it waits or ends. */
void script_run(Sim *sim);

/* Takes the party from the player until the event ends, if it has not been taken yet. */
void script_take_control(Sim *sim);

/* Whether a list of steps that this thread forked is still under way. */
bool script_has_forks(const Script *script, const Thread *thread);

/* Starts a list of steps beside the caller's, in this tick. Returns false if every thread is in use. */
bool script_fork(Sim *sim, int32_t first, const Thread *parent);

/* Starts a list of steps in the next tick, whether or not an event is running. Returns its thread, or NONE for an empty
 * list or if every thread is in use. */
int32_t script_spawn(Script *script, int32_t first);

/* script_queue and script_run at once. */
void script_start(Sim *sim, int32_t first, int32_t speaker, ScriptKind kind);

#endif
