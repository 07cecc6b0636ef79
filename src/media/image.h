/* Pixels in memory: SDL surfaces of RGBA bytes, premultiplied by their opacity and with no padding between rows. */
#ifndef MEDIA_IMAGE_H
#define MEDIA_IMAGE_H

#include <SDL_surface.h>
#include <glib.h>
#include <stdbool.h>

enum { IMAGE_SIDE_MAX = 2000, BITMAP_SIDE_MAX = 8192, SVG_MAX_MIB = 8 };

typedef SDL_Surface Image;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Image, SDL_FreeSurface)

/* Clear. */
Image *image_new(int width, int height);

/* Takes a surface of any format, or NULL. */
Image *image_from(SDL_Surface *surface);

/* An SVG is drawn `height` pixels high, and a PNG, JPEG or WebP is halved while it stays at least that. None ends up
 * larger than IMAGE_SIDE_MAX. Returns NULL, with the cause in SDL_GetError, which a NULL `file` leaves as it is. */
Image *image_read(GBytes *file, int height);

/* Likewise from a path. */
Image *image_load(const char *path, int height);

/* Writes a surface of any format as a PNG, wholly or not at all. */
bool image_save(SDL_Surface *surface, const char *path, GError **error);

Image *image_halve(const Image *image);

/* The smallest rectangle that holds all that is not clear. */
SDL_Rect image_extent(const Image *image);

/* Whether no pixel is opaque. */
bool image_is_sheer(const Image *image);

enum { IMAGE_BANDS = 8 };

/* Across an image, as parts of its width. It is empty unless `to` is the greater. */
typedef struct Stretch {
    float from, to;
} Stretch;

/* Of some rows: all that is not clear in them, and the widest stretch that is opaque in every one. */
typedef struct Band {
    Stretch drawn, opaque;
} Band;

/* Those of a part of it, from the top. They hold even when each pixel is blurred over `blur` of its neighbours. */
void image_bands(const Image *image, SDL_Rect part, int blur, Band bands[IMAGE_BANDS]);

/* Copies part of one image into another. */
void image_paste(Image *onto, int x, int y, const Image *image, SDL_Rect part);

#endif
