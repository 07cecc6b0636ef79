/* The library: the calls of include/trefoil, over the same Game and World that the engine uses. game.c loads and steps,
 * and read.c reads a World by name. A game's own program describes its types in the structs of trefoil/extend.h. The
 * registry checks those and copies them into an Extensions, whose rows the engine cannot tell from its own, and hooks.c
 * passes the engine's calls on to the program's. Each Game that is loaded with an Extensions points to it. */
#ifndef API_REGISTRY_H
#define API_REGISTRY_H

#include "document/problems.h"
#include "sim/extensions.h"
#include "trefoil/extend.h"

/* NULL for NULL, or if it added any problem. What the descriptors point to must outlast it. */
Extensions *registry_new(const TfExtensions *given, Problems *problems);
void registry_free(Extensions *extensions);

#endif
