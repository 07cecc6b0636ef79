#ifndef SIM_SWITCH_H
#define SIM_SWITCH_H

#include "sim/base.h"

typedef enum SwitchMode { SWITCH_LATCH, SWITCH_TOGGLE, SWITCH_TIMED } SwitchMode;

typedef struct Switch {
    int32_t mode, ticks;
} Switch;

typedef struct SwitchState {
    int32_t left; /* ticks until a timed one turns off */
} SwitchState;

#endif
