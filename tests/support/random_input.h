#ifndef SUPPORT_RANDOM_INPUT_H
#define SUPPORT_RANDOM_INPUT_H

#include "trefoil/input.h"

/* Changes the input now and then, as a player with no plan would. */
void random_input(uint32_t *random, TfInput *input);

#endif
