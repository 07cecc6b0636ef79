/* Action commands: timed prompts that end in success or failure. They know nothing of who runs them, or why. */
#ifndef SIM_COMMAND_H
#define SIM_COMMAND_H

#include "sim/field.h"
#include "sim/vec.h"

/* A command as a file gives it. */
typedef struct CommandDef {
    int32_t type;    /* NONE for no command */
    uint32_t params; /* the offset of its type's parameters in the Game */
} CommandDef;

typedef enum Outcome { OUTCOME_PENDING, OUTCOME_SUCCESS, OUTCOME_FAIL } Outcome;

enum { COMMAND_WORDS = 24 };

typedef struct Command {
    CommandDef def;
    int32_t tick; /* 1 in the tick in which it starts */
    int32_t outcome;
    Bool demo;                     /* whoever runs it asks for demo mode, whatever its parameters say */
    int32_t linger;                /* ticks for which the prompt stays after the outcome */
    uint32_t state[COMMAND_WORDS]; /* its type's, zero at the start */
} Command;

extern const Record COMMAND_RECORD;

typedef struct CommandType {
    const char *name;
    const char *doc;
    Record params, state;
    /* Runs once a tick until it calls command_finish. */
    void (*update)(Sim *sim, const void *params, void *state);
} CommandType;

/* NULL past the last type. */
const CommandType *command_type(const Game *game, int32_t index);

/* Begins a command; its first command_update belongs in the same tick. */
void command_start(Sim *sim, CommandDef def);

/* One tick of the command. Returns OUTCOME_PENDING until its prompt has gone. */
Outcome command_update(Sim *sim);

void command_finish(Sim *sim, Outcome outcome, int32_t linger);

void command_clear(Command *command);

#endif
