/* Action commands: timed prompts that end in success or failure. They know nothing of who runs them, or why, so a
 * battle and an event's step use them alike. Each kind is a CommandType. A game's files give a CommandDef, which is a
 * type's index and the offset of its parameters in the Game. Only one runs at a time, in the World's Command, whose
 * `state` words belong to its type. */
#ifndef SIM_COMMANDS_COMMAND_H
#define SIM_COMMANDS_COMMAND_H

#include "base/field.h"
#include "base/vec.h"
#include "trefoil/input.h"

typedef enum Outcome { OUTCOME_PENDING, OUTCOME_SUCCESS, OUTCOME_FAIL } Outcome;

enum { COMMAND_WORDS = 24, SCORE_MAX = 100, SWEEP_END = 100, SWEEP_MARKS_MAX = 8 };

/* The player's settings as they were when the command started. */
typedef struct Assists {
    int32_t mash; /* a TfMash */
    Bool wide, automatic;
    int32_t lag;
} Assists;

/* The places that a command which aims can hit, each from 0 to SWEEP_END. */
typedef struct SweepMarks {
    int32_t count;
    int32_t places[SWEEP_MARKS_MAX];
    int32_t intended; /* the one that an automatic command hits */
} SweepMarks;

/* What is kept of a command until the next begins. */
typedef struct CommandResult {
    int32_t score, aim, mark;
} CommandResult;

typedef struct Command {
    CommandDef def;
    int32_t tick; /* 1 in the tick in which it starts */
    int32_t outcome;
    Bool demo;      /* whoever runs it asks for demo mode, whatever its parameters say */
    int32_t linger; /* ticks for which the prompt stays after the outcome */
    Assists assists;
    Bool timed;     /* there has been a try: see command_try */
    int32_t miss;   /* ticks by which the last try was early (negative) or late; 0 inside its window */
    int32_t offset; /* likewise from the middle of its window */
    int32_t width;  /* of that window, in ticks */
    SweepMarks marks;
    CommandResult result;
    uint32_t state[COMMAND_WORDS]; /* its type's, zero at the start */
} Command;

extern const Record COMMAND_RECORD;

/* What the generic prompt shows. */
typedef struct Gauge {
    int32_t key;
    float part; /* of the bar, from 0 to 1 */
} Gauge;

typedef struct CommandType {
    const char *name;
    const char *doc;
    const char *scoring; /* for the reference page, if it has `score` */
    const char *advice;  /* for a type with no picture of its own, whose state starts with a Gauge */
    Record params, state;
    /* Optional. Runs before the first update, and also when success is automatic and no update runs. */
    void (*start)(Sim *sim, const void *params, void *state);
    /* Optional. When success is automatic, leaves the state as a perfect player would have. */
    void (*perfect)(Sim *sim, const void *params, void *state);
    /* Runs once a tick until it calls command_finish. */
    void (*update)(Sim *sim, const void *params, void *state);
    /* Optional. The score of a command that has its outcome. Without it, success scores SCORE_MAX and failure 0. */
    int32_t (*score)(const Command *command, const void *params, const void *state);
    bool partial; /* a failure scores for how far it got */
    bool aims;    /* it takes marks, and its result has an aim */
} CommandType;

/* TYPE(constant). Each is a file here, and a picture in ui/prompts. */
#define COMMAND_TYPES(TYPE) \
    TYPE(HOLD_KEY_COUNTDOWN) \
    TYPE(RANDOM_PRESS_BAR) \
    TYPE(MULTI_PRESS_BAR) \
    TYPE(LONG_RANDOM_BAR) \
    TYPE(RANDOM_PRESS_KEY_TIMER) \
    TYPE(CROSSHAIRS) \
    TYPE(BLOCK_COMMAND) \
    TYPE(TAPPING_KEY) \
    TYPE(RANDOM_TAPPING_BAR) \
    TYPE(SEQUENTIAL_KEYS) \
    TYPE(PRESS_KEY) \
    TYPE(PRESS_KEY_TIMER) \
    TYPE(AIM_COMMAND)

extern const uint32_t BUILT_IN_COMMAND_COUNT;

#define COMMAND_DECLARATION(constant) extern const CommandType constant;
COMMAND_TYPES(COMMAND_DECLARATION)

/* NULL past the last type. */
const CommandType *command_type(const Game *game, int32_t index);

/* Whether a file can name it. One of a game's own hides a built-in type of its name, so that a release may add any. */
bool command_type_has_name(const Game *game, int32_t index);

/* Begins a command; its first command_update belongs in the same tick. */
void command_start(Sim *sim, CommandDef def);

/* Gives a command its marks, between command_start and its first update. A type that does not aim ignores them. Those
 * past SWEEP_MARKS_MAX are left out. */
void command_set_marks(Sim *sim, const int32_t *places, int32_t count, int32_t intended);

/* One tick of the command. Returns OUTCOME_PENDING until its prompt has gone. */
Outcome command_update(Sim *sim);

/* These three are of the last command to end, until the next begins. How well it went, from 0 to SCORE_MAX. */
int32_t command_score(const Sim *sim);

/* Where it pointed, from 0 to SWEEP_END. NONE if its type does not aim. */
int32_t command_aim(const Sim *sim);

/* The index of the mark that it hit, or NONE. */
int32_t command_mark(const Sim *sim);

/* Its EVENT_SUCCESS or EVENT_FAIL has Command.miss as `value` and Command.timed as `count`. */
void command_finish(Sim *sim, Outcome outcome, int32_t linger);

void command_clear(Command *command);

/* Whether it is in demo mode, given its own `demo` parameter. */
static inline bool command_demo(const Command *command, Bool demo) {
    return demo || command->demo;
}

/* Ticks on any clock, both ends included. */
typedef struct Window {
    int32_t first, last;
} Window;

/* The window to draw: twice as long for a player who asks, about the same middle. */
Window command_shown(const Command *command, int32_t first, int32_t last);

/* The window to judge by: that one, later by the display's lag. With no try, a command fails on its last tick. */
Window command_window(const Command *command, int32_t first, int32_t last);

/* The last tick of a time limit: twice as long for a player who asks, and later by the lag. */
int32_t command_deadline(const Command *command, int32_t ticks);

/* Notes how early or late a try at `now` is, and returns whether it is inside the window. */
bool command_try(Command *command, Window window, int32_t now);

/* The score for `done` of `count` things. It is rounded up, so that `score * count / SCORE_MAX` gives `done` back. */
static inline int32_t score_count(int32_t done, int32_t count) {
    return (done * SCORE_MAX + count - 1) / count;
}

/* A `score`, and its `scoring`, for a type that one press decides. */
int32_t score_timing(const Command *command, const void *params, const void *state);
#define TIMING_SCORE "100 in the middle of the target, falling to 50 at its ends. A miss scores 0."

/* The display's lag by this tick's settings. */
int32_t display_lag(const Sim *sim);

#endif
