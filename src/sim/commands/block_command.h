#ifndef SIM_COMMANDS_BLOCK_COMMAND_H
#define SIM_COMMANDS_BLOCK_COMMAND_H

#include "sim/commands/block.h"
#include "sim/commands/command.h"

typedef struct BlockCommand {
    int32_t shortest, longest, tell;
} BlockCommand;

typedef struct BlockCommandState {
    int32_t hit;   /* the command's tick in which the blow is seen to land */
    int32_t ticks; /* so far */
    int32_t guard; /* a Guard, once the blow has been judged */
    Blocking block;
} BlockCommandState;

#endif
