/* From two devices to the ten inputs. */
#ifndef SIM_INPUT_INPUT_H
#define SIM_INPUT_INPUT_H

#include "base/field.h"
#include "trefoil/input.h"

#define DIRECTION_BITS 0x00FU
#define BUTTON_BITS 0x3F0U
#define INPUT_BITS (DIRECTION_BITS | BUTTON_BITS)

/* A stick that leans less than this along an axis reads as centred on it. */
#define STICK_DEAD_ZONE 0.2F

typedef struct InputState {
    uint32_t keyboard, pad; /* what each device had down */
    uint32_t held, pressed, repeated;
    uint32_t tilted;  /* directions that the stick read towards */
    uint32_t latched; /* directions in which a pad's axis was past half */
    Bool nudged;      /* a pad's axis was off its middle and not latched */
    Bool fresh_key;   /* a key or a button went down, bound or not */
    int32_t device;
    int32_t repeat_ticks;
} InputState;

extern const Record INPUT_RECORD;
extern const Record SETTINGS_RECORD;
extern const char *const KEY_NAMES[]; /* the ten */
extern const char *const DEVICE_NAMES[];

void input_read(InputState *state, const TfInput *input);

/* How far the stick leans in a direction, from 0 to 1, with the dead zone taken out. */
float input_tilt(const TfInput *input, TfKey direction);

#endif
