/* The mistakes in a game that show only when its steps run. */
#ifndef SESSION_FAULTS_H
#define SESSION_FAULTS_H

#include "sim/events.h"

/* Writes those of one tick to standard error. `last` starts as NONE and keeps the step last reported, so that one
 * which fails in every tick is reported once. */
void report_faults(const Game *game, const Events *events, int32_t *last);

#endif
