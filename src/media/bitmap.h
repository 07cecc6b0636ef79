/* What the header of a PNG, JPEG or WebP file says. SDL_image cannot tell a size without decoding it all. */
#ifndef MEDIA_BITMAP_H
#define MEDIA_BITMAP_H

#include <glib.h>
#include <stdint.h>

typedef enum BitmapFormat { BITMAP_NONE, BITMAP_PNG, BITMAP_JPEG, BITMAP_WEBP } BitmapFormat;

typedef struct Bitmap {
    BitmapFormat format;
    uint32_t width, height;
    const char *fault; /* why it cannot be drawn, or NULL */
} Bitmap;

Bitmap bitmap_header(GBytes *file);

#endif
