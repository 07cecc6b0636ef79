/* One large texture that holds every picture and glyph, so that they can be drawn in one batch. */
#ifndef GFX_ATLAS_H
#define GFX_ATLAS_H

#include "gfx/draw.h"

typedef struct Atlas Atlas;

/* The atlas is a cache: when it is full it draws the batch and starts again. So a Picture is good only until the next
 * one is added. */
Atlas *atlas_new(int detail);
void atlas_free(Atlas *atlas);
/* Starts again now if it is over half full. */
void atlas_tidy(Gfx *gfx);
Texture atlas_texture(const Atlas *atlas);
const Picture *atlas_find(const Atlas *atlas, const char *key);
Picture *atlas_add(Gfx *gfx, const char *key, const Image *image);

#endif
