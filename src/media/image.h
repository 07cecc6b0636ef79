/* Pixels in memory, and the picture files that they come from and go to. */
#ifndef MEDIA_IMAGE_H
#define MEDIA_IMAGE_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum { IMAGE_SIDE_MAX = 2000, BITMAP_SIDE_MAX = 8192, SVG_MAX_MIB = 8 };

/* RGBA bytes, premultiplied by their opacity, from the top left and with no padding between rows. */
typedef struct Image {
    int width, height;
    uint8_t *pixels;
} Image;

typedef struct PixelPoint {
    int x, y;
} PixelPoint;

typedef struct PixelRect {
    int x, y, width, height;
} PixelRect;

/* Clear. */
Image *image_new(int width, int height);
void image_free(Image *image);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Image, image_free)

static inline uint8_t *image_pixel(const Image *image, int x, int y) {
    return image->pixels + ((ptrdiff_t)y * image->width + x) * 4;
}

/* An SVG is drawn `height` pixels high, and a PNG, JPEG or WebP is halved while it stays at least that. None ends up
 * larger than IMAGE_SIDE_MAX. Returns NULL and sets `error` to the cause, which a NULL `file` leaves as it is. */
Image *image_read(GBytes *file, int height, GError **error);

/* Writes it as an opaque PNG, wholly or not at all. */
bool image_save(const Image *image, const char *path, GError **error);

/* A PNG as it is, or a JPEG as a PNG. Returns NULL and sets `error` if it is damaged or has a longer side than this. */
GBytes *image_file_as_png(GBytes *file, int side_max, GError **error);

/* `rgba` is 0xRRGGBBAA. */
void image_fill(Image *image, PixelRect part, uint32_t rgba);

Image *image_halve(const Image *image);

/* The smallest rectangle that holds all that is not clear. */
PixelRect image_extent(const Image *image);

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
void image_bands(const Image *image, PixelRect part, int blur, Band bands[IMAGE_BANDS]);

/* Copies part of one image into another. */
void image_paste(Image *onto, int x, int y, const Image *image, PixelRect part);

#endif
