#include "sim/objects/types.h"

#define ROW(type) &(type),
const ObjectType *const BUILT_IN_OBJECTS[] = {OBJECT_TYPES(ROW)};
const uint32_t BUILT_IN_OBJECT_COUNT = COUNT(BUILT_IN_OBJECTS);
