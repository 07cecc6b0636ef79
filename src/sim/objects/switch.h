#ifndef SIM_OBJECTS_SWITCH_H
#define SIM_OBJECTS_SWITCH_H

#include "base/base.h"

typedef enum SwitchMode { SWITCH_LATCH, SWITCH_TOGGLE, SWITCH_TIMED } SwitchMode;

typedef struct Switch {
    int32_t mode, ticks;
} Switch;

typedef struct SwitchState {
    int32_t left; /* ticks until a timed one turns off */
} SwitchState;

#endif
