#include "media/image.h"

#include <string.h>

Image *image_new(int width, int height) {
    Image *image = g_new(Image, 1);
    *image = (Image){width, height, g_malloc0_n((size_t)width * (size_t)height, 4)};
    return image;
}

void image_free(Image *image) {
    if (image) {
        g_free(image->pixels);
        g_free(image);
    }
}

void image_fill(Image *image, PixelRect part, uint32_t rgba) {
    uint32_t bytes = GUINT32_TO_BE(rgba);
    for (int y = part.y; y < part.y + part.height; y++) {
        for (int x = part.x; x < part.x + part.width; x++) {
            memcpy(image_pixel(image, x, y), &bytes, sizeof bytes);
        }
    }
}

Image *image_halve(const Image *image) {
    Image *half = image_new((image->width + 1) / 2, (image->height + 1) / 2);
    for (int y = 0; y < half->height; y++) {
        for (int x = 0; x < half->width; x++) {
            const uint8_t *upper = image_pixel(image, 2 * x, 2 * y);
            const uint8_t *lower = image_pixel(image, 2 * x, MIN(2 * y + 1, image->height - 1));
            int next = 2 * x + 1 < image->width ? 4 : 0;
            for (int i = 0; i < 4; i++) {
                image_pixel(half, x, y)[i] =
                    (uint8_t)((upper[i] + upper[i + next] + lower[i] + lower[i + next] + 2) / 4);
            }
        }
    }
    return half;
}

PixelRect image_extent(const Image *image) {
    PixelPoint min = {image->width, image->height};
    PixelPoint max = {0, 0};
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            if (image_pixel(image, x, y)[3]) {
                min = (PixelPoint){MIN(min.x, x), MIN(min.y, y)};
                max = (PixelPoint){MAX(max.x, x + 1), y + 1};
            }
        }
    }
    return max.x ? (PixelRect){min.x, min.y, max.x - min.x, max.y - min.y} : (PixelRect){0};
}

bool image_is_sheer(const Image *image) {
    const uint8_t *at = image_pixel(image, 0, 0);
    while (at < image_pixel(image, 0, image->height) && at[3] < 0xFF) {
        at += 4;
    }
    return at == image_pixel(image, 0, image->height);
}

static Band band_of(const Image *image, PixelRect rows, int blur) {
    uint8_t *any = g_new0(uint8_t, (size_t)image->width);
    uint8_t *all = memset(g_malloc((size_t)image->width), 0xFF, (size_t)image->width);
    for (int y = MAX(rows.y - blur, 0); y < MIN(rows.y + rows.height + blur, image->height); y++) {
        const uint8_t *row = image_pixel(image, 0, y);
        for (int x = 0; x < image->width; x++) {
            any[x] |= row[4 * x + 3];
            all[x] &= row[4 * x + 3];
        }
    }
    float width = (float)rows.width;
    Band band = {.drawn = {1, 0}};
    for (int x = 0, start = 0; x < rows.width; x++) {
        if (any[rows.x + x]) {
            band.drawn.from = MIN(band.drawn.from, (float)MAX(x - blur, 0) / width);
            band.drawn.to = (float)MIN(x + 1 + blur, rows.width) / width;
        }
        /* Shapes that overlap in an SVG leave some pixels a little short of opaque. */
        start = all[rows.x + x] >= 0xF8 ? start : x + 1;
        Stretch run = {(float)(start + blur) / width, (float)(x + 1 - blur) / width};
        band.opaque = run.to - run.from > band.opaque.to - band.opaque.from ? run : band.opaque;
    }
    g_free(any);
    g_free(all);
    return band;
}

void image_bands(const Image *image, PixelRect part, int blur, Band bands[IMAGE_BANDS]) {
    for (int i = 0; i < IMAGE_BANDS; i++) {
        bands[i] = band_of(
            image,
            (PixelRect){part.x, part.y + part.height * i / IMAGE_BANDS, part.width, part.height / IMAGE_BANDS + 2},
            blur);
    }
}

void image_paste(Image *onto, int x, int y, const Image *image, PixelRect part) {
    for (int row = 0; row < part.height; row++) {
        memcpy(image_pixel(onto, x, y + row), image_pixel(image, part.x, part.y + row), (size_t)part.width * 4);
    }
}
