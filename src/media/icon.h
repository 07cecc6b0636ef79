/* A game's icon: its picture ui/icon, or else a trefoil, fitted into a square. */
#ifndef MEDIA_ICON_H
#define MEDIA_ICON_H

#include "media/assets.h"

#include <stdint.h>

/* RGBA bytes that are not premultiplied, from the top left, or NULL with the cause in `error`. Free with g_free. */
uint8_t *icon_pixels(const Assets *assets, int side, GError **error);

/* The same as a PNG file. */
GBytes *icon_png(const Assets *assets, int side, GError **error);

#endif
