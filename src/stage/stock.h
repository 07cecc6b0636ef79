/* The art that the front end draws although no file of the game names it. It takes such names only from here and from
 * the objects' styles, so that `trefoil pack` knows which of the defaults a game needs. */
#ifndef STAGE_STOCK_H
#define STAGE_STOCK_H

#include "sim/game.h"

/* Each is a look, a texture or, with a slash, the path of a picture. */
#define STOCK_ART(ART) \
    ART(BEAM, "textures/beam") \
    ART(CURRENT, "current") \
    ART(DOORWAY, "doorway") \
    ART(ENEMY, "enemy") \
    ART(FACE_ICE, "face_ice") \
    ART(FACE_ROCK, "face_rock") \
    ART(FOAM, "foam") \
    ART(ITEM, "item") \
    ART(LIP, "lip") \
    ART(MOUND, "mound") \
    ART(NO_DIG, "no_dig") \
    ART(PATH, "path") \
    ART(RIPPLE, "ripple") \
    ART(ROPE, "textures/rope") \
    ART(RUBBLE, "rubble") \
    ART(SHADE, "shade") \
    ART(SHADOW, "shadow") \
    ART(SPOTLIGHT, "spotlight") \
    ART(STONE, "stone") \
    ART(SUBMARINE, "submarine") \
    ART(WISP, "textures/wisp") \
    ART(WOOD, "wood")

#define STOCK_CONSTANT(constant, name) STOCK_##constant,
enum { STOCK_ART(STOCK_CONSTANT) STOCK_COUNT };
extern const char *const STOCK[STOCK_COUNT];

/* The theme that a room names, or else the usual one. */
const char *room_theme(const Game *game, const Room *room);

/* The name of the texture that hangs over the edge of ground with this one, if there is such. Free with g_free. */
char *lip_of(const char *texture);

/* The picture for a status's icon. Free with g_free. */
char *icon_picture(const char *icon);

/* Calls `visit` with each such name that may be drawn in a room. Some may name nothing. */
void stock_each(const Game *game, const Room *room, void (*visit)(const char *art, void *data), void *data);

/* Likewise with what only battles draw: the art of statuses, and the effects that a script may name as it runs. */
void stock_each_of_battles(const Game *game, void (*visit)(const char *art, void *data), void *data);

#endif
