/* What `trefoil run` says about a tick. */
#ifndef TOOLS_TRACE_H
#define TOOLS_TRACE_H

#include "sim/world.h"

#include <glib.h>

/* Keeps its memory from one tick to the next. */
typedef struct Tracer Tracer;

Tracer *tracer_new(void);
void tracer_free(Tracer *tracer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tracer, tracer_free)

/* The end of a tick as one line of JSON, which lasts until the next call. */
const char *trace_tick(Tracer *tracer, const Game *game, const World *world, const Events *events);

#endif
