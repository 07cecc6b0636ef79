/* What the header of a PNG, JPEG or WebP file says. SDL_image cannot tell a size without decoding it all. */
#ifndef MEDIA_BITMAP_H
#define MEDIA_BITMAP_H

#include <SDL_surface.h>
#include <glib.h>

typedef struct Bitmap {
    SDL_Surface *(*load)(SDL_RWops *stream); /* NULL if the file is none of them */
    uint32_t width, height;
    const char *fault; /* why it cannot be drawn, or NULL */
} Bitmap;

Bitmap bitmap_header(GBytes *file);

#endif
