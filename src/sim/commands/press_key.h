#ifndef SIM_COMMANDS_PRESS_KEY_H
#define SIM_COMMANDS_PRESS_KEY_H

#include "sim/commands/command.h"

typedef struct PressKey {
    int32_t key, delay, window;
    Bool hidden;
} PressKey;

typedef struct PressKeyState {
    int32_t lockout; /* ticks until a press counts again */
    Bool lit;
} PressKeyState;

#endif
