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

enum { COMMAND_WORDS = 24 };

/* The player's settings as they were when the command started. */
typedef struct Assists {
    int32_t mash; /* a TfMash */
    Bool wide, automatic;
    int32_t lag;
} Assists;

typedef struct Command {
    CommandDef def;
    int32_t tick; /* 1 in the tick in which it starts */
    int32_t outcome;
    Bool demo;      /* whoever runs it asks for demo mode, whatever its parameters say */
    int32_t linger; /* ticks for which the prompt stays after the outcome */
    Assists assists;
    Bool timed;                    /* there has been a try: see command_try */
    int32_t miss;                  /* ticks by which the last try was early (negative) or late; 0 inside its window */
    int32_t offset;                /* likewise from the middle of its window */
    int32_t width;                 /* of that window, in ticks */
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
    const char *advice; /* for a type with no picture of its own, whose state starts with a Gauge */
    Record params, state;
    /* Optional. Runs before the first update, and also when success is automatic and no update runs. */
    void (*start)(Sim *sim, const void *params, void *state);
    /* Optional. When success is automatic, leaves the state as a perfect player would have. */
    void (*perfect)(Sim *sim, const void *params, void *state);
    /* Runs once a tick until it calls command_finish. */
    void (*update)(Sim *sim, const void *params, void *state);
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
    TYPE(PRESS_KEY_TIMER)

#define COMMAND_DECLARATION(constant) extern const CommandType constant;
COMMAND_TYPES(COMMAND_DECLARATION)

/* NULL past the last type. */
const CommandType *command_type(const Game *game, int32_t index);

/* Begins a command; its first command_update belongs in the same tick. */
void command_start(Sim *sim, CommandDef def);

/* One tick of the command. Returns OUTCOME_PENDING until its prompt has gone. */
Outcome command_update(Sim *sim);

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

/* The display's lag by this tick's settings. */
int32_t display_lag(const Sim *sim);

#endif
