#include "sim/objects/types.h"

#define ROW(type) &(type),
static const ObjectType *const TYPES[] = {OBJECT_TYPES(ROW)};

const ObjectType *object_type(const Game *game, int32_t index) {
    (void)game;
    return (size_t)index < COUNT(TYPES) ? TYPES[index] : NULL;
}
