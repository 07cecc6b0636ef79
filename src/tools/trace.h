/* What the command line says about a tick. */
#ifndef TOOLS_TRACE_H
#define TOOLS_TRACE_H

#include "sim/world.h"

#include <glib.h>

/* Appends the end of a tick as one line of JSON. */
void trace_tick(GString *out, const Game *game, const World *world, const Events *events);

#endif
