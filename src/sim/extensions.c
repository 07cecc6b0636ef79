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

void game_set_script_rows(Game *game, const Extensions *rows) {
    memcpy(game->scripts.rows, &rows, sizeof(void *));
}

const Extensions *game_script_rows(const Game *game) {
    const Extensions *rows = NULL;
    memcpy(&rows, game->scripts.rows, sizeof(void *));
    return rows;
}

const void *extension_type(const Game *game, ExtensionKind kind, uint32_t index) {
    const Extensions *extensions = game ? game_extensions(game) : NULL;
    uint32_t own = extensions ? extensions->counts[kind] : 0;
    if (index < own) {
        return extensions->types[kind][index];
    }
    const Extensions *rows = game ? game_script_rows(game) : NULL;
    return rows && index - own < rows->counts[kind] ? rows->types[kind][index - own] : NULL;
}
