/* From a program's descriptors to types that the engine cannot tell from its own. */
#ifndef API_REGISTRY_H
#define API_REGISTRY_H

#include "document/problems.h"
#include "sim/extensions.h"
#include "trefoil/extend.h"

/* NULL for NULL, or if it added any problem. What the descriptors point to must outlast it. */
Extensions *registry_new(const TfExtensions *given, Problems *problems);
void registry_free(Extensions *extensions);

#endif
