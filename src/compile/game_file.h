/* What a Game has besides its rooms: the keys of game.yaml, most of which a lone room may also have. */
#ifndef COMPILE_GAME_FILE_H
#define COMPILE_GAME_FILE_H

#include "compile/loader.h"

void read_game_file(Loader *loader, const Node *map);

/* Reads the keys of SETUP_RECORD, and the game's events if there are any. */
void read_setup(Loader *loader, const Node *map, const Node *events);

#endif
