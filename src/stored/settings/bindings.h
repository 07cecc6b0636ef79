/* Which key and which pad button give each of the ten inputs. Each input always has one of each, and its own. */
#ifndef STORED_SETTINGS_BINDINGS_H
#define STORED_SETTINGS_BINDINGS_H

#include "trefoil/input.h"

enum { DEVICE_COUNT = TF_PAD + 1, CODE_COUNT = 232 };

/* A key's code is its USB usage, which is a position. A button's is its number in SDL, and the triggers follow. */
enum { CODE_RETURN = 40, CODE_ESCAPE, CODE_F11 = 68, CODE_RIGHT = 79, CODE_LEFT, CODE_DOWN, CODE_UP };
enum { PAD_A, PAD_B, PAD_X, PAD_Y, PAD_BACK, PAD_START = 6, PAD_UP = 11, PAD_DOWN, PAD_LEFT, PAD_RIGHT };
enum { PAD_LEFT_TRIGGER = 21, PAD_RIGHT_TRIGGER, PAD_CODE_COUNT };

typedef struct Bindings {
    int32_t codes[DEVICE_COUNT][TF_KEY_COUNT];
} Bindings;

extern const Bindings DEFAULT_BINDINGS;

/* Why no input can have this code, as a sentence, or NULL. */
const char *binding_obstacle(TfDevice device, int32_t code);

/* The input that has the code, or TF_UNBOUND. */
TfKey bindings_find(const Bindings *bindings, TfDevice device, int32_t code);

/* Gives an input a code that has no obstacle. Whichever input had that code gets this one's old one. */
void bindings_assign(Bindings *bindings, TfDevice device, TfKey key, int32_t code);

/* On the title and settings screens, some keys and buttons are fixed. These are what the hints there show, and the
 * input that a code gives there. */
Bindings bindings_in_menus(const Bindings *bindings);
TfKey bindings_find_in_menus(const Bindings *bindings, TfDevice device, int32_t code);

#endif
