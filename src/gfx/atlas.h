/* One large texture that holds every picture and glyph, so that they can be drawn in one batch. */
#ifndef GFX_ATLAS_H
#define GFX_ATLAS_H

#include "gfx/gpu.h"

typedef struct Atlas Atlas;

/* The atlas is a cache: when it is full it draws the batch and starts again. So a Picture is good only until the next
 * one is added. */
Atlas *atlas_new(const Gpu *gpu, int detail);
/* Whether the driver allows all the room that this detail needs. In less, large pictures are kept smaller. */
bool atlas_fits(const Gpu *gpu, int detail);
void atlas_free(Atlas *atlas);
/* Starts again now if it is over half full. */
void atlas_tidy(Gfx *gfx);
Texture atlas_texture(const Atlas *atlas);
const Picture *atlas_find(const Atlas *atlas, const char *key);
Picture *atlas_add(Gfx *gfx, const char *key, const Image *image);

#endif
