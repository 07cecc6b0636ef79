#include "sim/extensions.h"

#include "sim/game.h"

#include <string.h>

/* The pointer is kept as words, so that the Game has one layout on every platform. */
_Static_assert(sizeof(void *) <= sizeof((Game *)0)->extensions, "a pointer fits");

void game_extend(Game *game, const Extensions *extensions) {
    memcpy(game->extensions, &extensions, sizeof(void *));
}

const Extensions *game_extensions(const Game *game) {
    const Extensions *extensions = NULL;
    memcpy(&extensions, game->extensions, sizeof(void *));
    return extensions;
}

const void *extension_type(const Game *game, ExtensionKind kind, uint32_t index) {
    const Extensions *extensions = game ? game_extensions(game) : NULL;
    return extensions && index < extensions->counts[kind] ? extensions->types[kind][index] : NULL;
}
