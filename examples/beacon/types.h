#ifndef BEACON_TYPES_H
#define BEACON_TYPES_H

#include <trefoil/extend.h>

extern const TfExtensions BEACON_TYPES;

#endif
