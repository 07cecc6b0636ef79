/* What reading and writing an inputs file share. */
#ifndef STORED_RECORDINGS_INPUTS_WORDS_H
#define STORED_RECORDINGS_INPUTS_WORDS_H

#include "sim/input/input.h"

#define PAD_PREFIX "pad:"
#define STICK_PREFIX "stick="

static inline const char *input_key_name(int key) {
    return key == TF_UNBOUND ? "unbound" : KEY_NAMES[key];
}

#endif
