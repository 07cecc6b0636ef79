#include "media/icon.h"

#include "media/surface.h"

#include <math.h>

/* The mean of what an icon's pixel covers. */
static void fit_pixel(uint8_t *pixel, const Image *image, int side, PixelPoint at) {
    enum { SAMPLES = 4 };
    float scale = (float)MAX(image->width, image->height) / (float)(side * SAMPLES);
    float middle = (float)(side * SAMPLES - 1) / 2;
    size_t sums[4] = {0};
    for (int i = 0; i < SAMPLES * SAMPLES; i++) {
        PixelPoint sample = {at.x * SAMPLES + i % SAMPLES, at.y * SAMPLES + i / SAMPLES};
        int x = (int)floorf(((float)sample.x - middle) * scale + (float)image->width / 2);
        int y = (int)floorf(((float)sample.y - middle) * scale + (float)image->height / 2);
        for (int part = 0; part < 4 && x >= 0 && y >= 0 && x < image->width && y < image->height; part++) {
            sums[part] += image_pixel(image, x, y)[part];
        }
    }
    for (int part = 0; part < 3; part++) {
        pixel[part] = (uint8_t)(sums[3] ? MIN(sums[part] * UINT8_MAX / sums[3], UINT8_MAX) : 0);
    }
    pixel[3] = (uint8_t)(sums[3] / SAMPLES / SAMPLES);
}

uint8_t *icon_pixels(const Assets *assets, int side, GError **error) {
    g_autofree AssetFile *found = assets_find(assets, FILE_PICTURE, "icon");
    found = found ? found : assets_find(assets, FILE_PICTURE, "trefoil");
    if (!found) {
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_NOENT, "there is none");
        return NULL;
    }
    g_autoptr(GBytes) file = asset_bytes(found, error);
    g_autoptr(Image) image = image_read(file, 2 * side, error);
    uint8_t *pixels = image ? g_malloc_n((size_t)side * (size_t)side, 4) : NULL;
    for (int i = 0; pixels && i < side * side; i++) {
        fit_pixel(pixels + (ptrdiff_t)i * 4, image, side, (PixelPoint){i % side, i / side});
    }
    return pixels;
}

GBytes *icon_png(const Assets *assets, int side, GError **error) {
    g_autofree uint8_t *pixels = icon_pixels(assets, side, error);
    if (!pixels) {
        return NULL;
    }
    g_autoptr(SDL_Surface) surface =
        SDL_CreateRGBSurfaceWithFormatFrom(pixels, side, side, 32, side * 4, SDL_PIXELFORMAT_RGBA32);
    return surface ? encode_png(surface, error) : fail_with_sdl_error(error);
}
