#include "sim/origin.h"

#include <stdlib.h>

static int compare_to_origin(const void *offset, const void *origin) {
    uint32_t wanted = *(const uint32_t *)offset;
    uint32_t own = ((const Origin *)origin)->thing;
    return wanted == own ? 0 : wanted < own ? -1 : 1;
}

const Origin *game_origin(const Game *game, const void *thing) {
    uint32_t offset = (uint32_t)((const char *)thing - (const char *)game);
    return bsearch(&offset, GAME_ARRAY(game, Origin, game->origins), game->origins.count, sizeof(Origin),
                   compare_to_origin);
}
