#include "sim/objects/types.h"

#include <string.h>

#define ROW(type) &(type),
const ObjectType *const BUILT_IN_OBJECTS[] = {OBJECT_TYPES(ROW)};
const uint32_t BUILT_IN_OBJECT_COUNT = COUNT(BUILT_IN_OBJECTS);

bool object_type_has_name(const Game *game, int32_t index) {
    const ObjectType *type = object_type(game, index);
    const ObjectType *own = NULL;
    for (uint32_t i = 0; (own = extension_type(game, EXTENSION_OBJECT, i)); i++) {
        if (own != type && !own->behave && strcmp(own->name, type->name) == 0) {
            return false;
        }
    }
    return !type->part_only;
}

bool object_is_scripted(const Game *game, const ObjectDef *def) {
    const Extensions *own = game_extensions(game);
    return (uint32_t)def->type >= BUILT_IN_OBJECT_COUNT + (own ? own->counts[EXTENSION_OBJECT] : 0);
}
