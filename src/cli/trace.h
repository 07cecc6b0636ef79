/* What the command line says about a tick. */
#ifndef CLI_TRACE_H
#define CLI_TRACE_H

#include "sim/world.h"

#include <glib.h>

/* Appends the end of a tick as one line of JSON. */
void trace_tick(GString *out, const Game *game, const World *world, const Events *events);

#endif
